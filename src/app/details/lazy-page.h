/* A scrolling page whose view, of the "content-type", is not made until it is first shown. */
#pragma once

#include "app/view.h"

#define MW_TYPE_LAZY_PAGE (mw_lazy_page_get_type())
G_DECLARE_FINAL_TYPE(MwLazyPage, mw_lazy_page, MW, LAZY_PAGE, MwView)
