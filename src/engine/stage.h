/* A level compiled into what play needs. It never changes, so any number of games and threads can
 * share one. */
#pragma once

#include "engine/board.h"
#include "engine/level.h"
#include "engine/random.h"

/* In the flow graph, in place of a cell: new pieces come from here. */
enum { MW_SOURCE = -2 };

typedef struct {
  MwLevel level;
  MwMask cells;

  /* The flow graph: where each cell's next content falls from. A cell, MW_SOURCE or MW_NO_CELL. */
  int16_t feeder[MW_MAX_CELLS];

  /* The board before the deal, with its random pieces still uncolored. */
  MwBoard board;
  MwRefillRule refill; /* none, too, if no color has weight */
  bool has_blockers;
  bool has_special_chance;
  int goal_targets[MW_MAX_GOALS];

  MwColorSet colors;
  int total_weight;
  uint8_t color_by_ticket[MW_N_COLORS * MW_MAX_WEIGHT];
} MwStage;

void mw_stage_compile(MwStage *stage, const MwLevel *level);

static inline const MwRules *mw_stage_rules(const MwStage *stage) {
  return &stage->level.settings.rules;
}

/* A color by the weights, of which there must be some. */
static inline MwColor mw_stage_draw_color(const MwStage *stage, MwRandom *random) {
  return stage->color_by_ticket[mw_random_below(random, stage->total_weight)];
}
