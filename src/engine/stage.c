#include "engine/stage.h"

#include <string.h>

static MwShapes shapes_of(const MwRules *rules) {
  if (rules->match == MW_MATCH_REGIONS)
    return MW_SHAPES_REGIONS;
  return rules->squares ? MW_SHAPES_SQUARES : MW_SHAPES_LINES;
}

static MwLinks find_open_edges(const MwLayout *layout) {
  MwLinks edges = mw_links_within(mw_layout_cells(layout));
  const MwLinks *walls = &layout->fixtures.walls;
  return (MwLinks){mw_mask_minus(edges.right, walls->right),
                   mw_mask_minus(edges.down, walls->down)};
}

static void compile_colors(MwStage *stage) {
  stage->colors = mw_level_colors(&stage->level);
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    int weight = stage->level.settings.weights[color];
    memset(stage->color_by_ticket + stage->total_weight, color, weight);
    stage->total_weight += weight;
  }
}

static void compile_board(MwStage *stage) {
  mw_board_from_layout(&stage->board, &stage->level.layout);
  stage->has_floor = mw_mask_any(mw_board_find_coat(&stage->board, &stage->board.floor));
  if (!stage->colors)
    MW_FOR_EACH_CELL(cell, mw_board_find_undealt(&stage->board))
      mw_board_set(&stage->board, cell, mw_item(MW_NOTHING));
}

/* Closes the list up over the things that do not fall, and returns its new length. */
static int keep_entrants(const MwStage *stage, MwItem *items, int count) {
  int kept = 0;
  for (int i = 0; i < count && (stage->colors || !mw_item_is_undealt(items[i])); i++)
    if (mw_thing_is(stage->board.things, items[i].thing, MW_FALLS))
      items[kept++] = items[i];
  return kept;
}

static void compile_refills(MwStage *stage) {
  const MwSettings *settings = &stage->level.settings;
  const MwFixtures *fixtures = mw_stage_fixtures(stage);
  stage->refill = stage->colors ? settings->rules.refill : MW_REFILL_NONE;
  stage->has_special_chance = settings->special_chance.striped || settings->special_chance.wrapped;
  stage->spawner_cells = mw_mask_and(mw_fixtures_find(fixtures, MW_FIXTURE_SPAWNER), stage->cells);
  stage->script_cells =
      mw_mask_and(mw_fixtures_find(fixtures, MW_FIXTURE_SCRIPT), stage->routes.sources);
  for (int i = 0; i < fixtures->n_spawners; i++) {
    MwSpawner *spawner = &stage->spawners[i];
    *spawner = fixtures->spawners[i];
    spawner->cells = mw_mask_and(spawner->cells, stage->cells);
    bool works = stage->refill != MW_REFILL_NONE && mw_mask_any(spawner->cells);
    spawner->n_items = keep_entrants(stage, spawner->items, works ? spawner->n_items : 0);
  }
  for (int i = 0; i < fixtures->n_scripts; i++) {
    MwScriptedRefill *script = &stage->scripts[i];
    *script = fixtures->scripts[i];
    bool works = mw_mask_has(&stage->script_cells, script->cell);
    script->length = keep_entrants(stage, script->items, works ? script->length : 0);
  }
}

static void compile_chains(MwStage *stage) {
  const MwRoutes *routes = &stage->routes;
  MwChains *chains = &stage->chains;
  int n_chains = 0, n_cells = 0;
  MW_FOR_EACH_IN_LAYOUT(head, &stage->level.layout) {
    if (!mw_mask_has(&stage->cells, head) || routes->feeder[head] != MW_NO_CELL)
      continue;
    for (MwCell cell = head; cell != MW_NO_CELL;
         cell = mw_mask_has(&routes->joins, cell) ? MW_NO_CELL : routes->next[cell]) {
      chains->cells[n_cells++] = cell;
      chains->of[cell] = n_chains;
    }
    chains->start[++n_chains] = (int16_t)n_cells;
  }
}

static void compile_flow(MwStage *stage) {
  const MwFixtures *fixtures = mw_stage_fixtures(stage);
  compile_chains(stage);
  MW_FOR_EACH_CELL(cell, stage->cells)
    stage->flows |= 1U << fixtures->flows[cell];
  stage->may_circle = fixtures->n_portals > 0 || stage->flows > 1U << MW_DOWN;
}

static bool has_hole_above_a_cell(const MwStage *stage, int col) {
  MwRows cells = mw_mask_rows(&stage->cells, col);
  for (int row = 0; cells >> row; row++)
    if (mw_layout_content(&stage->level.layout, mw_cell(row, col)).thing == MW_HOLE)
      return true;
  return false;
}

static void find_plain_columns(MwStage *stage) {
  const MwFixtures *fixtures = mw_stage_fixtures(stage);
  /* A conveyor can carry any cover into its columns. */
  MwMask built_on = mw_mask_or(mw_mask_or(stage->spawner_cells, stage->script_cells),
                               mw_mask_or(fixtures->walls.down, stage->conveyors.looped));
  MW_FOR_EACH_CELL(cell, mw_board_find_coat(&stage->board, &stage->board.cover))
    if (mw_thing_is(stage->board.things, stage->board.cover.thing[cell], MW_FALLS))
      mw_mask_add(&built_on, cell);
  for (int col = 0; col < stage->board.cols && !stage->may_circle; col++)
    if (!mw_mask_rows(&built_on, col) && !has_hole_above_a_cell(stage, col))
      mw_mask_add_rows(&stage->plain_cells, col, mw_mask_rows(&stage->cells, col));
  stage->plain_heads = mw_mask_and(stage->plain_cells, stage->routes.sources);
}

static void note_thing(MwStage *stage, MwThing thing) {
  const MwThingInfo *info = mw_thing(stage->board.things, thing);
  stage->things |= mw_thing_set(thing);
  stage->traits |= info->traits;
  stage->has_resistant |= info->resists != 0;
  if (info->grows != MW_NOTHING) {
    stage->things |= mw_thing_set(info->grows);
    stage->traits |= mw_thing(stage->board.things, info->grows)->traits;
    stage->growing |= mw_thing_set(info->grows);
  }
}

static void note_things(MwStage *stage) {
  const MwFixtures *fixtures = mw_stage_fixtures(stage);
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    MW_FOR_EACH_CELL(cell, stage->cells)
      note_thing(stage, stage->level.layout.items[layer][cell].thing);
  for (int i = 0; i < fixtures->n_spawners; i++)
    for (int j = 0; j < stage->spawners[i].n_items; j++)
      note_thing(stage, stage->spawners[i].items[j].thing);
  for (int i = 0; i < fixtures->n_scripts; i++)
    for (int j = 0; j < stage->scripts[i].length; j++)
      note_thing(stage, stage->scripts[i].items[j].thing);
  if (fixtures->n_treasures > 0)
    note_thing(stage, MW_TREASURE);
}

static void note_simplicity(MwStage *stage) {
  const MwRules *rules = mw_stage_rules(stage);
  stage->has_specials = (stage->traits & MW_SPECIAL) || stage->has_special_chance ||
                        rules->specials || rules->bonus == MW_BONUS_STRIPES ||
                        mw_settings_allow_opening_specials(&stage->level.settings);
  MwMask fed = mw_mask_runs_down(mw_board_find_traits(&stage->board, MW_PLAIN), stage->plain_heads);
  stage->stays_plain = mw_mask_equal(fed, stage->cells) && stage->refill != MW_REFILL_NONE &&
                       !stage->has_specials && !stage->has_floor;
}

void mw_stage_compile(MwStage *stage, const MwLevel *level) {
  *stage = (MwStage){
      .level = *level,
      .cells = mw_layout_cells(&level->layout),
      .open_edges = find_open_edges(&level->layout),
      .shapes = shapes_of(&level->settings.rules),
      .cakes = mw_cakes_find(&level->layout),
  };
  mw_conveyors_compile(&stage->conveyors, &level->layout);
  mw_routes_compile(&stage->routes, &level->layout);
  compile_colors(stage);
  compile_board(stage);
  compile_refills(stage);
  compile_flow(stage);
  find_plain_columns(stage);
  note_things(stage);
  note_simplicity(stage);
  for (int goal = 0; goal < level->n_goals; goal++)
    stage->goal_targets[goal] = mw_level_goal_target(level, goal);
}
