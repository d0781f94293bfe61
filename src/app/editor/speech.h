/* Swatches, and what is in a cell, in translated plain text. */
#pragma once

#include "app/editor/swatch.h"

#include <glib.h>

char *mw_describe_swatch(const MwThings *things, MwSwatch swatch);
char *mw_describe_swatch_rule(const MwThings *things, MwSwatch swatch);

/* Appends a cell's things from the top down, each after `between`. */
void mw_list_pile(GString *text, const MwLayout *layout, MwStrata hidden, MwCell cell,
                  const char *between);

/* Where it is and what it holds, for a screen reader. */
char *mw_speak_place(const MwLayout *layout, MwStrata hidden, MwCell cell, bool is_selected);
