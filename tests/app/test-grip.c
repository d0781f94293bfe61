/* What the player has hold of. */
#include "app/table.h"
#include "support/same-game.h"

static void assert_moves(const Table *t, const char *expected) {
  assert_says(list_moves(t->play), expected);
}

static void test_press_becomes_a_swipe_or_a_click(Table *t, gconstpointer unused) {
  mw_grip_press(&t->grip, mw_cell(1, 3));
  mw_grip_release(&t->grip, (MwPoint){-0.29, 0.29}, NUDGE);
  g_assert_cmpint(t->grip.selected, ==, mw_cell(1, 3));
  mw_grip_press(&t->grip, mw_cell(0, 0));
  mw_grip_drag(&t->grip, (MwPoint){0.31, 0.2}, NUDGE);
  assert_moves(t, "0,0-0,1");
  settle(t);
  mw_grip_release(&t->grip, MW_ORIGIN, NUDGE);
  g_assert_false(mw_grip_holds_anything(&t->grip));
}

static void test_nothing_outlives_a_change(Table *t, gconstpointer unused) {
  mw_grip_swipe(&t->grip, mw_cell(1, 2), mw_cell(1, 3), NUDGE);
  settle(t);
  mw_grip_ask_hint(&t->grip);
  mw_grip_boost(&t->grip, MW_BOOSTER_FREE_SWAP);
  mw_grip_click(&t->grip, mw_cell(1, 0), NUDGE);
  mw_grip_press(&t->grip, mw_cell(0, 0));
  mw_play_undo(t->play);
  settle(t);
  g_assert_false(mw_grip_holds_anything(&t->grip));
  g_assert_false(mw_mask_any(mw_grip_get_hint(&t->grip)));
  mw_grip_release(&t->grip, (MwPoint){1, 0}, NUDGE);
  assert_moves(t, "");
}

static void test_press_during_a_cascade_never_acts(Table *t, gconstpointer unused) {
  mw_grip_swipe(&t->grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
  mw_grip_press(&t->grip, mw_cell(1, 2));
  settle(t);
  mw_grip_release(&t->grip, (MwPoint){1, 0}, NUDGE);
  assert_moves(t, "0,0-0,1");
}

static void test_keys(Table *t, gconstpointer unused) {
  for (int i = 0; i < MW_MAX_SIZE; i++) {
    mw_grip_step(&t->grip, MW_DOWN, FALSE, NUDGE);
    mw_grip_step(&t->grip, MW_LEFT, FALSE, NUDGE);
  }
  g_assert_cmpint(t->grip.cursor, ==, mw_cell(1, 0));
  mw_grip_step(&t->grip, MW_UP, TRUE, NUDGE);
  g_assert_cmpint(t->grip.cursor, ==, mw_cell(1, 0));
  mw_grip_step(&t->grip, MW_UP, FALSE, NUDGE);
  settle(t);
  mw_grip_click(&t->grip, t->grip.cursor, NUDGE);
  mw_grip_step(&t->grip, MW_RIGHT, FALSE, NUDGE);
  assert_moves(t, "0,0-0,1");
  g_assert_cmpint(t->grip.cursor, ==, mw_cell(0, 1));
}

static void test_hammer(Table *t, gconstpointer unused) {
  mw_grip_boost(&t->grip, MW_BOOSTER_HAMMER);
  mw_grip_boost(&t->grip, MW_BOOSTER_HAMMER);
  g_assert_null(mw_grip_get_advice(&t->grip));
  mw_grip_boost(&t->grip, MW_BOOSTER_HAMMER);
  mw_grip_swipe(&t->grip, mw_cell(0, 0), mw_cell(0, 1), NUDGE);
  mw_grip_click(&t->grip, mw_cell(0, 4), NUDGE);
  g_assert_true(g_str_has_prefix(mw_grip_get_advice(&t->grip), "The hammer can break nothing"));
  mw_grip_click(&t->grip, mw_cell(0, 1), NUDGE);
  assert_moves(t, "hammer:0,1");
  settle(t);
  mw_grip_boost(&t->grip, MW_BOOSTER_HAMMER);
  g_assert_false(mw_grip_holds_anything(&t->grip));
}

static void test_free_swap_and_opening_specials(Table *t, gconstpointer unused) {
  mw_grip_boost(&t->grip, MW_BOOSTER_STRIPED);
  settle(t);
  mw_grip_boost(&t->grip, MW_BOOSTER_HAMMER);
  mw_grip_boost(&t->grip, MW_BOOSTER_FREE_SWAP);
  mw_grip_swipe(&t->grip, mw_cell(0, 3), mw_cell(0, 4), NUDGE);
  g_assert_true(g_str_has_prefix(mw_grip_get_advice(&t->grip), "Those two cannot"));
  mw_grip_click(&t->grip, mw_cell(0, 2), NUDGE);
  mw_grip_click(&t->grip, mw_cell(0, 3), NUDGE);
  settle(t);
  mw_grip_boost(&t->grip, MW_BOOSTER_FISH);
  assert_moves(t, "start:striped free:0,2-0,3");
}

static MwLevel open_level(void) {
  MwLevel level;
  mw_level_init(&level, 6, 6);
  level.limit = (MwLimit){MW_LIMIT_MOVES, 9};
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    level.settings.boosters[booster] = 1;
  return level;
}

static void swap_as_advised(Table *t) {
  MwMove swap = mw_advised_swap(mw_play_get_game(t->play));
  mw_grip_swipe(&t->grip, swap.from, swap.to, NUDGE);
}

static void test_no_button_is_lost_in_a_motion(Table *t, gconstpointer unused) {
  MwLevel level = open_level();
  deal(t, &level, 1);
  mw_grip_boost(&t->grip, MW_BOOSTER_STRIPED);
  mw_grip_boost(&t->grip, MW_BOOSTER_WRAPPED);
  mw_grip_shuffle(&t->grip);
  assert_moves(t, "start:striped start:wrapped shuffle");
  g_assert_null(mw_grip_get_advice(&t->grip));
  settle(t);
  swap_as_advised(t);
  mw_grip_boost(&t->grip, MW_BOOSTER_HAMMER);
  settle(t);
  g_assert_cmpint(mw_grip_get_armed(&t->grip), ==, MW_BOOSTER_HAMMER);
  g_assert_cmpuint(mw_play_count_swaps(t->play, mw_play_get_length(t->play)), ==, 1);
}

static void test_a_puzzle_is_not_shuffled(Table *t, gconstpointer unused) {
  mw_grip_shuffle(&t->grip);
  assert_moves(t, "");
}

static void test_an_endless_game_is_not_shuffled(Table *t, gconstpointer unused) {
  MwLevel level = open_level();
  level.limit.kind = MW_LIMIT_NONE;
  level.n_goals = 0;
  deal(t, &level, 1);
  mw_grip_shuffle(&t->grip);
  assert_moves(t, "");
}

static void test_a_win_is_secret_until_its_bonus(Table *t, gconstpointer unused) {
  MwLevel level = open_level();
  level.goals[level.n_goals++] = mw_score_goal(1);
  deal(t, &level, 1);
  swap_as_advised(t);
  g_assert_cmpint(mw_play_get_game(t->play)->status, ==, MW_WON);
  for (; !mw_play_shows_bonus(t->play); pass(t, SECOND / 50)) {
    g_assert_true(mw_grip_offers(&t->grip, MW_BOOSTER_HAMMER));
    g_assert_true(mw_play_can_extend(t->play, 5));
    mw_grip_ask_hint(&t->grip);
    mw_grip_shuffle(&t->grip);
    mw_grip_let_go(&t->grip);
  }
  g_assert_false(mw_grip_has_a_say(&t->grip));
  g_assert_false(mw_play_is_over(t->play));
  mw_grip_press(&t->grip, MW_NO_CELL);
  g_assert_true(mw_play_is_over(t->play));
  g_assert_cmpint(mw_play_get_score(t->play), ==, mw_play_get_game(t->play)->score);
  g_assert_cmpint(mw_play_get_assists(t->play), ==, 0);
}

/* Few arrangements of two colors are free of matches, and without weights none can be dealt. */
static void test_refused_shuffle_says_so(Table *t, gconstpointer unused) {
  MwLevel level;
  mw_level_init(&level, MW_MAX_SIZE, MW_MAX_SIZE);
  memset(level.settings.weights, 0, sizeof level.settings.weights);
  MW_FOR_EACH_IN_LAYOUT(cell, &level.layout)
    level.layout.items[MW_LAYER_CONTENT][cell] =
        mw_colored(MW_PIECE, (mw_row(cell) + mw_col(cell)) % 2 ? MW_RED : MW_BLUE);
  deal(t, &level, 1);
  mw_grip_shuffle(&t->grip);
  assert_moves(t, "");
  g_assert_true(g_str_has_prefix(mw_grip_get_advice(&t->grip), "No shuffle"));
  mw_grip_press(&t->grip, mw_cell(0, 0));
  g_assert_null(mw_grip_get_advice(&t->grip));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/grip/press", test_press_becomes_a_swipe_or_a_click);
  add("/grip/lapses", test_nothing_outlives_a_change);
  add("/grip/press-during-cascade", test_press_during_a_cascade_never_acts);
  add("/grip/keys", test_keys);
  add("/grip/hammer", test_hammer);
  add("/grip/free-swap-and-opening", test_free_swap_and_opening_specials);
  add("/grip/refused-shuffle", test_refused_shuffle_says_so);
  add("/grip/buttons-in-a-motion", test_no_button_is_lost_in_a_motion);
  add("/grip/puzzle", test_a_puzzle_is_not_shuffled);
  add("/grip/endless", test_an_endless_game_is_not_shuffled);
  add("/grip/win-and-bonus", test_a_win_is_secret_until_its_bonus);
  return g_test_run();
}
