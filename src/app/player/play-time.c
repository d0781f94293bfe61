/* What time does to a play: it runs the reel and a timed level's clock, and brings the moves that
 * nobody makes by hand. */
#include "analysis/games/pace.h"
#include "app/player/play-private.h"

#include <math.h>

/* In seconds. A scripted move is pointed out for the first of these. In a timed level it also waits
 * for its time, but no longer than the second. */
#define POINTING 0.45
#define LONGEST_WAIT (MW_BOT_PACE / 1000.0)

static int32_t deadline_of(const MwPlay *play) {
  return mw_limit_milliseconds(play->history.stage.level.limit);
}

static gboolean clock_runs(const MwPlay *play) {
  return mw_play_is_on_the_clock(play) && !mw_play_is_paused(play) && !play->is_away &&
         !mw_play_is_tutored(play);
}

/* A person may be given more time to think, but never less. */
static double clock_rate(const MwPlay *play) {
  double rate = mw_speed_rate(play->reel.speed);
  return mw_play_is_scripted(play) && isfinite(rate) ? rate : fmin(rate, 1);
}

/* The clock waits for a script or a bot, however long their moves take to show. */
static int32_t clock_limit(const MwPlay *play) {
  if (!mw_play_is_scripted(play))
    return deadline_of(play);
  int32_t due = play->pilot.bot ? play->pilot.due : mw_history_next(&play->history)->time;
  return CLAMP(due, play->history.game.clock, deadline_of(play));
}

static void run_clock(MwPlay *play, double seconds) {
  if (!clock_runs(play))
    return;
  if (play->is_dealing && !mw_reel_is_still(&play->reel))
    seconds = fmax(0, seconds + mw_reel_still_for(&play->reel) / mw_speed_rate(play->reel.speed));
  gint64 passed = llround(seconds * clock_rate(play) * G_USEC_PER_SEC);
  play->clock = MIN(play->clock + passed, clock_limit(play) * G_TIME_SPAN_MILLISECOND);
}

int32_t mw_play_read_clock(const MwPlay *play) {
  if (!mw_play_is_timed(play))
    return MW_NO_TIME;
  const MwGame *game = &play->history.game;
  return game->status == MW_PLAYING ? (int32_t)(play->clock / G_TIME_SPAN_MILLISECOND)
                                    : game->clock;
}

int32_t mw_play_get_time_left(const MwPlay *play) {
  return mw_play_is_timed(play) ? deadline_of(play) - mw_play_read_clock(play) : 0;
}

guint mw_play_until_next_second(const MwPlay *play) {
  int32_t left = mw_play_get_time_left(play);
  return clock_runs(play) && left > 0 ? (guint)ceil(((left - 1) % 1000 + 1) / clock_rate(play)) : 0;
}

const MwMove *mw_play_foresee(const MwPlay *play) {
  if (!mw_play_is_scripted(play))
    return NULL;
  return play->pilot.bot ? mw_pilot_next(&play->pilot) : mw_history_next(&play->history);
}

static gboolean is_due(const MwPlay *play, const MwMove *move) {
  if (play->reel.is_paused)
    return play->owes_move;
  double waited = mw_reel_still_for(&play->reel);
  gboolean is_early = mw_play_is_timed(play) && mw_play_read_clock(play) < move->time;
  return play->reel.speed == MW_SPEED_INSTANT || waited >= (is_early ? LONGEST_WAIT : POINTING);
}

static void make_scripted_move(MwPlay *play, MwMove move) {
  play->owes_move = FALSE;
  if (!play->pilot.bot) {
    mw_play_begin_next(play);
    return;
  }
  mw_play_begin_move(play, move, 0);
  mw_play_note_assist(play, MW_ASSIST_BOT);
  mw_pilot_go_on(&play->pilot, &play->history.game);
}

static void make_due_move(MwPlay *play) {
  const MwMove *move = mw_play_foresee(play);
  /* A bot's choice is pointed out, and the player may take over to make it. */
  if (move && play->pilot.bot)
    mw_play_note_assist(play, MW_ASSIST_HINT);
  if (move && is_due(play, move))
    make_scripted_move(play, *move);
  else if (!mw_play_is_scripted(play) && clock_runs(play) && mw_play_get_time_left(play) == 0)
    mw_play_begin_move(play, mw_wait_move(deadline_of(play)), 0);
}

/* Even a faster animation helps, since it leaves more of the time for moves. */
static gboolean bends_the_clock(const MwPlay *play) {
  return mw_play_is_on_the_clock(play) &&
         (play->reel.is_paused || play->reel.speed != MW_SPEED_NORMAL);
}

static void sound_the_end(MwPlay *play) {
  if (!play->owes_fanfare || !mw_play_is_over(play))
    return;
  play->owes_fanfare = FALSE;
  mw_play_sound(play, play->history.game.status == MW_WON ? MW_NOISE_WIN : MW_NOISE_LOSS);
}

gboolean mw_play_advance(MwPlay *play, gint64 now) {
  double seconds = (double)MAX(now - play->now, 0) / G_USEC_PER_SEC;
  play->now = MAX(play->now, now);
  if (play->is_away)
    return FALSE;
  if (bends_the_clock(play))
    mw_play_note_assist(play, MW_ASSIST_CLOCK);
  run_clock(play, seconds);
  mw_reel_roll(&play->reel, seconds);
  if (mw_reel_is_still(&play->reel))
    make_due_move(play);
  if (play->reel.speed == MW_SPEED_INSTANT)
    mw_reel_roll(&play->reel, 0);
  sound_the_end(play);
  return mw_reel_is_moving(&play->reel) ||
         (mw_play_is_scripted(play) && (!play->reel.is_paused || play->owes_move));
}
