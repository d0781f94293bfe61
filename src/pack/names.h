/* Names that a designer chose, in any language. */
#pragma once

#include <glib.h>

/* Whether two are the same but for their case and the spaces around them. */
gboolean mw_names_match(const char *a, const char *b);
