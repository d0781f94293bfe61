/* The window that lists the keys, and the one that shows the manual. */

#include "app/help/help-window.h"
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

static MwHelpWindow *find_help(void) {
  return mw_help_window_find(GTK_APPLICATION(g_application_get_default()));
}

static gboolean help_is_on(const char *path) {
  return find_help() && g_str_equal(mw_help_window_get_place(find_help()).page->path, path);
}

static gboolean help_is_at(const char *path, const char *anchor) {
  MwPlace place = mw_help_window_get_place(find_help());
  return help_is_on(path) && (int)place.block == mw_page_find_anchor(place.page, anchor);
}

static void ask_for_help(gpointer window, const char *path) {
  focus_window(window);
  press("F1");
  wait_until(help_is_on(path));
  focus_window(find_help());
}

static void close_help(void) {
  press("Escape");
  wait_until(!find_help());
}

static void test_help_is_about_the_view(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  ask_for_help(f->window, "first-level.md");
  focus_window(f->window);
  press("ctrl+n");
  ask_for_help(f->window, "editor.md");
  focus_window(f->window);
  press("F5");
  ask_for_help(f->window, "playing.md");
  focus_window(f->window);
  press("ctrl+e");
  /* The dialog is modal, and the help must take keys all the same. */
  ask_for_help(await_dialog(f->window), "import-export.md");
  g_assert_true(help_is_at("import-export.md", "exporting"));
  close_help();
}

static void test_help_searches_and_goes_back(Fixture *f, gconstpointer unused) {
  open_window(f, NULL);
  click(f->window, "help");
  wait_until(help_is_on("first-level.md"));
  focus_window(find_help());
  press("ctrl+f");
  type_text("rules chocolate fountains");
  press("Return");
  wait_until(help_is_on("rules.md"));
  g_assert_nonnull(look_for(await(find_help(), "results"), "The rules › Chocolate and fountains"));
  gtk_test_accessible_assert_property(await(await(find_help(), "results"), "GtkListBoxRow"),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      "The rules › Chocolate and fountains");
  MwPlace found = mw_help_window_get_place(find_help());
  g_assert_cmpint(found.block, >=, mw_page_find_anchor(found.page, "chocolate-and-fountains"));
  press("alt+Left");
  wait_until(help_is_on("first-level.md"));
  press("alt+Right");
  wait_until(help_is_on("rules.md"));
  g_assert_cmpuint(mw_help_window_get_place(find_help()).block, ==, found.block);

  /* The contents begin with a link to the first page. */
  press("Escape F1");
  wait_until(help_is_on("README.md"));
  press("Tab Tab Tab Return");
  wait_until(help_is_on("first-level.md"));
  g_assert_true(GTK_IS_SCROLLED_WINDOW(gtk_window_get_focus(GTK_WINDOW(find_help()))));
  click(await(find_help(), "contents"), "The editor");
  wait_until(help_is_on("editor.md"));
  close_help();
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  /* So that widgets keep their names. It is also what a desktop with no accessibility bus gets. */
  g_setenv("GTK_A11Y", "test", TRUE);
  add_window_test("/shortcuts/lists-the-applications-keys", test_lists_the_applications_keys);
  add_window_test("/help/is-about-the-view", test_help_is_about_the_view);
  add_window_test("/help/searches-and-goes-back", test_help_searches_and_goes_back);
  return run_without_bots();
}
