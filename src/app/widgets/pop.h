/* Makes its child swell for a moment. That is only drawn, so it causes no layout, and where the
 * desktop asks for reduced motion the child simply stays as it is. */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_POP (mw_pop_get_type())
G_DECLARE_FINAL_TYPE(MwPop, mw_pop, MW, POP, AdwBin)

/* Swells, and settles again. */
void mw_pop_bump(MwPop *self);

/* Sets whether it is visible. If it was not, it grows from nothing after so many milliseconds. */
void mw_pop_set_shown(MwPop *self, gboolean is_shown, guint delay);
