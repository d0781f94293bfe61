/* What the checker claims of random levels, held against games of them. */
#include "analysis/fixtures.h"
#include "analysis/playout.h"
#include "analysis/proofs.h"
#include "analysis/reach.h"
#include "analysis/warnings.h"
#include "engine/random-level.h"

enum { SEEDS = 12, MOST_MOVES = 10 };

/* `-m thorough` tries many more levels. */
static int levels_to_try(int usually) {
  return g_test_thorough() ? 100 * usually : usually;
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

static void play_through(const MwStage *stage, MwSeed seed, MwGame *game, const MwSink *sink) {
  MwRandom random = mw_random_stream(seed, MW_STREAM_BOT);
  mw_game_start(game, stage, seed);
  while (game->status == MW_PLAYING && game->tally.moves < MOST_MOVES)
    mw_game_play(game, mw_random_bot.choose(game, &random, NULL), sink);
}

/* So that no win ends a game early, or adds a bonus. */
static void compile_without_goals(MwStage *stage, MwLevel level) {
  level.n_goals = 0;
  mw_stage_compile(stage, &level);
}

/* The best of some games, thing by thing. */
typedef struct {
  int64_t colors[MW_N_COLORS], things[MW_MAX_THINGS];
  bool all[MW_MAX_THINGS];
} Records;

static void note_records(Records *records, const MwGame *game) {
  MwLevel level = game->stage->level;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    records->colors[color] = MAX(records->colors[color], game->collected_colors[color]);
  for (int thing = 0; thing < level.layout.things->count; thing++) {
    int64_t collected = game->collected_things[thing];
    records->things[thing] = MAX(records->things[thing], collected);
    if (collected == 0 || !mw_goal_may_ask_all(level.layout.things, thing))
      continue;
    level.goals[0] = mw_thing_goal(thing, MW_ALL);
    records->all[thing] |= collected >= mw_level_goal_target(&level, 0) + game->arrived[thing];
  }
}

static void assert_not_disproven(int number, MwLevel level, MwGoal goal) {
  level.n_goals = 1;
  level.goals[0] = goal;
  MwStage stage;
  mw_stage_compile(&stage, &level);
  g_autoptr(MwReport) report = mw_report_new();
  if (mw_prove_goal_unmet(&stage, report))
    g_error("A game of level %d refutes this: %s", number, mw_report_problem(report, 0)->message);
}

/* Returns the things that were collected. */
static MwThingSet assert_records_stand(int number, const MwLevel *level, const Records *records) {
  MwThingSet collected = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (records->colors[color] > 0)
      assert_not_disproven(number, *level, mw_color_goal(color, (int)records->colors[color]));
  for (int thing = 0; thing < level->layout.things->count; thing++) {
    if (records->things[thing] == 0)
      continue;
    collected |= mw_thing_set(thing);
    assert_not_disproven(number, *level, mw_thing_goal(thing, (int)records->things[thing]));
    if (records->all[thing])
      assert_not_disproven(number, *level, mw_thing_goal(thing, MW_ALL));
  }
  return collected;
}

/* This holds every count at its limit, where a level's own goals would seldom come near. */
static void test_what_a_game_collects_is_never_disproven(void) {
  MwThingSet collected = 0;
  for (int number = 0; number < levels_to_try(1500); number++) {
    MwStage stage;
    compile_without_goals(&stage, level_number(number));
    Records records = {{0}};
    for (MwSeed seed = 0; seed < SEEDS / 2; seed++) {
      MwGame game;
      play_through(&stage, seed, &game, NULL);
      note_records(&records, &game);
    }
    collected |= assert_records_stand(number, &stage.level, &records);
  }
  for (MwThing thing = 0; thing < MW_N_BUILT_INS; thing++)
    if (mw_thing(&mw_built_ins, thing)->goal_name && thing != MW_STONE)
      g_assert_true(collected & mw_thing_set(thing));
  g_assert_true(collected >> MW_N_BUILT_INS);
}

typedef struct {
  int number;
  MwMask passable;
  MwMask by_falls[MW_MAX_CELLS], by_swaps[MW_MAX_CELLS]; /* from each cell */
  int64_t steps;
} Watch;

static void find_reach_of_cells(const MwStage *stage, unsigned means, MwMask *reach) {
  MwWays ways;
  mw_ways_find(&ways, stage, mw_reach_terrain(stage), means);
  MW_FOR_EACH_CELL(cell, stage->cells)
    reach[cell] = mw_ways_follow(&ways, mw_mask_of(cell));
}

static void watch_steps(const MwEvent *event, void *data) {
  Watch *watch = data;
  const MwMask *allowed = &watch->passable;
  if (event->kind == MW_EVENT_FALL || event->kind == MW_EVENT_WARP)
    allowed = &watch->by_falls[event->from];
  else if (event->kind == MW_EVENT_SWAP)
    allowed = &watch->by_swaps[event->from];
  else if (event->kind != MW_EVENT_SPAWN && event->kind != MW_EVENT_EXIT)
    return;
  watch->steps++;
  if (!mw_mask_has(allowed, event->cell))
    g_error("In level %d, a thing gets to %s", watch->number, mw_cell_notation(event->cell).text);
}

/* The proofs, the errors and the warnings all rest on this. */
static void test_nothing_moves_beyond_its_reach(void) {
  Watch watch = {0};
  for (; watch.number < levels_to_try(1500); watch.number++) {
    MwStage stage;
    compile_without_goals(&stage, level_number(watch.number));
    watch.passable = mw_reach_passable(&stage);
    find_reach_of_cells(&stage, MW_BY_FALLS, watch.by_falls);
    find_reach_of_cells(&stage, MW_BY_SWAPS, watch.by_swaps);
    for (MwSeed seed = 0; seed < SEEDS / 4; seed++) {
      MwGame game;
      play_through(&stage, seed, &game, &(MwSink){watch_steps, &watch});
    }
  }
  g_assert_cmpint(watch.steps, >, 100000);
}

typedef struct {
  MwMask starved;
  MwMask fed; /* the cells that new things have entered, or fallen to from such a cell */
} Feeding;

static void refuse_arrivals(const MwEvent *event, void *data) {
  Feeding *feeding = data;
  bool falls = event->kind == MW_EVENT_FALL || event->kind == MW_EVENT_WARP;
  if (event->kind == MW_EVENT_SPAWN || (falls && mw_mask_has(&feeding->fed, event->from)))
    mw_mask_add(&feeding->fed, event->cell);
  g_assert_false(mw_mask_meets(feeding->fed, feeding->starved));
}

static int play_watched(const MwStage *stage, MwSeed seed, MwMask starved) {
  MwGame game;
  play_through(stage, seed, &game, &(MwSink){refuse_arrivals, &(Feeding){starved}});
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
  g_test_add_func("/soundness/what-a-game-collects-is-never-disproven",
                  test_what_a_game_collects_is_never_disproven);
  g_test_add_func("/soundness/nothing-moves-beyond-its-reach", test_nothing_moves_beyond_its_reach);
  g_test_add_func("/soundness/starved-cells-get-no-new-piece", test_starved_cells_get_no_new_piece);
  g_test_add_func("/soundness/every-witness-wins", test_every_witness_wins);
  return g_test_run();
}
