/* Names that a designer chose, in any language. */
#pragma once

#include <glib.h>

/* Whether two are the same but for their case, the spaces around them, and how Unicode spells them.
 */
gboolean mw_names_match(const char *a, const char *b);

/* With the same leeway. */
gboolean mw_name_begins_with(const char *name, const char *prefix);
