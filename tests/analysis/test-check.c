/* The search for a win, and the report on it. */
#include "analysis/fixtures.h"
#include "analysis/games/simulate.h"

/* Of bots, where the survey finishes no game. */
enum { N_ROUNDS = 3 };

static void assert_same_report(const MwLevel *one, const MwLevel *other) {
  g_autoptr(MwReport) first = mw_check(one, NULL);
  g_autoptr(MwReport) second = mw_check(other, NULL);
  assert_witness_wins(one, second);
  g_assert_cmpint(first->witness_seed, ==, second->witness_seed);
  g_assert_cmpmem(first->witness->data, first->witness->len * sizeof(MwMove), second->witness->data,
                  second->witness->len * sizeof(MwMove));
  g_assert_cmpmem(&first->searched, sizeof(MwStats), &second->searched, sizeof(MwStats));
  g_assert_cmpstr(find_problem(first, "frequent-deadlocks")->message, ==,
                  find_problem(second, "frequent-deadlocks")->message);
}

static void test_the_same_report_twice(void) {
  MwLevel level = with_goal(with_colors(open_level(5), 6), mw_score_goal(3000));
  assert_same_report(&level, &level);
}

/* The cache counts on it. Opening specials take a level without any off the engine's fast path. */
static void test_allowing_boosters_changes_nothing(void) {
  MwLevel level = without_specials(with_goal(with_colors(open_level(5), 6), mw_score_goal(3000)));
  MwLevel generous = level;
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    generous.settings.boosters[booster] = 1;
  assert_same_report(&level, &generous);
}

static void test_unlikely_is_unknown(void) {
  MwLevel level = with_goal(open_level(5), mw_score_goal(INT32_MAX));
  level.limit.amount = 1;
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  g_assert_cmpint(report->verdict, ==, MW_UNKNOWN);
  g_assert_cmpint(report->skilled.games, ==, 400);
  assert_explained(report, "*no win in 6000 games (6000 moves)*");
}

/* Long cascades come to one who knows which swaps bring them. */
static void test_only_the_search_wins(void) {
  MwLevel level = with_goal(open_level(6), mw_color_goal(MW_RED, 60));
  level.limit.amount = 8;
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  assert_witness_wins(&level, report);
  g_assert_true(mw_report_only_search_won(report));
  g_assert_false(report->witness_is_shortest);
  assert_explained(report, "Only a search that sees the pieces to come won it, in * moves on seed "
                           "*. The bots found no win in * games.");
}

static void test_the_survey_has_the_games_of_a_simulation(void) {
  MwLevel level = with_goal(open_level(5), mw_score_goal(2000));
  level.limit.amount = 5;
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  MwStats stats = mw_simulate(&level, &(MwSimulation){&mw_skilled_bot, 400, 0, 1});
  g_assert_false(mw_report_only_search_won(report));
  g_assert_cmpint(report->skilled.wins, ==, stats.wins);
  g_assert_cmpint(report->skilled.cleared, ==, stats.cleared);
}

static void test_a_pinned_seed_is_the_witness_seed(void) {
  MwLevel level = with_goal(open_level(6), mw_score_goal(500));
  level.seed = 77;
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  assert_witness_wins(&level, report);
  g_assert_cmpint(report->witness_seed, ==, 77);
}

static void test_a_timed_witness_may_wait_out_the_clock(void) {
  MwLevel level = open_level(6);
  level.limit = (MwLimit){MW_LIMIT_SECONDS, 4};
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  assert_witness_wins(&level, report);
  g_assert_cmpuint(report->witness->len, ==, 3);
  MwNotation last = mw_move_notation(g_array_index(report->witness, MwMove, 2));
  g_assert_cmpstr(last.text, ==, "wait@4000");
}

/* The bots always move, and here any move loses. */
static void test_a_witness_may_make_no_swap(void) {
  MwLevel level = without_specials(sketch_level(". . . . # # / . . . . # r!1 / . . . . # #"));
  level.limit = (MwLimit){MW_LIMIT_SECONDS, 4};
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  assert_witness_wins(&level, report);
  g_assert_cmpuint(report->witness->len, ==, 1);
}

/* With one color, every move has a hundred waves that each clear much of the board. */
static void test_the_budget_cuts_a_costly_game_short(void) {
  MwLevel level = with_colors(open_level(MW_MAX_SIZE), 1);
  level.limit.amount = MW_MAX_LIMIT;
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  g_assert_cmpint(report->verdict, ==, MW_UNKNOWN);
  g_assert_cmpint(report->searched.moves, <, 200);
  g_assert_cmpint(report->searched.unfinished, ==, N_ROUNDS);
  g_assert_cmpint(report->skilled.games, ==, 0);
}

static MwLevel endless_and_large(int colors) {
  MwLevel level = with_colors(open_level(MW_MAX_SIZE), colors);
  level.limit.amount = MW_MAX_LIMIT;
  return level;
}

static void assert_cut_short(const MwLevel *level, int most_moves) {
  g_autoptr(MwReport) report = mw_check(level, NULL);
  g_assert_cmpint(report->searched.moves, <=, most_moves);
  g_assert_cmpint(report->searched.unfinished, ==, N_ROUNDS);
}

/* The whole board is one chain, in which each new piece goes through up to 255 portals. */
static void test_the_budget_counts_long_routes(void) {
  for (int colors = 1; colors <= 2; colors++) {
    MwLevel level = endless_and_large(colors);
    MwLayout *layout = &level.layout;
    MW_FOR_EACH_IN_LAYOUT(cell, layout)
      if (mw_layout_next(layout, cell) != MW_NO_CELL)
        mw_fixtures_add_portal(&layout->fixtures, cell, mw_layout_next(layout, cell));
    assert_cut_short(&level, 12);
  }
}

/* Each fish looks over the whole board. */
static void test_the_budget_counts_fish(void) {
  MwLevel level = endless_and_large(2);
  MwSpawner spawner = {mw_layout_cells(&level.layout), {mw_item(MW_FISH)}, 1, .chance = 100};
  mw_fixtures_add_spawner(&level.layout.fixtures, &spawner);
  assert_cut_short(&level, 12);
}

static void test_a_cancelled_check_has_no_report(void) {
  MwLevel level = hopeless_level();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_assert_null(mw_check(&level, cancellable));
}

static void test_errors_come_first(void) {
  g_autoptr(MwReport) report = mw_report_new();
  mw_report_add(report, MW_WARNING, "third", MW_NO_CELLS, "C");
  mw_report_add(report, MW_ERROR, "first", MW_NO_CELLS, "A");
  mw_report_add(report, MW_ERROR, "second", MW_NO_CELLS, "B");
  g_assert_cmpstr(mw_report_problem(report, 1)->code, ==, "second");
  g_assert_cmpstr(mw_report_problem(report, 2)->code, ==, "third");
  report->verdict = MW_IMPOSSIBLE;
  assert_explained(report, "A");
}

static void test_rare_events_do_not_round_to_nothing(void) {
  static const struct {
    MwStats stats;
    const char *pattern;
  } cases[] = {
      {{.games = 400, .wins = 200}, "The skilled bot wins 50% (45–55). No deadlocks."},
      {{.games = 400, .deadlocks = 1, .shuffles = 1}, "*. One shuffle in 400 games."},
      {{.games = 400, .deadlocks = 600, .shuffles = 600}, "*. 1.5 shuffles a game."},
      {{.games = 400, .deadlocks = 1}, "*. One game in 400 ends in a deadlock."},
      {{.games = 400, .deadlocks = 100}, "*. 25% of its games end in a deadlock."},
      {{.games = 400, .deadlocks = 400}, "*. Every game goes on until no swap is left."},
      {{.games = 0}, "*too long to measure a win rate."},
  };
  g_autoptr(MwReport) report = mw_report_new();
  report->verdict = MW_WINNABLE;
  report->witness_bot = &mw_skilled_bot;
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    report->skilled = cases[i].stats;
    assert_explained(report, cases[i].pattern);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/check/the-same-report-twice", test_the_same_report_twice);
  g_test_add_func("/check/allowing-boosters-changes-nothing",
                  test_allowing_boosters_changes_nothing);
  g_test_add_func("/check/unlikely-is-unknown", test_unlikely_is_unknown);
  g_test_add_func("/check/only-the-search-wins", test_only_the_search_wins);
  g_test_add_func("/check/the-survey-has-the-games-of-a-simulation",
                  test_the_survey_has_the_games_of_a_simulation);
  g_test_add_func("/check/a-pinned-seed-is-the-witness-seed",
                  test_a_pinned_seed_is_the_witness_seed);
  g_test_add_func("/check/a-timed-witness-may-wait-out-the-clock",
                  test_a_timed_witness_may_wait_out_the_clock);
  g_test_add_func("/check/a-witness-may-make-no-swap", test_a_witness_may_make_no_swap);
  g_test_add_func("/check/the-budget-cuts-a-costly-game-short",
                  test_the_budget_cuts_a_costly_game_short);
  g_test_add_func("/check/the-budget-counts-long-routes", test_the_budget_counts_long_routes);
  g_test_add_func("/check/the-budget-counts-fish", test_the_budget_counts_fish);
  g_test_add_func("/check/a-cancelled-check-has-no-report", test_a_cancelled_check_has_no_report);
  g_test_add_func("/check/errors-come-first", test_errors_come_first);
  g_test_add_func("/check/rare-events-do-not-round-to-nothing",
                  test_rare_events_do_not_round_to_nothing);
  return g_test_run();
}
