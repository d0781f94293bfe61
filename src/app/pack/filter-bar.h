/* The middle of the Pack view's toolbar: the search, the filters, the order, and how many levels
 * are shown and checked. */
#pragma once

#include "app/view.h"

/* It emits "finished" when the keyboard should go back to the levels. */
#define MW_TYPE_FILTER_BAR (mw_filter_bar_get_type())
G_DECLARE_FINAL_TYPE(MwFilterBar, mw_filter_bar, MW, FILTER_BAR, MwView)

/* Once, before it is first shown. */
void mw_filter_bar_prepare(MwFilterBar *self);
