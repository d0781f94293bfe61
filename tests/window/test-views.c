/* Going between the Edit, Play and Pack views. */
#include "window/fixture.h"

#define BOARD "'cells': ['. . . .', '. . . .', '. . . .']"
#define LEVELS "{'id': 'a', 'notes': 'One', " BOARD "}, {'id': 'b', 'notes': 'Two', " BOARD "}"

static const MwEntry *first_entry(Fixture *f) {
  return mw_pack_entry(mw_document_get_pack(mw_window_get_document(f->window)), 0);
}

static void open_pack_view(Fixture *f) {
  press("ctrl+3");
  await(f->window, "MwSelectionPage");
}

static void test_f2_renames_in_either_view(Fixture *f, gconstpointer unused) {
  open_levels(f, LEVELS);
  click(await(f->window, "side_switcher"), "Analysis");
  press("F2");
  type_text("Well");
  g_assert_cmpstr(first_entry(f)->name, ==, "Well");
  open_pack_view(f);
  press("F2");
  type_text("Tower");
  g_assert_cmpstr(first_entry(f)->name, ==, "Tower");
  await(f->window, "Test • edited");
}

static void test_undo_in_the_search_spares_the_pack(Fixture *f, gconstpointer unused) {
  open_levels(f, LEVELS);
  press("ctrl+d");
  open_pack_view(f);
  press("ctrl+f");
  type_text("two");
  press("ctrl+z");
  g_assert_cmpstr(gtk_editable_get_text(await(f->window, "GtkSearchEntry")), ==, "");
  assert_ids(f, "a a-2 b");
}

static void test_undo_of_many_shows_the_pack(Fixture *f, gconstpointer unused) {
  open_levels(f, LEVELS);
  open_pack_view(f);
  press("ctrl+a");
  wait_until(!gtk_widget_is_sensitive(await(f->window, "GtkTextView")));
  press("Delete");
  await(f->window, "No Levels");
  press("ctrl+z");
  await(f->window, "MwPackView");
  g_assert_cmpuint(mw_workspace_get_selection(mw_window_get_workspace(f->window))->len, ==, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/views/f2-renames-in-either-view", test_f2_renames_in_either_view);
  add_window_test("/views/undo-in-the-search-spares-the-pack",
                  test_undo_in_the_search_spares_the_pack);
  add_window_test("/views/undo-of-many-shows-the-pack", test_undo_of_many_shows_the_pack);
  return g_test_run();
}
