#include "app/files/recent-list.h"

#include "app/files/memory.h"
#include "app/files/opening.h"
#include "app/files/recent-row.h"

struct _MwRecentList {
  AdwBin parent_instance;
  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(MwRecentList, mw_recent_list, ADW_TYPE_BIN)

/* Only while it is seen, and each time that it comes to be, so that it knows what is missing. */
static void fill(MwRecentList *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, 0));)
    gtk_list_box_remove(self->rows, GTK_WIDGET(row));
  g_autoptr(GPtrArray) files = mw_recall_packs();
  for (guint i = 0; i < files->len; i++)
    gtk_list_box_append(self->rows, mw_recent_row_new(files->pdata[i]));
  if (had_focus && files->len > 0)
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, 0)));
}

static void on_row_activated(MwRecentList *self, MwRecentRow *row) {
  g_autoptr(GFile) file = g_object_ref(mw_recent_row_get_file(row));
  GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER);
  if (popover)
    gtk_popover_popdown(GTK_POPOVER(popover));
  mw_open_file(MW_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), file);
}

static void mw_recent_list_class_init(MwRecentListClass *klass) {
  mw_class_set_template(klass, "recent-list");
  mw_class_bind_child(klass, MwRecentList, rows);
  mw_class_bind_callback(klass, fill);
  mw_class_bind_callback(klass, on_row_activated);
}

static void mw_recent_list_init(MwRecentList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  if (mw_memory_get_settings())
    mw_listen(mw_memory_get_settings(), MW_RECENT_PACKS_CHANGED, fill, self);
}
