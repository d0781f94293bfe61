/* A small picture of a level. No frame waits for it to be painted. */
#pragma once

#include "app/boilerplate.h"
#include "pack/entry.h"

#define MW_TYPE_THUMBNAIL (mw_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(MwThumbnail, mw_thumbnail, MW, THUMBNAIL, GtkWidget)

void mw_thumbnail_set_entry(MwThumbnail *self, const MwEntry *entry);
