#include "engine/ground.h"

void mw_spread_jam(MwGame *game, MwMask cells, const MwSink *sink) {
  MW_FOR_EACH_CELL(cell, mw_mask_minus(cells, game->board.jam)) {
    mw_mask_add(&game->board.jam, cell);
    game->collected_things[MW_JAM]++;
    MW_EMIT(sink, MW_EVENT_JAM, cell, .item = mw_item(MW_JAM));
  }
}

void mw_unearth_treasures(MwGame *game, const MwSink *sink) {
  const MwFixtures *fixtures = mw_stage_fixtures(game->stage);
  MwMask jelly = mw_board_find_coat(&game->board, &game->board.floor);
  for (int i = 0; i < fixtures->n_treasures; i++) {
    MwTreasure treasure = fixtures->treasures[i];
    MwMask places = mw_treasure_places(treasure);
    if (!mw_mask_has(&game->buried, treasure.corner) || mw_mask_meets(places, jelly))
      continue;
    game->buried = mw_mask_minus(game->buried, places);
    game->collected_things[MW_TREASURE]++;
    MW_EMIT(sink, MW_EVENT_TREASURE, treasure.corner, .item = mw_item(MW_TREASURE),
            .cells = places);
  }
}
