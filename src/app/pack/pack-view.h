/* The whole pack at a glance. */
#pragma once

#include "app/view.h"

#define MW_TYPE_PACK_VIEW (mw_pack_view_get_type())
G_DECLARE_FINAL_TYPE(MwPackView, mw_pack_view, MW, PACK_VIEW, MwView)
