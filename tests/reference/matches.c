#include "reference/matches.h"

static RefPos moved(RefPos at, RefDirection direction, int steps) {
  return direction == REF_ALONG_ROW ? (RefPos){at.row, at.col + steps}
                                    : (RefPos){at.row + steps, at.col};
}

/* A hidden piece has its color, but not for matches. */
static bool has_color(const RefBoard *board, RefPos at, MwColor color) {
  return color != MW_NO_COLOR && ref_color(board, at) == color && !ref_would_hide(board, at, color);
}

static RefLine line_with_color(const RefBoard *board, RefPos at, RefDirection direction,
                               MwColor color) {
  int before = 0;
  while (has_color(board, moved(at, direction, -(before + 1)), color))
    before++;
  int after = 0;
  while (has_color(board, moved(at, direction, after + 1), color))
    after++;
  return (RefLine){moved(at, direction, -before), direction, before + 1 + after};
}

RefLine ref_line_through(const RefBoard *board, RefPos at, RefDirection direction) {
  return line_with_color(board, at, direction, ref_color(board, at));
}

RefPos ref_line_cell(RefLine line, int index) {
  return moved(line.start, line.direction, index);
}

static bool would_be_in_run(const RefBoard *board, RefPos at, MwColor color) {
  return ref_is_run(line_with_color(board, at, REF_ALONG_ROW, color)) ||
         ref_is_run(line_with_color(board, at, REF_ALONG_COLUMN, color));
}

/* Of the square that has these two cells in opposite corners, all cells but the first. */
static bool completes_square(const RefBoard *board, RefPos at, RefPos opposite, MwColor color) {
  return has_color(board, opposite, color) &&
         has_color(board, (RefPos){at.row, opposite.col}, color) &&
         has_color(board, (RefPos){opposite.row, at.col}, color);
}

static bool would_be_in_square(const RefBoard *board, RefPos at, MwColor color) {
  for (int row = at.row - 1; row <= at.row + 1; row += 2)
    for (int col = at.col - 1; col <= at.col + 1; col += 2)
      if (completes_square(board, at, (RefPos){row, col}, color))
        return true;
  return false;
}

bool ref_in_square(const RefBoard *board, RefPos at) {
  return would_be_in_square(board, at, ref_color(board, at));
}

static int count_neighbors_of_color(const RefBoard *board, RefPos at, MwColor color,
                                    RefPos except) {
  int count = 0;
  for (int i = 0; i < REF_N_NEIGHBORS; i++)
    if (!ref_same(ref_neighbor(at, i), except) && has_color(board, ref_neighbor(at, i), color))
      count++;
  return count;
}

/* A piece is one of three connected pieces if it is their middle, or one of their ends. */
static bool would_be_in_region(const RefBoard *board, RefPos at, MwColor color) {
  if (count_neighbors_of_color(board, at, color, REF_NOWHERE) >= 2)
    return true;
  for (int i = 0; i < REF_N_NEIGHBORS; i++) {
    RefPos middle = ref_neighbor(at, i);
    if (has_color(board, middle, color) && count_neighbors_of_color(board, middle, color, at) > 0)
      return true;
  }
  return false;
}

bool ref_would_match(const RefGame *game, RefPos at, MwColor color) {
  const RefBoard *board = &game->board;
  if (ref_would_hide(board, at, color))
    return false;
  if (ref_rules(game)->match == MW_MATCH_REGIONS)
    return would_be_in_region(board, at, color);
  return would_be_in_run(board, at, color) ||
         (ref_rules(game)->squares && would_be_in_square(board, at, color));
}

bool ref_in_match(const RefGame *game, RefPos at) {
  return ref_would_match(game, at, ref_color(&game->board, at));
}

bool ref_any_match(const RefGame *game) {
  REF_IN_READING_ORDER(at, &game->board)
    if (ref_in_match(game, at))
      return true;
  return false;
}

/* The two are neighbors along that direction. */
static bool share_a_square(const RefBoard *board, RefPos at, RefPos neighbor, RefDirection along) {
  RefDirection across = along == REF_ALONG_ROW ? REF_ALONG_COLUMN : REF_ALONG_ROW;
  return completes_square(board, at, moved(neighbor, across, -1), ref_color(board, at)) ||
         completes_square(board, at, moved(neighbor, across, 1), ref_color(board, at));
}

/* Whether a group that has the piece also has its neighbor. */
static bool is_joined(const RefGame *game, RefPos at, RefPos neighbor) {
  if (!has_color(&game->board, neighbor, ref_color(&game->board, at)))
    return false;
  if (ref_rules(game)->match == MW_MATCH_REGIONS)
    return true;
  RefDirection direction = at.row == neighbor.row ? REF_ALONG_ROW : REF_ALONG_COLUMN;
  return ref_is_run(ref_line_through(&game->board, at, direction)) ||
         (ref_rules(game)->squares && share_a_square(&game->board, at, neighbor, direction));
}

static void grow(const RefGame *game, RefGroup *group, RefPos at, RefSet *grouped) {
  ref_add(grouped, at);
  ref_add(&group->cells, at);
  group->size++;
  for (int i = 0; i < REF_N_NEIGHBORS; i++) {
    RefPos neighbor = ref_neighbor(at, i);
    if (is_joined(game, at, neighbor) && !ref_has(grouped, neighbor))
      grow(game, group, neighbor, grouped);
  }
}

void ref_find_groups(const RefGame *game, RefGroups *groups) {
  RefSet grouped = {0};
  groups->count = 0;
  REF_IN_READING_ORDER(at, &game->board) {
    if (ref_has(&grouped, at) || !ref_in_match(game, at))
      continue;
    RefGroup *group = &groups->list[groups->count++];
    *group = (RefGroup){.color = ref_color(&game->board, at)};
    grow(game, group, at, &grouped);
  }
}
