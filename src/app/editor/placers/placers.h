/* The ways to put something on the board or take it off. Each is a file, and none knows GTK. */
#pragma once

#include "app/editor/stroke.h"

extern const MwPlacer mw_item_placer, mw_cake_placer, mw_countdown_placer, mw_treasure_placer;
extern const MwPlacer mw_flow_placer, mw_conveyor_placer, mw_portal_placer, mw_wall_placer;
extern const MwPlacer mw_spawner_placer, mw_script_placer, mw_exit_placer;

/* They remove what is on top, the kind in hand, and walls. */
extern const MwPlacer mw_top_remover, mw_kind_remover, mw_wall_remover;

/* Paints the item in hand in each place. */
void mw_cover_with_item(MwStroke *stroke, MwMask places);

/* The natural way to place a swatch, and to take only its kind off. */
const MwPlacer *mw_placer_for(const MwThings *things, MwSwatch swatch);
const MwPlacer *mw_remover_for(MwSwatch swatch);
