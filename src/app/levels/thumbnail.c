#include "app/levels/thumbnail.h"

#include "app/levels/miniatures.h"
#include "app/widgets/appearance.h"

struct _MwThumbnail {
  GtkWidget parent_instance;
  MwEntry *entry;
  GdkTexture *shown; /* perhaps of the level before its last edit, which is better than a blink */
  GCancellable *painting;
};

G_DEFINE_FINAL_TYPE(MwThumbnail, mw_thumbnail, GTK_TYPE_WIDGET)

void mw_thumbnail_set_entry(MwThumbnail *self, const MwEntry *entry) {
  if (entry == self->entry)
    return;
  if (self->entry && g_strcmp0(entry->id, self->entry->id) != 0)
    g_clear_object(&self->shown);
  mw_cancel(&self->painting);
  g_clear_pointer(&self->entry, mw_entry_unref);
  self->entry = mw_entry_ref(entry);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_painted(GObject *source, GAsyncResult *result, gpointer self) {
  if (!mw_miniature_paint_finish(result))
    return;
  g_clear_object(&MW_THUMBNAIL(self)->painting);
  gtk_widget_queue_draw(self);
}

static void mw_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MwThumbnail *self = MW_THUMBNAIL(widget);
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  if (!self->entry || width == 0 || height == 0)
    return;
  MwTextureStyle style = mw_texture_style(widget, width, height);
  GdkTexture *texture = mw_miniature_find(self->entry, style);
  if (texture) {
    g_set_object(&self->shown, texture);
  } else if (!self->painting) {
    self->painting = g_cancellable_new();
    mw_miniature_paint_async(self->entry, style, self->painting, on_painted, self);
  }
  if (self->shown)
    mw_texture_fill_widget(self->shown, widget, snapshot);
}

static void mw_thumbnail_unmap(GtkWidget *widget) {
  mw_cancel(&MW_THUMBNAIL(widget)->painting);
  g_clear_object(&MW_THUMBNAIL(widget)->shown);
  GTK_WIDGET_CLASS(mw_thumbnail_parent_class)->unmap(widget);
}

static void mw_thumbnail_finalize(GObject *object) {
  g_clear_pointer(&MW_THUMBNAIL(object)->entry, mw_entry_unref);
  G_OBJECT_CLASS(mw_thumbnail_parent_class)->finalize(object);
}

static void mw_thumbnail_class_init(MwThumbnailClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_thumbnail_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = mw_thumbnail_snapshot;
  GTK_WIDGET_CLASS(klass)->unmap = mw_thumbnail_unmap;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void mw_thumbnail_init(MwThumbnail *self) {
  mw_widget_follow_lighting(self);
}
