#include "engine/shuffle.h"

#include "engine/deal.h"
#include "engine/match.h"
#include "engine/plant.h"
#include "engine/surroundings.h"

#include <string.h>

typedef struct {
  const MwGame *game;
  MwBoard board; /* the arrangement being tried */
  MwMask pieces;
  int count;
  MwCell cells[MW_MAX_CELLS];   /* in reading order */
  MwCell origins[MW_MAX_CELLS]; /* where the piece in each of those came from */
} Shuffle;

/* The index of a random lifted piece that has none of these colors, or -1. */
static int pick(const MwBoard *board, const MwCell *lifted, int count, MwColorSet unwanted,
                MwRandom *random) {
  int fitting[MW_MAX_CELLS];
  int n_fitting = 0;
  for (int i = 0; i < count; i++)
    if (!(board->plane[MW_PLANE_COLOR][lifted[i]] & unwanted))
      fitting[n_fitting++] = i;
  return n_fitting ? fitting[mw_random_below(random, n_fitting)] : -1;
}

/* Placing the pieces one by one succeeds far more often than a blind permutation, which on a 9x9
 * board nearly always has a match. */
static bool permute(Shuffle *shuffle, MwRandom *random) {
  const MwBoard *before = &shuffle->game->board;
  const MwStage *stage = shuffle->game->stage;
  MwCell lifted[MW_MAX_CELLS];
  memcpy(lifted, shuffle->cells, shuffle->count * sizeof *lifted);
  mw_board_uncolor(&shuffle->board, shuffle->pieces);

  for (int placed = 0; placed < shuffle->count; placed++) {
    MwCell cell = shuffle->cells[placed];
    int left = shuffle->count - placed;
    MwColorSet matching = mw_colors_matching_at(&shuffle->board, stage->shapes, cell);
    int i = pick(before, lifted, left, matching, random);
    if (i < 0)
      return false;
    shuffle->origins[placed] = lifted[i];
    mw_board_set_color(&shuffle->board, cell, mw_board_color(before, lifted[i]));
    memmove(lifted + i, lifted + i + 1, (left - i - 1) * sizeof *lifted);
  }
  MwSwaps swaps = mw_swaps_find_any_board(&shuffle->board, stage);
  return mw_swaps_any(&swaps);
}

static bool rearrange(Shuffle *shuffle, MwRandom *random) {
  for (int attempt = 0; attempt < MW_MAX_TRIES; attempt++)
    if (permute(shuffle, random))
      return true;

  const MwStage *stage = shuffle->game->stage;
  memcpy(shuffle->origins, shuffle->cells, shuffle->count * sizeof *shuffle->cells);
  return stage->colors && (mw_deal(&shuffle->board, stage, shuffle->pieces, random) ||
                           mw_plant_swap(&shuffle->board, stage, shuffle->pieces, random));
}

bool mw_shuffle(MwGame *game, const MwSink *sink) {
  Shuffle shuffle = {game, game->board, mw_board_find_traits(&game->board, MW_PLAIN)};
  shuffle.count = mw_mask_list_read(shuffle.pieces, shuffle.cells);
  MwRandom random = game->streams.shuffles;
  if (!rearrange(&shuffle, &random))
    return false;

  game->board = shuffle.board;
  game->streams.shuffles = random;
  game->swaps = mw_swaps_find_any_board(&game->board, game->stage);
  game->n_swaps = mw_swaps_count(&game->swaps);
  game->tally.shuffles++;
  MW_EMIT(sink, MW_EVENT_SHUFFLE);
  for (int i = 0; i < shuffle.count; i++)
    MW_EMIT(sink, MW_EVENT_SHUFFLED, shuffle.cells[i], shuffle.origins[i],
            mw_board_get(&game->board, shuffle.cells[i]));
  return true;
}
