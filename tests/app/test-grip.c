/* What the player has hold of, the idle hint, and the words of each mode, with made-up times. */
#include "app/player/idle-hint.h"
#include "app/player/mode.h"
#include "app/player/result.h"
#include "app/player/transport.h"
#include "support/sketch.h"

#define SECOND G_TIME_SPAN_SECOND
#define NUDGE 0.1

typedef struct {
  MwPlay *play;
  MwGrip grip;
  MwIdleHint idle;
  gint64 now;
} Table;

/* Returns whether the idle hint moves. */
static gboolean pass(Table *t, gint64 time) {
  mw_play_advance(t->play, t->now += time);
  return mw_idle_hint_advance(&t->idle, &t->grip, TRUE, t->now);
}

static void settle(Table *t) {
  pass(t, 30 * SECOND);
}

static void deal(Table *t, const MwLevel *level, MwSeed seed) {
  g_clear_pointer(&t->play, mw_play_free);
  *t = (Table){mw_play_new(level, seed, NULL, &mw_default_timings, 0)};
  t->grip = mw_grip_on(t->play);
  pass(t, 2 * SECOND);
}

/* Red matches by 0,0-0,1 and blue by 1,2-1,3. */
static MwLevel puzzle(void) {
  MwLevel level = sketch_level("r g r r X / b b y b X");
  level.settings.rules.refill = MW_REFILL_NONE;
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  level.goals[level.n_goals++] = mw_color_goal(MW_RED, 3);
  level.goals[level.n_goals++] = mw_color_goal(MW_BLUE, 3);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    level.settings.boosters[booster] = 1;
  return level;
}

static void set_up(Table *t, gconstpointer unused) {
  MwLevel level = puzzle();
  deal(t, &level, 1);
}

static void tear_down(Table *t, gconstpointer unused) {
  mw_play_free(t->play);
}

static char *list_moves(const Table *t) {
  const GArray *moves = mw_play_get_moves(t->play);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < moves->len; i++)
    g_string_append_printf(text, i ? " %s" : "%s",
                           mw_move_notation(g_array_index(moves, MwMove, i)).text);
  return g_string_free(text, FALSE);
}

static void assert_moves(const Table *t, const char *expected) {
  g_autofree char *moves = list_moves(t);
  g_assert_cmpstr(moves, ==, expected);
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

static void add(const char *name, void (*test)(Table *, gconstpointer)) {
  g_test_add(name, Table, NULL, set_up, test, tear_down);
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
  add("/idle-hint/nudges-and-rests", test_idle_hint_nudges_and_rests);
  add("/idle-hint/gives-way", test_idle_hint_gives_way);
  add("/idle-hint/legal-and-modest", test_idle_hint_is_legal_and_modest);
  add("/mode/limit", test_limit_warns_until_the_win);
  add("/mode/endless", test_endless_game_is_over);
  add("/grip/buttons-in-a-motion", test_no_button_is_lost_in_a_motion);
  add("/grip/puzzle", test_a_puzzle_is_not_shuffled);
  add("/grip/win-and-bonus", test_a_win_is_secret_until_its_bonus);
  add("/result/seconds-to-spare", test_seconds_to_spare_are_the_dials);
  add("/result/bonus", test_bonus_is_told_as_the_banner_showed_it);
  add("/result/waits-for-the-last-point", test_end_waits_for_the_last_point);
  return g_test_run();
}
