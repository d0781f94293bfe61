/* A box whose children run on like the words of a text. GtkFlowBox would put them in columns. */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_WRAP_BOX (mw_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(MwWrapBox, mw_wrap_box, MW, WRAP_BOX, GtkBox)
