/* A report's errors, as they lie on the board. A report that is NULL has none. */
#pragma once

#include "analysis/report.h"

MwMask mw_faults_find(const MwReport *report);

/* The messages of those that have this cell, which may be MW_NO_CELL; NULL if there are none. */
char *mw_faults_describe(const MwReport *report, MwCell cell);
