/* What the checker claims of random levels, held against games of them. */
#include "analysis/fixtures.h"
#include "analysis/playout.h"
#include "analysis/proofs.h"
#include "analysis/warnings.h"
#include "engine/random-level.h"

enum { SEEDS = 12, MOST_MOVES = 10 };

/* `-m slow` tries many more levels. */
static int levels_to_try(int usually) {
  return g_test_slow() ? 10 * usually : usually;
}

/* Most are cramped, since that is where the proofs speak. */
static MwLevel level_number(int number) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(number);
  int rows = g_rand_int_range(rand, 1, 6);
  int cols = g_rand_int_range(rand, 1, 6);
  MwLevel level = number % 8 ? random_level_of_size(rand, rows, cols) : random_level(rand);
  if (level.limit.kind == MW_LIMIT_NONE)
    level.limit = (MwLimit){MW_LIMIT_MOVES, MOST_MOVES};
  level.limit.amount = MIN(level.limit.amount, MOST_MOVES);
  return level;
}

static void test_no_swap_means_no_first_swap(void) {
  int proven = 0;
  for (int number = 0; number < levels_to_try(4000); number++) {
    MwLevel level = level_number(number);
    MwStage stage;
    mw_stage_compile(&stage, &level);
    g_autoptr(MwReport) report = mw_report_new();
    bool impossible = mw_prove_no_swap(&stage, report);
    if (!find_problem(report, "no-swap"))
      continue;
    proven++;
    for (MwSeed seed = 0; seed < SEEDS; seed++) {
      MwGame game;
      mw_game_start(&game, &stage, seed);
      if (mw_swaps_any(&game.swaps) || (impossible && game.status != MW_LOST))
        g_error("Level %d refutes the proof on seed %d", number, seed);
    }
  }
  g_assert_cmpint(proven, >, 200);
}

static int64_t count_wins(const MwStage *stage) {
  MwStats stats = {0};
  for (MwSeed seed = 0; seed < SEEDS; seed++) {
    MwPlayout playout = {stage, seed % 4 ? &mw_random_bot : &mw_skilled_bot};
    MwGame game;
    mw_playout_run(&playout, seed, &game, &stats);
  }
  return stats.wins;
}

/* One goal, and a modest one, so that a wrong proof is not hidden by a level that is too hard. */
static MwLevel with_one_modest_goal(MwLevel level) {
  level.n_goals = MIN(level.n_goals, 1);
  level.goals[0].amount = MIN(level.goals[0].amount, 2);
  return level;
}

static void test_an_unmet_goal_is_never_won(void) {
  int proven = 0;
  for (int number = 0; number < levels_to_try(3000); number++) {
    MwLevel level = with_one_modest_goal(level_number(number));
    MwStage stage;
    mw_stage_compile(&stage, &level);
    g_autoptr(MwReport) report = mw_report_new();
    if (!mw_prove_goal_unmet(&stage, report))
      continue;
    proven++;
    if (count_wins(&stage) > 0)
      g_error("Level %d is called impossible, and was won", number);
  }
  g_assert_cmpint(proven, >, 50);
}

/* Only a swap may bring a piece from outside into the starved cells. */
static void refuse_arrivals(const MwEvent *event, void *data) {
  const MwMask *starved = data;
  if (event->kind == MW_EVENT_SPAWN)
    g_assert_false(mw_mask_has(starved, event->cell));
  if (event->kind == MW_EVENT_FALL && mw_mask_has(starved, event->cell))
    g_assert_true(mw_mask_has(starved, event->from));
}

static int play_watched(const MwStage *stage, MwSeed seed, MwMask starved) {
  MwRandom random = mw_random_stream(seed, MW_STREAM_BOT);
  MwGame game;
  mw_game_start(&game, stage, seed);
  while (game.status == MW_PLAYING && game.tally.moves < MOST_MOVES)
    mw_game_play(&game, mw_random_bot.choose(&game, &random, NULL),
                 &(MwSink){refuse_arrivals, &starved});
  return game.tally.moves;
}

static void test_starved_cells_get_no_new_piece(void) {
  int moves = 0;
  for (int number = 0; number < levels_to_try(600); number++) {
    MwLevel level = level_number(number);
    MwStage stage;
    mw_stage_compile(&stage, &level);
    g_autoptr(MwReport) report = mw_report_new();
    mw_warn_of_layout(&stage, report);
    const MwProblem *starved = find_problem(report, "starved-cells");
    for (MwSeed seed = 0; starved && seed < SEEDS; seed++)
      moves += play_watched(&stage, seed, starved->cells);
  }
  g_assert_cmpint(moves, >, 1000);
}

static void test_every_witness_wins(void) {
  int winnable = 0;
  for (int number = 0; number < levels_to_try(80); number++) {
    MwLevel level = with_one_modest_goal(level_number(number));
    g_autoptr(MwReport) report = mw_check(&level, NULL);
    if (report->verdict != MW_WINNABLE)
      continue;
    winnable++;
    assert_witness_wins(&level, report);
  }
  g_assert_cmpint(winnable, >, 5);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/soundness/no-swap-means-no-first-swap", test_no_swap_means_no_first_swap);
  g_test_add_func("/soundness/an-unmet-goal-is-never-won", test_an_unmet_goal_is_never_won);
  g_test_add_func("/soundness/starved-cells-get-no-new-piece", test_starved_cells_get_no_new_piece);
  g_test_add_func("/soundness/every-witness-wins", test_every_witness_wins);
  return g_test_run();
}
