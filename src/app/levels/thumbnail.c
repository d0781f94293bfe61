#include "app/levels/thumbnail.h"

struct _MwThumbnail {
  MwDrawing parent_instance;
  MwEntry *entry;
};

G_DEFINE_FINAL_TYPE(MwThumbnail, mw_thumbnail, MW_TYPE_DRAWING)

void mw_thumbnail_set_entry(MwThumbnail *self, const MwEntry *entry) {
  if (entry == self->entry)
    return;
  g_clear_pointer(&self->entry, mw_entry_unref);
  self->entry = mw_entry_ref(entry);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void mw_thumbnail_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                              int height) {
  const MwEntry *entry = MW_THUMBNAIL(drawing)->entry;
  if (!entry)
    return;
  MwViewport viewport = mw_drawing_fit(drawing, &entry->level.layout);
  mw_painter_draw_layout(painter, cr, &viewport, &entry->level.layout);
}

static void mw_thumbnail_finalize(GObject *object) {
  g_clear_pointer(&MW_THUMBNAIL(object)->entry, mw_entry_unref);
  G_OBJECT_CLASS(mw_thumbnail_parent_class)->finalize(object);
}

static void mw_thumbnail_class_init(MwThumbnailClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_thumbnail_finalize;
  MW_DRAWING_CLASS(klass)->draw = mw_thumbnail_draw;
}

static void mw_thumbnail_init(MwThumbnail *self) {}
