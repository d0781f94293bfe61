#include "app/player/play.h"

#include "analysis/bots/bots.h"
#include "render/timeline.h"

/* A scripted swap is pointed out for this long before it is made. */
#define SCRIPT_PAUSE (450 * G_TIME_SPAN_MILLISECOND)

struct MwPlay {
  MwStage stage;
  MwGame game;
  MwGame before; /* the move that is being shown */
  int64_t bonus;

  gint64 now;
  gint64 clock_began; /* when the deal has landed */
  MwTimeline *timeline;
  gint64 timeline_began;
  MwScene scene;

  MwCell selected;
  MwMask hint;
  GArray *script;
  guint script_played;
};

static gint64 microseconds(double seconds) {
  return (gint64)(seconds * G_USEC_PER_SEC) + 1;
}

static gint64 still_at(const MwPlay *play) {
  return play->timeline_began + microseconds(mw_timeline_still_at(play->timeline));
}

static void sample(MwPlay *play) {
  mw_timeline_sample(play->timeline, (double)(play->now - play->timeline_began) / G_USEC_PER_SEC,
                     &play->scene);
}

static void show(MwPlay *play, MwTimeline *timeline) {
  g_clear_pointer(&play->timeline, mw_timeline_free);
  play->timeline = timeline;
  play->timeline_began = play->now;
  play->selected = MW_NO_CELL;
  sample(play);
}

MwPlay *mw_play_new(const MwLevel *level, MwSeed seed, const GArray *script, gint64 now) {
  MwPlay *play = g_new0(MwPlay, 1);
  mw_stage_compile(&play->stage, level);
  mw_game_start(&play->game, &play->stage, seed);
  play->before = play->game;
  play->script = script ? g_array_copy((GArray *)script) : NULL;
  play->now = now;

  MwLayout layout;
  mw_game_get_layout(&play->game, &layout);
  show(play, mw_timeline_new_deal(&layout));
  play->clock_began = still_at(play);
  return play;
}

void mw_play_free(MwPlay *play) {
  mw_timeline_free(play->timeline);
  g_clear_pointer(&play->script, g_array_unref);
  g_free(play);
}

static void record_event(const MwEvent *event, void *events) {
  g_array_append_vals(events, event, 1);
}

/* All that a move scores once its bonus has begun. */
static int64_t bonus_in(const GArray *events) {
  int64_t points = 0;
  for (guint i = events->len; i-- > 0;) {
    const MwEvent *event = &g_array_index(events, MwEvent, i);
    if (event->kind == MW_EVENT_BONUS)
      return points;
    points += event->kind == MW_EVENT_SCORE ? event->amount : 0;
  }
  return 0;
}

static void make_move(MwPlay *play, MwMove move, double nudge) {
  MwLayout layout;
  mw_game_get_layout(&play->game, &layout);
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  MwGame before = play->game;
  MwMoveResult result = mw_game_play(&play->game, move, &(MwSink){record_event, events});
  if (result == MW_MOVE_MADE) {
    play->hint = MW_NO_CELLS;
    play->bonus = bonus_in(events);
    play->before = before;
    show(play, mw_timeline_new(&layout, (const MwEvent *)events->data, events->len));
  } else if (result == MW_MOVE_NO_MATCH || result == MW_MOVE_WALLED) {
    play->before = before;
    show(play, mw_timeline_new_bounce(&layout, move.from, move.to, nudge));
  }
}

static gboolean is_still(const MwPlay *play) {
  return play->now >= still_at(play);
}

static gboolean clock_runs(const MwPlay *play) {
  return play->stage.level.limit.kind == MW_LIMIT_SECONDS && !play->script &&
         play->game.status == MW_PLAYING;
}

static int32_t clock_time(const MwPlay *play) {
  if (!clock_runs(play))
    return play->game.clock;
  gint64 elapsed = (play->now - play->clock_began) / G_TIME_SPAN_MILLISECOND;
  return (int32_t)CLAMP(elapsed, 0, mw_limit_milliseconds(play->stage.level.limit));
}

static MwMask cells_of(MwMove move) {
  return move.kind == MW_MOVE_SWAP ? mw_mask_or(mw_mask_of(move.from), mw_mask_of(move.to))
                                   : MW_NO_CELLS;
}

static gboolean script_goes_on(const MwPlay *play) {
  return play->script && play->script_played < play->script->len;
}

static void follow_script(MwPlay *play) {
  MwMove move = g_array_index(play->script, MwMove, play->script_played);
  play->hint = cells_of(move);
  if (play->now >= still_at(play) + SCRIPT_PAUSE) {
    play->script_played++;
    make_move(play, move, 0);
  }
}

gboolean mw_play_advance(MwPlay *play, gint64 now) {
  play->now = MAX(play->now, now);
  if (is_still(play) && script_goes_on(play))
    follow_script(play);
  else if (is_still(play) && clock_runs(play) && mw_play_get_time_left(play) == 0)
    make_move(play, mw_wait_move(clock_time(play)), 0);
  sample(play);
  return script_goes_on(play) ||
         play->now < play->timeline_began + microseconds(mw_timeline_duration(play->timeline));
}

const MwGame *mw_play_get_game(const MwPlay *play) {
  return &play->game;
}

const MwScene *mw_play_get_scene(const MwPlay *play) {
  return &play->scene;
}

gboolean mw_play_is_scripted(const MwPlay *play) {
  return play->script != NULL;
}

gboolean mw_play_takes_input(const MwPlay *play) {
  return is_still(play) && play->game.status == MW_PLAYING && !play->script;
}

gboolean mw_play_is_over(const MwPlay *play) {
  return is_still(play) && play->game.status != MW_PLAYING;
}

int64_t mw_play_get_score(const MwPlay *play) {
  return play->before.score + play->scene.points;
}

int64_t mw_play_get_progress(const MwPlay *play, int goal) {
  if (play->stage.level.goals[goal].kind == MW_GOAL_SCORE)
    return mw_play_get_score(play);
  return MAX(play->scene.goal_progress[goal], mw_game_goal_progress(&play->before, goal));
}

int64_t mw_play_get_target(const MwPlay *play, int goal) {
  return mw_game_goal_target(is_still(play) ? &play->game : &play->before, goal);
}

int64_t mw_play_get_bonus(const MwPlay *play) {
  return play->bonus;
}

int32_t mw_play_get_time_left(const MwPlay *play) {
  return mw_limit_milliseconds(play->stage.level.limit) - clock_time(play);
}

void mw_play_swipe(MwPlay *play, MwCell from, MwCell to, double nudge) {
  if (!mw_play_takes_input(play))
    return;
  MwMove swap = mw_swap_move(from, to);
  swap.time = clock_runs(play) ? clock_time(play) : MW_NO_TIME;
  play->selected = MW_NO_CELL;
  make_move(play, swap, nudge);
}

void mw_play_click(MwPlay *play, MwCell cell, double nudge) {
  if (!mw_play_takes_input(play))
    return;
  if (cell == play->selected || !mw_board_is(&play->game.board, cell, MW_SWAPS))
    play->selected = MW_NO_CELL;
  else if (play->selected != MW_NO_CELL && mw_cells_touch(play->selected, cell))
    mw_play_swipe(play, play->selected, cell, nudge);
  else
    play->selected = cell;
}

void mw_play_ask_hint(MwPlay *play) {
  if (!mw_play_takes_input(play))
    return;
  /* Seeded by the move, so that asking again gives the same advice. */
  MwRandom random = mw_random_stream(play->game.tally.moves, MW_STREAM_BOT);
  play->hint = cells_of(mw_skilled_bot.choose(&play->game, &random, NULL));
}

MwMask mw_play_get_selected(const MwPlay *play) {
  return play->selected == MW_NO_CELL ? MW_NO_CELLS : mw_mask_of(play->selected);
}

MwMask mw_play_get_hint(const MwPlay *play) {
  return play->hint;
}
