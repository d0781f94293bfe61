#include "app/analysis/level-chooser.h"

struct _MwLevelChooser {
  GtkPopover parent_instance;
  GtkEditable *search;
  GtkFilterListModel *found;
  MwDocument *document;
};

G_DEFINE_FINAL_TYPE(MwLevelChooser, mw_level_chooser, GTK_TYPE_POPOVER)

static guint chosen_signal;

static char *name_level(MwLevelChooser *self, MwSheet *sheet) {
  return g_strdup_printf("%u  %s", mw_document_find(self->document, sheet) + 1,
                         mw_entry_title(mw_sheet_get_entry(sheet)));
}

static void on_setup_row(MwLevelChooser *self, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                             PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
}

static void on_bind_row(MwLevelChooser *self, GtkListItem *item) {
  g_autofree char *name = name_level(self, gtk_list_item_get_item(item));
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), name);
}

static void choose(MwLevelChooser *self, MwSheet *sheet) {
  gtk_popover_popdown(GTK_POPOVER(self));
  g_signal_emit(self, chosen_signal, 0, sheet);
}

static void on_row_activated(MwLevelChooser *self, guint position) {
  g_autoptr(MwSheet) sheet = g_list_model_get_item(G_LIST_MODEL(self->found), position);
  if (sheet)
    choose(self, sheet);
}

static void choose_first(MwLevelChooser *self) {
  on_row_activated(self, 0);
}

static void choose_last_edit(MwLevelChooser *self) {
  choose(self, NULL);
}

/* The list is made anew for each showing, so it need not follow names and numbers as they change.
 */
static void on_show(MwLevelChooser *self) {
  gtk_editable_set_text(self->search, "");
  gtk_filter_list_model_set_model(self->found, G_LIST_MODEL(self->document));
}

static void on_closed(MwLevelChooser *self) {
  gtk_filter_list_model_set_model(self->found, NULL);
}

void mw_level_chooser_set_document(MwLevelChooser *self, MwDocument *document) {
  gtk_popover_popdown(GTK_POPOVER(self));
  self->document = document;
}

static void mw_level_chooser_class_init(MwLevelChooserClass *klass) {
  chosen_signal = mw_pointer_signal_new(klass, "chosen");
  mw_class_set_template(klass, "level-chooser");
  mw_class_bind_child(klass, MwLevelChooser, search);
  mw_class_bind_child(klass, MwLevelChooser, found);
  mw_class_bind_callback(klass, on_setup_row);
  mw_class_bind_callback(klass, on_bind_row);
  mw_class_bind_callback(klass, on_row_activated);
  mw_class_bind_callback(klass, choose_first);
  mw_class_bind_callback(klass, choose_last_edit);
  mw_class_bind_callback(klass, gtk_popover_popdown);
  mw_class_bind_callback(klass, on_show);
  mw_class_bind_callback(klass, on_closed);
}

static void mw_level_chooser_init(MwLevelChooser *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GClosure *naming = g_cclosure_new_swap(G_CALLBACK(name_level), self, NULL);
  g_autoptr(GtkFilter) filter =
      GTK_FILTER(gtk_string_filter_new(gtk_closure_expression_new(G_TYPE_STRING, naming, 0, NULL)));
  g_object_bind_property(self->search, "text", filter, "search", G_BINDING_DEFAULT);
  gtk_filter_list_model_set_filter(self->found, filter);
}
