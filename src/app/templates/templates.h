/* What a new level can start from. Each is ready to play as it stands. */
#pragma once

#include "engine/level.h"

int mw_template_count(void);

/* Translated. */
const char *mw_template_label(int index);

void mw_template_fill(int index, MwLevel *level);

/* The one that was last used in any window; at first, the plain 9×9 board. */
int mw_template_get_last_used(void);
void mw_template_set_last_used(int index);
void mw_template_fill_last_used(MwLevel *level);
