#include "reference/making-specials.h"

/* What the rules ask about a group. Each place is the first of its kind in reading order, or
 * REF_NOWHERE. */
typedef struct {
  RefPos first, first_uncovered, first_shared;
  RefLine main_run; /* of length 0 if there is no run */
  bool has_square;
  int width, height;
} Shape;

static void keep_first(RefPos *first, RefPos at) {
  if (!ref_exists(*first))
    *first = at;
}

/* Cells come in reading order, so of equal runs the one that starts first is met first. */
static void note_runs(const RefBoard *board, RefPos at, Shape *shape) {
  int runs = 0;
  for (RefDirection direction = 0; direction < REF_N_DIRECTIONS; direction++) {
    RefLine line = ref_line_through(board, at, direction);
    if (!ref_is_run(line))
      continue;
    runs++;
    if (line.length > shape->main_run.length)
      shape->main_run = line;
  }
  if (runs == 2)
    keep_first(&shape->first_shared, at);
}

static Shape shape_of(const RefBoard *board, const RefGroup *group) {
  Shape shape = {REF_NOWHERE, REF_NOWHERE, REF_NOWHERE};
  bool in_row[MW_MAX_SIZE] = {0};
  bool in_col[MW_MAX_SIZE] = {0};
  REF_IN_READING_ORDER(at, board) {
    if (!ref_has(&group->cells, at))
      continue;
    keep_first(&shape.first, at);
    if (!ref_is_covered(board, at))
      keep_first(&shape.first_uncovered, at);
    note_runs(board, at, &shape);
    shape.has_square |= ref_in_square(board, at);
    in_row[at.row] = in_col[at.col] = true;
  }
  for (int i = 0; i < MW_MAX_SIZE; i++) {
    shape.height += in_row[i];
    shape.width += in_col[i];
  }
  return shape;
}

static MwThing special_for(const RefGame *game, const RefGroup *group, const Shape *shape) {
  bool regions = ref_rules(game)->match == MW_MATCH_REGIONS;
  if (shape->main_run.length >= 5)
    return MW_COLOR_BOMB;
  if (ref_exists(shape->first_shared))
    return MW_WRAPPED;
  if (shape->main_run.length == 4)
    return shape->main_run.direction == REF_ALONG_ROW ? MW_STRIPED_COLUMN : MW_STRIPED_ROW;
  if (shape->has_square && (ref_rules(game)->squares || regions))
    return MW_FISH;
  if (regions && group->size >= 5)
    return MW_WRAPPED;
  if (regions && group->size == 4)
    return shape->width > shape->height ? MW_STRIPED_COLUMN : MW_STRIPED_ROW;
  return MW_NOTHING;
}

static RefPos home_for(const RefGroup *group, const Shape *shape, const RefSwap *swap) {
  if (swap && ref_has(&group->cells, swap->to))
    return swap->to;
  if (swap && ref_has(&group->cells, swap->from))
    return swap->from;
  if (ref_exists(shape->first_shared))
    return shape->first_shared;
  if (ref_is_run(shape->main_run))
    return ref_line_cell(shape->main_run, (shape->main_run.length - 1) / 2);
  return shape->first;
}

static void displace_charge(RefGame *game, const RefGroup *group, RefPos home) {
  RefBoard *board = &game->board;
  REF_IN_READING_ORDER(at, board) {
    if (ref_has(&group->cells, at) && ref_thing(board, at) == MW_NOTHING) {
      ref_exchange(board, home, at);
      game->visits[REF_DISPLACED_CHARGE]++;
      return;
    }
  }
  game->visits[REF_LOST_CHARGE]++;
}

void ref_make_special(RefGame *game, const RefBoard *before, const RefGroup *group,
                      const RefSwap *swap) {
  Shape shape = shape_of(before, group);
  MwThing special = special_for(game, group, &shape);
  if (special == MW_NOTHING)
    return;
  RefPos home = home_for(group, &shape, swap);
  if (ref_is_covered(before, home)) {
    game->visits[REF_COVERED_HOME]++;
    home = shape.first_uncovered;
  }
  if (!ref_exists(home))
    return;
  if (ref_thing(&game->board, home) == MW_CHARGE)
    displace_charge(game, group, home);
  game->visits[REF_FISH_MADE] += special == MW_FISH;
  ref_put(&game->board, home, mw_colored(special, group->color));
}
