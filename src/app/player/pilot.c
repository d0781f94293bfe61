#include "app/player/pilot.h"

#include "analysis/games/pace.h"

/* The thread has a reference and its own copy of everything, so nobody need wait for it. */
struct MwThought {
  MwStage stage;
  MwGame game;
  const MwBot *bot;
  MwRandom random;
  int32_t due;
  MwMove move;
  gint is_done; /* atomic */
};

static MwMove choose(MwThought *thought) {
  MwLimit limit = thought->stage.level.limit;
  gboolean is_timed = limit.kind == MW_LIMIT_SECONDS;
  if (is_timed && thought->due >= mw_limit_milliseconds(limit))
    return mw_wait_move(mw_limit_milliseconds(limit));
  MwMove move = thought->bot->choose(&thought->game, &thought->random, NULL);
  move.time = is_timed ? thought->due : MW_NO_TIME;
  return move;
}

static gpointer think(gpointer data) {
  MwThought *thought = data;
  thought->move = choose(thought);
  g_atomic_int_set(&thought->is_done, TRUE);
  g_atomic_rc_box_release(thought);
  return NULL;
}

void mw_pilot_reconsider(MwPilot *pilot, const MwGame *game) {
  g_clear_pointer(&pilot->thought, g_atomic_rc_box_release);
  if (!pilot->bot || game->status != MW_PLAYING || game->n_swaps == 0)
    return;
  MwThought *thought = pilot->thought = g_atomic_rc_box_new0(MwThought);
  thought->stage = *game->stage;
  thought->game = *game;
  thought->game.stage = &thought->stage;
  thought->bot = pilot->bot;
  thought->random = pilot->random;
  thought->due = pilot->due;
  g_thread_unref(g_thread_new("pilot", think, g_atomic_rc_box_acquire(thought)));
}

void mw_pilot_engage(MwPilot *pilot, const MwBot *bot, const MwGame *game, int32_t clock) {
  mw_pilot_release(pilot);
  int32_t earliest = mw_game_is_opening(game) ? 0 : game->clock + MW_BOT_PACE;
  *pilot = (MwPilot){bot, mw_random_stream(game->seed, MW_STREAM_BOT),
                     .due = MAX(clock + MW_BOT_FIRST_MOVE, earliest)};
  mw_pilot_reconsider(pilot, game);
}

void mw_pilot_release(MwPilot *pilot) {
  g_clear_pointer(&pilot->thought, g_atomic_rc_box_release);
  pilot->bot = NULL;
}

gboolean mw_pilot_is_flying(const MwPilot *pilot) {
  return pilot->thought != NULL;
}

const MwMove *mw_pilot_next(const MwPilot *pilot) {
  MwThought *thought = pilot->thought;
  return thought && g_atomic_int_get(&thought->is_done) ? &thought->move : NULL;
}

void mw_pilot_go_on(MwPilot *pilot, const MwGame *game) {
  pilot->random = pilot->thought->random;
  pilot->due = game->clock + MW_BOT_PACE;
  if (++pilot->moves >= MW_BOT_PATIENCE && game->stage->level.limit.kind == MW_LIMIT_NONE)
    mw_pilot_release(pilot);
  else
    mw_pilot_reconsider(pilot, game);
}
