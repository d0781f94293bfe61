/* A report as bytes, for this machine's cache. Raise MW_CHECK_VERSION with any change to them. */
#pragma once

#include "analysis/report.h"

GBytes *mw_report_to_bytes(const MwReport *report);

/* NULL if they are no report. */
MwReport *mw_report_from_bytes(GBytes *bytes);
