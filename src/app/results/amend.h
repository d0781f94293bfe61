/* What a report takes over from other games than its own, and from the report before it. */
#pragma once

#include "app/analysis/survey.h"

gboolean mw_report_lacks_a_bots_win(const MwReport *report);

/* A survey plays other games than the check, so it may win where that did not. Returns whether that
 * is so. `win` may be NULL. */
gboolean mw_report_take_win(MwReport *report, const MwReplay *win);

/* Warnings about the games, which have no cells, come only with the full check. Were they dropped
 * until then, they would blink at every stroke. */
void mw_report_keep_warnings(MwReport *report, const MwReport *earlier);
