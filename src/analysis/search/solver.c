/* A breadth-first search, so that a position is first met with the most moves left, and once. */
#include "analysis/search/solver.h"

#include "analysis/bots/worth.h"
#include "analysis/search/chance.h"
#include "analysis/search/tree.h"

enum { DEEPEST = 1000, NO_LUCK = INT32_MAX };

/* A node with its game. */
typedef struct {
  int node;
  MwGame game;
} Stop;

typedef struct {
  MwTree tree;
  /* Stop, by depth: the way to the node last visited, which the next mostly shares. */
  GArray *trail;
  GArray *moves;
  MwSolution solution;
  bool found;
  int searched; /* every game of so many swaps was played */
  int lucky;    /* the fewest swaps with which another seed might win */
} Solver;

/* The bonus draws chance only after the win. Goals are sought past the limit, to tell how many
 * moves they need. */
static void compile_for_search(MwStage *stage, MwLevel level) {
  level.settings.rules.bonus = MW_BONUS_POINTS;
  if (level.n_goals > 0 && level.limit.kind == MW_LIMIT_MOVES)
    level.limit = (MwLimit){MW_LIMIT_NONE, 0};
  mw_stage_compile(stage, &level);
}

/* Replays what the trail lacks of the way to a node. The trail must be long enough. */
static const MwGame *visit(Solver *solver, int index) {
  MwNode node = mw_tree_node(&solver->tree, index);
  Stop *stop = &g_array_index(solver->trail, Stop, node.depth);
  if (stop->node != index) {
    mw_tree_play(&solver->tree, visit(solver, node.parent), mw_swap_move(node.from, node.to),
                 &stop->game);
    stop->node = index;
  }
  return &stop->game;
}

static void note_progress(MwSolution *solution, const MwGame *game) {
  const MwLevel *level = &game->stage->level;
  bool first = mw_game_is_opening(game);
  for (int goal = 0; goal < level->n_goals; goal++) {
    int64_t needed = mw_still_needed(game, goal);
    MwMask *left = &solution->always_left[goal];
    if (first || needed < solution->least_needed[goal])
      solution->least_needed[goal] = needed;
    if (first)
      *left = mw_game_goal_cells(game, goal);
    else if (mw_mask_any(*left))
      *left = mw_mask_and(*left, mw_game_goal_cells(game, goal));
  }
}

/* Without goals, a shuffle that fails or a countdown that is eaten decides this very move. */
static void note_luck(Solver *solver, MwLuck luck, const MwGame *game) {
  bool next_move = luck == MW_LUCK_AFTERWARD && game->stage->level.n_goals > 0;
  if (luck != MW_LUCK_NONE)
    solver->lucky = MIN(solver->lucky, game->tally.moves + next_move);
}

static void note_win(Solver *solver, int node, const MwGame *win) {
  solver->found = true;
  solver->solution.swaps = win->tally.moves;
  mw_tree_trace(&solver->tree, node, win, solver->moves);
}

/* False if it has to stop before the last swap. */
static bool expand(Solver *solver, int node) {
  const MwGame *game = visit(solver, node);
  MwMove swaps[2 * MW_MAX_SWAPS];
  for (int i = 0, count = mw_list_branches(game, swaps); i < count; i++) {
    if (mw_tree_must_stop(&solver->tree))
      return false;
    MwGame after;
    mw_tree_play(&solver->tree, game, swaps[i], &after);
    note_luck(solver, mw_luck_of_move(game, &after), &after);
    note_progress(&solver->solution, &after);
    if (after.status == MW_LOST)
      continue;
    int child = mw_tree_add(&solver->tree, node, swaps[i], &after);
    if (mw_is_win(&after)) {
      note_win(solver, child, &after);
      return false;
    }
  }
  return true;
}

/* Returns whether it came to the end of every game. */
static bool search(Solver *solver) {
  const GArray *nodes = solver->tree.nodes;
  for (int node = MW_TREE_ROOT; node < (int)nodes->len; solver->searched++) {
    if (solver->searched >= MIN(solver->lucky, DEEPEST))
      return false;
    Stop stop = {node == MW_TREE_ROOT ? node : MW_NO_NODE, solver->tree.opening};
    g_array_append_val(solver->trail, stop);
    for (int end = (int)nodes->len; node < end; node++)
      if (!expand(solver, node))
        return false;
  }
  return true;
}

static MwDecision decide(Solver *solver, const MwLevel *level) {
  const MwGame *opening = &solver->tree.opening;
  if (mw_luck_of_opening(opening) != MW_LUCK_NONE)
    return MW_UNDECIDED;
  note_progress(&solver->solution, opening);
  if (mw_is_win(opening))
    note_win(solver, MW_TREE_ROOT, opening);
  bool exhausted = !solver->found && (opening->status == MW_LOST || search(solver));
  if (exhausted && solver->lucky == NO_LUCK)
    return MW_UNSOLVABLE;

  int limit = level->limit.kind == MW_LIMIT_MOVES ? level->limit.amount : INT32_MAX;
  if (solver->found)
    return solver->solution.swaps <= limit ? MW_SOLVED : MW_NEEDS_MORE_MOVES;
  bool none_in_time = solver->searched >= limit && solver->lucky > limit;
  return none_in_time ? MW_NEEDS_MORE_MOVES : MW_UNDECIDED;
}

MwSolution mw_solve(const MwLevel *level, int64_t effort, GArray *moves,
                    GCancellable *cancellable) {
  MwStage stage;
  compile_for_search(&stage, *level);
  MwBudget budget = mw_budget_for(&stage, effort);
  g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(Stop));
  Solver solver = {.trail = trail, .moves = moves, .lucky = NO_LUCK};
  mw_tree_init(&solver.tree, &stage, 1, level->seed != MW_NO_SEED, &budget, cancellable);
  solver.solution.decision = decide(&solver, level);
  solver.solution.seed = solver.tree.opening.seed;
  solver.solution.positions = solver.searched > 0 ? solver.tree.nodes->len : 0;
  mw_tree_clear(&solver.tree);
  return solver.solution;
}
