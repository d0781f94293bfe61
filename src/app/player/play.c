#include "app/player/play.h"

#include "render/timeline.h"

/* In seconds. A scripted swap is pointed out for this long before it is made. */
#define SCRIPT_PAUSE 0.45

struct MwPlay {
  char *id;
  MwStage stage;
  MwGame game;
  MwGame before; /* the move that is being shown */
  int64_t bonus;
  GArray *moves;
  guint changes;
  MwAssists assists;

  gint64 now;
  gint64 clock; /* negative until the deal has landed */
  gboolean is_away;
  MwTimings timings;
  MwTimeline *timeline;
  double shown; /* seconds of it */
  MwScene scene;

  GArray *script;
};

static void sample(MwPlay *play) {
  mw_timeline_sample(play->timeline, play->shown, &play->scene);
}

static void show(MwPlay *play, MwTimeline *timeline) {
  g_clear_pointer(&play->timeline, mw_timeline_free);
  play->timeline = timeline;
  play->shown = 0;
  sample(play);
}

MwPlay *mw_play_new(const MwLevel *level, MwSeed seed, const GArray *script,
                    const MwTimings *timings, gint64 now) {
  MwPlay *play = g_new0(MwPlay, 1);
  play->id = g_uuid_string_random();
  mw_stage_compile(&play->stage, level);
  mw_game_start(&play->game, &play->stage, seed);
  play->before = play->game;
  play->moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  play->script = script ? g_array_copy((GArray *)script) : NULL;
  play->assists = script ? MW_ASSIST_REPLAY : 0;
  play->timings = *timings;
  play->now = now;

  MwLayout layout;
  mw_game_get_layout(&play->game, &layout);
  show(play, mw_timeline_new_deal(timings, &layout));
  play->clock = -(gint64)(mw_timeline_still_at(play->timeline) * G_USEC_PER_SEC);
  return play;
}

void mw_play_free(MwPlay *play) {
  mw_timeline_free(play->timeline);
  g_array_unref(play->moves);
  g_clear_pointer(&play->script, g_array_unref);
  g_free(play->id);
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

static MwAssists assist_in(MwMove move) {
  switch (move.kind) {
  case MW_MOVE_SWAP:
  case MW_MOVE_WAIT:
    return 0;
  case MW_MOVE_SHUFFLE:
    return MW_ASSIST_SHUFFLE;
  case MW_MOVE_EXTEND:
    return MW_ASSIST_MOVES;
  default:
    return MW_ASSIST_BOOSTER;
  }
}

static gboolean make_move(MwPlay *play, MwMove move, double nudge) {
  MwLayout layout;
  mw_game_get_layout(&play->game, &layout);
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  MwGame before = play->game;
  MwMoveResult result = mw_game_play(&play->game, move, &(MwSink){record_event, events});
  if (result == MW_MOVE_MADE) {
    g_array_append_val(play->moves, move);
    play->changes++;
    play->assists |= assist_in(move);
    play->bonus = bonus_in(events);
    play->before = before;
    show(play,
         mw_timeline_new(&play->timings, &layout, (const MwEvent *)events->data, events->len));
  } else if (result == MW_MOVE_NO_MATCH || result == MW_MOVE_WALLED) {
    play->before = before;
    show(play, mw_timeline_new_bounce(&play->timings, &layout, move.from, move.to, nudge));
  }
  return result == MW_MOVE_MADE;
}

static gboolean is_still(const MwPlay *play) {
  return play->shown > mw_timeline_still_at(play->timeline);
}

static gboolean clock_runs(const MwPlay *play) {
  return play->stage.level.limit.kind == MW_LIMIT_SECONDS && !play->script &&
         play->game.status == MW_PLAYING;
}

static int32_t clock_time(const MwPlay *play) {
  if (!clock_runs(play))
    return play->game.clock;
  gint64 elapsed = play->clock / G_TIME_SPAN_MILLISECOND;
  return (int32_t)CLAMP(elapsed, 0, mw_limit_milliseconds(play->stage.level.limit));
}

static gboolean script_goes_on(const MwPlay *play) {
  return play->script && play->moves->len < play->script->len;
}

static MwMove next_in_script(const MwPlay *play) {
  return g_array_index(play->script, MwMove, play->moves->len);
}

static void follow_script(MwPlay *play) {
  if (play->shown >= mw_timeline_still_at(play->timeline) + SCRIPT_PAUSE &&
      !make_move(play, next_in_script(play), 0))
    g_array_set_size(play->script, play->moves->len);
}

gboolean mw_play_advance(MwPlay *play, gint64 now) {
  gint64 passed = play->is_away ? 0 : MAX(now - play->now, 0);
  play->now = MAX(play->now, now);
  play->clock += passed;
  play->shown += (double)passed / G_USEC_PER_SEC;
  if (is_still(play) && script_goes_on(play))
    follow_script(play);
  else if (is_still(play) && clock_runs(play) && mw_play_get_time_left(play) == 0)
    make_move(play, mw_wait_move(clock_time(play)), 0);
  sample(play);
  return !play->is_away &&
         (script_goes_on(play) || play->shown <= mw_timeline_duration(play->timeline));
}

const char *mw_play_get_id(const MwPlay *play) {
  return play->id;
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

const GArray *mw_play_get_moves(const MwPlay *play) {
  return play->moves;
}

guint mw_play_count_changes(const MwPlay *play) {
  return play->changes;
}

MwAssists mw_play_get_assists(const MwPlay *play) {
  return play->assists;
}

void mw_play_note_assist(MwPlay *play, MwAssists assist) {
  play->assists |= assist;
}

void mw_play_set_away(MwPlay *play, gboolean is_away) {
  play->is_away = is_away;
}

gboolean mw_play_takes_input(const MwPlay *play) {
  return is_still(play) && play->game.status == MW_PLAYING && !play->script && !play->is_away;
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

int mw_play_get_moves_left(const MwPlay *play) {
  return play->bonus > 0 && is_still(play) ? 0 : play->game.moves_left;
}

int32_t mw_play_get_time_left(const MwPlay *play) {
  return mw_limit_milliseconds(play->stage.level.limit) - clock_time(play);
}

gboolean mw_play_make(MwPlay *play, MwMove move, double nudge) {
  if (!mw_play_takes_input(play))
    return FALSE;
  move.time = clock_runs(play) ? clock_time(play) : MW_NO_TIME;
  return make_move(play, move, nudge);
}

MwMask mw_play_get_pointed(const MwPlay *play) {
  return is_still(play) && script_goes_on(play) ? mw_move_cells(next_in_script(play)) : MW_NO_CELLS;
}
