/* A place for a chart, in the desktop's style and font. The size that it asks for grows with large
 * text. */
#pragma once

#include "app/boilerplate.h"
#include "render/charts/chart.h"

/* It emits "draw" (const MwChart *). */
#define MW_TYPE_CHART_AREA (mw_chart_area_get_type())
G_DECLARE_FINAL_TYPE(MwChartArea, mw_chart_area, MW, CHART_AREA, GtkWidget)

/* With nothing to draw on, for finding what lies under the pointer. */
MwChart mw_chart_area_get_chart(GtkWidget *self);

/* Draws it anew. `figures` says the same in words, for those who cannot see it. */
void mw_chart_area_update(GtkWidget *self, const char *figures);
