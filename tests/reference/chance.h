/* "Chance": the generator, its streams, and drawing colors. */
#pragma once

#include "reference/game.h"

RefStreams ref_streams(MwSeed seed);
int ref_below(RefStream *stream, int n);
int ref_pick(RefStream *stream, int n);

/* REF_NOWHERE if the list is empty. */
RefPos ref_pick_cell(RefStream *stream, const RefList *cells);

/* One without a cover, or REF_NOWHERE if there is none. */
RefPos ref_pick_plain_piece(const RefBoard *board, RefStream *stream);

/* A row stripe or a column stripe. */
MwThing ref_draw_stripe(RefStream *stream);

bool ref_has_weight(const RefGame *game, MwColor color);
bool ref_any_color_has_weight(const RefGame *game);

MwColor ref_draw_color(const RefGame *game, RefStream *stream);

/* Gives the uncolored piece its color. */
void ref_draw_calm_color(RefGame *game, RefPos at, RefStream *stream);
