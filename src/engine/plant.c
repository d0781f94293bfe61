#include "engine/plant.h"

#include "engine/deal.h"
#include "engine/match.h"

enum { MOVER, FIRST_HELPER, SECOND_HELPER, N_ROLES };

/* Three pieces of one color: the mover joins the two helpers when it is swapped. */
typedef struct {
  MwCell cells[N_ROLES];
  MwColor color;
} Plant;

typedef struct {
  MwBoard *board;
  const MwStage *stage;
  MwMask pieces; /* uncolored, and free to take any color */
  Plant best;    /* its color is MW_NO_COLOR until there is one */
} Search;

static bool form_match(MwMatchRule rule, MwCell a, MwCell b, MwCell c) {
  if (mw_cells_touch(a, b) + mw_cells_touch(b, c) + mw_cells_touch(a, c) < 2)
    return false;
  return rule == MW_MATCH_REGIONS || (mw_row(a) == mw_row(b) && mw_row(b) == mw_row(c)) ||
         (mw_col(a) == mw_col(b) && mw_col(b) == mw_col(c));
}

static MwMask cells_of(const Plant *plant) {
  MwMask cells = MW_NO_CELLS;
  for (int role = 0; role < N_ROLES; role++)
    mw_mask_add(&cells, plant->cells[role]);
  return cells;
}

static MwColorSet possible_colors(const Search *search, const Plant *plant) {
  MwColorSet colors = search->stage->colors;
  MW_FOR_EACH_CELL(cell, mw_mask_minus(cells_of(plant), search->pieces))
    colors &= search->board->plane[MW_PLANE_COLOR][cell];
  return colors;
}

static void paint(const Search *search, const Plant *plant, MwColor color) {
  MW_FOR_EACH_CELL(cell, mw_mask_and(cells_of(plant), search->pieces))
    mw_board_set_color(search->board, cell, color);
}

static bool is_calm(const Search *search, const Plant *plant) {
  paint(search, plant, plant->color);
  MwMask matched = mw_matched_cells(search->board, mw_stage_rules(search->stage)->match);
  paint(search, plant, MW_NO_COLOR);
  return !mw_mask_any(mw_mask_and(matched, cells_of(plant)));
}

/* These return true once a calm plant is found, which ends the search. */

static bool try_colors(Search *search, Plant plant) {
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

static bool try_helpers(Search *search, MwCell target, MwCell mover) {
  MwMask nearby = mw_mask_and(mw_mask_around(target, 2, 2), search->stage->cells);
  mw_mask_remove(&nearby, target);
  mw_mask_remove(&nearby, mover);
  MwCell cells[MW_MAX_CELLS];
  int count = mw_mask_list_read(nearby, cells);
  for (int i = 0; i < count; i++)
    for (int j = i + 1; j < count; j++)
      if (form_match(mw_stage_rules(search->stage)->match, target, cells[i], cells[j]) &&
          try_colors(search, (Plant){.cells = {mover, cells[i], cells[j]}}))
        return true;
  return false;
}

static bool try_movers(Search *search, MwCell target, MwMask movable) {
  MwCell movers[MW_MAX_CELLS];
  int count =
      mw_mask_list_read(mw_mask_and(mw_mask_neighbors(mw_mask_of(target)), movable), movers);
  for (int i = 0; i < count; i++)
    if (try_helpers(search, target, movers[i]))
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
  mw_deal_attempt(board, stage, mw_mask_minus(pieces, cells_of(&search.best)), random);
  return true;
}
