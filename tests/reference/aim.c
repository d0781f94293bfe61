#include "reference/aim.h"

#include <stdlib.h>

RefAim ref_aim_from(RefGame *game, RefStep *step, RefPos at) {
  return (RefAim){game, step, ref_has_jam(&game->board, at)};
}

static RefHits *add_hit(RefAim aim, RefPos at) {
  RefHits *hits = &aim.step->hits[at.row][at.col];
  hits->any = true;
  hits->from_jam |= aim.starts_on_jam;
  return hits;
}

void ref_aim_at_cell(RefAim aim, RefPos at) {
  if (ref_on_board(&aim.game->board, at))
    add_hit(aim, at)->blast = true;
}

static void aim_beside(RefAim aim, RefPos piece, MwColor color) {
  const RefBoard *board = &aim.game->board;
  for (int i = 0; i < REF_N_NEIGHBORS; i++) {
    RefPos at = ref_neighbor(piece, i);
    if (ref_holds_blocker(board, at) || ref_has_marmalade(board, at))
      add_hit(aim, at)->match[color] = true;
  }
}

void ref_aim_at_group(RefGame *game, RefStep *step, const RefGroup *group) {
  RefAim aim = {game, step};
  REF_IN_READING_ORDER(at, &game->board)
    aim.starts_on_jam |= ref_has(&group->cells, at) && ref_has_jam(&game->board, at);
  REF_IN_READING_ORDER(at, &game->board) {
    if (ref_has(&group->cells, at)) {
      ref_add(&step->grouped, at);
      add_hit(aim, at)->match[group->color] = true;
      aim_beside(aim, at, group->color);
    }
  }
}

static void run_beam_one_way(RefAim aim, RefPos start, MwDirection way) {
  const RefBoard *board = &aim.game->board;
  for (RefPos at = ref_go(start, way, 1); ref_on_board(board, at); at = ref_go(at, way, 1)) {
    ref_aim_at_cell(aim, at);
    bool by_content = ref_kind(board->things, ref_thing(board, at)).stops_beam;
    if (by_content || ref_kind(board->things, ref_cover(board, at)).stops_beam) {
      aim.game->visits[by_content ? REF_BEAM_STOPPED : REF_BEAM_STOPPED_BY_COVER]++;
      return;
    }
  }
}

static void run_beam(RefAim aim, RefPos start, MwDirection way) {
  ref_aim_at_cell(aim, start);
  run_beam_one_way(aim, start, way);
  run_beam_one_way(aim, start, mw_opposite(way));
}

void ref_aim_at_rows(RefAim aim, RefPos center, int reach) {
  for (int row = center.row - reach; row <= center.row + reach; row++)
    run_beam(aim, (RefPos){row, center.col}, MW_RIGHT);
}

void ref_aim_at_columns(RefAim aim, RefPos center, int reach) {
  for (int col = center.col - reach; col <= center.col + reach; col++)
    run_beam(aim, (RefPos){center.row, col}, MW_DOWN);
}

void ref_aim_at_square(RefAim aim, RefPos center, int reach) {
  REF_IN_READING_ORDER(at, &aim.game->board)
    if (abs(at.row - center.row) <= reach && abs(at.col - center.col) <= reach)
      ref_aim_at_cell(aim, at);
}

static void aim_at_cross(RefAim aim, RefPos center) {
  ref_aim_at_cell(aim, center);
  for (int i = 0; i < REF_N_NEIGHBORS; i++)
    ref_aim_at_cell(aim, ref_neighbor(center, i));
}

void ref_aim_at_color(RefAim aim, MwColor color) {
  REF_IN_READING_ORDER(at, &aim.game->board) {
    if (ref_color(&aim.game->board, at) == color) {
      ref_aim_at_cell(aim, at);
      aim_beside(aim, at, color);
    }
  }
}

static MwColor commonest_color(const RefBoard *board) {
  int counts[MW_N_COLORS] = {0};
  REF_IN_READING_ORDER(at, board)
    if (ref_color(board, at) != MW_NO_COLOR)
      counts[ref_color(board, at)]++;
  MwColor commonest = 0;
  for (MwColor color = 1; color < MW_N_COLORS; color++)
    if (counts[color] > counts[commonest])
      commonest = color;
  return commonest;
}

void ref_aim_special(RefAim aim, MwThing special, RefPos at) {
  if (special == MW_STRIPED_ROW)
    ref_aim_at_rows(aim, at, 0);
  else if (special == MW_STRIPED_COLUMN)
    ref_aim_at_columns(aim, at, 0);
  else if (special == MW_COLOR_BOMB)
    ref_aim_at_color(aim, commonest_color(&aim.game->board));
  else if (ref_rules(aim.game)->wrapped == MW_WRAPPED_CROSS)
    aim_at_cross(aim, at);
  else
    ref_aim_at_square(aim, at, 1);
}
