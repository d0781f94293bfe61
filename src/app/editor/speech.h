/* What is in a cell, in translated plain text. `hidden` has a bit for each stratum out of sight. */
#pragma once

#include "engine/layout.h"

#include <glib.h>

/* Appends its things from the top down, each after `between`. */
void mw_list_pile(GString *text, const MwLayout *layout, unsigned hidden, MwCell cell,
                  const char *between);

/* Where it is and what it holds, for a screen reader. */
char *mw_speak_place(const MwLayout *layout, unsigned hidden, MwCell cell, bool is_selected);
