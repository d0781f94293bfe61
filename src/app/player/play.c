/* A play as its player sees it. See also play-moves.c, play-time.c and transport.c. */
#include "app/player/play-private.h"

MwPlay *mw_play_new(const MwLevel *level, MwSeed seed, const GArray *script,
                    const MwTimings *timings, gint64 now) {
  MwPlay *play = g_new0(MwPlay, 1);
  play->id = g_uuid_string_random();
  mw_history_init(&play->history, level, seed, script);
  play->follows = mw_history_next(&play->history) != NULL;
  play->assists = play->follows ? MW_ASSIST_REPLAY : 0;
  play->timings = *timings;
  play->reel.speed = MW_SPEED_NORMAL;
  play->now = now;
  mw_play_show_deal(play);
  return play;
}

void mw_play_free(MwPlay *play) {
  mw_pilot_release(&play->pilot);
  mw_reel_clear(&play->reel);
  mw_history_clear(&play->history);
  mw_tutorial_clear(&play->tutoring.tutorial);
  g_free(play->id);
  g_free(play);
}

void mw_play_set_timings(MwPlay *play, const MwTimings *timings) {
  play->timings = *timings;
  if (play->is_dealing && play->reel.shown == 0)
    mw_play_show_deal(play);
}

void mw_play_set_listener(MwPlay *play, MwListener listener, void *data) {
  play->reel.listener = listener;
  play->reel.listener_data = data;
}

void mw_play_sound(const MwPlay *play, MwNoiseKind kind) {
  if (play->reel.listener)
    play->reel.listener((MwNoise){kind}, play->reel.listener_data);
}

const char *mw_play_get_id(const MwPlay *play) {
  return play->id;
}

const MwGame *mw_play_get_game(const MwPlay *play) {
  return &play->history.game;
}

const MwScene *mw_play_get_scene(const MwPlay *play) {
  return &play->reel.scene;
}

gboolean mw_play_is_scripted(const MwPlay *play) {
  return (play->follows && mw_history_next(&play->history)) || mw_pilot_is_flying(&play->pilot);
}

const GArray *mw_play_get_moves(const MwPlay *play) {
  return play->history.made;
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

static gboolean is_still(const MwPlay *play) {
  return mw_reel_is_still(&play->reel);
}

gboolean mw_play_takes_input(const MwPlay *play) {
  return is_still(play) && play->history.game.status == MW_PLAYING && !play->is_away &&
         (!mw_play_is_scripted(play) || play->reel.is_paused);
}

gboolean mw_play_shows_bonus(const MwPlay *play) {
  return play->history.game.status == MW_WON && !mw_play_is_over(play) &&
         mw_timeline_count_begun(play->reel.timeline, MW_PHASE_BONUS, play->reel.shown) > 0;
}

void mw_play_skip_bonus(MwPlay *play) {
  if (mw_play_shows_bonus(play))
    mw_reel_skip(&play->reel);
}

gboolean mw_play_hides_its_end(const MwPlay *play) {
  return play->history.game.status != MW_PLAYING && !is_still(play) && !mw_play_shows_bonus(play);
}

/* More moves may lie ahead of a loss. */
gboolean mw_play_is_over(const MwPlay *play) {
  return is_still(play) && !mw_reel_is_fading(&play->reel) &&
         play->history.game.status != MW_PLAYING && !mw_history_next(&play->history);
}

int64_t mw_play_get_score(const MwPlay *play) {
  return play->before.score + play->reel.scene.points;
}

int64_t mw_play_get_progress(const MwPlay *play, int goal) {
  if (play->history.stage.level.goals[goal].kind == MW_GOAL_SCORE)
    return mw_play_get_score(play);
  return MAX(play->reel.scene.goal_progress[goal], play->counted[goal]);
}

int64_t mw_play_get_target(const MwPlay *play, int goal) {
  return mw_game_goal_target(is_still(play) ? &play->history.game : &play->before, goal);
}

int64_t mw_play_get_bonus(const MwPlay *play) {
  return play->bonus;
}

int mw_play_get_moves_left(const MwPlay *play) {
  return play->history.game.moves_left - play->reel.scene.bonus_moves;
}

gboolean mw_play_make(MwPlay *play, MwMove move, double nudge) {
  if (!mw_play_takes_input(play) || !mw_play_lesson_admits(play, move))
    return FALSE;
  gboolean takes_over = mw_play_is_scripted(play);
  move.time = mw_play_read_clock(play);
  if (!mw_play_begin_move(play, move, nudge))
    return FALSE;
  if (takes_over)
    mw_play_hand_to(play, NULL);
  play->follows = FALSE;
  return TRUE;
}

MwMask mw_play_get_pointed(const MwPlay *play) {
  const MwMove *move = is_still(play) ? mw_play_foresee(play) : NULL;
  return move ? mw_move_cells(*move) : MW_NO_CELLS;
}
