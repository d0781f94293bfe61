#include "app/shortcuts.h"

#include <glib/gi18n.h>

/* A row without keys begins a group. */
static const struct {
  const char *title, *keys;
} rows[] = {
    {N_("Files")},
    {N_("New pack"), "<Control>n"},
    {N_("Open"), "<Control>o"},
    {N_("Save"), "<Control>s"},
    {N_("Save as"), "<Control><Shift>s"},
    {N_("Import"), "<Control>i"},
    {N_("Export"), "<Control>e"},
    {N_("Close the window"), "<Control>w"},
    {N_("Quit"), "<Control>q"},
};

/* GTK 4.8 has no other way than a builder's to fill a shortcuts window. */
static char *describe_window(void) {
  GString *xml = g_string_new("<interface><object class='GtkShortcutsWindow' id='window'><child>"
                              "<object class='GtkShortcutsSection'>");
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *title = g_markup_escape_text(_(rows[i].title), -1);
    g_autofree char *keys = rows[i].keys ? g_markup_escape_text(rows[i].keys, -1) : NULL;
    if (!keys && i > 0)
      g_string_append(xml, "</object></child>");
    g_string_append_printf(xml, "<child><object class='%s'><property name='title'>%s</property>",
                           keys ? "GtkShortcutsShortcut" : "GtkShortcutsGroup", title);
    if (keys)
      g_string_append_printf(xml, "<property name='accelerator'>%s</property></object></child>",
                             keys);
  }
  g_string_append(xml, "</object></child></object></child></object></interface>");
  return g_string_free(xml, FALSE);
}

static void on_show(GSimpleAction *action, GVariant *unused, gpointer parent) {
  g_autofree char *xml = describe_window();
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml, -1);
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  gtk_window_set_transient_for(window, parent);
  gtk_window_set_destroy_with_parent(window, TRUE);
  gtk_window_set_modal(window, TRUE);
  gtk_window_present(window);
}

void mw_shortcuts_action_add(GtkApplicationWindow *window) {
  static const GActionEntry entries[] = {{"shortcuts", on_show}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
