/* What enters the board: scripts, spawners and ordinary pieces. */
#pragma once

#include "engine/settling.h"

static inline MwThing mw_refill_draw_thing(const MwSpecialChance *chance, MwRandom *random) {
  int half_percent = mw_random_below(random, 200);
  if (half_percent < 2 * chance->striped)
    return half_percent < chance->striped ? MW_STRIPED_ROW : MW_STRIPED_COLUMN;
  return half_percent < 2 * (chance->striped + chance->wrapped) ? MW_WRAPPED : MW_PIECE;
}

/* The next ordinary piece of a lane, or nothing if the game does not refill. */
static inline MwItem mw_refill_draw_piece(MwGame *game, int lane) {
  const MwStage *stage = game->stage;
  if (game->refill == MW_REFILL_NONE)
    return mw_item(MW_NOTHING);
  MwItem piece = mw_item(MW_PIECE);
  if (stage->has_special_chance)
    piece.thing =
        mw_refill_draw_thing(&stage->level.settings.special_chance, &game->streams.specials[lane]);
  if (game->refill == MW_REFILL_RANDOM)
    piece.color = mw_stage_draw_color(stage, &game->streams.colors[lane]);
  return piece;
}

/* Puts the next new thing into a vacant source. False if none comes. */
bool mw_refill_source(MwSettling *settling, MwCell source);
