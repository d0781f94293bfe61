#include "app/widgets/notes.h"

#include "app/widgets/abridge.h"

#include <glib/gi18n.h>

/* A pack of thousands of levels can have as many messages, which nobody reads. */
enum { MOST_ROWS = 100, SPACING = 8, ROW_SPACING = 3, LINE_LENGTH = 40 };

struct _MwNotes {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(MwNotes, mw_notes, GTK_TYPE_BOX)

static void add_label(GtkBox *box, const char *text, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", LINE_LENGTH,
                                  "max-width-chars", LINE_LENGTH, NULL);
  gtk_widget_add_css_class(label, style);
  gtk_box_append(box, label);
}

static GtkListBox *add_group(MwNotes *self, const char *heading) {
  add_label(GTK_BOX(self), heading, "heading");
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  mw_widget_set_label(list, heading);
  gtk_widget_add_css_class(list, "boxed-list");
  gtk_box_append(GTK_BOX(self), list);
  return GTK_LIST_BOX(list);
}

static void add_row(GtkListBox *list, const char *message, const char *detail) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, ROW_SPACING));
  add_label(box, message, "body");
  if (detail)
    add_label(box, detail, "dim-label");
  gtk_list_box_append(
      list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL));
}

static void count_the_rest(GtkListBox *list, guint count) {
  if (count <= MOST_ROWS)
    return;
  guint rest = count - MOST_ROWS;
  g_autofree char *text = g_strdup_printf(ngettext("…and %u more.", "…and %u more.", rest), rest);
  add_row(list, text, NULL);
}

void mw_notes_add_message(MwNotes *self, const char *heading, const char *message,
                          const char *detail) {
  add_row(add_group(self, heading), message, detail);
}

void mw_notes_add_messages(MwNotes *self, const char *heading, const GPtrArray *messages) {
  if (messages->len == 0)
    return;
  GtkListBox *list = add_group(self, heading);
  for (guint i = 0; i < MIN(messages->len, MOST_ROWS); i++)
    add_row(list, messages->pdata[i], NULL);
  count_the_rest(list, messages->len);
}

/* A cause knows its levels by their ids, but the window shows only their titles. */
static GHashTable *titles_by_id(const MwPack *pack) {
  GHashTable *titles = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    g_hash_table_insert(titles, entry->id, (gpointer)mw_entry_title(entry));
  }
  return titles;
}

static char *describe_levels(const MwCause *cause, GHashTable *titles) {
  guint count = cause->levels->len;
  if (count == g_hash_table_size(titles))
    return g_strdup_printf(ngettext("All %u level", "All %u levels", count), count);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (guint i = 0; i < count; i++)
    g_ptr_array_add(names, g_hash_table_lookup(titles, cause->levels->pdata[i]));
  g_autofree char *list = mw_abridge(names);
  if (count == 1)
    return g_steal_pointer(&list);
  return g_strdup_printf(ngettext("%u level: %s", "%u levels: %s", count), count, list);
}

void mw_notes_add_causes(MwNotes *self, const char *heading, const MwCauses *causes,
                         const MwPack *pack) {
  if (causes->list->len == 0)
    return;
  GtkListBox *list = add_group(self, heading);
  g_autoptr(GHashTable) titles = titles_by_id(pack);
  for (guint i = 0; i < MIN(causes->list->len, MOST_ROWS); i++) {
    const MwCause *cause = causes->list->pdata[i];
    g_autofree char *levels = describe_levels(cause, titles);
    add_row(list, cause->message, pack->entries->len > 1 ? levels : NULL);
  }
  count_the_rest(list, causes->list->len);
}

void mw_notes_clear(MwNotes *self) {
  mw_box_clear(GTK_BOX(self));
}

gboolean mw_notes_is_empty(MwNotes *self) {
  return gtk_widget_get_first_child(GTK_WIDGET(self)) == NULL;
}

MwNotes *mw_notes_new(void) {
  return g_object_new(MW_TYPE_NOTES, NULL);
}

static void mw_notes_class_init(MwNotesClass *klass) {}

static void mw_notes_init(MwNotes *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "notes");
}
