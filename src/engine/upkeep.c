#include "engine/upkeep.h"

/* The loops that hold no cake. */
static MwMask find_running(const MwGame *game) {
  const MwConveyors *conveyors = &game->stage->conveyors;
  MwMask running = conveyors->looped;
  if (game->stage->traits & MW_LARGE)
    MW_FOR_EACH_CELL(cell, mw_mask_and(running, mw_board_find_contents(&game->board, MW_LARGE)))
      running = mw_mask_minus(running, mw_conveyors_loop(conveyors, cell));
  return running;
}

static void advance_bytes(uint8_t *bytes, MwMask cells, const int16_t *next) {
  uint8_t carried[MW_MAX_CELLS];
  MW_FOR_EACH_CELL(cell, cells)
    carried[next[cell]] = bytes[cell];
  MW_FOR_EACH_CELL(cell, cells)
    bytes[cell] = carried[cell];
}

bool mw_advance_conveyors(MwGame *game, const MwSink *sink) {
  MwMask running = find_running(game);
  if (!mw_mask_any(running))
    return false;
  MwBoard *board = &game->board;
  const int16_t *next = game->stage->conveyors.next;
  for (MwPlane plane = 0; plane < MW_N_PLANES; plane++)
    advance_bytes(board->plane[plane], running, next);
  advance_bytes(board->hidden, running, next);
  advance_bytes(board->cover.thing, running, next);
  advance_bytes(board->cover.layers, running, next);
  MW_EMIT(sink, MW_EVENT_CONVEY, .cells = running);
  return true;
}

static void grow(MwGame *game, MwThing kind, const MwSink *sink) {
  MwBoard *board = &game->board;
  MwMask covered = mw_board_find_coat(board, &board->cover), roots = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell,
                   mw_mask_minus(mw_board_find_contents(board, MW_BLOCKER | MW_IMMUNE), covered))
    mw_mask_set(&roots, cell, mw_board_thing(board, cell)->grows == kind);
  MwMask safe = mw_mask_or(covered, mw_stage_fixtures(game->stage)->conveyors);
  MwMask candidates = mw_mask_and(mw_mask_neighbors(roots),
                                  mw_mask_minus(mw_board_find_contents(board, MW_ANY_PIECE), safe));
  if (!mw_mask_any(candidates))
    return;

  MwCell cell = mw_random_pick_cell(&game->streams.growth, candidates);
  MwItem item = mw_layered(kind, mw_thing(board->things, kind)->max_layers);
  mw_board_set(board, cell, item);
  game->arrived[kind]++;
  MW_EMIT(sink, MW_EVENT_GROW, cell,
          mw_mask_first_read(mw_mask_and(roots, mw_mask_neighbors(mw_mask_of(cell)))), item);
}

void mw_grow_chocolate(MwGame *game, const MwSink *sink) {
  for (MwThingSet kinds = game->stage->growing & ~game->hurt; kinds; kinds &= kinds - 1)
    grow(game, __builtin_ctzll(kinds), sink);
}

bool mw_tick_countdowns(MwGame *game, const MwSink *sink) {
  bool run_out = false;
  MW_FOR_EACH_CELL(cell, mw_board_find_contents(&game->board, MW_TICKS)) {
    uint8_t *moves = &game->board.plane[MW_PLANE_LAYERS][cell];
    if (*moves & MW_JUST_ENTERED) {
      *moves &= ~MW_JUST_ENTERED;
      continue;
    }
    run_out |= --*moves == 0;
    MW_EMIT(sink, MW_EVENT_TICK, cell, .item = mw_board_get(&game->board, cell));
  }
  return run_out;
}

void mw_arm_countdowns(MwGame *game) {
  MW_FOR_EACH_CELL(cell, mw_board_find_contents(&game->board, MW_TICKS))
    game->board.plane[MW_PLANE_LAYERS][cell] &= ~MW_JUST_ENTERED;
}
