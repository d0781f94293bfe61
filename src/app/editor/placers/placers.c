#include "app/editor/placers/placers.h"

#include <glib.h>

static const MwPlacer *const by_fixture[MW_N_FIXTURES] = {
    [MW_FIXTURE_FLOW] = &mw_flow_placer,       [MW_FIXTURE_CONVEYOR] = &mw_conveyor_placer,
    [MW_FIXTURE_PORTAL] = &mw_portal_placer,   [MW_FIXTURE_WALL] = &mw_wall_placer,
    [MW_FIXTURE_SPAWNER] = &mw_spawner_placer, [MW_FIXTURE_SCRIPT] = &mw_script_placer,
    [MW_FIXTURE_EXIT] = &mw_exit_placer,
};

static const struct {
  MwTrait trait;
  const MwPlacer *placer;
} by_trait[] = {
    {MW_LARGE, &mw_cake_placer},
    {MW_TICKS, &mw_countdown_placer},
    {MW_RECTANGLE, &mw_treasure_placer},
};

const MwPlacer *mw_placer_for(const MwThings *things, MwSwatch swatch) {
  if (swatch.is_fixture)
    return by_fixture[swatch.fixture];
  for (size_t i = 0; i < G_N_ELEMENTS(by_trait); i++)
    if (mw_thing_is(things, swatch.item.thing, by_trait[i].trait))
      return by_trait[i].placer;
  return &mw_item_placer;
}

const MwPlacer *mw_remover_for(MwSwatch swatch) {
  bool is_wall = swatch.is_fixture && swatch.fixture == MW_FIXTURE_WALL;
  return is_wall ? &mw_wall_remover : &mw_kind_remover;
}
