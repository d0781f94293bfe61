/* Says that the selected levels differ in a value. Its action gives them all the first one's. */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_MIXED_BUTTON (mw_mixed_button_get_type())
G_DECLARE_FINAL_TYPE(MwMixedButton, mw_mixed_button, MW, MIXED_BUTTON, GtkButton)
