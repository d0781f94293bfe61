/* What the checker claims of random levels, held against games of them. */
#include "analysis/fixtures.h"
#include "analysis/games/playout.h"
#include "analysis/proofs/proofs.h"
#include "analysis/proofs/range.h"
#include "analysis/proofs/reach.h"
#include "analysis/search/beam.h"
#include "analysis/search/solver.h"
#include "analysis/warnings/warnings.h"
#include "engine/dice.h"
#include "engine/random-level.h"
#include "support/trials.h"

enum { SEEDS = 12, MOST_MOVES = 10, SMALL_EFFORT = 30000 };

/* `-m thorough` tries many more levels. */
static int levels_to_try(int usually) {
  return g_test_thorough() ? 100 * usually : trials(usually);
}

/* Parts the board with holes, stone and blockers, and mostly takes away the blasts that cross them.
 */
static void wall_off(GRand *rand, MwLevel *level) {
  static const MwThing walls[] = {MW_HOLE, MW_GAP, MW_STONE, MW_FROSTING, MW_NOTHING};
  int row = between(rand, 0, level->layout.rows), col = between(rand, 0, level->layout.cols);
  bool keeps_specials = chance(rand, 30);
  MW_FOR_EACH_IN_LAYOUT(cell, &level->layout) {
    MwItem *content = &level->layout.items[MW_LAYER_CONTENT][cell];
    if ((mw_row(cell) == row || mw_col(cell) == col) && chance(rand, 85))
      *content = mw_item(walls[between(rand, 0, G_N_ELEMENTS(walls) - 1)]);
    else if (!keeps_specials && mw_thing_is(level->layout.things, content->thing, MW_SPECIAL))
      *content = mw_item(MW_PIECE);
    if (chance(rand, 25))
      level->layout.items[MW_LAYER_FLOOR][cell] = mw_item(MW_JELLY);
  }
  level->settings.rules.specials = chance(rand, 40);
  if (chance(rand, 40)) {
    level->n_goals = 1;
    level->goals[0] = mw_jelly_goal(MW_ALL);
  }
}

/* Takes out most of the chance. What is left must make the solver hold back. */
static void make_a_puzzle(GRand *rand, MwLevel *level) {
  MwRules *rules = &level->settings.rules;
  MW_FOR_EACH_IN_LAYOUT(cell, &level->layout) {
    MwItem *content = &level->layout.items[MW_LAYER_CONTENT][cell];
    if (mw_thing_has_color(content->thing))
      content->color = (mw_row(cell) + mw_col(cell) + chance(rand, 40)) % 3;
  }
  rules->refill = chance(rand, 85) ? MW_REFILL_NONE : rules->refill;
  rules->deadlock = chance(rand, 60) ? MW_DEADLOCK_END : MW_DEADLOCK_SHUFFLE;
  rules->diagonal = chance(rand, 30);
  for (int goal = 0; goal < level->n_goals; goal++)
    if (level->goals[goal].family == MW_PIECE || chance(rand, 60))
      level->goals[goal] = mw_color_goal(between(rand, 0, 2), between(rand, 2, 7));
}

/* Most are cramped, since that is where the proofs speak. A third are walled off, and a third are
 * puzzles. */
static MwLevel level_of_any_limit(int number) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(number);
  int least = 1 + number % 3;
  int rows = between(rand, least, 5), cols = between(rand, least, 5);
  MwLevel level = number % 8 ? random_level_of_size(rand, rows, cols) : random_level(rand);
  if (number % 3 == 1)
    wall_off(rand, &level);
  if (number % 3 == 2)
    make_a_puzzle(rand, &level);
  level.limit.amount = MIN(level.limit.amount, MOST_MOVES);
  return level;
}

static MwLevel level_number(int number) {
  MwLevel level = level_of_any_limit(number);
  if (level.limit.kind == MW_LIMIT_NONE)
    level.limit = (MwLimit){MW_LIMIT_MOVES, MOST_MOVES};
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
  g_assert_cmpint(proven, >, trials(200));
}

/* By every bot, and by the search. */
static bool is_ever_won(const MwStage *stage) {
  MwStats stats = {0};
  for (MwSeed seed = 0; seed < SEEDS; seed++) {
    MwPlayout playout = {stage, seed < MW_N_BOTS ? mw_bots[seed] : &mw_random_bot};
    MwGame game;
    mw_playout_run(&playout, seed, &game, &stats);
  }
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  return stats.wins > 0 || mw_beam_search(stage, SMALL_EFFORT, moves, NULL).won;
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
    if (is_ever_won(&stage))
      g_error("Level %d is called impossible, and was won", number);
  }
  g_test_message("%d levels have a goal that is proven unmet", proven);
  g_assert_cmpint(proven, >, trials(500));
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
  g_assert_cmpint(watch.steps, >, trials(100000));
}

typedef struct {
  int number;
  const MwStage *stage;
  MwRange range;
  int64_t events;
} RangeWatch;

static void assert_within(RangeWatch *watch, MwMask allowed, MwCell cell, const char *what) {
  watch->events++;
  if (!mw_mask_has(&allowed, cell))
    g_error("In level %d, %s is out of range at %s", watch->number, what,
            mw_cell_notation(cell).text);
}

static void watch_range(const MwEvent *event, void *data) {
  RangeWatch *watch = data;
  const MwRange *range = &watch->range;
  if (event->kind == MW_EVENT_HIT || event->kind == MW_EVENT_EXIT)
    assert_within(watch, range->taken[event->item.thing], event->cell, "a hit or an exit");
  else if (event->kind == MW_EVENT_JAM)
    assert_within(watch, range->spent, event->cell, "jam");
  else if (event->kind == MW_EVENT_SWAP)
    assert_within(watch, mw_links_cells(&range->swaps), event->cell, "a swap");
  else if (event->kind == MW_EVENT_GROUP)
    MW_FOR_EACH_CELL(cell, event->cells)
      assert_within(watch, range->matched[event->item.color], cell, "a match");
  else if (event->kind == MW_EVENT_MAKE || event->kind == MW_EVENT_GROW)
    assert_within(watch, range->holds[event->item.thing], event->cell, "a new thing");
}

static void assert_board_within(RangeWatch *watch, const MwBoard *board) {
  MW_FOR_EACH_CELL(cell, watch->stage->cells) {
    MwItem item = mw_board_get(board, cell);
    assert_within(watch, watch->range.holds[item.thing], cell, "a content");
    if (mw_item_color(item) != MW_NO_COLOR)
      assert_within(watch, watch->range.colors[item.color], cell, "a color");
  }
}

static void test_nothing_happens_out_of_range(void) {
  RangeWatch watch = {0};
  int partly_reached = 0;
  for (; watch.number < levels_to_try(3000); watch.number++) {
    MwStage stage;
    compile_without_goals(&stage, level_number(watch.number));
    watch.stage = &stage;
    mw_range_find(&watch.range, &stage);
    partly_reached += mw_swaps_any(&watch.range.swaps) &&
                      mw_mask_any(mw_mask_minus(mw_reach_passable(&stage), watch.range.spent));
    for (MwSeed seed = 0; seed < SEEDS / 4; seed++) {
      MwGame game;
      play_through(&stage, seed, &game, &(MwSink){watch_range, &watch});
      assert_board_within(&watch, &game.board);
    }
  }
  g_test_message("%d levels have swaps, and cells that are never cleared", partly_reached);
  g_assert_cmpint(partly_reached, >, trials(200));
  g_assert_cmpint(watch.events, >, trials(100000));
}

enum { NAIVE_DEPTH = 3, NO_WIN = 1000 };

/* The fewest swaps that win, up to a depth. It has no table, and tries both directions of each. */
static int fewest_swaps(const MwGame *game, int depth) {
  MwGame after = *game;
  if (game->stage->level.limit.kind == MW_LIMIT_SECONDS)
    mw_game_play(&after, mw_wait_move(INT32_MAX), NULL);
  if (after.status == MW_WON)
    return 0;
  MwMove swaps[MW_MAX_SWAPS];
  int fewest = NO_WIN;
  int count = game->status == MW_PLAYING && depth > 0 ? mw_swaps_list(&game->swaps, swaps) : 0;
  for (int i = 0; i < 2 * count; i++) {
    MwMove swap = swaps[i / 2];
    after = *game;
    mw_game_play(&after, i % 2 ? mw_swap_move(swap.to, swap.from) : swap, NULL);
    int swaps_needed = 1 + fewest_swaps(&after, MIN(depth, fewest - 1) - 1);
    fewest = MIN(fewest, swaps_needed);
  }
  return fewest;
}

static int fewest_swaps_on(const MwStage *stage, MwSeed seed) {
  MwGame game;
  mw_game_start(&game, stage, seed);
  return fewest_swaps(&game, NAIVE_DEPTH);
}

static void assert_moves_win(const MwLevel *level, MwSeed seed, const GArray *moves) {
  MwReport report = {MW_WINNABLE, .witness_seed = seed, .witness = (GArray *)moves};
  assert_witness_wins(level, &report);
}

/* The win that it found is on its own seed, and no other seed has a shorter one. */
static void assert_naive_search_agrees(int number, MwLevel level, const MwSolution *solution) {
  if (solution->decision == MW_NEEDS_MORE_MOVES && solution->swaps > 0)
    level.limit.amount = solution->swaps;
  bool wins = solution->decision == MW_SOLVED || solution->swaps > 0;
  int expected = wins && solution->swaps <= NAIVE_DEPTH ? solution->swaps : NO_WIN;
  MwStage stage;
  mw_stage_compile(&stage, &level);
  if (fewest_swaps_on(&stage, solution->seed) != expected || fewest_swaps_on(&stage, 0) < expected)
    g_error("In level %d, a naive search differs from the solver", number);
}

static void test_the_solver_is_exact(void) {
  int decided[MW_UNSOLVABLE + 1] = {0};
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  for (int number = 0; number < levels_to_try(4000); number++) {
    MwLevel level = level_of_any_limit(number);
    if (level.limit.kind == MW_LIMIT_MOVES)
      level.limit.amount = 1 + level.limit.amount % 4;
    MwSolution solution = mw_solve(&level, 4 * SMALL_EFFORT, moves, NULL);
    if (solution.decision == MW_UNDECIDED)
      continue;
    decided[solution.decision] += solution.positions > 0;
    if (level.layout.rows * level.layout.cols <= 25)
      assert_naive_search_agrees(number, level, &solution);
    MwStage stage;
    mw_stage_compile(&stage, &level);
    if (solution.decision == MW_SOLVED)
      assert_moves_win(&level, solution.seed, moves);
    else if (level.limit.kind != MW_LIMIT_NONE && is_ever_won(&stage))
      g_error("The solver calls level %d impossible, and it was won", number);
  }
  g_test_message("Of levels with a swap, %d are solved, %d need more moves, %d are unsolvable",
                 decided[MW_SOLVED], decided[MW_NEEDS_MORE_MOVES], decided[MW_UNSOLVABLE]);
  for (MwDecision decision = MW_SOLVED; decision <= MW_UNSOLVABLE; decision++)
    g_assert_cmpint(decided[decision], >, trials(40));
}

static void test_every_win_of_the_search_replays(void) {
  int won = 0;
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  for (int number = 0; number < levels_to_try(1000); number++) {
    MwLevel level = level_of_any_limit(number);
    MwStage stage;
    mw_stage_compile(&stage, &level);
    MwBeamResult result = mw_beam_search(&stage, SMALL_EFFORT, moves, NULL);
    won += result.won;
    if (result.won)
      assert_moves_win(&level, result.seed, moves);
  }
  g_test_message("The search won %d levels", won);
  g_assert_cmpint(won, >, trials(100));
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
  g_assert_cmpint(moves, >, trials(1000));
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
  g_assert_cmpint(winnable, >, trials(5));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/soundness/no-swap-means-no-first-swap", test_no_swap_means_no_first_swap);
  g_test_add_func("/soundness/an-unmet-goal-is-never-won", test_an_unmet_goal_is_never_won);
  g_test_add_func("/soundness/what-a-game-collects-is-never-disproven",
                  test_what_a_game_collects_is_never_disproven);
  g_test_add_func("/soundness/nothing-moves-beyond-its-reach", test_nothing_moves_beyond_its_reach);
  g_test_add_func("/soundness/nothing-happens-out-of-range", test_nothing_happens_out_of_range);
  g_test_add_func("/soundness/the-solver-is-exact", test_the_solver_is_exact);
  g_test_add_func("/soundness/every-win-of-the-search-replays",
                  test_every_win_of_the_search_replays);
  g_test_add_func("/soundness/starved-cells-get-no-new-piece", test_starved_cells_get_no_new_piece);
  g_test_add_func("/soundness/every-witness-wins", test_every_witness_wins);
  return g_test_run();
}
