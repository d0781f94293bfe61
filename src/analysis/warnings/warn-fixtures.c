/* Fixtures, and the things that depend on them, that do not do what they seem to. */
#include "analysis/warnings/warnings.h"

#include "analysis/proofs/ingredients.h"
#include "analysis/proofs/reach.h"

#include <glib/gi18n.h>

static void warn_of_fixtures_off_cells(const MwStage *stage, MwReport *report) {
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++) {
    MwMask off = mw_mask_minus(mw_fixtures_find(mw_stage_fixtures(stage), fixture), stage->cells);
    if (fixture != MW_FIXTURE_WALL && mw_mask_any(off))
      mw_report_add(report, MW_WARNING, "fixture-off-cell", off,
                    _("“%s” does nothing on a hole or a solid gap. Move it onto a cell."),
                    _(mw_fixture_info(fixture)->label));
  }
}

static void warn_of_bare_treasures(const MwStage *stage, MwReport *report) {
  const MwFixtures *fixtures = mw_stage_fixtures(stage);
  MwMask jelly = mw_board_find_coat(&stage->board, &stage->board.floor), bare = MW_NO_CELLS;
  for (int i = 0; i < fixtures->n_treasures; i++) {
    MwMask places = mw_treasure_places(fixtures->treasures[i]);
    if (!mw_mask_meets(places, jelly))
      bare = mw_mask_or(bare, places);
  }
  mw_report_mark(report, MW_WARNING, "bare-treasure", bare,
                 _("A treasure has no jelly over it, so it is collected before the first move."));
}

static bool all_fall(const MwThings *things, const MwItem *items, int count) {
  for (int i = 0; i < count; i++)
    if (!mw_thing_is(things, items[i].thing, MW_FALLS))
      return false;
  return true;
}

static void warn_of_listed_things(const MwStage *stage, MwReport *report) {
  const MwFixtures *fixtures = mw_stage_fixtures(stage);
  const MwThings *things = stage->board.things;
  MwMask cells = MW_NO_CELLS;
  for (int i = 0; i < fixtures->n_spawners; i++)
    if (!all_fall(things, fixtures->spawners[i].items, fixtures->spawners[i].n_items))
      cells = mw_mask_or(cells, fixtures->spawners[i].cells);
  for (int i = 0; i < fixtures->n_scripts; i++)
    if (!all_fall(things, fixtures->scripts[i].items, fixtures->scripts[i].length))
      mw_mask_add(&cells, fixtures->scripts[i].cell);
  mw_report_mark(report, MW_WARNING, "cannot-enter", cells,
                 _("A spawner or a script lists a thing that does not fall. It never enters."));
}

static void warn_of_scripts(const MwStage *stage, MwReport *report) {
  MwMask scripts = mw_fixtures_find(mw_stage_fixtures(stage), MW_FIXTURE_SCRIPT);
  MwMask entries = mw_mask_and(stage->routes.sources, mw_reach_passable(stage));
  mw_report_mark(report, MW_WARNING, "script-off-source",
                 mw_mask_minus(mw_mask_and(scripts, stage->cells), entries),
                 _("No new pieces enter here, so this script is never used. Move it to where the "
                   "flow begins, or onto a spawner."));
}

static MwMask find_sources_without_spawners(const MwStage *stage) {
  MwLayout layout = stage->level.layout;
  mw_fixtures_remove(&layout.fixtures, MW_FIXTURE_SPAWNER, mw_layout_places(&layout));
  MwRoutes routes;
  mw_routes_compile(&routes, &layout);
  return routes.sources;
}

/* One with an empty list still lets plain pieces in where none would come otherwise. */
static bool adds_nothing(const MwSpawner *spawner, MwMask sources_anyway) {
  if (spawner->n_items > 0)
    return spawner->chance == 0 && spawner->least == 0;
  return !mw_mask_any(mw_mask_minus(spawner->cells, sources_anyway));
}

static void warn_of_spawners(const MwStage *stage, MwReport *report) {
  MwMask sources_anyway = find_sources_without_spawners(stage);
  MwMask passable = mw_reach_passable(stage);
  MwMask idle = MW_NO_CELLS, blocked = MW_NO_CELLS, at_odds = MW_NO_CELLS;
  for (int i = 0; i < mw_stage_fixtures(stage)->n_spawners; i++) {
    const MwSpawner *spawner = &stage->spawners[i];
    if (!mw_mask_meets(spawner->cells, passable))
      blocked = mw_mask_or(blocked, spawner->cells);
    else if (adds_nothing(spawner, sources_anyway))
      idle = mw_mask_or(idle, spawner->cells);
    if (spawner->most > 0 && spawner->least > spawner->most)
      at_odds = mw_mask_or(at_odds, spawner->cells);
  }
  if (stage->refill == MW_REFILL_NONE)
    mw_report_mark(report, MW_WARNING, "spawner-without-refill", stage->spawner_cells,
                   _("This level has no refills, so its spawners add nothing. A script would."));
  else
    mw_report_mark(report, MW_WARNING, "idle-spawner", idle,
                   _("A spawner has nothing to add. Give it a thing that falls, and a chance "
                     "above 0."));
  mw_report_mark(report, MW_WARNING, "blocked-spawner", blocked,
                 _("A spawner’s cells hold something that never breaks or moves, so nothing can "
                   "enter there."));
  mw_report_mark(report, MW_WARNING, "least-above-most", at_odds,
                 _("A spawner’s least on the board is above its most. It stops at the most."));
}

static void warn_of_ingredients(const MwStage *stage, MwReport *report) {
  MwIngredients ingredients = mw_ingredients_trace(stage);
  MwMask exits = mw_mask_and(mw_stage_fixtures(stage)->exits, stage->cells);
  MwMask leaving = mw_board_uncovered(&stage->board, mw_find_ingredients_on_exits(stage));
  if (!mw_mask_any(ingredients.origins))
    mw_report_mark(report, MW_WARNING, "unused-exit", exits,
                   _("The level has exits, but no ingredient is placed, spawned or scripted."));
  mw_report_mark(report, MW_WARNING, "ingredient-on-exit", leaving,
                 _("An ingredient starts on an exit. If it rests there, it is collected before "
                   "the first move."));
  mw_report_mark(report, MW_WARNING, "ingredient-needs-swaps", ingredients.need_swaps,
                 _("No fall, slide or conveyor takes an ingredient from here to an exit. The "
                   "player has to swap it across."));
}

void mw_warn_of_fixtures(const MwStage *stage, MwReport *report) {
  warn_of_fixtures_off_cells(stage, report);
  mw_report_mark(
      report, MW_WARNING, "cake-on-conveyor",
      mw_mask_and(mw_board_find_contents(&stage->board, MW_LARGE), stage->conveyors.looped),
      _("A cake lies on a conveyor, which stands still until the cake is gone."));
  warn_of_bare_treasures(stage, report);
  warn_of_scripts(stage, report);
  warn_of_spawners(stage, report);
  warn_of_listed_things(stage, report);
  warn_of_ingredients(stage, report);
}
