#include "app/player/play-private.h"

#include <math.h>

MwSpeed mw_play_get_speed(const MwPlay *play) {
  return play->reel.speed;
}

void mw_play_set_speed(MwPlay *play, MwSpeed speed) {
  play->reel.speed = speed;
}

static gboolean is_parked(const MwPlay *play) {
  return mw_history_next(&play->history) && !mw_play_is_scripted(play);
}

gboolean mw_play_is_paused(const MwPlay *play) {
  return play->reel.is_paused || is_parked(play);
}

void mw_play_pause(MwPlay *play) {
  mw_reel_pause(&play->reel);
}

void mw_play_resume(MwPlay *play) {
  play->reel.is_paused = play->owes_move = FALSE;
  play->follows = !play->pilot.bot && mw_history_next(&play->history);
}

void mw_play_step(MwPlay *play) {
  mw_play_pause(play);
  mw_reel_step(&play->reel);
  if (!mw_reel_is_still(&play->reel))
    return;
  if (mw_pilot_is_flying(&play->pilot))
    play->owes_move = TRUE;
  else if (mw_history_next(&play->history))
    mw_play_begin_next(play);
}

MwWavePlace mw_play_get_wave(const MwPlay *play) {
  const MwReel *reel = &play->reel;
  if (mw_reel_is_still(reel))
    return (MwWavePlace){0};
  return (MwWavePlace){mw_timeline_count_begun(reel->timeline, MW_PHASE_MATCHING, reel->shown),
                       mw_timeline_count_begun(reel->timeline, MW_PHASE_MATCHING, INFINITY)};
}

guint mw_play_get_position(const MwPlay *play) {
  return play->history.made->len;
}

guint mw_play_get_length(const MwPlay *play) {
  return mw_history_length(&play->history);
}

MwMove mw_play_get_move(const MwPlay *play, guint index) {
  return mw_history_get(&play->history, index);
}

guint mw_play_count_swaps(const MwPlay *play, guint position) {
  guint swaps = 0;
  for (guint i = 0; i < position; i++)
    swaps += mw_play_get_move(play, i).kind == MW_MOVE_SWAP;
  return swaps;
}

GArray *mw_play_list_moves(const MwPlay *play) {
  return play->follows ? mw_history_list(&play->history) : g_array_copy(play->history.made);
}

static void stop_scripts(MwPlay *play) {
  play->follows = play->owes_move = FALSE;
  mw_pilot_release(&play->pilot);
}

/* The last move is made with its events, since the bonus and the scene come from those. */
static void go_to(MwPlay *play, guint position) {
  mw_history_seek(&play->history, position > 0 ? position - 1 : 0);
  play->clock = 0;
  play->changes++;
  if (position > 0)
    mw_play_begin_next(play);
  else
    mw_play_show_deal(play);
}

void mw_play_seek(MwPlay *play, guint position) {
  if (position > mw_play_get_length(play))
    return;
  stop_scripts(play);
  if (position < mw_play_get_position(play))
    mw_play_note_assist(play, MW_ASSIST_UNDO);
  else if (mw_play_is_on_the_clock(play) && !mw_reel_is_still(&play->reel))
    mw_play_note_assist(play, MW_ASSIST_CLOCK);
  /* What is in the air must not be carried over to another time. */
  mw_reel_skip(&play->reel);
  if (position != mw_play_get_position(play)) {
    go_to(play, position);
    mw_reel_skip(&play->reel);
  }
  play->owes_fanfare = FALSE;
}

void mw_play_undo(MwPlay *play) {
  if (mw_play_get_position(play) > 0)
    mw_play_seek(play, mw_play_get_position(play) - 1);
}

void mw_play_redo(MwPlay *play) {
  if (!mw_history_next(&play->history))
    return;
  stop_scripts(play);
  go_to(play, mw_play_get_position(play) + 1);
  mw_reel_run_out(&play->reel);
}

const MwBot *mw_play_get_bot(const MwPlay *play) {
  return play->pilot.bot;
}

gboolean mw_play_is_handed_over(const MwPlay *play) {
  return mw_play_is_scripted(play) || (play->pilot.bot && mw_play_seems_to_go_on(play)) ||
         (play->follows && mw_play_hides_its_end(play));
}

void mw_play_hand_to(MwPlay *play, const MwBot *bot) {
  stop_scripts(play);
  play->reel.is_paused = FALSE;
  play->changes++;
  if (bot)
    mw_pilot_engage(&play->pilot, bot, &play->history.game, MAX(mw_play_read_clock(play), 0));
}

gboolean mw_play_can_extend(const MwPlay *play, int moves) {
  MwGame trial = mw_play_hides_its_end(play) ? play->before : play->history.game;
  return mw_game_play(&trial, mw_extend_move(moves), NULL) == MW_MOVE_MADE;
}

void mw_play_extend(MwPlay *play, int moves) {
  if (!mw_play_begin_move(play, mw_extend_move(moves), 0))
    return;
  play->follows = FALSE;
  mw_pilot_reconsider(&play->pilot, &play->history.game);
}
