/* The window that lists the keys. */

#include "window/fixture.h"

static void collect_keys(GtkWidget *widget, GString *keys) {
  if (GTK_IS_SHORTCUT_LABEL(widget))
    g_string_append_printf(keys, " %s ",
                           gtk_shortcut_label_get_accelerator(GTK_SHORTCUT_LABEL(widget)));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    collect_keys(child, keys);
}

static gboolean lists(const char *listed, const char *accelerator) {
  guint key, other_key;
  GdkModifierType modifiers, other_modifiers;
  g_assert_true(gtk_accelerator_parse(accelerator, &key, &modifiers));
  g_auto(GStrv) words = g_strsplit(listed, " ", -1);
  for (char **word = words; *word; word++)
    if (gtk_accelerator_parse(*word, &other_key, &other_modifiers) && key == other_key &&
        modifiers == other_modifiers)
      return TRUE;
  return FALSE;
}

static void test_lists_the_applications_keys(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  press("ctrl+question");
  g_autoptr(GString) listed = g_string_new(NULL);
  collect_keys(GTK_WIDGET(await_dialog(f->window)), listed);
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(f->window));
  g_auto(GStrv) actions = gtk_application_list_action_descriptions(application);
  g_assert_nonnull(*actions);
  for (char **action = actions; *action; action++) {
    g_auto(GStrv) accelerators = gtk_application_get_accels_for_action(application, *action);
    for (char **accelerator = accelerators; *accelerator; accelerator++)
      if (!lists(listed->str, *accelerator))
        g_test_fail_printf("%s, for %s, is not listed", *accelerator, *action);
  }
  press("Escape");
  wait_until(!current_dialog(f->window));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/shortcuts/lists-the-applications-keys", test_lists_the_applications_keys);
  return g_test_run();
}
