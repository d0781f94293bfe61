/* Edits of many levels at once, and of what they inherit. */

#include "pack/fixtures.h"
#include "pack/settings.h"

#define LEVELS(list) PACK("'levels': [" list "]")
#define CELL "'cells': ['.']"

static MwDocument *new_document(void) {
  return mw_document_new(pack_from_json(LEVELS("{'id': 'a', " CELL
                                               "}, {'id': 'b', 'rules': {'refill': 'random'}, " CELL
                                               "}, {'id': 'c', " CELL "}, {'id': 'd', " CELL
                                               "}, {'id': 'e', " CELL "}")),
                         NULL, FALSE);
}

/* `places` is a string of digits. */
static GPtrArray *sheets_at(MwDocument *document, const char *places) {
  GPtrArray *sheets = mw_sheets_new(NULL);
  for (const char *place = places; *place; place++)
    g_ptr_array_add(sheets, g_object_ref(sheet_at(document, *place - '0')));
  return sheets;
}

static void assert_ids(MwDocument *document, const char *expected) {
  g_autoptr(GString) ids = g_string_new(NULL);
  for (guint i = 0; i < mw_document_count_levels(document); i++)
    g_string_append_printf(ids, i ? " %s" : "%s", mw_sheet_get_entry(sheet_at(document, i))->id);
  g_assert_cmpstr(ids->str, ==, expected);
}

static void test_list(void) {
  g_autoptr(MwDocument) document = new_document();
  g_autoptr(GPtrArray) some = sheets_at(document, "31");
  mw_document_move(document, some, 0);
  assert_ids(document, "b d a c e");
  mw_document_move(document, some, 99);
  mw_document_move(document, some, 3);
  assert_ids(document, "a c e b d");
  g_autoptr(GPtrArray) firsts = sheets_at(document, "20");
  g_autoptr(GPtrArray) copies = mw_document_duplicate(document, firsts);
  assert_ids(document, "a c e a-2 e-2 b d");
  g_autoptr(MwPack) excerpt = mw_document_extract(document, some);
  g_autoptr(GPtrArray) pasted = mw_document_insert_pack(document, 1, excerpt, NULL, NULL);
  assert_ids(document, "a b-2 d-2 c e a-2 e-2 b d");
  mw_document_delete(document, firsts);
  assert_ids(document, "b-2 d-2 c a-2 e-2 b d");
  g_assert_cmpint(undo_all(document), ==, 5);
  assert_ids(document, "a b c d e");
}

static void add_tag(MwEntry *entry, gconstpointer tag) {
  mw_entry_add_tag(entry, tag);
}

static void set_moves(MwEntry *entry, gconstpointer moves) {
  entry->level.limit.amount = GPOINTER_TO_INT(moves);
}

static void log_reveal(MwDocument *document, const MwChange *change, GString *log) {
  g_string_append_printf(log, "%s",
                         change->topic == MW_TOPIC_DETAILS ? " details:"
                         : change->topic == MW_TOPIC_BATCH ? " batch:"
                                                           : " list:");
  for (guint i = 0; i < change->sheets->len; i++)
    g_string_append(log, mw_sheet_get_entry(change->sheets->pdata[i])->id);
}

static void test_undo_tells_what_it_changed(void) {
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(MwDocument) document = new_document();
  g_autoptr(GPtrArray) ends = sheets_at(document, "04"), most = sheets_at(document, "0134");
  g_signal_connect(document, "reveal", G_CALLBACK(log_reveal), log);
  mw_document_edit_entries(document, ends, add_tag, "boss", NULL);
  mw_document_edit_entries(document, ends, add_tag, " boss ", NULL);
  mw_document_edit_entries(document, most, add_tag, "boss", NULL);
  mw_document_edit_entries(document, most, set_moves, GINT_TO_POINTER(7), NULL);
  g_ptr_array_unref(mw_document_duplicate(document, ends));
  mw_document_delete(document, ends);
  undo_all(document);
  g_assert_cmpstr(log->str, ==, " list:ae list:e batch:abde details:bd details:ae");
}

/* The drag's first value is one that a level has already. */
static void test_a_drag_over_mixed_levels_is_one_step(void) {
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(MwDocument) document = new_document();
  g_autoptr(GPtrArray) first = sheets_at(document, "0"), two = sheets_at(document, "01");
  mw_document_edit_entries(document, first, set_moves, GINT_TO_POINTER(7), NULL);
  mw_document_edit_entries(document, two, set_moves, GINT_TO_POINTER(7), "drag");
  mw_document_edit_entries(document, two, set_moves, GINT_TO_POINTER(8), "drag");
  g_signal_connect(document, "reveal", G_CALLBACK(log_reveal), log);
  undo_all(document);
  g_assert_cmpstr(log->str, ==, " batch:ba batch:a");
}

static void follow_defaults(MwEntry *entry, gconstpointer defaults) {
  mw_entry_inherit(entry, mw_group_mask(MW_GROUP_RULES), defaults);
}

static void test_defaults(void) {
  g_autoptr(MwDocument) document = new_document();
  const MwPack *pack = mw_document_get_pack(document);
  g_autofree char *before = pack_text(pack);
  MwSettings defaults = pack->defaults;
  defaults.rules.refill = MW_REFILL_CALM;
  mw_document_set_defaults(document, &defaults, NULL);
  g_assert_cmpint(level_in(document, 0)->settings.rules.refill, ==, MW_REFILL_CALM);
  g_assert_cmpuint(mw_pack_find_overrides(pack, mw_pack_entry(pack, 0)), ==, 0);
  /* It states what was the default before, and keeps that. */
  g_assert_cmpint(level_in(document, 1)->settings.rules.refill, ==, MW_REFILL_RANDOM);

  g_autoptr(GPtrArray) second = sheets_at(document, "1");
  mw_document_edit_entries(document, second, follow_defaults, &defaults, NULL);
  g_assert_cmpint(level_in(document, 1)->settings.rules.refill, ==, MW_REFILL_CALM);
  g_assert_cmpuint(mw_pack_find_overrides(pack, mw_pack_entry(pack, 1)), ==, 0);
  g_assert_cmpint(undo_all(document), ==, 2);
  assert_text(document, before);
}

static void test_ids(void) {
  g_autoptr(MwDocument) document = new_document();
  g_autoptr(GError) taken = NULL, invalid = NULL;
  g_assert_false(mw_document_set_id(document, sheet_at(document, 0), "b", &taken));
  assert_contains(taken->message, "“b” has this id");
  g_assert_false(mw_document_set_id(document, sheet_at(document, 0), "../x", &invalid));
  assert_contains(invalid->message, "cannot be an id");
  g_assert_true(mw_document_set_id(document, sheet_at(document, 0), "a", NULL));
  g_assert_false(mw_document_can_undo(document));
  g_assert_true(mw_document_set_id(document, sheet_at(document, 0), "first", NULL));
  assert_ids(document, "first b c d e");
}

static void test_replacing_keeps_sheets_by_id(void) {
  g_autoptr(MwDocument) document = new_document();
  MwSheet *third = sheet_at(document, 2);
  mw_document_replace(document, pack_from_json(LEVELS("{'id': 'c', 'name': 'New', " CELL
                                                      "}, {'id': 'x', " CELL "}")));
  assert_ids(document, "c x");
  g_assert_true(sheet_at(document, 0) == third);
  g_assert_cmpstr(mw_sheet_get_entry(third)->name, ==, "New");
  mw_document_undo(document);
  assert_ids(document, "a b c d e");
  g_assert_cmpstr(mw_sheet_get_entry(third)->name, ==, "");
}

static void test_undoing_a_replacement_shows_what_differs(void) {
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(MwDocument) document = new_document();
  g_signal_connect(document, "reveal", G_CALLBACK(log_reveal), log);
  MwPack *pack = mw_pack_snapshot(mw_document_get_pack(document));
  MwEntry *entry = mw_entry_copy(mw_pack_entry(pack, 1));
  entry->status = MW_FINAL;
  mw_pack_replace_entry(pack, 1, entry);
  g_ptr_array_remove_index(pack->entries, 3);
  mw_document_replace(document, pack);
  mw_document_undo(document);
  mw_document_redo(document);
  g_assert_cmpstr(log->str, ==, " list:bd list:b");
}

static void keep_change(MwDocument *document, const MwChange *change, MwChange *kept) {
  *kept = (MwChange){.aspects = change->aspects, .settings = change->settings};
}

static void assert_undo_changes(MwDocument *document, MwAspects aspects, MwSettingsMask settings) {
  MwChange change = {0};
  gulong handler = g_signal_connect(document, "reveal", G_CALLBACK(keep_change), &change);
  mw_document_undo(document);
  g_signal_handler_disconnect(document, handler);
  g_assert_cmphex(change.aspects, ==, aspects);
  g_assert_cmphex(change.settings, ==, settings);
}

static void inherit_all(MwEntry *entry, gconstpointer defaults) {
  mw_entry_inherit(entry, entry->stated, defaults);
}

static void test_undo_tells_which_fields(void) {
  g_autoptr(MwDocument) document = new_document();
  g_autoptr(GPtrArray) ends = sheets_at(document, "04");
  MwLevel level = mw_sheet_get_entry(sheet_at(document, 0))->level;
  level.settings.weights[MW_BLUE] = 7;
  MwSettingsMask blue = mw_setting_bit(mw_groups[MW_GROUP_COLORS].first + MW_BLUE);
  mw_document_edit_entries(document, ends, add_tag, "boss", NULL);
  mw_document_set_level(document, sheet_at(document, 0), &level, NULL);
  mw_document_set_defaults(document, &level.settings, NULL);
  mw_document_edit_entries(document, ends, inherit_all, &level.settings, NULL);
  mw_document_edit_entries(document, ends, set_moves, GINT_TO_POINTER(7), NULL);
  assert_undo_changes(document, MW_ASPECT_LIMIT, 0);
  assert_undo_changes(document, 0, mw_group_mask(MW_GROUP_COLORS));
  assert_undo_changes(document, 0, blue);
  assert_undo_changes(document, 0, blue);
  assert_undo_changes(document, MW_ASPECT_TAGS, 0);
}

static void test_status_and_tags_in_files(void) {
  g_autofree char *text =
      saved_text(LEVEL("'Status': ' Review', 'tags': [' a, b ', '', 'c', 'c']"));
  assert_contains(text, "\"status\": \"review\",\n");
  assert_contains(text, "\"tags\": [ \"a, b\", \"c\" ],\n");
  static const Refusal refusals[] = {
      {LEVEL("'status': 'done'"), "draft"},
      {LEVEL("'tags': 'boss'"), "tags"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/batch/list", test_list);
  g_test_add_func("/batch/undo-tells-what-it-changed", test_undo_tells_what_it_changed);
  g_test_add_func("/batch/a-drag-is-one-step", test_a_drag_over_mixed_levels_is_one_step);
  g_test_add_func("/batch/defaults", test_defaults);
  g_test_add_func("/batch/ids", test_ids);
  g_test_add_func("/batch/replacing-keeps-sheets-by-id", test_replacing_keeps_sheets_by_id);
  g_test_add_func("/batch/status-and-tags-in-files", test_status_and_tags_in_files);
  g_test_add_func("/batch/undoing-a-replacement", test_undoing_a_replacement_shows_what_differs);
  g_test_add_func("/batch/undo-tells-which-fields", test_undo_tells_which_fields);
  return g_test_run();
}
