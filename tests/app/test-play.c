/* The player's state machine, moved on by made-up times. */
#include "app/player/grip.h"
#include "app/player/transport.h"
#include "support/sketch.h"

#define SECOND G_TIME_SPAN_SECOND
#define NUDGE 0.1

/* Red matches by 0,0-0,1 and blue by 1,2-1,3. It is dealt and still at 10 seconds. */
static MwPlay *new_puzzle(MwLimit limit) {
  MwLevel level = sketch_level("r g r r / b b y b");
  level.settings.rules.refill = MW_REFILL_NONE;
  level.limit = limit;
  level.goals[level.n_goals++] = mw_color_goal(MW_RED, 3);
  level.goals[level.n_goals++] = mw_color_goal(MW_BLUE, 3);
  return mw_play_new(&level, 1, NULL, &mw_default_timings, 0);
}

static MwPlay *new_dealt_puzzle(void) {
  MwPlay *play = new_puzzle((MwLimit){MW_LIMIT_MOVES, 5});
  g_assert_false(mw_play_takes_input(play));
  g_assert_false(mw_play_advance(play, 10 * SECOND));
  return play;
}

static void test_input_is_locked_until_still(void) {
  g_autoptr(MwPlay) play = new_dealt_puzzle();
  MwGrip grip = mw_grip_on(play);
  mw_grip_swipe(&grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
  gint64 now = 10 * SECOND;
  for (; !mw_play_takes_input(play); mw_play_advance(play, now += SECOND / 100)) {
    mw_grip_swipe(&grip, mw_cell(1, 2), mw_cell(1, 3), NUDGE);
    mw_grip_click(&grip, mw_cell(1, 2), NUDGE);
    g_assert_cmpint(mw_play_get_game(play)->tally.moves, ==, 1);
    g_assert_false(mw_mask_any(mw_grip_get_selected(&grip)));
  }
  g_assert_cmpint(now, >, 10 * SECOND + SECOND / 5);
}

static void test_score_and_goals_follow_the_animation(void) {
  g_autoptr(MwPlay) play = new_dealt_puzzle();
  MwGrip grip = mw_grip_on(play);
  mw_grip_swipe(&grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
  g_assert_cmpint(mw_play_get_score(play), ==, 0);
  g_assert_cmpint(mw_play_get_progress(play, 0), ==, 0);
  mw_play_advance(play, 20 * SECOND);
  mw_grip_swipe(&grip, mw_cell(1, 2), mw_cell(1, 3), NUDGE);
  g_assert_cmpint(mw_play_get_score(play), ==, 100);
  g_assert_cmpint(mw_play_get_progress(play, 0), ==, 3);
  g_assert_false(mw_play_is_over(play));
  mw_play_advance(play, 30 * SECOND);
  g_assert_cmpint(mw_play_get_score(play), ==, 200 + 3 * mw_default_settings().scoring.bonus);
  g_assert_true(mw_play_is_over(play));
}

static void test_illegal_swap_bounces_for_free(void) {
  g_autoptr(MwPlay) play = new_dealt_puzzle();
  MwGrip grip = mw_grip_on(play);
  mw_grip_swipe(&grip, mw_cell(0, 0), mw_cell(1, 0), NUDGE);
  g_assert_true(mw_play_advance(play, 10 * SECOND + SECOND / 50));
  g_assert_cmpint(mw_play_get_scene(play)->phase, ==, MW_PHASE_SWAPPING);
  g_assert_false(mw_play_advance(play, 11 * SECOND));
  g_assert_cmpint(mw_play_get_game(play)->moves_left, ==, 5);
}

static void test_swipe_off_the_board_does_nothing(void) {
  g_autoptr(MwPlay) play = new_dealt_puzzle();
  MwGrip grip = mw_grip_on(play);
  mw_grip_swipe(&grip, mw_cell(0, 0), MW_NO_CELL, NUDGE);
  mw_grip_swipe(&grip, mw_cell(0, 3), mw_cell(0, 4), NUDGE);
  g_assert_true(mw_play_takes_input(play));
}

static void test_clicks(void) {
  g_autoptr(MwPlay) play = new_dealt_puzzle();
  MwGrip grip = mw_grip_on(play);
  mw_grip_click(&grip, mw_cell(1, 3), NUDGE);
  mw_grip_click(&grip, mw_cell(1, 3), NUDGE);
  g_assert_false(mw_mask_any(mw_grip_get_selected(&grip)));
  mw_grip_click(&grip, mw_cell(1, 3), NUDGE);
  mw_grip_click(&grip, mw_cell(0, 0), NUDGE);
  g_assert_true(mw_mask_equal(mw_grip_get_selected(&grip), mw_mask_of(mw_cell(0, 0))));
  mw_grip_click(&grip, mw_cell(0, 1), NUDGE);
  g_assert_cmpint(mw_play_get_game(play)->score, ==, 100);
}

static void test_cascade_outlasts_the_clock(void) {
  g_autoptr(MwPlay) play = new_puzzle((MwLimit){MW_LIMIT_SECONDS, 60});
  MwGrip grip = mw_grip_on(play);
  g_assert_cmpint(mw_play_get_time_left(play), ==, 60000);
  mw_play_advance(play, 30 * SECOND);
  gint64 last_moment = 30 * SECOND + (mw_play_get_time_left(play) - 10) * G_TIME_SPAN_MILLISECOND;
  mw_play_advance(play, last_moment);
  mw_grip_swipe(&grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
  mw_play_advance(play, last_moment + SECOND / 10);
  g_assert_false(mw_play_is_over(play));
  for (int second = 1; second <= 3; second++)
    mw_play_advance(play, last_moment + second * SECOND);
  g_assert_true(mw_play_is_over(play));
  g_assert_cmpint(mw_play_get_game(play)->ending, ==, MW_END_OUT_OF_TIME);
  g_assert_cmpint(mw_play_get_score(play), ==, 100);
}

static MwPlay *new_dealt(const MwLevel *level) {
  MwPlay *play = mw_play_new(level, 1, NULL, &mw_default_timings, 0);
  mw_play_advance(play, 10 * SECOND);
  return play;
}

static void test_swap_into_a_wall_bounces(void) {
  MwLevel level = sketch_level("r g r r / b b y b");
  sketch_fixtures(&level.layout, "wall 0,0 0,1");
  g_autoptr(MwPlay) play = new_dealt(&level);
  MwGrip grip = mw_grip_on(play);
  mw_grip_click(&grip, mw_cell(0, 0), NUDGE);
  mw_grip_click(&grip, mw_cell(0, 1), NUDGE);
  g_assert_true(mw_play_advance(play, 10 * SECOND + SECOND / 50));
  g_assert_cmpint(mw_play_get_scene(play)->phase, ==, MW_PHASE_SWAPPING);
  mw_play_advance(play, 11 * SECOND);
  g_assert_cmpint(mw_play_get_game(play)->tally.moves, ==, 0);
  mw_grip_ask_hint(&grip);
  g_assert_true(mw_mask_equal(mw_grip_get_hint(&grip), mw_mask_rectangle(mw_cell(1, 2), 1, 2)));
}

static void test_target_grows_once_still(void) {
  MwLevel level = sketch_level("r g r r X p C / b b y b X X X");
  level.settings.rules.refill = MW_REFILL_NONE;
  level.settings.rules.diagonal = FALSE;
  level.goals[level.n_goals++] = mw_thing_goal(MW_CHOCOLATE, MW_ALL);
  g_autoptr(MwPlay) play = new_dealt(&level);
  MwGrip grip = mw_grip_on(play);
  mw_grip_swipe(&grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
  mw_play_advance(play, 10 * SECOND + SECOND / 10);
  g_assert_cmpint(mw_play_get_target(play, 0), ==, 1);
  mw_play_advance(play, 20 * SECOND);
  g_assert_cmpint(mw_play_get_target(play, 0), ==, 2);
}

static void test_bonus_is_all_but_the_winning_match(void) {
  MwLevel level = sketch_level("r g r r / b b y b");
  level.settings.rules.refill = MW_REFILL_NONE;
  level.limit.amount = 3;
  level.goals[level.n_goals++] = mw_color_goal(MW_RED, 3);
  for (MwBonusRule rule = MW_BONUS_POINTS; rule <= MW_BONUS_STRIPES; rule++) {
    level.settings.rules.bonus = rule;
    g_autoptr(MwPlay) play = new_dealt(&level);
    MwGrip grip = mw_grip_on(play);
    g_assert_cmpint(mw_play_get_bonus(play), ==, 0);
    mw_grip_swipe(&grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
    mw_play_advance(play, 60 * SECOND);
    g_assert_cmpint(mw_play_get_bonus(play), ==, mw_play_get_score(play) - 100);
    g_assert_cmpint(mw_play_get_bonus(play) == 1000, ==, rule == MW_BONUS_POINTS);
  }
}

static void write_down(MwNoise noise, void *heard) {
  static const char *const names[MW_N_NOISES] = {
      [MW_NOISE_CLICK] = "click", [MW_NOISE_SWAP] = "swap",   [MW_NOISE_BOUNCE] = "bounce",
      [MW_NOISE_MATCH] = "match", [MW_NOISE_CLEAR] = "clear", [MW_NOISE_WIN] = "win",
      [MW_NOISE_LOSS] = "loss",
  };
  if (names[noise.kind])
    g_string_append_printf(heard, "%s ", names[noise.kind]);
}

static void click_and_wait(MwGrip *grip, MwCell from, MwCell to, gint64 *now) {
  mw_grip_click(grip, from, NUDGE);
  mw_grip_click(grip, to, NUDGE);
  for (int frame = 0; frame < 600; frame++)
    mw_play_advance(grip->play, *now += SECOND / 60);
}

static void assert_heard(int moves, MwSpeed speed, const char *expected) {
  g_autoptr(GString) heard = g_string_new(NULL);
  g_autoptr(MwPlay) play = new_puzzle((MwLimit){MW_LIMIT_MOVES, moves});
  mw_play_set_listener(play, write_down, heard);
  mw_play_set_speed(play, speed);
  gint64 now = 10 * SECOND;
  mw_play_advance(play, now);
  MwGrip grip = mw_grip_on(play);
  click_and_wait(&grip, mw_cell(0, 0), mw_cell(1, 0), &now);
  click_and_wait(&grip, mw_cell(0, 0), mw_cell(0, 1), &now);
  click_and_wait(&grip, mw_cell(1, 2), mw_cell(1, 3), &now);
  mw_play_seek(play, 0);
  mw_play_advance(play, now += SECOND);
  mw_play_seek(play, moves);
  mw_play_advance(play, now + SECOND);
  g_assert_cmpstr(heard->str, ==, expected);
}

static void test_each_thing_is_heard_once(void) {
  assert_heard(2, MW_SPEED_NORMAL,
               "click bounce click swap match clear click swap match clear win ");
  assert_heard(1, MW_SPEED_HALF, "click bounce click swap match clear loss ");
  assert_heard(2, MW_SPEED_INSTANT, "click click click win ");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/play/input-is-locked-until-still", test_input_is_locked_until_still);
  g_test_add_func("/play/score-and-goals", test_score_and_goals_follow_the_animation);
  g_test_add_func("/play/illegal-swap", test_illegal_swap_bounces_for_free);
  g_test_add_func("/play/swipe-off-the-board", test_swipe_off_the_board_does_nothing);
  g_test_add_func("/play/clicks", test_clicks);
  g_test_add_func("/play/cascade-outlasts-the-clock", test_cascade_outlasts_the_clock);
  g_test_add_func("/play/wall", test_swap_into_a_wall_bounces);
  g_test_add_func("/play/growing-target", test_target_grows_once_still);
  g_test_add_func("/play/bonus", test_bonus_is_all_but_the_winning_match);
  g_test_add_func("/play/heard-once", test_each_thing_is_heard_once);
  return g_test_run();
}
