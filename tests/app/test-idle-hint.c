/* The hint that comes by itself to a player who waits. */
#include "app/table.h"

static void test_idle_hint_nudges_and_rests(Table *t, gconstpointer unused) {
  g_assert_false(pass(t, MW_IDLE_TIME - SECOND));
  mw_idle_hint_interrupt(&t->idle, t->now);
  g_assert_false(pass(t, MW_IDLE_TIME - SECOND));
  g_assert_false(mw_mask_any(mw_idle_hint_get_cells(&t->idle)));
  g_assert_true(pass(t, mw_idle_hint_get_wait(&t->idle) * G_TIME_SPAN_MILLISECOND));

  g_assert_true(pass(t, SECOND / 5));
  g_autofree MwScene *scene = g_memdup2(mw_play_get_scene(t->play), sizeof *scene);
  mw_idle_hint_pose(&t->idle, scene);
  g_assert_cmpint(scene->n_actors, ==, 2);
  g_assert_cmpfloat(mw_distance(scene->actors[0].at, scene->actors[1].at), <, 0.8);
  g_assert_cmpint(mw_layout_content(&scene->board, t->idle.swap.from).thing, ==, MW_NOTHING);

  g_assert_false(pass(t, 2 * SECOND));
  g_assert_cmpuint(mw_idle_hint_get_wait(&t->idle), ==, 0);
  g_assert_cmpint(mw_mask_count(mw_idle_hint_get_cells(&t->idle)), ==, 2);
  g_assert_cmpint(mw_play_get_assists(t->play), ==, 0);
}

static void test_idle_hint_gives_way(Table *t, gconstpointer unused) {
  g_assert_false(mw_idle_hint_advance(&t->idle, &t->grip, FALSE, t->now += MW_IDLE_TIME));
  g_assert_true(mw_mask_any(mw_idle_hint_get_cells(&t->idle)));
  mw_grip_swipe(&t->grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
  settle(t);
  g_assert_false(mw_mask_any(mw_idle_hint_get_cells(&t->idle)));
  mw_grip_boost(&t->grip, MW_BOOSTER_HAMMER);
  settle(t);
  g_assert_cmpint(t->idle.state, ==, MW_IDLE_OFF);
  mw_grip_ask_hint(&t->grip);
  settle(t);
  g_assert_cmpint(t->idle.state, ==, MW_IDLE_OFF);
  g_assert_cmpint(mw_play_get_assists(t->play), ==, MW_ASSIST_HINT);
}

static void test_idle_hint_is_legal_and_modest(Table *t, gconstpointer unused) {
  MwLevel level;
  mw_level_init(&level, 5, 6);
  for (MwSeed seed = 0; seed < 40; seed++) {
    deal(t, &level, seed);
    settle(t);
    const MwGame *game = mw_play_get_game(t->play);
    g_assert_true(mw_links_has(&game->swaps, t->idle.swap.from, t->idle.swap.to));
    g_assert_cmpint(
        mw_mask_equal(mw_idle_hint_get_cells(&t->idle), mw_move_cells(mw_advised_swap(game))), ==,
        game->n_swaps == 1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/idle-hint/nudges-and-rests", test_idle_hint_nudges_and_rests);
  add("/idle-hint/gives-way", test_idle_hint_gives_way);
  add("/idle-hint/legal-and-modest", test_idle_hint_is_legal_and_modest);
  return g_test_run();
}
