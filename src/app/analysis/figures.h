/* From studies to the plain numbers that charts take. */
#pragma once

#include "app/analysis/lab.h"
#include "render/charts/heat-map.h"
#include "render/charts/histogram.h"
#include "render/charts/rates.h"

/* A bot's line in every chart. */
int mw_series_of(const MwBot *bot);

MwRate mw_rate_of(MwWinRate wins);

/* Win rate against the limit's amount, as far as `reach` moves. */
void mw_trace_curve(MwCurve *curve, const MwStudy *study, int reach);

/* Its axis reaches `marked` too, a score that is to be drawn on it. */
MwHistogram mw_histogram_of(const MwStudy *study, const int stars[MW_N_STARS], int64_t marked);

/* Goals are a share of the lost games, and the others a number for each game. */
void mw_fill_heat_map(MwHeatMap *map, const MwStudy *study, MwHeatKind kind);
