/* What a designer probably did not mean, short of a level that cannot be won. */
#pragma once

#include "analysis/report.h"

#include <gio/gio.h>

void mw_warn_of_fixtures(const MwStage *stage, MwReport *report);
void mw_warn_of_layout(const MwStage *stage, MwReport *report);

/* Reads the games that the report has counted, and plays a few short ones. */
void mw_warn_of_play(const MwStage *stage, MwReport *report, GCancellable *cancellable);
