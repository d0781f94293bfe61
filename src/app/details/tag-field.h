/* The tags of the selected levels, an entry for more, and the pack's other tags on offer. */
#pragma once

#include "app/view.h"

#define MW_TYPE_TAG_FIELD (mw_tag_field_get_type())
G_DECLARE_FINAL_TYPE(MwTagField, mw_tag_field, MW, TAG_FIELD, MwView)
