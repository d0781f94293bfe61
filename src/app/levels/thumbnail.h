/* A level's board, small. */
#pragma once

#include "app/widgets/drawing.h"
#include "pack/entry.h"

#define MW_TYPE_THUMBNAIL (mw_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(MwThumbnail, mw_thumbnail, MW, THUMBNAIL, MwDrawing)

void mw_thumbnail_set_entry(MwThumbnail *self, const MwEntry *entry);
