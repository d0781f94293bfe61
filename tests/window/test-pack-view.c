/* The Pack view's grid and table, with real clicks. */
#include "app/pack/level-area.h"
#include "app/pack/level-cell.h"
#include "window/fixture.h"

#define LEVEL(id, members) "{'id': '" id "', 'name': " members "}"
/* clang-format off */
#define LEVELS                                                                                     \
  LEVEL("a", "'Zebra', 'cells': ['. .']") ","                                                      \
  LEVEL("b", "'Crème 草莓焦糖布丁蛋糕', 'cells': ['B1 .'], 'status': 'draft'") ","                  \
  LEVEL("c", "'Apple', 'cells': ['. .'], 'notes': 'More creme'") ","                               \
  LEVEL("d", "'Mango', 'cells': ['B1 .'], 'status': 'draft'") ","                                   \
  LEVEL("e", "'Berry', 'cells': ['. .'], 'colors': {'red': 1, 'blue': 1, 'green': 1}")
/* clang-format on */

static MwLevelArea *open_pack_view(Fixture *f, const char *levels) {
  open_levels(f, levels);
  press("ctrl+3");
  await(f->window, "MwLevelCell");
  return await(f->window, "MwLevelArea");
}

static gboolean spells(const GPtrArray *sheets, const char *letters) {
  for (guint i = 0; i < sheets->len; i++)
    if (*mw_sheet_get_entry(sheets->pdata[i])->id != *letters++)
      return FALSE;
  return !*letters;
}

static gboolean has_selected(Fixture *f, const char *letters) {
  return spells(mw_workspace_get_selection(workspace_of(f)), letters);
}

static MwSheet *sheet_on_screen(MwLevelArea *area, guint row) {
  MwSlots slots = mw_level_area_get_slots(area);
  GdkRectangle place = mw_slots_place(&slots, row);
  GtkWidget *cell = gtk_widget_pick(GTK_WIDGET(area), place.x + 20, place.y + 15, 0);
  return MW_IS_LEVEL_CELL(cell) ? mw_level_cell_get_sheet(MW_LEVEL_CELL(cell)) : NULL;
}

/* What is on the screen, in reading order, by the first letters of the ids. */
static gboolean shows(MwLevelArea *area, const char *letters) {
  g_autoptr(GPtrArray) sheets = g_ptr_array_new();
  for (MwSheet *sheet; (sheet = sheet_on_screen(area, sheets->len));)
    g_ptr_array_add(sheets, sheet);
  return spells(sheets, letters);
}

/* At a share of the way across it and down it. */
static void point_at_row(MwLevelArea *area, guint row, double share) {
  MwSlots slots = mw_level_area_get_slots(area);
  GdkRectangle place = mw_slots_place(&slots, row);
  point_at(area, place.x + share * place.width, place.y + share * place.height);
}

static void click_row(MwLevelArea *area, guint row, const char *command) {
  point_at_row(area, row, 0.5);
  mouse(command);
}

static void hold_row_over(MwLevelArea *area, guint from, guint to, double share) {
  click_row(area, from, "mousedown 1");
  point_at_row(area, to, share);
}

static void drag_row(MwLevelArea *area, guint from, guint to, double share) {
  hold_row_over(area, from, to, share);
  mouse("mouseup 1");
}

static void choose(gpointer within, const char *item) {
  click(await(within, "GtkPopoverMenu"), item);
}

static void test_sorting(Fixture *f, gconstpointer unused) {
  MwLevelArea *area = open_pack_view(f, LEVELS);
  click(f->window, "show_table");
  click(area, "Sort by Name");
  wait_until(shows(area, "cebda"));
  mouse("click 1");
  wait_until(shows(area, "adbec"));

  drag_row(area, 0, 3, 0.8);
  await(f->window, "Levels can be dragged only in the pack’s own order");
  click(await(f->window, "AdwToastWidget"), "Sort by Number");
  wait_until(shows(area, "abcde"));
  g_assert_false(is_modified(f));

  click_row(area, 3, "click --repeat 2 --delay 30 1");
  await(f->window, "canvas");
  g_assert_true(has_selected(f, "d"));
}

static void test_search(Fixture *f, gconstpointer unused) {
  MwLevelArea *area = open_pack_view(f, LEVELS);
  press("ctrl+f");
  type_text("CREME");
  await(f->window, "2 of 5 levels");
  wait_until(shows(area, "bc"));
  press("Return ctrl+a Delete");
  assert_ids(f, "a d e");
  await(f->window, "No Level Matches");
  press("Delete ctrl+d");
  assert_ids(f, "a d e");
  click(f->window, "show_all");
  wait_until(shows(area, "ade"));
  g_assert_cmpstr(gtk_editable_get_text(await(await(f->window, "MwFilterBar"), "search")), ==, "");
}

static void test_filters(Fixture *f, gconstpointer unused) {
  MwLevelArea *area = open_pack_view(f, LEVELS);
  gpointer bar = await(f->window, "MwFilterBar");
  press("ctrl+shift+Page_Down");
  click(bar, "filters");
  choose(bar, "Status");
  choose(bar, "Draft");
  wait_until(shows(area, "bd"));
  g_assert_true(has_selected(f, ""));

  press("ctrl+z");
  wait_until(shows(area, "abcde"));
  g_assert_null(look_for(bar, "Remove the Filter"));

  click(bar, "filters");
  choose(bar, "Overrides the Defaults");
  wait_until(shows(area, "e"));
  click(bar, "Remove the Filter “Overrides”");
  wait_until(shows(area, "abcde"));

  click(bar, "mechanics");
  click(bar, "Show the 2 levels with “Crate”");
  wait_until(shows(area, "bd"));
  click(bar, "Remove the Filter “Crate”");
  wait_until(shows(area, "abcde"));
  click(bar, "mechanics");
  GtkLabel *name = await(await(bar, "Go to level 2"), "GtkLabel");
  g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(name)));
  click(bar, "Go to level 2");
  wait_until(has_selected(f, "b"));
}

static void test_reordering(Fixture *f, gconstpointer unused) {
  MwLevelArea *area = open_pack_view(f, LEVELS);
  click_row(area, 2, "keydown ctrl click 1 keyup ctrl");
  g_assert_true(has_selected(f, "ac"));
  hold_row_over(area, 0, 3, 0.8);
  await(f->window, "Move 2 levels");
  press("Escape");
  mouse("mouseup 1");
  assert_ids(f, "a b c d e");

  drag_row(area, 2, 3, 0.8);
  assert_ids(f, "b d a c e");
  press("ctrl+m");
  await_dialog(f->window);
  press("4 Return");
  wait_until(shows(area, "bdeac"));
}

/* An undo selects other levels, which the drop would then move. */
static void test_a_drag_moves_only_what_it_took(Fixture *f, gconstpointer unused) {
  MwLevelArea *area = open_pack_view(f, LEVELS);
  press("End ctrl+shift+Page_Up");
  wait_until(shows(area, "abced"));
  hold_row_over(area, 0, 1, 0.8);
  await(f->window, "Move 1 level");
  press("ctrl+z");
  mouse("mouseup 1");
  assert_ids(f, "a b c d e");

  click_row(area, 0, "keydown ctrl click 1 keyup ctrl");
  click_row(area, 4, "keydown ctrl mousedown 1 keyup ctrl");
  point_at_row(area, 2, 0.8);
  mouse("mouseup 1");
  g_assert_true(has_selected(f, "a"));
  assert_ids(f, "a b c d e");
}

/* As when the file is read again. */
static void test_a_question_goes_with_its_levels(Fixture *f, gconstpointer unused) {
  open_pack_view(f, LEVELS);
  press("ctrl+m");
  await_dialog(f->window);
  mw_document_delete(document_of(f), mw_workspace_get_selection(workspace_of(f)));
  wait_until(!current_dialog(f->window));
  assert_ids(f, "b c d e");
}

static void test_the_last_level_goes_and_returns(Fixture *f, gconstpointer unused) {
  MwLevelArea *area = open_pack_view(f, LEVEL("a", "'<b>&', 'cells': ['. .']"));
  press("ctrl+m End ctrl+x");
  assert_ids(f, "");
  press("ctrl+z ctrl+3");
  wait_until(gtk_widget_get_mapped(GTK_WIDGET(area)) && shows(area, "a"));
  press("ctrl+v");
  wait_until(shows(area, "aa"));
}

static void test_scrolling_at_the_edge(Fixture *f, gconstpointer unused) {
  g_autoptr(GString) levels = g_string_new(LEVELS);
  for (int i = 0; i < 40; i++)
    g_string_append_printf(levels, "," LEVEL("x%d", "'', 'cells': ['.']"), i);
  MwLevelArea *area = open_pack_view(f, levels->str);
  MwSheet *first = mw_workspace_get_sheet(workspace_of(f));
  click(f->window, "show_table");
  click_row(area, 0, "mousedown 1");
  point_at(area, 100, gtk_widget_get_height(GTK_WIDGET(area)) + 20);
  wait_until(sheet_on_screen(area, 44));
  mouse("mouseup 1");
  wait_until(sheet_on_screen(area, 44) == first);
  press("ctrl+z");
  wait_until(sheet_on_screen(area, 0) == first);
}

static void test_duplicate_and_delete(Fixture *f, gconstpointer unused) {
  MwLevelArea *area = open_pack_view(f, LEVELS);
  click_row(area, 1, "click 1");
  click_row(area, 2, "keydown shift click 1 keyup shift");
  click(f->window, "duplicate_levels");
  g_assert_cmpuint(mw_document_count_levels(document_of(f)), ==, 7);
  press("ctrl+z Home Right shift+Right shift+Right");
  g_assert_true(has_selected(f, "bcd"));
  click(f->window, "delete_levels");
  assert_ids(f, "a e");
  await(f->window, "Deleted 3 levels");
  click(await(f->window, "AdwToastWidget"), "Undo");
  wait_until(shows(area, "abcde"));
  g_assert_true(has_selected(f, "bcd"));
  g_assert_false(is_modified(f));
}

static void test_copying(Fixture *f, gconstpointer unused) {
  MwLevelArea *area = open_pack_view(f, LEVELS);
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(f->window));
  click_row(area, 1, "click 3");
  choose(f->window, "Copy to Pack");
  choose(f->window, "New Pack");
  wait_until(g_list_length(gtk_application_get_windows(application)) == 2);
  GList *windows = gtk_application_get_windows(application);
  Fixture other = {windows->data == f->window ? windows->next->data : windows->data};
  assert_ids(&other, "b");
  g_assert_true(is_modified(&other));

  focus_window(other.window);
  click(other.window, "more");
  choose(other.window, "Copy to Pack");
  choose(other.window, "Test");
  wait_until(shows(area, "abcdeb"));

  focus_window(f->window);
  press("Home shift+Right ctrl+x");
  focus_window(other.window);
  click_row(await(other.window, "MwLevelArea"), 0, "click 1");
  press("ctrl+v");
  await(other.window, "Pasted 2 levels");
  const MwPack *pack = mw_document_get_pack(mw_window_get_document(other.window));
  g_assert_cmpstr(mw_pack_entry(pack, 1)->name, ==, "Zebra");
  g_assert_cmpint(mw_pack_entry(pack, 2)->status, ==, MW_DRAFT);

  put_on_clipboard("Milk and eggs");
  press("ctrl+v");
  assert_told(&other, "no levels");
  driver_close(other.window);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/pack-view/sorting", test_sorting);
  add_window_test("/pack-view/search", test_search);
  add_window_test("/pack-view/filters", test_filters);
  add_window_test("/pack-view/reordering", test_reordering);
  add_window_test("/pack-view/a-drag-moves-only-what-it-took", test_a_drag_moves_only_what_it_took);
  add_window_test("/pack-view/a-question-goes-with-its-levels",
                  test_a_question_goes_with_its_levels);
  add_window_test("/pack-view/the-last-level-goes-and-returns",
                  test_the_last_level_goes_and_returns);
  add_window_test("/pack-view/scrolling-at-the-edge", test_scrolling_at_the_edge);
  add_window_test("/pack-view/duplicate-and-delete", test_duplicate_and_delete);
  add_window_test("/pack-view/copying", test_copying);
  return run_without_bots();
}
