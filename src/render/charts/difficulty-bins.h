/* Neighboring levels that are too narrow to draw one by one, taken together. The time that a chart
 * takes then depends on its width, and hardly on the pack. */
#pragma once

#include "render/charts/difficulty.h"

/* From its least to its most. It is empty while `low` is above `high`. */
typedef struct {
  double low, high;
} MwExtent;

typedef struct {
  double left, right; /* in whole pixels */
  double middle;
  int size, counts[MW_N_RATINGS];
  MwExtent rates[MW_N_RATINGS];
  MwExtent spread; /* the interval of a single level, and else the rates of all */
  MwExtent targets;
  double mean; /* of the levels that are measured, and no outliers */
  bool is_selected;
} MwBin;

/* Those that are in view (MwBin). They stay the same as the chart scrolls. */
GArray *mw_difficulty_bins(const MwDifficultyMap *map);
