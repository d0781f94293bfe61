#include "reference/treasure.h"

#include "reference/score.h"

static bool lies_under(MwTreasure treasure, RefPos at) {
  RefPos corner = ref_position(treasure.corner);
  return at.row >= corner.row && at.row < corner.row + treasure.rows && at.col >= corner.col &&
         at.col < corner.col + treasure.cols;
}

bool ref_is_over_treasure(const RefBoard *board, RefPos at) {
  for (int i = 0; i < board->fixtures->n_treasures; i++)
    if (!board->treasure_collected[i] && lies_under(board->fixtures->treasures[i], at))
      return true;
  return false;
}

static bool has_jelly(const RefBoard *board, MwTreasure treasure) {
  REF_IN_READING_ORDER(at, board)
    if (lies_under(treasure, at) && ref_jelly(board, at) != MW_NOTHING)
      return true;
  return false;
}

int ref_collect_treasures(RefGame *game) {
  RefBoard *board = &game->board;
  int count = 0;
  for (int i = 0; i < board->fixtures->n_treasures; i++) {
    if (!board->treasure_collected[i] && !has_jelly(board, board->fixtures->treasures[i])) {
      board->treasure_collected[i] = true;
      ref_collect_thing(game, MW_TREASURE);
      count++;
    }
  }
  return count;
}
