/* What a game says of its limit and of its end, in each mode. */
#include "app/player/mode.h"
#include "app/player/result.h"
#include "app/table.h"

static void assert_limit(const Table *t, const char *text, gboolean is_urgent) {
  MwLimitReading reading = mw_limit_reading(t->play);
  g_assert_cmpstr(reading.text, ==, text);
  g_assert_cmpint(reading.is_urgent, ==, is_urgent);
}

static void test_limit_warns_until_the_win(Table *t, gconstpointer unused) {
  MwLevel level = puzzle();
  level.limit.amount = 2;
  deal(t, &level, 1);
  assert_limit(t, "2", FALSE);
  mw_grip_swipe(&t->grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
  settle(t);
  assert_limit(t, "1", TRUE);
  mw_grip_swipe(&t->grip, mw_cell(1, 2), mw_cell(1, 3), NUDGE);
  settle(t);
  assert_limit(t, "0", FALSE);

  level.limit = (MwLimit){MW_LIMIT_SECONDS, 90};
  deal(t, &level, 1);
  pass(t, (mw_play_get_time_left(t->play) - 10001) * G_TIME_SPAN_MILLISECOND);
  assert_limit(t, "0:11", FALSE);
  pass(t, G_TIME_SPAN_MILLISECOND);
  assert_limit(t, "0:10", TRUE);
}

static void play_puzzle(Table *t, const MwLevel *level) {
  deal(t, level, 1);
  mw_grip_swipe(&t->grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
  settle(t);
  mw_grip_swipe(&t->grip, mw_cell(1, 2), mw_cell(1, 3), NUDGE);
  settle(t);
}

static void test_endless_game_is_over(Table *t, gconstpointer unused) {
  MwLevel level = puzzle();
  g_assert_cmpint(mw_mode_of(&level), ==, MW_MODE_PUZZLE);
  level.n_goals = 0;
  level.limit = (MwLimit){MW_LIMIT_NONE};
  memcpy(level.stars, (int[]){500, 600, 700}, sizeof level.stars);
  play_puzzle(t, &level);
  g_autofree char *details = mw_result_details(t->play);
  g_autoptr(GArray) shortfalls = mw_result_list_shortfalls(mw_play_get_game(t->play));
  g_assert_cmpstr(mw_result_headline(mw_play_get_game(t->play)), ==, "Game Over");
  g_assert_cmpstr(details, ==, "2 moves made");
  g_assert_cmpstr(g_array_index(shortfalls, MwShortfall, 0).text, ==, "First star: 300 short");
  g_assert_cmpstr(mw_result_reason(mw_play_get_game(t->play)), ==, "You played to the last swap.");

  memset(level.stars, 0, sizeof level.stars);
  play_puzzle(t, &level);
  g_assert_cmpstr(mw_result_headline(mw_play_get_game(t->play)), ==, "Well Played");
}

static void test_seconds_to_spare_are_the_dials(Table *t, gconstpointer unused) {
  MwLevel level = puzzle();
  level.limit = (MwLimit){MW_LIMIT_SECONDS, 60};
  play_puzzle(t, &level);
  g_assert_cmpint(mw_play_get_time_left(t->play) % 1000, !=, 0);
  g_autofree char *details = mw_result_details(t->play);
  g_autofree char *dials =
      g_strdup_printf("%s seconds to spare", mw_limit_reading(t->play).text + strlen("0:"));
  g_assert_cmpstr(details, ==, dials);
}

static void test_bonus_is_told_as_the_banner_showed_it(Table *t, gconstpointer unused) {
  MwLevel level = puzzle();
  level.limit.amount = 4;
  play_puzzle(t, &level);
  g_autofree char *plain = mw_result_details(t->play);
  g_assert_cmpstr(plain, ==, "2 moves to spare: +1000");

  level.settings.rules.bonus = MW_BONUS_STRIPES;
  play_puzzle(t, &level);
  g_autofree char *striped = mw_result_details(t->play);
  g_autofree char *both =
      g_strdup_printf("%s\nBonus stripes: +%d", plain, (int)mw_play_get_score(t->play) - 1200);
  g_assert_cmpstr(striped, ==, both);
}

static void test_end_waits_for_the_last_point(Table *t, gconstpointer unused) {
  MwLevel level = puzzle();
  level.n_goals = 1;
  level.settings.rules.bonus = MW_BONUS_STRIPES;
  deal(t, &level, 1);
  mw_grip_swipe(&t->grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
  while (!mw_play_is_over(t->play))
    pass(t, SECOND / 60);
  g_assert_cmpint(mw_play_get_score(t->play), ==, mw_play_get_game(t->play)->score);
  g_assert_cmpint(mw_play_get_scene(t->play)->n_labels, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/mode/limit", test_limit_warns_until_the_win);
  add("/mode/endless", test_endless_game_is_over);
  add("/result/seconds-to-spare", test_seconds_to_spare_are_the_dials);
  add("/result/bonus", test_bonus_is_told_as_the_banner_showed_it);
  add("/result/waits-for-the-last-point", test_end_waits_for_the_last_point);
  return g_test_run();
}
