/* What the solver and the beam search share: the games that swaps lead to from an opening, each
 * position kept once, within a budget. A node is only its swap and its parent, not a game. */
#pragma once

#include "analysis/effort.h"

#include <gio/gio.h>

enum { MW_TREE_ROOT = 0, MW_NO_NODE = -1, MW_TREE_MOST_BYTES = 32 << 20 };

typedef struct {
  int32_t parent;
  uint8_t from, to; /* MwCell */
  int16_t depth;
} MwNode;

typedef struct {
  MwGame opening;
  GArray *nodes;         /* MwNode */
  GHashTable *positions; /* GBytes: the transposition table */
  bool with_streams;     /* see position.h */
  size_t bytes;
  MwBudget *budget;
  GCancellable *cancellable;
} MwTree;

void mw_tree_init(MwTree *tree, const MwStage *stage, MwSeed seed, bool with_streams,
                  MwBudget *budget, GCancellable *cancellable);
void mw_tree_clear(MwTree *tree);

/* Its effort or its memory is used up, or it was cancelled. */
bool mw_tree_must_stop(const MwTree *tree);

static inline MwNode mw_tree_node(const MwTree *tree, int node) {
  return g_array_index(tree->nodes, MwNode, node);
}

/* Plays a legal swap on a copy of the game, and charges for it. */
void mw_tree_play(MwTree *tree, const MwGame *game, MwMove swap, MwGame *after);

/* Returns the new node, or MW_NO_NODE if the position is known already and is no win. */
int mw_tree_add(MwTree *tree, int parent, MwMove swap, const MwGame *after);

/* Sets `moves` (MwMove) to those that lead to a node whose game is a win. In a timed level they
 * come at the bots' pace, or evenly faster if that is too slow. */
void mw_tree_trace(const MwTree *tree, int node, const MwGame *win, GArray *moves);

/* It is won, or would be by waiting for its clock to run out. */
bool mw_is_win(const MwGame *game);

/* Every legal swap, and its reverse wherever that could end otherwise. */
int mw_list_branches(const MwGame *game, MwMove swaps[2 * MW_MAX_SWAPS]);
