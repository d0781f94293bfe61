/* A place for a chart, in the desktop's style and font. */
#pragma once

#include "app/boilerplate.h"
#include "render/charts/chart.h"

/* It emits "draw" (const MwChart *). */
#define MW_TYPE_CHART_AREA (mw_chart_area_get_type())
G_DECLARE_FINAL_TYPE(MwChartArea, mw_chart_area, MW, CHART_AREA, GtkWidget)

/* Draws it anew. `figures` says the same in words, for those who cannot see it. */
void mw_chart_area_update(GtkWidget *self, const char *figures);
