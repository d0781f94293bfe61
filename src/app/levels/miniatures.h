/* Small pictures of levels. A thread of their own paints them, and all windows share the most
 * recently used. */
#pragma once

#include "app/widgets/texture.h"
#include "pack/entry.h"

/* NULL if it has yet to be painted. It may go with the next one that is. */
GdkTexture *mw_miniature_find(const MwEntry *entry, MwTextureStyle style);

/* One that is cancelled before its turn costs nothing. */
void mw_miniature_paint_async(const MwEntry *entry, MwTextureStyle style, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);

/* False if it was cancelled. Otherwise the picture can now be found. */
gboolean mw_miniature_paint_finish(GAsyncResult *result);
