#include "app/analysis/figures.h"

G_STATIC_ASSERT((int)MW_N_BOTS <= (int)MW_N_SERIES);

int mw_series_of(const MwBot *bot) {
  int series = 0;
  while (mw_bots[series] != bot)
    series++;
  return series;
}

MwRate mw_rate_of(MwWinRate wins) {
  return (MwRate){wins.rate, wins.low, wins.high};
}

void mw_trace_curve(MwCurve *curve, const MwStudy *study, int reach) {
  /* Games that were kept from a shorter limit say nothing past their own horizon. */
  reach = MIN(reach, study->plan.horizon);
  *curve = (MwCurve){.n_points = MIN(reach, MW_MAX_CURVE_POINTS)};
  for (int i = 0; i < curve->n_points; i++) {
    int moves = 1 + (reach - 1) * i / MAX(curve->n_points - 1, 1);
    curve->x[i] = mw_pace_limit(study->level.limit.kind, moves).amount;
    curve->y[i] = mw_rate_of(mw_findings_win_rate(study, moves));
  }
}

/* One lucky game must not squeeze all the others into a corner. */
MwHistogram mw_histogram_of(const MwStudy *study, const int stars[MW_N_STARS], int64_t marked) {
  enum { PERCENT_ON_THE_AXIS = 99 };
  int64_t usual = mw_findings_score_percentile(study, PERCENT_ON_THE_AXIS);
  double highest = (double)MAX(usual, marked);
  MwHistogram histogram = mw_histogram(mw_series_of(study->plan.bot), highest, stars);
  for (guint i = 0; i < study->trials->len; i++) {
    const MwTrial *trial = mw_study_trial(study, i);
    mw_histogram_add(&histogram, (double)trial->score, trial->status == MW_WON);
  }
  return histogram;
}

static double heat_at(const MwStudy *study, MwHeatKind kind, MwCell cell) {
  const MwStats *stats = &study->stats;
  if (kind == MW_HEAT_GOALS_LEFT)
    return mw_ratio(study->heat.goals_left[cell], stats->games - stats->wins);
  return mw_ratio(kind == MW_HEAT_FLOW ? study->heat.flux[cell].pieces : study->heat.matches[cell],
                  stats->games);
}

void mw_fill_heat_map(MwHeatMap *map, const MwStudy *study, MwHeatKind kind) {
  static const MwHeatStyle styles[] = {[MW_HEAT_GOALS_LEFT] = MW_AS_PERCENT,
                                       [MW_HEAT_MATCHES] = MW_AS_NUMBER,
                                       [MW_HEAT_FLOW] = MW_AS_ARROW};
  *map = (MwHeatMap){styles[kind], mw_layout_cells(&study->level.layout)};
  MW_FOR_EACH_CELL(cell, map->cells) {
    const MwFlux *flux = &study->heat.flux[cell];
    map->values[cell] = heat_at(study, kind, cell);
    map->headings[cell] = (MwPoint){(double)flux->right, (double)flux->down};
    map->most = MAX(map->most, map->values[cell]);
  }
}
