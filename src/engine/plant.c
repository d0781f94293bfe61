#include "engine/plant.h"

#include "engine/deal.h"
#include "engine/match.h"

/* Pieces of one color: a mover, and the helpers that it joins when it is swapped. */
typedef struct {
  MwMask cells;
  MwColor color;
} Plant;

typedef struct {
  MwBoard *board;
  const MwStage *stage;
  MwMask pieces; /* uncolored, and free to take any color */
  Plant best;    /* its color is MW_NO_COLOR until there is one */
} Search;

static bool form_match(MwShapes shapes, MwCell a, MwCell b, MwCell c) {
  if (mw_cells_touch(a, b) + mw_cells_touch(b, c) + mw_cells_touch(a, c) < 2)
    return false;
  return shapes == MW_SHAPES_REGIONS || (mw_row(a) == mw_row(b) && mw_row(b) == mw_row(c)) ||
         (mw_col(a) == mw_col(b) && mw_col(b) == mw_col(c));
}

static MwColorSet possible_colors(const Search *search, const Plant *plant) {
  MwColorSet colors = search->stage->colors;
  MW_FOR_EACH_CELL(cell, mw_mask_minus(plant->cells, search->pieces))
    colors &= search->board->plane[MW_PLANE_COLOR][cell];
  return colors;
}

static void paint(const Search *search, const Plant *plant, MwColor color) {
  MW_FOR_EACH_CELL(cell, mw_mask_and(plant->cells, search->pieces))
    mw_board_set_color(search->board, cell, color);
}

static bool is_calm(const Search *search, const Plant *plant) {
  paint(search, plant, plant->color);
  MwMask matched = mw_matched_cells(search->board, search->stage->shapes);
  paint(search, plant, MW_NO_COLOR);
  return !mw_mask_any(mw_mask_and(matched, plant->cells));
}

/* These return true once a calm plant is found, which ends the search. */

static bool try_colors(Search *search, MwCell mover, MwMask helpers) {
  Plant plant = {mw_mask_or(mw_mask_of(mover), helpers)};
  for (MwColorSet colors = possible_colors(search, &plant); colors; colors &= colors - 1) {
    plant.color = mw_color_of_bit(colors);
    bool calm = is_calm(search, &plant);
    if (calm || search->best.color == MW_NO_COLOR)
      search->best = plant;
    if (calm)
      return true;
  }
  return false;
}

static bool try_triples(Search *search, MwCell target, MwCell mover) {
  MwMask nearby = mw_mask_and(mw_mask_around(target, 2, 2), search->stage->cells);
  mw_mask_remove(&nearby, target);
  mw_mask_remove(&nearby, mover);
  MwCell cells[MW_MAX_CELLS];
  int count = mw_mask_list_read(nearby, cells);
  for (int i = 0; i < count; i++)
    for (int j = i + 1; j < count; j++)
      if (form_match(search->stage->shapes, target, cells[i], cells[j]) &&
          try_colors(search, mover, mw_mask_or(mw_mask_of(cells[i]), mw_mask_of(cells[j]))))
        return true;
  return false;
}

static bool try_squares(Search *search, MwCell target, MwCell mover) {
  for (int i = 0; i < 4 && search->stage->shapes == MW_SHAPES_SQUARES; i++) {
    MwCell corner = mw_cell_offset(target, i / 2 - 1, i % 2 - 1);
    MwMask helpers = corner == MW_NO_CELL ? MW_NO_CELLS : mw_mask_rectangle(corner, 2, 2);
    mw_mask_remove(&helpers, target);
    mw_mask_remove(&helpers, mover);
    if (mw_mask_count(helpers) == 3 && try_colors(search, mover, helpers))
      return true;
  }
  return false;
}

static bool try_movers(Search *search, MwCell target, MwMask movable) {
  MwCell movers[MW_MAX_CELLS];
  int count =
      mw_mask_list_read(mw_mask_and(mw_mask_neighbors(mw_mask_of(target)), movable), movers);
  for (int i = 0; i < count; i++)
    if (!mw_links_has(&mw_stage_fixtures(search->stage)->walls, target, movers[i]) &&
        (try_triples(search, target, movers[i]) || try_squares(search, target, movers[i])))
      return true;
  return false;
}

bool mw_plant_swap(MwBoard *board, const MwStage *stage, MwMask pieces, MwRandom *random) {
  Search search = {board, stage, pieces, {.color = MW_NO_COLOR}};
  mw_board_uncolor(board, pieces);

  MwMask movable = mw_board_find_traits(board, MW_SWAPS);
  MwCell targets[MW_MAX_CELLS];
  int count = mw_mask_list_read(movable, targets);
  for (int i = 0; i < count; i++)
    if (try_movers(&search, targets[i], movable))
      break;
  if (search.best.color == MW_NO_COLOR)
    return false;

  paint(&search, &search.best, search.best.color);
  mw_deal_attempt(board, stage, mw_mask_minus(pieces, search.best.cells), random);
  return true;
}
