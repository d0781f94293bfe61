/* Games by hand, from the board to the end panel and the Analysis panel. Each test has a level of
 * its own, and so a log of its own. */
#include "app/playlog/playlog.h"
#include "window/playing.h"

/* 0,0-0,1 takes the reds, and 1,2-1,3 the blues. */
#define REDS_PUZZLE(id, reds)                                                                      \
  "{'id': '" id "', 'cells': ['r g r r', 'b b y b'], 'rules': {'refill': 'none'}, "                \
  "'limit': {'kind': 'moves', 'amount': 2}, "                                                      \
  "'goals': [{'kind': 'collect', 'what': 'red', 'amount': " #reds "}]}"

static const MwEntry *entry_in_view(Fixture *f) {
  return mw_sheet_get_entry(mw_workspace_get_sheet(workspace_of(f)));
}

static void await_text(Fixture *f, const char *inscription, const char *text) {
  wait_until(g_strcmp0(gtk_inscription_get_text(await(f->window, inscription)), text) == 0);
}

static void swap(MwBoardView *board, MwCell from, MwCell to) {
  await_stillness(board);
  int made = game_on(board)->tally.moves;
  drag_cells(board, from, to);
  wait_until(game_on(board)->tally.moves == made + 1);
}

static void take_reds(MwBoardView *board) {
  swap(board, mw_cell(0, 0), mw_cell(0, 1));
}

static void hurry(MwBoardView *board) {
  mw_play_set_speed(mw_board_view_reach(board), MW_SPEED_INSTANT);
}

static void show_analysis(Fixture *f) {
  press("F5");
  click(f->window, "Analysis");
}

static gboolean has_tooltip(gpointer widget) {
  g_autoptr(GtkTooltip) tooltip = g_object_new(GTK_TYPE_TOOLTIP, NULL);
  gboolean has = FALSE;
  g_signal_emit_by_name(widget, "query-tooltip", 1, 1, FALSE, tooltip, &has);
  return has;
}

static void assert_tooltip_only_if_cut(GtkInscription *line) {
  g_assert_false(has_tooltip(line));
  g_autofree char *long_text = g_strnfill(200, 'w');
  gtk_inscription_set_text(line, long_text);
  g_assert_true(has_tooltip(line));
}

static void test_a_game_is_compared_watched_and_forgotten(Fixture *f, gconstpointer unused) {
  open_levels(f, REDS_PUZZLE("watched", 3));
  MwBoardView *board = start_playing_instantly(f);
  MwSeed seed = game_on(board)->seed;
  take_reds(board);
  await_text(f, "counting", "This game is counted.");
  await_text(f, "by_hand", "1 of 1");
  await_text(f, "standing", "The score that Skilled always makes");
  await(f->window, "Skilled, this seed");
  assert_tooltip_only_if_cut(await(f->window, "counting"));
  MwLab *lab = mw_workspace_get_lab(workspace_of(f));
  wait_until(mw_survey_get_study(mw_lab_get_survey(lab), &mw_expert_bot));

  show_analysis(f);
  await_text(f, "hand_rate", "100%");
  await_text(f, "hand_interval", "21–100");
  click_to_show(f->window, "hand_games", f->window, "MwGameList");
  click(f->window, "Won with");
  hurry(await(f->window, "MwBoardView"));
  await_text(f, "counting", "Not counted: it is a replay.");
  g_assert_cmpint(game_on(board)->seed, ==, seed);
  g_assert_cmpint(game_on(board)->status, ==, MW_WON);

  show_analysis(f);
  await_text(f, "hand_tally", "1 of 1 won");
  click_to_show(f->window, "hand_games", f->window, "MwGameList");
  click(f->window, "forget");
  assert_asked(f, "1 game of “watched”", "Forget Them");
  await_text(f, "hand_tally", "No games yet");
}

/* Leaving during the last move's cascade must not be a way to strike a loss off. */
static void test_only_a_game_left_midway_is_abandoned(Fixture *f, gconstpointer unused) {
  open_levels(f, REDS_PUZZLE("left", 4));
  MwBoardView *board = start_playing_instantly(f);
  press("r");
  hurry(board);
  take_reds(board);
  press("r");
  wait_until(game_on(board)->tally.moves == 0);
  hurry(board);
  take_reds(board);
  await_stillness(board);
  mw_play_set_speed(mw_board_view_reach(board), MW_SPEED_QUARTER);
  swap(board, mw_cell(1, 2), mw_cell(1, 3));
  show_analysis(f);
  await_text(f, "hand_tally", "0 of 1 won\nLeft out: 1 abandoned");

  MwLevel edited = *level_in_view(f);
  edited.limit.amount++;
  mw_workspace_edit(workspace_of(f), &edited, NULL);
  await_text(f, "hand_tally", "No games yet");
  press("ctrl+z");
  click(f->window, "Analysis");
  await_text(f, "hand_rate", "0%");
}

static void test_a_failed_write_is_told(Fixture *f, gconstpointer unused) {
  open_levels(f, REDS_PUZZLE("blocked", 3));
  g_autoptr(GFile) folder = mw_logbook_folder(entry_in_view(f));
  g_autofree char *parent = g_path_get_dirname(g_file_peek_path(folder));
  g_assert_no_errno(g_mkdir_with_parents(parent, 0700));
  g_assert_true(g_file_set_contents(g_file_peek_path(folder), "in the way", -1, NULL));
  take_reds(start_playing_instantly(f));
  await(f->window, "Games cannot be logged");
  await_text(f, "counting", "Not counted: it is not in the log.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/logging/a-game-is-compared-watched-and-forgotten",
                  test_a_game_is_compared_watched_and_forgotten);
  add_window_test("/logging/only-a-game-left-midway-is-abandoned",
                  test_only_a_game_left_midway_is_abandoned);
  add_window_test("/logging/a-failed-write-is-told", test_a_failed_write_is_told);
  return g_test_run();
}
