#include "engine/deal.h"

#include "engine/match.h"
#include "engine/surroundings.h"
#include "engine/swaps.h"

static MwColor draw_among(const MwStage *stage, MwColorSet colors, MwRandom *random) {
  int sums[MW_N_COLORS];
  int total = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    total += colors >> color & 1 ? stage->level.settings.weights[color] : 0;
    sums[color] = total;
  }
  int ticket = mw_random_below(random, total);
  MwColor drawn = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    drawn += sums[color] <= ticket;
  return drawn;
}

MW_INLINE MwColorSet calm_colors(const MwBoard *board, const MwStage *stage, MwCell cell) {
  MwColorSet matching = mw_colors_matching_at(board, stage->shapes, cell);
  if (mw_board_is_covered(board, cell))
    matching &= ~mw_board_hides(board, cell);
  return stage->colors & ~matching;
}

MW_INLINE void deal_calmly(MwBoard *board, const MwStage *stage, MwCell cell, MwRandom *random) {
  MwColorSet calm = calm_colors(board, stage, cell);
  MwColor color = mw_stage_draw_color(stage, random);
  if (calm && !(calm >> color & 1))
    color = draw_among(stage, calm, random);
  mw_board_set_color(board, cell, color);
}

void mw_deal_calmly(MwBoard *board, const MwStage *stage, MwCell cell, MwRandom *random) {
  deal_calmly(board, stage, cell, random);
}

/* Returns the cells that are then in a match. */
static MwMask draw_all(MwBoard *board, const MwStage *stage, MwMask pieces, MwRandom *random) {
  MwCell cells[MW_MAX_CELLS];
  int count = mw_mask_list_read(pieces, cells);
  mw_board_uncolor(board, pieces);
  for (int i = 0; i < count; i++)
    deal_calmly(board, stage, cells[i], random);
  return mw_matched_cells(board, stage->shapes);
}

static MwColor checkerboard_color(const MwBoard *board, const MwStage *stage, MwCell cell) {
  MwColorSet calm = calm_colors(board, stage, cell);
  MwColorSet choices = calm ? calm : stage->colors;
  MwColorSet all_but_first = stage->colors & (stage->colors - 1);
  bool odd = (mw_row(cell) + mw_col(cell)) % 2;
  return mw_color_of_bit(odd && (choices & all_but_first) ? choices & all_but_first : choices);
}

/* With two colors, chance alone rarely finds a large board without a match. This pattern is one. */
static void lay_checkerboard(MwBoard *board, const MwStage *stage, MwMask pieces) {
  MwCell cells[MW_MAX_CELLS];
  int count = mw_mask_list_read(pieces, cells);
  mw_board_uncolor(board, pieces);
  for (int i = 0; i < count; i++)
    mw_board_set_color(board, cells[i], checkerboard_color(board, stage, cells[i]));
}

bool mw_deal_attempt(MwBoard *board, const MwStage *stage, MwMask pieces, MwRandom *random) {
  MwMask troubled = pieces;
  for (int repairs = 0; repairs <= MW_MAX_TRIES; repairs++) {
    troubled = mw_mask_and(pieces, draw_all(board, stage, troubled, random));
    if (!mw_mask_any(troubled))
      return true;
  }
  lay_checkerboard(board, stage, pieces);
  return !mw_mask_any(mw_mask_and(pieces, mw_matched_cells(board, stage->shapes)));
}

bool mw_deal(MwBoard *board, const MwStage *stage, MwMask pieces, MwRandom *random) {
  for (int attempt = 0; attempt < MW_MAX_TRIES; attempt++) {
    if (!mw_deal_attempt(board, stage, pieces, random))
      continue;
    MwSwaps swaps = mw_swaps_find_any_board(board, stage);
    if (mw_swaps_any(&swaps))
      return true;
  }
  return false;
}
