/* A tag, with buttons for the actions "tags.add" and "tags.remove". */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_TAG_CHIP (mw_tag_chip_get_type())
G_DECLARE_FINAL_TYPE(MwTagChip, mw_tag_chip, MW, TAG_CHIP, GtkBox)

/* `count` of the `n_levels` have it. If none has, it is on offer. */
GtkWidget *mw_tag_chip_new(const char *tag, guint count, guint n_levels);
