/* Making a move, and turning its events into the next animation. */
#include "app/player/play-private.h"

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

static void show(MwPlay *play, const MwGame *before, MwTimeline *timeline) {
  gboolean carries_over = mw_reel_is_fading(&play->reel);
  for (int goal = 0; goal < before->stage->level.n_goals; goal++)
    play->counted[goal] =
        carries_over ? mw_play_get_progress(play, goal) : mw_game_goal_progress(before, goal);
  if (carries_over)
    mw_timeline_carry_over(timeline, play->reel.timeline, play->reel.shown);
  play->before = *before;
  play->is_dealing = FALSE;
  mw_reel_load(&play->reel, timeline);
}

void mw_play_show_deal(MwPlay *play) {
  MwLayout layout;
  mw_game_get_layout(&play->history.game, &layout);
  show(play, &play->history.game, mw_timeline_new_deal(&play->timings, &layout));
  mw_reel_run_out(&play->reel);
  play->is_dealing = TRUE;
  play->bonus = 0;
}

static void show_bounce(MwPlay *play, MwMove move, double nudge) {
  MwLayout layout;
  mw_game_get_layout(&play->history.game, &layout);
  show(play, &play->history.game,
       mw_timeline_new_bounce(&play->timings, &layout, move.from, move.to, nudge));
  mw_reel_run_out(&play->reel);
}

static void show_move(MwPlay *play, const MwGame *before, const GArray *events) {
  MwLayout layout;
  mw_game_get_layout(before, &layout);
  show(play, before,
       mw_timeline_new(&play->timings, &layout, (const MwEvent *)events->data, events->len));
}

static void note_move(MwPlay *play, MwMove move, const GArray *events) {
  play->changes++;
  play->assists |= assist_in(move);
  play->bonus = bonus_in(events);
  play->owes_fanfare = play->history.game.status != MW_PLAYING;
  play->clock = MAX(play->clock, play->history.game.clock * G_TIME_SPAN_MILLISECOND);
}

gboolean mw_play_begin_move(MwPlay *play, MwMove move, double nudge) {
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  MwGame before = play->history.game;
  MwMoveResult result = mw_history_play(&play->history, move, &(MwSink){record_event, events});
  if (result == MW_MOVE_NO_MATCH || result == MW_MOVE_WALLED)
    show_bounce(play, move, nudge);
  if (result != MW_MOVE_MADE)
    return FALSE;
  note_move(play, move, events);
  /* One with nothing to show, such as an extension, leaves the last to run on. */
  if (events->len > 0)
    show_move(play, &before, events);
  return TRUE;
}

void mw_play_begin_next(MwPlay *play) {
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  MwGame before = play->history.game;
  MwMove move = *mw_history_next(&play->history);
  mw_history_redo(&play->history, &(MwSink){record_event, events});
  note_move(play, move, events);
  show_move(play, &before, events);
}
