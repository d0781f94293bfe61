/* Going between the Edit, Play and Pack views. */
#include "window/fixture.h"

#include "pack/edits.h"

#define BOARD "'cells': ['. . . .', '. . . .', '. . . .']"
#define LEVELS "{'id': 'a', 'notes': 'One', " BOARD "}, {'id': 'b', 'notes': 'Two', " BOARD "}"

static void open_pack_view(Fixture *f) {
  press("ctrl+3");
  await(f->window, "MwSelectionPage");
}

static void test_f2_renames_in_either_view(Fixture *f, gconstpointer unused) {
  open_levels(f, LEVELS);
  click(await(f->window, "side_switcher"), "Analysis");
  press("F2");
  type_text("Well");
  g_assert_cmpstr(entry_of(f, 0)->name, ==, "Well");
  open_pack_view(f);
  press("F2");
  type_text("Tower");
  g_assert_cmpstr(entry_of(f, 0)->name, ==, "Tower");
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
  g_assert_cmpuint(mw_workspace_get_selection(workspace_of(f))->len, ==, 2);
}

static void test_a_view_made_by_an_undo_shows_it(Fixture *f, gconstpointer unused) {
  open_levels(f, LEVELS);
  MwDocument *document = document_of(f);
  MwSettings defaults = mw_document_get_pack(document)->defaults;
  defaults.scoring.base++;
  mw_document_set_defaults(document, &defaults, NULL);
  press("ctrl+z");
  await(f->window, "MwDefaultsPage");
}

static gboolean lay_out_again(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  gtk_widget_queue_resize(widget);
  return G_SOURCE_CONTINUE;
}

/* The release then comes while the window is busy, just before GTK asks where the pointer is. */
static gboolean stall_if_pressed(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                                 gpointer button) {
  if (gtk_widget_get_state_flags(button) & GTK_STATE_FLAG_ACTIVE)
    g_usleep(150 * G_TIME_SPAN_MILLISECOND);
  return TRUE;
}

static void test_no_quick_click_is_lost(Fixture *f, gconstpointer unused) {
  enum { CLICKS = 3 };
  open_levels(f, LEVELS);
  GtkWidget *button = await(f->window, "Duplicate");
  point_at(button, 10, 10);
  gtk_widget_add_tick_callback(button, lay_out_again, NULL, NULL);
  guint signal = g_signal_lookup("flush-events", GDK_TYPE_FRAME_CLOCK);
  gulong hook = g_signal_add_emission_hook(signal, 0, stall_if_pressed, button, NULL);
  for (int i = 0; i < CLICKS; i++)
    mouse("mousedown 1 sleep 0.1 mouseup 1");
  g_signal_remove_emission_hook(signal, hook);
  g_assert_cmpuint(count_steps(f), ==, CLICKS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/views/f2-renames-in-either-view", test_f2_renames_in_either_view);
  add_window_test("/views/undo-in-the-search-spares-the-pack",
                  test_undo_in_the_search_spares_the_pack);
  add_window_test("/views/undo-of-many-shows-the-pack", test_undo_of_many_shows_the_pack);
  add_window_test("/views/a-view-made-by-an-undo-shows-it", test_a_view_made_by_an_undo_shows_it);
  add_window_test("/views/no-quick-click-is-lost", test_no_quick_click_is_lost);
  return run_without_bots();
}
