/* A chart of how scores are spread, with the stars on it. */
#pragma once

#include "engine/level.h"
#include "render/charts/chart.h"

enum { MW_N_BINS = 30 };

typedef struct {
  int series;
  double end;                          /* of the axis; the last bin has all that lies beyond */
  int won[MW_N_BINS], lost[MW_N_BINS]; /* drawn solid, and hollow on top of that */
  int stars[MW_N_STARS];               /* all 0 for none */
} MwHistogram;

/* With no games yet, and an axis that ends on a round number past `highest` and the stars. */
MwHistogram mw_histogram(int series, double highest, const int stars[MW_N_STARS]);
void mw_histogram_add(MwHistogram *histogram, double score, gboolean won);

/* The bin under a point of a chart. */
int mw_histogram_bin_at(const MwChart *chart, double x);

void mw_draw_histogram(const MwChart *chart, const MwHistogram *histogram);

/* The sign of a game by hand: a diamond, which is hollow for a loss. */
void mw_draw_hand_mark(const MwChart *chart, MwPoint at, gboolean won);

/* These go over a histogram: that sign on the axis, and for one game to stand out, on a pole. */
void mw_histogram_draw_mark(const MwChart *chart, const MwHistogram *histogram, double score,
                            gboolean won);
void mw_histogram_draw_pin(const MwChart *chart, const MwHistogram *histogram, double score,
                           gboolean won);
