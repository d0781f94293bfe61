#include "app/files/recent-row.h"

#include "app/files/file-names.h"
#include "app/files/memory.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

struct _MwRecentRow {
  GtkListBoxRow parent_instance;
  GtkLabel *name, *folder;
  GtkWidget *missing, *forget;

  GFile *file;
  GCancellable *looking;
};

G_DEFINE_FINAL_TYPE(MwRecentRow, mw_recent_row, GTK_TYPE_LIST_BOX_ROW)

/* A row that is gone has cancelled, and is not touched. */
static void on_looked(GObject *file, GAsyncResult *result, gpointer data) {
  MwRecentRow *self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GFileInfo) info = g_file_query_info_finish(G_FILE(file), result, &error);
  if (info || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  gtk_widget_show(self->missing);
  gtk_widget_add_css_class(GTK_WIDGET(self->name), "dim-label");
  mw_widget_set_description(GTK_WIDGET(self), gtk_label_get_text(GTK_LABEL(self->missing)));
}

static void on_forget(MwRecentRow *self) {
  g_autoptr(GFile) file = g_object_ref(self->file);
  mw_forget_pack(file);
}

GtkWidget *mw_recent_row_new(GFile *file) {
  MwRecentRow *self = g_object_new(MW_TYPE_RECENT_ROW, NULL);
  g_autofree char *name = mw_file_display_name(file), *folder = mw_file_display_folder(file);
  g_autofree char *whole = mw_file_place(file);
  g_autofree char *forget = g_strdup_printf(_("Remove %s from the List"), name);
  gtk_label_set_text(self->name, name);
  gtk_label_set_text(self->folder, folder);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), whole);
  mw_widget_set_label(GTK_WIDGET(self), name);
  mw_widget_set_label(self->forget, forget);

  self->file = g_object_ref(file);
  self->looking = g_cancellable_new();
  g_file_query_info_async(file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                          G_PRIORITY_DEFAULT, self->looking, on_looked, self);
  return GTK_WIDGET(self);
}

GFile *mw_recent_row_get_file(MwRecentRow *self) {
  return self->file;
}

static void mw_recent_row_dispose(GObject *object) {
  MwRecentRow *self = MW_RECENT_ROW(object);
  mw_cancel(&self->looking);
  g_clear_object(&self->file);
  G_OBJECT_CLASS(mw_recent_row_parent_class)->dispose(object);
}

static void mw_recent_row_class_init(MwRecentRowClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_recent_row_dispose;
  mw_class_set_template(klass, "recent-row");
  mw_class_bind_child(klass, MwRecentRow, name);
  mw_class_bind_child(klass, MwRecentRow, folder);
  mw_class_bind_child(klass, MwRecentRow, missing);
  mw_class_bind_child(klass, MwRecentRow, forget);
  mw_class_bind_callback(klass, on_forget);
}

static void mw_recent_row_init(MwRecentRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
