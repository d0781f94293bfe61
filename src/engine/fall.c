#include "engine/fall.h"

#include "engine/refill.h"

typedef struct {
  const uint8_t *cells; /* from its head */
  int length;
} Chain;

enum { NO_ROOM = -1 };

static Chain nth_chain(const MwStage *stage, int index) {
  const MwChains *chains = &stage->chains;
  return (Chain){chains->cells + chains->start[index],
                 chains->start[index + 1] - chains->start[index]};
}

static Chain chain_of(const MwStage *stage, MwCell cell) {
  return nth_chain(stage, stage->chains.of[cell]);
}

/* Where the straight stretch that begins at `start` ends, or `goal` if that comes first. */
static int end_of_stretch(const MwStage *stage, Chain chain, int start, int goal) {
  const uint8_t *flows = mw_stage_fixtures(stage)->flows;
  int end = start + 1;
  while (end < goal && flows[chain.cells[end]] == flows[chain.cells[start]] &&
         !mw_mask_has(&stage->routes.portals, chain.cells[end]))
    end++;
  return end;
}

/* Takes a thing along a chain's vacant cells, and returns how far it got: a portal that it has been
 * through already holds it up. */
static int travel(MwSettling *settling, Chain chain, int at, int goal) {
  const MwStage *stage = settling->game->stage;
  while (at < goal) {
    MwCell cell = chain.cells[at];
    if (!mw_mask_has(&stage->routes.portals, cell)) {
      at = stage->may_circle ? end_of_stretch(stage, chain, at, goal) : goal;
      mw_settling_move(settling, MW_EVENT_FALL, cell, chain.cells[at]);
    } else if (mw_settling_may_detour(settling, cell)) {
      mw_settling_detour(settling, MW_EVENT_WARP, cell, chain.cells[++at]);
    } else {
      break;
    }
  }
  return at;
}

static void fall(MwSettling *settling, Chain chain) {
  const MwBoard *board = &settling->game->board;
  int room = NO_ROOM; /* the furthest vacant cell that the next thing could reach */
  for (int at = chain.length - 1; at >= 0; at--) {
    if (mw_board_is(board, chain.cells[at], MW_VACANT)) {
      room = room == NO_ROOM ? at : room;
    } else if (room != NO_ROOM) {
      bool loose = mw_board_is(board, chain.cells[at], MW_FALLS);
      int rest = loose ? travel(settling, chain, at, room) : at;
      room = rest > at ? rest - 1 : NO_ROOM;
    }
  }
}

static int count_leading_vacancies(const MwBoard *board, Chain chain) {
  int count = 0;
  while (count < chain.length && mw_board_is(board, chain.cells[count], MW_VACANT))
    count++;
  return count;
}

static void fill(MwSettling *settling, Chain chain) {
  int open = count_leading_vacancies(&settling->game->board, chain);
  while (open > 0 && mw_refill_source(settling, chain.cells[0]))
    travel(settling, chain, 0, --open);
}

/* A spawner's cells take their turns by lot, so that what it adds favors neither side. */
static void fill_from_spawners(MwSettling *settling) {
  MwGame *game = settling->game;
  const MwStage *stage = game->stage;
  MwMask vacant = mw_board_find_traits(&game->board, MW_VACANT);
  for (int i = 0; i < mw_stage_fixtures(stage)->n_spawners; i++) {
    for (MwMask open = mw_mask_and(stage->spawners[i].cells, vacant); mw_mask_any(open);) {
      MwCell source = mw_random_pick_cell(&game->streams.spawners[i], open);
      fill(settling, chain_of(stage, source));
      mw_mask_remove(&open, source);
    }
  }
}

void mw_fall_and_refill(MwSettling *settling, MwMask vacant) {
  const MwStage *stage = settling->game->stage;
  MwMask unsettled = MW_NO_CELLS; /* of chains, of which there are no more than cells */
  MW_FOR_EACH_CELL(cell, vacant)
    mw_mask_add(&unsettled, stage->chains.of[cell]);
  MwMask plain_sources = mw_mask_minus(stage->routes.sources, stage->spawner_cells);
  MW_FOR_EACH_CELL(index, unsettled) {
    Chain chain = nth_chain(stage, index);
    fall(settling, chain);
    if (mw_mask_has(&plain_sources, chain.cells[0]))
      fill(settling, chain);
  }
  if (mw_mask_any(stage->spawner_cells))
    fill_from_spawners(settling);
}

MwMask mw_find_open_cells(const MwGame *game, MwMask vacant) {
  MwMask open = mw_mask_runs_down(vacant, game->stage->plain_heads);
  MwMask others = mw_mask_minus(mw_mask_and(vacant, game->stage->routes.sources), open);
  if (!mw_mask_any(others))
    return open;
  MW_FOR_EACH_CELL(source, others) {
    Chain chain = chain_of(game->stage, source);
    for (int at = count_leading_vacancies(&game->board, chain) - 1; at >= 0; at--)
      mw_mask_add(&open, chain.cells[at]);
  }
  return open;
}
