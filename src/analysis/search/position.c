#include "analysis/search/position.h"

#include <string.h>

typedef struct {
  size_t size;
  uint8_t bytes[sizeof(MwGame) + MW_MAX_CELLS * MW_N_LAYERS * sizeof(MwItem)];
} Record;

static void put(Record *record, const void *bytes, size_t size) {
  memcpy(record->bytes + record->size, bytes, size);
  record->size += size;
}

static void put_number(Record *record, int64_t number) {
  put(record, &number, sizeof number);
}

/* Which jelly a cell has, and whether it has any, never changes but to none. */
static void put_board(Record *record, const MwGame *game) {
  const MwBoard *board = &game->board, *painted = &game->stage->board;
  MwMask covers = mw_board_find_coat(board, &board->cover);
  MW_FOR_EACH_CELL(cell, game->stage->cells) {
    MwItem content = mw_board_get(board, cell);
    put(record, &content, sizeof content);
    if (painted->floor.thing[cell] != MW_NOTHING)
      put(record, &board->floor.layers[cell], 1);
  }
  put(record, &covers, sizeof covers);
  MW_FOR_EACH_CELL(cell, covers) {
    MwItem cover = mw_coat_get(&board->cover, cell);
    put(record, &cover, sizeof cover);
  }
  if (mw_mask_any(painted->jam))
    put(record, &board->jam, sizeof board->jam);
}

static void put_supply(Record *record, const MwGame *game) {
  const MwFixtures *fixtures = mw_stage_fixtures(game->stage);
  put(record, game->supply.scripted, fixtures->n_scripts);
  for (int i = 0; i < fixtures->n_spawners; i++) {
    put_number(record, game->supply.spawned[i]);
    put_number(record, MAX(0, game->supply.rests_until[i] - game->tally.moves));
  }
}

static void put_standing(Record *record, const MwGame *game) {
  const MwLevel *level = &game->stage->level;
  for (int goal = 0; goal < level->n_goals; goal++) {
    int64_t needed = mw_game_goal_target(game, goal) - mw_game_goal_progress(game, goal);
    put_number(record, level->goals[goal].amount == MW_ALL ? needed : MAX(0, needed));
  }
  /* Without goals it is the last move that wins, so to have fewer left may be better. */
  if (level->n_goals == 0) {
    put_number(record, MIN(game->score, level->stars[0]));
    put_number(record, game->moves_left);
  }
}

GBytes *mw_position_of(const MwGame *game, bool streams) {
  Record record;
  record.size = 0;
  put_board(&record, game);
  put_supply(&record, game);
  put_standing(&record, game);
  if (streams)
    put(&record, &game->streams, sizeof game->streams);
  return g_bytes_new(record.bytes, record.size);
}
