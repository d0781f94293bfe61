/* The designer's own things: their dialog, and their goals. */
#include "window/playing.h"

#define OWN MW_N_BUILT_INS

static const MwThings *things_of(Fixture *f) {
  return pack_of(f)->things;
}

static void open_with_ice(Fixture *f) {
  g_autofree char *text = g_strdup(
      "{'format': 'matchwright-pack', 'version': 1, 'things': ["
      "{'name': '<b>&_ice', 'token': 'Z', 'like': 'frosting', 'layers': 2, 'tint': '#123456'}], "
      "'levels': [{'cells': ['r g r r', 'b b Z1 b'], 'rules': {'refill': 'none'}, "
      "'limit': {'kind': 'moves', 'amount': 3}}]}");
  open_window(f, write_file(f, "pack.mwpack", g_strdelimit(text, "'", '"')));
}

static GtkWindow *edit_ice(Fixture *f) {
  point_at_cell(await(f->window, "canvas"), mw_cell(1, 2));
  mouse("click 3");
  click(f->window, "edit_thing");
  return await_dialog(f->window);
}

static void await_closing(Fixture *f) {
  wait_until(!current_dialog(f->window));
  focus_window(f->window);
}

static GtkWindow *await_question(GtkWindow *dialog) {
  return await_dialog((MwWindow *)dialog);
}

static void add_from_the_menu(Fixture *f) {
  click(f->window, "Main Menu");
  click(await(f->window, "GtkPopoverMenu"), "New Thing");
  GtkWindow *dialog = await_dialog(f->window);
  press("Return");
  await(dialog, "A thing needs a name.");
  type_text("Barrel");
  g_assert_cmpstr(gtk_editable_get_text(await(dialog, "token")), ==, "Ba");
  press("Tab F");
  await(dialog, "The token “F” already stands for “Frosting”.");
  type_text("u");
  /* From the crate to the swirl, and on to the tints and the emblems. */
  press("Tab Right");
  click(dialog, "Moss");
  click(dialog, "Crown");
  set_number(dialog, "layers", "4");
  click(dialog, "swaps");
  await(dialog, "Falls, but never swaps. Stops a stripe’s beam.");
  click(dialog, "accept");
  await_closing(f);
}

static void test_add_save_reopen(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['. . .']}");
  add_from_the_menu(f);
  click_cell(await(f->window, "canvas"), mw_cell(0, 1));
  press("ctrl+z ctrl+z");
  g_assert_false(is_modified(f));
  press("ctrl+shift+z ctrl+shift+z ctrl+s ctrl+w");
  wait_until(!f->window);

  open_window(f, path_of(f, "pack.mwpack"));
  g_assert_cmpint(things_of(f)->count, ==, OWN + 1);
  g_assert_cmpint(mw_layout_content(&level_in_view(f)->layout, mw_cell(0, 1)).thing, ==, OWN);
  MwRecipe recipe = mw_things_recipe(things_of(f), OWN);
  g_assert_cmpstr(recipe.name, ==, "Barrel");
  g_assert_cmpstr(recipe.token, ==, "Fu");
  g_assert_cmpint(recipe.like, ==, MW_SWIRL);
  g_assert_cmpint(recipe.layers, ==, 4);
  g_assert_true(recipe.falls && !recipe.swaps && recipe.stops_beam);
  g_assert_cmphex(recipe.tint, ==, 0x62c462);
  g_assert_cmpint(recipe.emblem, ==, MW_EMBLEM_CROWN);
}

static void test_goal_and_play(Fixture *f, gconstpointer unused) {
  open_with_ice(f);
  click(f->window, "add_goal");
  gpointer row = await(f->window, "MwGoalRow");
  await(row, "<b>&_ice");
  g_assert_cmpint(level_in_view(f)->goals[0].amount, ==, MW_ALL);
  click(row, "all");
  g_assert_cmpint(level_in_view(f)->goals[0].amount, ==, 1);

  edit_ice(f);
  type_text("Floe");
  press("Return");
  await_closing(f);
  await(row, "Floe");
  assert_cells(f, "r g r r / b b Z1 b");
  g_assert_cmphex(mw_thing(things_of(f), OWN)->tint, ==, 0x123456);

  MwBoardView *board = start_playing(f);
  await(await(f->window, "MwGoalMeter"), "Floe");
  drag_cells(board, mw_cell(0, 0), mw_cell(0, 1));
  await(f->window, "Level Won");
  await(f->window, "2 moves to spare: +1000");
}

static void test_erase_and_delete(Fixture *f, gconstpointer unused) {
  open_with_ice(f);
  GtkWindow *dialog = edit_ice(f);
  click(dialog, "Cake");
  click(dialog, "accept");
  GtkWindow *question = await_question(dialog);
  await(question, "In 1 level, “<b>&_ice” is in places");
  g_assert_false(is_modified(f));
  click(question, "Apply and Erase");
  await_closing(f);
  assert_cells(f, "r g r r / b b . b");
  press("ctrl+z");

  dialog = edit_ice(f);
  click(dialog, "remove");
  await(await_question(dialog), "1 level uses “<b>&_ice”.");
  press("alt+d");
  await_closing(f);
  g_assert_cmpint(things_of(f)->count, ==, OWN);
  press("ctrl+z");
  assert_cells(f, "r g r r / b b Z1 b");
  g_assert_false(is_modified(f));
  g_assert_null(look_for(f->window, "edit_thing"));
}

/* The dialog is modal, so these changes can only come from the program itself. */
static void test_thing_goes_under_the_dialog(Fixture *f, gconstpointer unused) {
  open_with_ice(f);
  MwDocument *document = document_of(f);
  GtkWindow *dialog = edit_ice(f);
  click(dialog, "remove");
  await_question(dialog);
  mw_document_remove_thing(document, OWN);
  await(dialog, "New Thing");
  g_assert_null(current_dialog((MwWindow *)dialog));
  mw_document_undo(document);
  await(dialog, "Another thing is named");

  g_autoptr(MwDocument) other = mw_document_new(mw_pack_new(""), NULL, FALSE);
  mw_workspace_set_document(workspace_of(f), other);
  focus_window(dialog);
  click(dialog, "accept");
  await_closing(f);
  g_assert_cmpstr(mw_thing(things_of(f), OWN)->name, ==, "<b>&_ice");
}

static void test_dialog_goes_with_its_window(Fixture *f, gconstpointer unused) {
  open_with_ice(f);
  edit_ice(f);
  press("Escape");
  await_closing(f);
  g_assert_false(is_modified(f));
  GtkWindow *dialog = NULL;
  g_set_weak_pointer(&dialog, edit_ice(f));
  driver_close(f->window);
  wait_until(!dialog);
}

static void test_rules(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['. . .']}");
  click(f->window, "squares");
  set_number(f->window, "bonus", "70");
  choose_last(f->window, "bonus_rule");
  const MwSettings *settings = &level_in_view(f)->settings;
  g_assert_true(settings->rules.squares);
  g_assert_cmpint(settings->rules.bonus, ==, MW_BONUS_STRIPES);
  g_assert_cmpint(settings->scoring.bonus, ==, 70);
  choose_last(f->window, "match");
  g_assert_false(gtk_widget_is_sensitive(await(f->window, "squares")));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/things/add-save-reopen", test_add_save_reopen);
  add_window_test("/things/goal-and-play", test_goal_and_play);
  add_window_test("/things/erase-and-delete", test_erase_and_delete);
  add_window_test("/things/goes-under-the-dialog", test_thing_goes_under_the_dialog);
  add_window_test("/things/closing", test_dialog_goes_with_its_window);
  add_window_test("/things/rules", test_rules);
  return run_without_bots();
}
