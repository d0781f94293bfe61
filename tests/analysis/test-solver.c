/* Levels that leave nothing to chance, and those that only seem to. */
#include "analysis/fixtures.h"
#include "analysis/search/solver.h"

static MwLevel puzzle(const char *cells, int moves) {
  MwLevel level = without_specials(without_slides(without_refills(sketch_level(cells))));
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  level.limit.amount = moves;
  return level;
}

static MwLevel wanting(MwLevel level, MwColor color, int amount) {
  return with_goal(level, mw_color_goal(color, amount));
}

/* Each of its four parts takes a move, and three are needed. */
static MwLevel three_errands(int moves) {
  MwLevel level = puzzle("r r y r # g g y g / = = = = = = = = = / b b y b # p p y p", moves);
  return wanting(wanting(wanting(level, MW_RED, 3), MW_GREEN, 3), MW_BLUE, 3);
}

static MwSolution solve_within(MwLevel level, int64_t effort) {
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  return mw_solve(&level, effort, moves, NULL);
}

static MwSolution solve(MwLevel level) {
  return solve_within(level, MW_SOLVER_EFFORT);
}

static void assert_shortest(MwLevel level, guint moves, const char *pattern) {
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  assert_witness_wins(&level, report);
  g_assert_true(report->witness_is_shortest);
  g_assert_cmpuint(report->witness->len, ==, moves);
  assert_explained(report, pattern);
}

static void assert_disproven(MwLevel level, const char *code, const char *cells,
                             const char *pattern) {
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  g_assert_cmpint(report->verdict, ==, MW_IMPOSSIBLE);
  assert_problem(report, code, MW_ERROR, cells);
  assert_explained(report, pattern);
}

static void test_the_shortest_solution(void) {
  assert_shortest(three_errands(9), 3, "The shortest solution takes 3 moves. The skilled bot *");
  assert_shortest(three_errands(3), 3, "*");
}

static void test_it_tells_how_many_moves_are_needed(void) {
  assert_disproven(three_errands(1), "too-few-moves", "",
                   "The shortest solution takes 3 moves, and the limit is 1.");
}

/* Four errands can be run in 24 orders, and have 16 positions between them. */
static void test_a_position_is_searched_once(void) {
  MwSolution solution = solve(wanting(three_errands(9), MW_YELLOW, 1));
  g_assert_cmpint(solution.decision, ==, MW_UNSOLVABLE);
  g_assert_cmpint(solution.positions, ==, 15); /* the last is lost, and not kept */
}

static void test_a_goal_that_no_game_meets(void) {
  MwLevel level = puzzle("r r g r b r", 5);
  level = with_layer(level, MW_LAYER_FLOOR, "2 1 . . . .");
  assert_disproven(with_goal(level, mw_jelly_goal(MW_ALL)), "no-solution", "0,0",
                   "*“Jelly”*short by 1.");
}

static void test_goals_that_rule_each_other_out(void) {
  /* The piece in the middle can go left or right. */
  MwLevel level = with_layer(puzzle("r r g r b r r", 5), MW_LAYER_COVER, "L . . . . . .");
  level = with_layer(level, MW_LAYER_FLOOR, ". . . . . . 1");
  assert_shortest(collect(level, MW_LOCK, 1), 1, "*");
  level = with_goal(level, mw_jelly_goal(1));
  assert_shortest(level, 1, "*");
  assert_disproven(collect(level, MW_LOCK, 1), "no-solution", "", "*each is met at some time.");
}

static void test_its_proof_comes_before_the_faults(void) {
  MwLevel level = three_errands(1);
  level.layout.items[MW_LAYER_CONTENT][mw_cell(0, 4)] = mw_layered(MW_CAKE, 8);
  assert_impossible(level, "too-few-moves", "");
}

static void test_a_countdown_is_a_limit_too(void) {
  MwLevel level = three_errands(9);
  level.layout.items[MW_LAYER_CONTENT][mw_cell(0, 2)] = mw_countdown(MW_YELLOW, 3);
  assert_shortest(level, 3, "*");
  level.layout.items[MW_LAYER_CONTENT][mw_cell(0, 2)] = mw_countdown(MW_YELLOW, 2);
  assert_impossible(level, "no-solution", "");
}

static void test_a_person_may_be_faster_than_the_bots(void) {
  MwLevel level = three_errands(1);
  level.limit = (MwLimit){MW_LIMIT_SECONDS, 1};
  assert_shortest(level, 3, "*Only the solver won it. That takes faster moves than the bots*");
  level.limit.amount = 5;
  assert_shortest(level, 3, "The shortest solution takes 3 moves. The skilled bot *");
}

/* Without goals, the game has to end, and with the first star. */
static void test_a_level_without_goals(void) {
  MwLevel level = three_errands(3);
  level.n_goals = 0;
  level.stars[0] = 200;
  assert_shortest(level, 3, "*");
  level.limit = (MwLimit){MW_LIMIT_NONE, 0};
  assert_shortest(level, 4, "*");
  level.limit = (MwLimit){MW_LIMIT_SECONDS, 60};
  assert_shortest(level, 3, "The shortest solution takes 2 moves.*");
  level.stars[0] = 401;
  assert_disproven(level, "no-solution", "", "*the score of the first star.");
}

/* The spawners bring the same board back for ever. */
static void test_a_game_that_goes_round_in_circles(void) {
  MwLevel level = without_slides(sketch_level("r| g| # / = = = / b y b"));
  level = with_fixtures(level, "spawner 0,0 r|; spawner 0,1 g|");
  level.limit = (MwLimit){MW_LIMIT_NONE, 0};
  MwSolution solution = solve(wanting(level, MW_BLUE, 2));
  g_assert_cmpint(solution.decision, ==, MW_UNSOLVABLE);
  g_assert_cmpint(solution.least_needed[0], ==, 1);
}

static void test_a_position_is_more_than_its_board(void) {
  MwLevel level = with_fixtures(puzzle("r| g|", 9), "script 0,0 r| r| r|; script 0,1 g| g| w|");
  assert_shortest(wanting(level, MW_WHITE, 1), 4, "*");
  level = with_fixtures(sketch_level("r| g|"), "spawner 0,0 r|; spawner 0,1 g|");
  assert_shortest(wanting(level, MW_RED, 4), 4, "*");
}

static void test_the_bonus_is_no_chance(void) {
  MwLevel level = three_errands(9);
  level.settings.rules.bonus = MW_BONUS_STRIPES;
  assert_shortest(level, 3, "*");
}

static void test_chance_leaves_it_undecided(void) {
  MwLevel level = three_errands(2);
  level.settings.rules.refill = MW_REFILL_RANDOM;
  g_assert_cmpint(solve(level).decision, ==, MW_UNDECIDED);
  level = three_errands(2);
  level.layout.items[MW_LAYER_CONTENT][mw_cell(2, 7)] = mw_item(MW_PIECE);
  g_assert_cmpint(solve(level).decision, ==, MW_UNDECIDED);
}

static void test_a_shuffle_after_the_last_move_is_no_chance(void) {
  MwLevel level = wanting(puzzle("r r g r # g b g y", 1), MW_GREEN, 3);
  level.settings.rules.deadlock = MW_DEADLOCK_SHUFFLE;
  assert_disproven(level, "too-few-moves", "", "The shortest solution takes 2 moves*");
  level.limit.amount = 2;
  assert_winnable(level);
}

static void test_a_pinned_seed_leaves_nothing_to_chance(void) {
  MwLevel level = with_goal(open_level(5), mw_color_goal(MW_RED, 500));
  level.limit.amount = 2;
  g_assert_cmpint(solve_within(level, 200000).decision, ==, MW_UNDECIDED);
  level.seed = 7;
  g_assert_cmpint(solve_within(level, 200000).decision, ==, MW_NEEDS_MORE_MOVES);
  assert_disproven(level, "too-few-moves", "", "No order of swaps wins in 2 moves.*");
}

static void test_the_end_of_the_budget_proves_nothing(void) {
  MwLevel level = with_goal(open_level(8), mw_color_goal(MW_RED, 500));
  level.seed = 7;
  MwSolution solution = solve_within(level, 200000);
  g_assert_cmpint(solution.decision, ==, MW_UNDECIDED);
  g_assert_cmpint(solution.positions, >, 100);
  g_assert_cmpint(solution.positions, <, 2000);
}

static void test_a_cancelled_solver_proves_nothing(void) {
  MwLevel level = three_errands(1);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  g_cancellable_cancel(cancellable);
  g_assert_cmpint(mw_solve(&level, MW_SOLVER_EFFORT, moves, cancellable).decision, ==,
                  MW_UNDECIDED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/solver/the-shortest-solution", test_the_shortest_solution);
  g_test_add_func("/solver/it-tells-how-many-moves-are-needed",
                  test_it_tells_how_many_moves_are_needed);
  g_test_add_func("/solver/a-position-is-searched-once", test_a_position_is_searched_once);
  g_test_add_func("/solver/a-goal-that-no-game-meets", test_a_goal_that_no_game_meets);
  g_test_add_func("/solver/goals-that-rule-each-other-out", test_goals_that_rule_each_other_out);
  g_test_add_func("/solver/its-proof-comes-before-the-faults",
                  test_its_proof_comes_before_the_faults);
  g_test_add_func("/solver/a-countdown-is-a-limit-too", test_a_countdown_is_a_limit_too);
  g_test_add_func("/solver/a-person-may-be-faster-than-the-bots",
                  test_a_person_may_be_faster_than_the_bots);
  g_test_add_func("/solver/a-level-without-goals", test_a_level_without_goals);
  g_test_add_func("/solver/a-game-that-goes-round-in-circles",
                  test_a_game_that_goes_round_in_circles);
  g_test_add_func("/solver/a-position-is-more-than-its-board",
                  test_a_position_is_more_than_its_board);
  g_test_add_func("/solver/the-bonus-is-no-chance", test_the_bonus_is_no_chance);
  g_test_add_func("/solver/chance-leaves-it-undecided", test_chance_leaves_it_undecided);
  g_test_add_func("/solver/a-shuffle-after-the-last-move-is-no-chance",
                  test_a_shuffle_after_the_last_move_is_no_chance);
  g_test_add_func("/solver/a-pinned-seed-leaves-nothing-to-chance",
                  test_a_pinned_seed_leaves_nothing_to_chance);
  g_test_add_func("/solver/the-end-of-the-budget-proves-nothing",
                  test_the_end_of_the_budget_proves_nothing);
  g_test_add_func("/solver/a-cancelled-solver-proves-nothing",
                  test_a_cancelled_solver_proves_nothing);
  return g_test_run();
}
