/* Long lists of names, made short enough to read. */
#pragma once

#include <glib.h>

/* Joins names on one line and in their order, with those that differ only by a last number as one,
 * such as "Level 1–4, 7, Boss". It trails off if that is still too long. */
char *mw_abridge(const GPtrArray *names);
