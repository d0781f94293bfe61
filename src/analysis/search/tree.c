#include "analysis/search/tree.h"

#include "analysis/games/pace.h"
#include "analysis/search/position.h"

enum {
  EFFORT_OF_A_COPY = 20,
  BYTES_PER_EFFORT_OF_A_POSITION = 3,
  BYTES_AROUND_A_POSITION = 112, /* its node, its GBytes and its place in the table */
};

static bool note_position(MwTree *tree, const MwGame *game) {
  GBytes *position = mw_position_of(game, tree->with_streams);
  size_t size = g_bytes_get_size(position);
  tree->budget->left -= (int64_t)size / BYTES_PER_EFFORT_OF_A_POSITION;
  bool is_new = g_hash_table_add(tree->positions, position);
  tree->bytes += is_new ? size + BYTES_AROUND_A_POSITION : 0;
  return is_new;
}

void mw_tree_init(MwTree *tree, const MwStage *stage, MwSeed seed, bool with_streams,
                  MwBudget *budget, GCancellable *cancellable) {
  *tree = (MwTree){
      .nodes = g_array_new(FALSE, FALSE, sizeof(MwNode)),
      .positions =
          g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
      .with_streams = with_streams,
      .budget = budget,
      .cancellable = cancellable,
  };
  mw_game_start(&tree->opening, stage, seed);
  mw_budget_charge_opening(budget, &tree->opening);
  note_position(tree, &tree->opening);
  g_array_append_vals(tree->nodes, &(MwNode){MW_NO_NODE}, 1);
}

void mw_tree_clear(MwTree *tree) {
  g_array_unref(tree->nodes);
  g_hash_table_unref(tree->positions);
}

bool mw_tree_must_stop(const MwTree *tree) {
  return mw_budget_is_spent(tree->budget) || tree->bytes >= MW_TREE_MOST_BYTES ||
         g_cancellable_is_cancelled(tree->cancellable);
}

void mw_tree_play(MwTree *tree, const MwGame *game, MwMove swap, MwGame *after) {
  MwWork before = mw_work_done(game);
  *after = *game;
  MwMoveResult result = mw_game_play(after, swap, NULL);
  g_assert(result == MW_MOVE_MADE);
  mw_budget_charge_move(tree->budget, &before, after, &(MwWork){0});
  tree->budget->left -= EFFORT_OF_A_COPY;
}

int mw_tree_add(MwTree *tree, int parent, MwMove swap, const MwGame *after) {
  if (!mw_is_win(after) && !note_position(tree, after))
    return MW_NO_NODE;
  MwNode node = {parent, swap.from, swap.to, (int16_t)after->tally.moves};
  g_array_append_val(tree->nodes, node);
  return (int)tree->nodes->len - 1;
}

static int32_t time_of(MwLimit limit, int index, int count) {
  if (limit.kind != MW_LIMIT_SECONDS)
    return MW_NO_TIME;
  if (count <= mw_pace_moves(limit))
    return mw_pace_time(index);
  return (int32_t)((int64_t)mw_limit_milliseconds(limit) * index / count);
}

void mw_tree_trace(const MwTree *tree, int node, const MwGame *win, GArray *moves) {
  MwLimit limit = win->stage->level.limit;
  int count = win->tally.moves;
  g_array_set_size(moves, count);
  for (MwNode at = mw_tree_node(tree, node); at.depth > 0; at = mw_tree_node(tree, at.parent)) {
    MwMove *move = &g_array_index(moves, MwMove, at.depth - 1);
    *move = mw_swap_move(at.from, at.to);
    move->time = time_of(limit, at.depth - 1, count);
  }
  if (win->status == MW_PLAYING) {
    MwMove wait = mw_wait_move(mw_limit_milliseconds(limit));
    g_array_append_val(moves, wait);
  }
}

bool mw_is_win(const MwGame *game) {
  const MwLevel *level = &game->stage->level;
  if (game->status != MW_PLAYING)
    return game->status == MW_WON;
  return level->n_goals == 0 && level->limit.kind == MW_LIMIT_SECONDS &&
         game->score >= level->stars[0];
}

/* The cell moved into is the center of a pair's blast, and the home of the special of a group that
 * has both cells. */
static bool direction_matters(const MwBoard *board, MwMove swap) {
  return mw_board_color(board, swap.from) == mw_board_color(board, swap.to) ||
         (mw_board_is(board, swap.from, MW_SPECIAL) && mw_board_is(board, swap.to, MW_SPECIAL));
}

int mw_list_branches(const MwGame *game, MwMove swaps[2 * MW_MAX_SWAPS]) {
  int count = mw_swaps_list(&game->swaps, swaps);
  for (int i = 0, forward = count; i < forward; i++)
    if (direction_matters(&game->board, swaps[i]))
      swaps[count++] = mw_swap_move(swaps[i].to, swaps[i].from);
  return count;
}
