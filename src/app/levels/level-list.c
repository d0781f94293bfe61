#include "app/levels/level-list.h"

#include "app/levels/level-row.h"
#include "app/templates/template-button.h"
#include "app/widgets/focus-group.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

struct _MwLevelList {
  MwView parent_instance;
  GtkEditable *pack_name;
  GtkLabel *file_name;
  GtkListView *list;
  GtkSingleSelection *selection;
  gboolean showing; /* the widgets are being set from the document, not by the user */
};

G_DEFINE_FINAL_TYPE(MwLevelList, mw_level_list, MW_TYPE_VIEW)

static void on_setup_row(MwLevelList *self, GtkListItem *item) {
  gtk_list_item_set_child(item, mw_level_row_new(mw_view_get_workspace(self), item));
}

static void on_selection_changed(MwLevelList *self) {
  MwSheet *sheet = gtk_single_selection_get_selected_item(self->selection);
  if (sheet && !self->showing)
    mw_workspace_select(mw_view_get_workspace(self), sheet);
}

static void on_pack_renamed(MwLevelList *self) {
  if (!self->showing)
    mw_document_rename_pack(mw_view_get_document(self), gtk_editable_get_text(self->pack_name),
                            "typing");
}

/* A click on an entry's icon does not focus it, and the name would be typed as the editor's keys.
 */
static void on_pack_name_pressed(MwLevelList *self) {
  if (!(gtk_widget_get_state_flags(GTK_WIDGET(self->pack_name)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_grab_focus(GTK_WIDGET(self->pack_name));
}

static void on_pack_name_entered(GtkWidget *self) {
  gtk_root_set_focus(gtk_widget_get_root(self), NULL);
  gtk_widget_activate_action(self, "view.focus", NULL);
}

/* Waits its turn behind the layout, until which new rows have no height. */
static gboolean scroll_to_selection(gpointer data) {
  MwLevelList *self = data;
  if (gtk_widget_get_mapped(data) && gtk_single_selection_get_selected_item(self->selection))
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u",
                               gtk_single_selection_get_selected(self->selection));
  return G_SOURCE_REMOVE;
}

static void show_selection(MwView *view) {
  MwLevelList *self = MW_LEVEL_LIST(view);
  MwSheet *sheet = mw_view_get_sheet(self);
  if (!sheet || sheet == gtk_single_selection_get_selected_item(self->selection))
    return;
  guint position = mw_document_find(mw_view_get_document(self), sheet);
  self->showing = TRUE;
  gtk_single_selection_set_selected(self->selection, position);
  self->showing = FALSE;
  g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, scroll_to_selection, g_object_ref(self), g_object_unref);
}

static void show_file(MwLevelList *self, MwDocument *document) {
  GFile *file = mw_document_get_file(document);
  g_autofree char *place = file ? mw_file_place(file) : NULL;
  g_autofree char *name = file ? g_path_get_basename(place) : NULL;
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->file_name), place);
  mw_label_printf(self->file_name, mw_document_is_modified(document) ? _("%s • edited") : "%s",
                  file ? name : _("Not saved yet"));
}

static void show_document(MwView *view) {
  MwLevelList *self = MW_LEVEL_LIST(view);
  MwDocument *document = mw_view_get_document(self);
  self->showing = TRUE;
  mw_editable_show(self->pack_name, mw_document_get_pack(document)->name);
  self->showing = FALSE;
  show_file(self, document);
  show_selection(view);
}

static void show_new_document(MwView *view) {
  gtk_single_selection_set_model(MW_LEVEL_LIST(view)->selection,
                                 G_LIST_MODEL(mw_view_get_document(view)));
}

static void mw_level_list_class_init(MwLevelListClass *klass) {
  MW_VIEW_CLASS(klass)->document_replaced = show_new_document;
  MW_VIEW_CLASS(klass)->document_changed = show_document;
  MW_VIEW_CLASS(klass)->level_changed = show_selection;
  mw_ensure_types(MW_TYPE_TEMPLATE_BUTTON, MW_TYPE_FOCUS_GROUP);
  mw_class_set_template(klass, "level-list");
  mw_class_bind_child(klass, MwLevelList, pack_name);
  mw_class_bind_child(klass, MwLevelList, file_name);
  mw_class_bind_child(klass, MwLevelList, list);
  mw_class_bind_child(klass, MwLevelList, selection);
  mw_class_bind_callback(klass, on_setup_row);
  mw_class_bind_callback(klass, on_selection_changed);
  mw_class_bind_callback(klass, on_pack_renamed);
  mw_class_bind_callback(klass, on_pack_name_pressed);
  mw_class_bind_callback(klass, on_pack_name_entered);
}

static void mw_level_list_init(MwLevelList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
