/* How things, numbers and verdicts are put to the user, the same in every view. */
#pragma once

#include "analysis/report.h"
#include "app/boilerplate.h"

/* A thing's label. An own thing's is the designer's text, so none of these may be used as markup.
 */
const char *mw_describe_thing(const MwThings *things, MwThing thing);

/* Such as "Row stripe (Red)" or "Frosting, 2 layers". */
char *mw_describe_item(const MwThings *things, MwItem item);

/* A few sentences on what it does. */
char *mw_describe_rule(const MwThings *things, MwThing thing);

/* With the locale's separators between thousands. */
char *mw_describe_number(gint64 number);

/* In four characters, such as "9999", "13k" or "2.5M". It rounds up, as befits what is to reach. */
char *mw_describe_number_briefly(gint64 number);

/* Gives an icon the shape and color of the report's verdict; NULL is a check under way. */
void mw_image_show_verdict(GtkImage *image, const MwReport *report);
void mw_image_show_severity(GtkImage *image, MwSeverity severity);

const char *mw_describe_verdict(const MwReport *report);

/* Such as "2 problems", or "2 warnings" if none is an error. */
char *mw_describe_problem_count(const MwReport *report);
