/* Lets its content scroll, but only under very large text. That could ask for
 * more than the screen has, and a window's edge would then put controls out of reach. */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_OVERFLOW (mw_overflow_get_type())
G_DECLARE_FINAL_TYPE(MwOverflow, mw_overflow, MW, OVERFLOW, AdwBin)

GtkWidget *mw_overflow_new(GtkWidget *content);
