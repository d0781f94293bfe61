#include "analysis/search/beam.h"

#include "analysis/bots/options.h"
#include "analysis/games/pace.h"
#include "analysis/search/tree.h"

enum {
  ATTEMPTS = 12,
  NARROWEST = 4, /* each attempt has the next seed, and twice the width */
  WIDEST = 256,
  HURRY = 4, /* how many times as fast as the bots it may move in a timed level */
};

typedef struct {
  int node;
  MwGame game;
} Survivor;

/* A game is too large to keep for each, so those that are chosen are played again. */
typedef struct {
  int survivor;
  MwMove swap;
  MwValue value;
} Candidate;

typedef struct {
  MwTree tree;
  MwOutlook outlook; /* of the opening, so that games with different pasts compare */
  GArray *survivors, *candidates;
  GArray *moves;
} Beam;

/* g_array_sort() is stable, so ties fall alike on every machine. */
static int best_first(gconstpointer a, gconstpointer b) {
  int64_t lead = mw_value_compare(((const Candidate *)b)->value, ((const Candidate *)a)->value);
  return (lead > 0) - (lead < 0);
}

/* Returns whether one of its swaps wins. */
static bool list_candidates(Beam *beam, int index) {
  const Survivor *survivor = &g_array_index(beam->survivors, Survivor, index);
  MwMove swaps[2 * MW_MAX_SWAPS];
  int count = mw_list_branches(&survivor->game, swaps);
  for (int i = 0; i < count && !mw_tree_must_stop(&beam->tree); i++) {
    MwGame after;
    mw_tree_play(&beam->tree, &survivor->game, swaps[i], &after);
    if (mw_is_win(&after)) {
      int node = mw_tree_add(&beam->tree, survivor->node, swaps[i], &after);
      mw_tree_trace(&beam->tree, node, &after, beam->moves);
      return true;
    }
    if (after.status == MW_PLAYING) {
      Candidate candidate = {index, swaps[i], mw_weigh(&beam->outlook, swaps[i], &after)};
      /* A countdown at 1 dooms a forecast, but here it has ticked already. */
      candidate.value.fate = MW_GOES_ON;
      g_array_append_val(beam->candidates, candidate);
    }
  }
  return false;
}

static void keep_the_best(Beam *beam, guint width) {
  g_autoptr(GArray) parents = beam->survivors;
  beam->survivors = g_array_new(FALSE, FALSE, sizeof(Survivor));
  g_array_sort(beam->candidates, best_first);
  for (guint i = 0;
       i < beam->candidates->len && beam->survivors->len < width && !mw_tree_must_stop(&beam->tree);
       i++) {
    Candidate candidate = g_array_index(beam->candidates, Candidate, i);
    const Survivor *parent = &g_array_index(parents, Survivor, candidate.survivor);
    Survivor child;
    mw_tree_play(&beam->tree, &parent->game, candidate.swap, &child.game);
    child.node = mw_tree_add(&beam->tree, parent->node, candidate.swap, &child.game);
    if (child.node != MW_NO_NODE)
      g_array_append_val(beam->survivors, child);
  }
  g_array_set_size(beam->candidates, 0);
}

static bool sweep(Beam *beam, guint width) {
  const MwGame *opening = &beam->tree.opening;
  MwLimit limit = opening->stage->level.limit;
  int deepest = mw_pace_moves(limit) * (limit.kind == MW_LIMIT_SECONDS ? HURRY : 1);
  if (mw_is_win(opening)) {
    mw_tree_trace(&beam->tree, MW_TREE_ROOT, opening, beam->moves);
    return true;
  }
  if (opening->status != MW_PLAYING)
    return false;
  mw_outlook_init(&beam->outlook, opening);
  g_array_append_vals(beam->survivors, &(Survivor){MW_TREE_ROOT, *opening}, 1);
  for (int depth = 0; depth < deepest && beam->survivors->len > 0; depth++) {
    for (guint i = 0; i < beam->survivors->len; i++)
      if (list_candidates(beam, (int)i))
        return true;
    keep_the_best(beam, width);
  }
  return false;
}

MwBeamResult mw_beam_search(const MwStage *stage, int64_t effort, GArray *moves,
                            GCancellable *cancellable) {
  MwBudget budget = mw_budget_for(stage, effort);
  MwBeamResult result = {0};
  for (int attempt = 0; attempt < ATTEMPTS && !result.won && !mw_budget_is_spent(&budget) &&
                        !g_cancellable_is_cancelled(cancellable);
       attempt++) {
    Beam beam = {.survivors = g_array_new(FALSE, FALSE, sizeof(Survivor)),
                 .candidates = g_array_new(FALSE, FALSE, sizeof(Candidate)),
                 .moves = moves};
    mw_tree_init(&beam.tree, stage, 1 + attempt, true, &budget, cancellable);
    result.won = sweep(&beam, MIN(NARROWEST << attempt, WIDEST));
    result.seed = beam.tree.opening.seed;
    result.positions += beam.tree.nodes->len;
    mw_tree_clear(&beam.tree);
    g_array_unref(beam.survivors);
    g_array_unref(beam.candidates);
  }
  return result;
}
