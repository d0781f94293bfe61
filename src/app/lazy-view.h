/* Holds the place of a view, of the "content-type", that is not made until it is first shown. It
 * and the views within it are then told once of everything that they have missed. */
#pragma once

#include "app/view.h"

#define MW_TYPE_LAZY_VIEW (mw_lazy_view_get_type())
G_DECLARE_FINAL_TYPE(MwLazyView, mw_lazy_view, MW, LAZY_VIEW, MwView)

/* Makes it now, if need be. */
gpointer mw_lazy_view_get_content(MwLazyView *self);
