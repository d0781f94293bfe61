/* The tuning dialog. */
#include "window/fixture.h"

#define CELLS "'cells': ['. . . . .', '. . . . .', '. . . . .', '. . . . .', '. . . . .']"
#define RED_LEVEL(id)                                                                              \
  "{'id': '" id "', 'goals': [{'kind': 'collect', 'what': 'red', 'amount': 9}],"                   \
  " 'stars': [1, 2, 3], " CELLS "}"
#define SURE_LEVEL                                                                                 \
  "{'id': 'sure', 'name': '<b>&', 'cells': ['@ @'], 'goals': [{'kind': 'score', 'amount': 1}]}"

/* Tuning it would take far longer than a test may. */
#define ENDLESS_LEVEL                                                                              \
  "{'limit': {'kind': 'moves', 'amount': 9999}, 'goals': [{'kind': 'score',"                       \
  " 'amount': 2000000000}], " CELLS "}"

static GtkWindow *open_dialog(Fixture *f) {
  click(f->window, "Main Menu");
  click(f->window, "Tune…");
  return await_dialog(f->window);
}

static void test_a_pack_is_one_step(Fixture *f, gconstpointer unused) {
  open_levels(f, RED_LEVEL("a") "," SURE_LEVEL "," RED_LEVEL("b"));
  GtkWindow *dialog = open_dialog(f);
  choose_last(dialog, "scope");
  click(dialog, "start");
  await(dialog, "2 Levels Fitted");
  await(dialog, "1 Level Out of Reach");
  await(dialog, "2 levels keep their old stars");
  await(dialog, "<b>&");
  await(dialog, "Too easy even with a single move");
  g_assert_false(is_modified(f));
  accept_dialog(f->window);
  await(f->window, "Tuned 2 levels");
  g_assert_cmpint(entry_of(f, 0)->level.limit.amount, <, 10);
  g_assert_cmpint(entry_of(f, 1)->level.limit.amount, ==, 30);
  g_assert_cmpint(entry_of(f, 2)->level.limit.amount, <, 10);
  click(f->window, "undo");
  wait_until(!is_modified(f));
  g_assert_cmpint(entry_of(f, 0)->level.limit.amount, ==, 30);
  g_assert_cmpint(entry_of(f, 2)->level.limit.amount, ==, 30);
}

static void test_an_edit_meanwhile_is_kept(Fixture *f, gconstpointer unused) {
  open_levels(f, RED_LEVEL("a") "," RED_LEVEL("b"));
  GtkWindow *dialog = open_dialog(f);
  choose_last(dialog, "scope");
  click(dialog, "start");
  await(dialog, "GtkScrolledWindow");
  MwLevel edited = *level_in_view(f);
  edited.goals[0].amount = 50;
  mw_workspace_edit(workspace_of(f), &edited, NULL);
  await(dialog, "1 Level Edited Meanwhile");
  accept_dialog(f->window);
  await(f->window, "Tuned 1 level");
  g_assert_true(mw_level_equal(&entry_of(f, 0)->level, &edited));
  g_assert_cmpint(entry_of(f, 1)->level.limit.amount, <, 10);
}

static void test_the_choices_are_followed(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'limit': {'kind': 'moves', 'amount': 2}, 'goals': [{'kind': 'score', 'amount':"
                 " 90000}], " CELLS "}," RED_LEVEL("b"));
  GtkWindow *dialog = open_dialog(f);
  set_number(dialog, "target", "70");
  choose_last(dialog, "knob");
  click(dialog, "sets_stars");
  click(dialog, "start");
  await(dialog, "Target: 70%. Bot: Skilled.");
  await(dialog, "Score 90000 → ");
  await(dialog, "Stars: None → ");
  accept_dialog(f->window);
  await(f->window, "Tuned 1 level");
  g_assert_cmpint(entry_of(f, 0)->level.limit.amount, ==, 2);
  g_assert_cmpint(entry_of(f, 0)->level.goals[0].amount, <, 9000);
  g_assert_true(mw_level_has_stars(&entry_of(f, 0)->level));
}

/* Only cancelling lets the last tuning begin. */
static void test_stopping_changes_nothing(Fixture *f, gconstpointer unused) {
  open_levels(f, ENDLESS_LEVEL "," SURE_LEVEL);
  GtkWindow *dialog = open_dialog(f);
  choose_last(dialog, "bot");
  click(dialog, "start");
  click(dialog, "stop");
  click(dialog, "start");
  await(dialog, "bar");
  press("Escape");
  wait_until(!current_dialog(f->window));
  focus_window(f->window);
  press("ctrl+Next");
  dialog = open_dialog(f);
  click(dialog, "start");
  await(dialog, "1 Level Out of Reach");
  g_assert_false(gtk_widget_is_sensitive(await(dialog, "accept")));
  g_assert_false(is_modified(f));
}

static void test_it_goes_with_its_pack_and_its_window(Fixture *f, gconstpointer unused) {
  open_levels(f, ENDLESS_LEVEL);
  click(open_dialog(f), "start");
  focus_window(f->window);
  press("ctrl+n");
  wait_until(!current_dialog(f->window));

  GtkWindow *dialog = open_dialog(f);
  choose_last(dialog, "bot");
  click(dialog, "start");
  g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
  driver_close(f->window);
  wait_until(!dialog);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/tuning/a-pack-is-one-step", test_a_pack_is_one_step);
  add_window_test("/tuning/an-edit-meanwhile-is-kept", test_an_edit_meanwhile_is_kept);
  add_window_test("/tuning/the-choices-are-followed", test_the_choices_are_followed);
  add_window_test("/tuning/stopping-changes-nothing", test_stopping_changes_nothing);
  add_window_test("/tuning/it-goes-with-its-pack-and-its-window",
                  test_it_goes_with_its_pack_and_its_window);
  return g_test_run();
}
