#include "engine/stage.h"

#include <string.h>

static MwCell find_feeder(const MwLayout *layout, MwCell cell) {
  do
    cell = mw_cell_offset(cell, -1, 0);
  while (cell != MW_NO_CELL && mw_layout_content(layout, cell).thing == MW_HOLE);
  if (cell == MW_NO_CELL)
    return MW_SOURCE;
  return mw_layout_is_cell(layout, cell) ? cell : MW_NO_CELL;
}

static void compile_flow(MwStage *stage) {
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    stage->feeder[cell] = MW_NO_CELL;
  MW_FOR_EACH_CELL(cell, stage->cells)
    stage->feeder[cell] = find_feeder(&stage->level.layout, cell);
}

static void compile_colors(MwStage *stage) {
  stage->colors = mw_level_colors(&stage->level);
  stage->total_weight = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    int weight = stage->level.settings.weights[color];
    memset(stage->color_by_ticket + stage->total_weight, color, weight);
    stage->total_weight += weight;
  }
}

static void compile_board(MwStage *stage) {
  mw_board_from_layout(&stage->board, &stage->level.layout);
  if (!stage->colors)
    MW_FOR_EACH_CELL(cell, mw_board_find_undealt(&stage->board))
      mw_board_set(&stage->board, cell, mw_item(MW_NOTHING));
}

void mw_stage_compile(MwStage *stage, const MwLevel *level) {
  const MwSettings *settings = &level->settings;
  stage->level = *level;
  stage->cells = mw_layout_cells(&level->layout);
  compile_flow(stage);
  compile_colors(stage);
  compile_board(stage);
  stage->refill = stage->colors ? settings->rules.refill : MW_REFILL_NONE;
  stage->has_blockers = mw_mask_any(mw_layout_find_traits(&level->layout, MW_BLOCKER));
  stage->has_special_chance = settings->special_chance.striped || settings->special_chance.wrapped;
  for (int goal = 0; goal < level->n_goals; goal++)
    stage->goal_targets[goal] = mw_level_goal_target(level, goal);
}
