/* Charts of rates, each from 0 to 1 and with an interval. */
#pragma once

#include "render/charts/chart.h"

typedef struct {
  double rate, low, high;
} MwRate;

/* A bar as long as the rate, with whiskers. NULL draws only its track. */
void mw_draw_rate_bar(const MwChart *chart, int series, const MwRate *rate);

enum { MW_MAX_CURVE_POINTS = 120 };

typedef struct {
  int n_points;
  double x[MW_MAX_CURVE_POINTS]; /* rising */
  MwRate y[MW_MAX_CURVE_POINTS];
  gboolean is_dim;
} MwCurve;

typedef struct {
  MwCurve curves[MW_N_SERIES];
  int chosen;    /* the series that stands out, and shows its interval as a band */
  double end;    /* of the axis, above 0 */
  double marker; /* where the handle stands; 0 for none */
} MwCurves;

void mw_draw_curves(const MwChart *chart, const MwCurves *curves);

/* The place on the axis under a point of a chart. */
double mw_curves_place_at(const MwChart *chart, const MwCurves *curves, double x);
