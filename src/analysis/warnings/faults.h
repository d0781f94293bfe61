/* What is built wrong. These are errors, but they rule out no win: the rules say how such a level
 * plays all the same. */
#pragma once

#include "analysis/report.h"

void mw_report_faults(const MwStage *stage, MwReport *report);
