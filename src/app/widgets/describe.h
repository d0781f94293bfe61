/* How items, numbers and verdicts are put to the user, the same in every view. */
#pragma once

#include "analysis/report.h"
#include "app/boilerplate.h"

/* Such as "Row stripe (Red)" or "Frosting, 2 layers". */
char *mw_describe_item(MwItem item);

/* With the locale's separators between thousands. */
char *mw_describe_number(gint64 number);

/* Gives an icon the shape and color of the report's verdict; NULL is a check under way. */
void mw_image_show_verdict(GtkImage *image, const MwReport *report);
void mw_image_show_severity(GtkImage *image, MwSeverity severity);

const char *mw_describe_verdict(const MwReport *report);
