/* Edits, undo and redo. */

#include "engine/paint.h"
#include "pack/fixtures.h"
#include "support/sketch.h"

static MwDocument *new_document(void) {
  return mw_document_new(
      pack_from_json(PACK("'defaults': {'rules': {'refill': 'calm'}}, 'levels': ["
                          "{'id': 'a', 'name': 'Well', 'cells': ['. . . .']},"
                          "{'id': 'b', 'cells': ['.'], 'goals': [{'kind': 'jelly', 'x': 1},"
                          "{'kind': 'score', 'amount': 5, 'y': 2}]}]")),
      NULL, FALSE);
}

static char *document_text(MwDocument *document) {
  return pack_text(mw_document_get_pack(document));
}

static void paint(MwDocument *document, MwSheet *sheet, int col, MwThing thing,
                  const char *gesture) {
  MwLevel level = mw_sheet_get_entry(sheet)->level;
  mw_layout_paint(&level.layout, mw_cell(0, col), MW_LAYER_CONTENT, mw_item(thing));
  mw_document_set_level(document, sheet, &level, gesture);
}

static void assert_cells(MwSheet *sheet, const char *expected) {
  assert_layer(&mw_sheet_get_entry(sheet)->level.layout, MW_LAYER_CONTENT, expected);
}

static void test_gestures(void) {
  g_autoptr(MwDocument) document = new_document();
  MwSheet *sheet = sheet_at(document, 0);
  paint(document, sheet, 0, MW_HOLE, "stroke");
  paint(document, sheet, 1, MW_HOLE, "stroke");
  mw_document_end_gesture(document);
  paint(document, sheet, 2, MW_HOLE, "stroke");
  mw_document_undo(document);
  assert_cells(sheet, "# # . .");
  paint(document, sheet, 3, MW_HOLE, "stroke");
  g_assert_false(mw_document_can_redo(document));
  paint(document, sheet_at(document, 1), 0, MW_HOLE, "stroke");
  paint(document, sheet, 0, MW_STONE, NULL);
  paint(document, sheet, 1, MW_STONE, NULL);
  g_assert_cmpint(undo_all(document), ==, 5);
  assert_cells(sheet, ". . . .");
}

static void test_many_levels_are_one_step(void) {
  g_autoptr(MwDocument) document = new_document();
  g_autofree char *before = document_text(document);
  MwLevel levels[2];
  MwLevelEdit edits[2];
  for (guint i = 0; i < 2; i++) {
    edits[i] = (MwLevelEdit){sheet_at(document, i), &levels[i]};
    levels[i] = mw_sheet_get_entry(edits[i].sheet)->level;
  }
  mw_document_set_levels(document, edits, 2);
  g_assert_false(mw_document_can_undo(document));

  levels[0].limit.amount = 7;
  levels[1].settings.weights[MW_RED] = 35;
  mw_document_set_levels(document, edits, 2);
  g_autofree char *after = document_text(document);
  g_assert_true(g_pattern_match_simple("*\"amount\": 7*\"red\": 35*", after));
  g_assert_cmpint(undo_all(document), ==, 1);
  g_autofree char *undone = document_text(document);
  g_assert_cmpstr(undone, ==, before);
  mw_document_redo(document);
  g_autofree char *redone = document_text(document);
  g_assert_cmpstr(redone, ==, after);
}

static void test_no_change_is_no_step(void) {
  g_autoptr(MwDocument) document = new_document();
  g_autoptr(MwPack) empty = mw_pack_new("");
  MwSheet *sheet = sheet_at(document, 0);
  paint(document, sheet, 0, MW_PIECE, NULL);
  mw_document_rename_level(document, sheet, "Well", NULL);
  mw_document_rename_pack(document, "", NULL);
  move_level(document, sheet, 0);
  g_assert_null(append_pack(document, empty, NULL, NULL));
  g_assert_false(mw_document_can_undo(document));
}

static void test_modified_mark(void) {
  g_autoptr(MwDocument) document = new_document();
  MwSheet *sheet = sheet_at(document, 0);
  g_assert_false(mw_document_is_modified(document));
  paint(document, sheet, 0, MW_HOLE, "stroke");
  g_assert_true(mw_document_save(document, scratch("saved"), NULL));
  g_assert_true(g_file_equal(mw_document_get_file(document), scratch("saved")));
  paint(document, sheet, 1, MW_HOLE, "stroke");
  g_assert_true(mw_document_is_modified(document));
  mw_document_undo(document);
  g_assert_false(mw_document_is_modified(document));
  mw_document_undo(document);
  g_assert_true(mw_document_is_modified(document));

  /* As many steps as at the save, but other ones. */
  paint(document, sheet, 2, MW_HOLE, NULL);
  g_assert_true(mw_document_is_modified(document));
}

static void test_failed_save_changes_nothing(void) {
  g_autoptr(MwDocument) document = mw_document_new(mw_pack_new("Imported"), NULL, TRUE);
  g_autoptr(GFile) nowhere = g_file_get_child(scratch("absent"), "pack");
  g_assert_false(mw_document_save(document, nowhere, NULL));
  g_assert_true(mw_document_is_modified(document));
  g_assert_null(mw_document_get_file(document));
}

static void test_ids_and_names(void) {
  g_autoptr(MwDocument) document = new_document();
  MwSheet *original = sheet_at(document, 0);
  MwSheet *copy = duplicate_level(document, original);
  MwSheet *copy_of_copy = duplicate_level(document, copy);
  g_assert_cmpuint(mw_document_find(document, copy_of_copy), ==, 2);
  g_assert_cmpstr(mw_sheet_get_entry(copy)->name, ==, "Well (2)");
  g_assert_cmpstr(mw_sheet_get_entry(copy_of_copy)->name, ==, "Well (3)");
  mw_document_rename_level(document, copy, "Other", NULL);
  move_level(document, copy, 3);
  g_assert_cmpstr(mw_sheet_get_entry(sheet_at(document, 3))->id, ==, "well-2");

  MwLevel level = sketch_level(".");
  MwSheet *added = mw_document_add(document, 0, &level, "A");
  g_assert_cmpstr(mw_sheet_get_entry(added)->id, ==, "a-2");
}

static void test_inherited_settings(void) {
  g_autoptr(MwDocument) document = new_document();
  MwLevel level = sketch_level(".");
  MwSheet *added = mw_document_add(document, 0, &level, "New");
  level = mw_sheet_get_entry(added)->level;
  g_assert_cmpint(level.settings.rules.refill, ==, MW_REFILL_CALM);
  g_assert_cmpuint(mw_sheet_get_entry(added)->stated, ==, 0);
  level.settings.rules.diagonal = FALSE;
  mw_document_set_level(document, added, &level, NULL);

  g_autoptr(MwPack) other = pack_from_json(LEVEL(""));
  MwSheet *appended = append_pack(document, other, NULL, NULL);
  g_assert_cmpstr(mw_sheet_get_entry(appended)->id, ==, "a-2");
  g_autofree char *text = document_text(document);
  assert_contains(text, "'rules': { 'diagonal': false }");
  assert_contains(text, "'rules': { 'refill': 'random' }");
}

static void test_unknown_keys_follow_their_goal(void) {
  g_autoptr(MwDocument) document = new_document();
  MwSheet *sheet = sheet_at(document, 1);
  MwLevel level = mw_sheet_get_entry(sheet)->level;
  level.goals[0] = mw_score_goal(6);
  level.n_goals = 1;
  mw_document_set_level(document, sheet, &level, NULL);
  g_autofree char *text = document_text(document);
  assert_contains(text, "'goals': [ { 'kind': 'score', 'amount': 6, 'y': 2 } ]");
}

static void log_change(GObject *emitter, GString *log) {
  g_string_append(log, MW_IS_SHEET(emitter) ? "sheet " : "document ");
}

static void log_reveal(MwDocument *document, const MwChange *change, GString *log) {
  for (guint i = 0; i < change->sheets->len; i++)
    g_string_append_printf(log, "reveal-%s ", mw_sheet_get_entry(change->sheets->pdata[i])->id);
}

static void test_signals(void) {
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(MwDocument) document = new_document();
  MwSheet *sheet = sheet_at(document, 0);
  g_signal_connect(sheet, "changed", G_CALLBACK(log_change), log);
  g_signal_connect(document, "changed", G_CALLBACK(log_change), log);
  g_signal_connect(document, "reveal", G_CALLBACK(log_reveal), log);
  paint(document, sheet, 0, MW_HOLE, NULL);
  mw_document_undo(document);
  g_assert_cmpstr(log->str, ==, "sheet document sheet document reveal-a ");

  g_string_truncate(log, 0);
  delete_level(document, sheet);
  g_assert_cmpuint(mw_document_find(document, sheet), ==, G_MAXUINT);
  mw_document_undo(document);
  g_assert_true(sheet_at(document, 0) == sheet);
  mw_document_redo(document);
  g_assert_cmpstr(log->str, ==, "document document reveal-a document reveal-b ");
}

static void count_call(int *calls) {
  ++*calls;
}

/* This is what keeps a stroke as cheap in a large pack as in a small one. */
static void test_a_stroke_touches_one_level(void) {
  g_autoptr(MwDocument) document = new_document();
  MwSheet *other = sheet_at(document, 1);
  g_autoptr(MwEntry) before = mw_entry_ref(mw_sheet_get_entry(other));
  int calls = 0;
  g_signal_connect_swapped(document, "items-changed", G_CALLBACK(count_call), &calls);
  g_signal_connect_swapped(other, "changed", G_CALLBACK(count_call), &calls);
  paint(document, sheet_at(document, 0), 0, MW_HOLE, "stroke");
  paint(document, sheet_at(document, 0), 1, MW_HOLE, "stroke");
  mw_document_undo(document);
  g_assert_cmpint(calls, ==, 0);
  g_assert_true(mw_sheet_get_entry(other) == before);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/gestures", test_gestures);
  g_test_add_func("/document/many-levels-are-one-step", test_many_levels_are_one_step);
  g_test_add_func("/document/no-change-is-no-step", test_no_change_is_no_step);
  g_test_add_func("/document/modified-mark", test_modified_mark);
  g_test_add_func("/document/failed-save-changes-nothing", test_failed_save_changes_nothing);
  g_test_add_func("/document/ids-and-names", test_ids_and_names);
  g_test_add_func("/document/inherited-settings", test_inherited_settings);
  g_test_add_func("/document/unknown-keys-follow-their-goal", test_unknown_keys_follow_their_goal);
  g_test_add_func("/document/signals", test_signals);
  g_test_add_func("/document/a-stroke-touches-one-level", test_a_stroke_touches_one_level);
  return g_test_run();
}
