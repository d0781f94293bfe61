/* Writing a tutorial, and playing it. */
#include "app/tutorial/authoring.h"
#include "pack/tutorial-keys.h"
#include "window/playing.h"

/* Red, blue and purple can each be matched once, in any order. */
#define TAUGHT_PUZZLE                                                                              \
  "'rules': {'refill': 'none'}, 'cells': ['r g r r', '= = = =', 'b b y b', '= = = =', 'p o p p']"
#define TWO_STEPS                                                                                  \
  "'tutorial': [{'text': '<b>Red & first', 'swap': '0,0-0,1'}, {'text': 'Blue next', 'swap': "     \
  "'2,3-2,2'}]"

static MwSheet *sheet_of(Fixture *f) {
  return mw_workspace_get_sheet(workspace_of(f));
}

static const MwTutorial *tutorial_of(Fixture *f) {
  return &entry_of(f, 0)->tutorial;
}

static gboolean has_swap(Fixture *f, int step, const char *notation) {
  return step < tutorial_of(f)->n_steps &&
         g_str_equal(mw_tutorial_swap_notation(tutorial_of(f)->steps[step].swap).text, notation);
}

static gpointer open_section(Fixture *f) {
  click(await(f->window, "side_switcher"), "Notes");
  return await(f->window, "MwTutorialSection");
}

static MwMove last_swap_at_first_step(Fixture *f) {
  g_autofree MwStepPreview *preview = mw_preview_step(mw_sheet_get_entry(sheet_of(f)), 0);
  return mw_swaps_nth(&preview->game.swaps, preview->game.n_swaps - 1);
}

static void test_writing(Fixture *f, gconstpointer unused) {
  open_levels(
      f,
      "{'cells': ['r g r r', '= = = =', 'r g r g', '= = = =', '. . . .', '. . . .', '. . . .']}");
  gpointer section = open_section(f);
  click(section, "add");
  type_text("Hi");
  wait_until(g_str_equal(tutorial_of(f)->steps[0].text, "Hi"));
  GtkWidget *field = await(section, "text");
  int one_line = gtk_widget_get_height(field);
  mw_author_set_text(document_of(f), sheet_of(f), 0,
                     "A text that is much too long for one line of so narrow a field", NULL);
  wait_until(gtk_widget_get_height(field) > one_line);
  click(section, "chooser");
  gpointer picker = await(section, "picker");
  GtkWidget *popover = gtk_widget_get_ancestor(picker, GTK_TYPE_POPOVER);
  int height = gtk_widget_get_height(popover);
  drag_cells(picker, mw_cell(0, 2), mw_cell(0, 3));
  await(section, "The swap makes no match");
  g_assert_cmpint(gtk_widget_get_height(popover), ==, height);
  MwMove swap = last_swap_at_first_step(f);
  click_cell(picker, swap.from);
  click_cell(picker, swap.to);
  wait_until(tutorial_of(f)->steps[0].swap.a == swap.from && !look_for(section, "picker"));
  await(f->window, "Seed pinned to 1");
  g_assert_cmpint(level_in_view(f)->seed, ==, 1);

  press("ctrl+z");
  wait_until(has_swap(f, 0, ""));
  g_assert_cmpint(level_in_view(f)->seed, ==, MW_NO_SEED);
  click(section, "Remove the Step");
  wait_until(tutorial_of(f)->n_steps == 0);
}

static void test_a_stale_step_is_flagged(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" TAUGHT_PUZZLE ", 'tutorial': [{'swap': '0,2-0,3'}]}");
  gpointer section = open_section(f);
  await(section, "The swap makes no match");
  await(f->window, "1 warning");
  click(section, "chooser");
  await(section, "picker");
  type_text("4,0-4,1");
  press("Return");
  wait_until(has_swap(f, 0, "4,0-4,1"));
  wait_until(!look_for(section, "The swap makes no match") && !look_for(f->window, "1 warning"));
}

static void test_a_size_that_comes_back(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" TAUGHT_PUZZLE ", " TWO_STEPS "}");
  set_number(f->window, "rows", "1");
  wait_until(has_swap(f, 1, ""));
  set_number(f->window, "rows", "5");
  wait_until(has_swap(f, 0, "0,0-0,1") && has_swap(f, 1, "2,3-2,2"));
}

static void assert_board_is_at(MwBoardView *board, MwViewport place) {
  MwViewport shown = mw_board_view_get_viewport(board);
  g_assert_cmpint(shown.x, ==, place.x);
  g_assert_cmpint(shown.y, ==, place.y);
  g_assert_cmpint(shown.cell_size, ==, place.cell_size);
}

static void test_keys_alone(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" TAUGHT_PUZZLE ", 'tutorial': [{'swap': '2,3-2,2'}, {'text': 'Go on'}]}");
  MwBoardView *board = start_playing_instantly(f);
  await(f->window, "Swap the two marked pieces");
  MwViewport place = mw_board_view_get_viewport(board);
  MwViewport centered = mw_drawing_fit(board, &game_on(board)->stage->level.layout);
  g_assert_cmpint(place.x, >, centered.x);
  press("Escape shift+Left");
  await(f->window, "Go on");
  g_assert_null(look_for(f->window, "skip"));
  press("Escape");
  wait_until(!look_for(f->window, "Go on"));
  assert_board_is_at(board, place);
}

static void test_playing(Fixture *f, gconstpointer unused) {
  open_levels(f, "{" TAUGHT_PUZZLE ", " TWO_STEPS "}");
  MwBoardView *board = start_playing_instantly(f);
  await(f->window, "<b>Red & first");
  drag_cells(board, mw_cell(4, 0), mw_cell(4, 1));
  drag_cells(board, mw_cell(0, 1), mw_cell(0, 0));
  await(f->window, "Blue next");
  g_assert_cmpint(game_on(board)->collected_colors[MW_RED], ==, 3);
  g_assert_cmpint(game_on(board)->tally.moves, ==, 1);
  MwViewport place = mw_board_view_get_viewport(board);
  click(f->window, "skip");
  wait_until(!look_for(f->window, "Blue next"));
  drag_cells(board, mw_cell(4, 0), mw_cell(4, 1));
  wait_until(game_on(board)->tally.moves == 2);
  assert_board_is_at(board, place);

  MwSeed seed = game_on(board)->seed;
  gtk_widget_activate_action(GTK_WIDGET(board), "game.to-tutorial", NULL);
  g_assert_true(has_swap(f, 0, "0,1-0,0") && has_swap(f, 1, "4,0-4,1"));
  g_assert_cmpint(level_in_view(f)->seed, ==, seed);
  await(f->window, "The tutorial has 2 swaps. Seed pinned");
  await(f->window, "<b>Red & first");
  mw_author_set_text(document_of(f), sheet_of(f), 0, "Anew", NULL);
  await(f->window, "Anew");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/tutorial/writing", test_writing);
  add_window_test("/tutorial/a-stale-step-is-flagged", test_a_stale_step_is_flagged);
  add_window_test("/tutorial/a-size-that-comes-back", test_a_size_that_comes_back);
  add_window_test("/tutorial/playing", test_playing);
  add_window_test("/tutorial/keys-alone", test_keys_alone);
  return run_without_bots();
}
