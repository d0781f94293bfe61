/* What an old release kept in the user's folders is found where it lies, and read whole. */

#include "app/files/memory.h"
#include "app/map/identity.h"
#include "app/playlog/logbook.h"
#include "compat/frozen.h"
#include "export/choices.h"
#include "pack/pack-file.h"
#include "pack/recovery.h"
#include "support/user-folder.h"

#define PACK_URI "file:///home/ada/" FROZEN_PACK

static void restore_user_folder(void) {
  g_autoptr(GFile) folder = g_file_new_for_path(g_get_user_data_dir());
  empty_user_folder();
  copy_frozen("user", folder);
}

static void test_progress(void) {
  restore_user_folder();
  g_autoptr(MwScorecard) blank = mw_scorecard_new("", PACK_URI);
  g_autoptr(GFile) file = mw_find_progress_file(blank);
  g_autoptr(GError) error = NULL;
  g_autoptr(MwScorecard) card = mw_scorecard_load(file, &error);
  g_assert_no_error(error);
  g_autoptr(GBytes) bytes = mw_scorecard_print(card);
  assert_same_bytes(bytes, file);
}

static void assert_game_saves_alike(const MwLoggedGame *game, GFile *folder) {
  g_assert_true(mw_logged_game_save(game, scratch("games"), NULL));
  g_autoptr(GFile) saved = mw_logged_game_file(scratch("games"), game->id);
  g_autoptr(GFile) old = mw_logged_game_file(folder, game->id);
  g_autoptr(GBytes) bytes = g_file_load_bytes(saved, NULL, NULL, NULL);
  assert_same_bytes(bytes, old);
}

static void test_game_log(void) {
  restore_user_folder();
  g_autoptr(MwPack) pack = frozen_pack(FROZEN_PACK);
  g_autoptr(MwLogbook) book = mw_logbook_read(mw_pack_find(pack, "timed"));
  g_assert_cmpint(book->unread, ==, 0);
  g_assert_cmpint(book->wins, ==, 1);
  g_assert_cmpint(book->assisted, ==, 1);
  g_assert_cmpint(book->abandoned, ==, 1);
  for (guint i = 0; i < book->games->len; i++) {
    g_autofree char *assists = mw_logged_game_describe_assists(book->games->pdata[i]);
    g_assert_null(strstr(assists, "other"));
    assert_game_saves_alike(book->games->pdata[i], book->folder);
  }
}

static void test_recovery_copy(void) {
  restore_user_folder();
  g_autoptr(GPtrArray) copies = mw_recovery_claim_abandoned();
  g_assert_cmpuint(copies->len, ==, 1);
  GFile *file = mw_recovery_get_file(copies->pdata[0]);
  g_autoptr(MwLoaded) loaded = load_file(file);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  g_autoptr(GBytes) pack_bytes = mw_pack_print(loaded->pack);
  assert_same_bytes(pack_bytes, file);

  g_autoptr(MwRecoveryNote) note = mw_recovery_read_note(copies->pdata[0]);
  g_assert_nonnull(note);
  g_assert_cmpstr(note->name, ==, "Draft 草稿");
  g_assert_cmpstr(note->level, ==, "level-3");
  g_assert_cmpstr(g_file_peek_path(note->ties->file), ==, "/home/ada/draft.mwpack");
  g_autoptr(GBytes) draft = g_bytes_new_static("draft", strlen("draft"));
  g_autofree char *fingerprint = mw_fingerprint_bytes(draft);
  g_assert_cmpstr(note->ties->fingerprint, ==, fingerprint);
  g_assert_true(note->ties->has_comments);
  g_assert_cmpuint(note->ties->sources->len, ==, 1);
}

static void test_export_choices(void) {
  restore_user_folder();
  g_autoptr(GFile) file = g_file_new_for_uri(PACK_URI);
  g_autoptr(MwDocument) document = mw_document_new(frozen_pack(FROZEN_PACK), file, FALSE);
  const MwExportChoices *choices = mw_export_choices_of(document);
  g_assert_nonnull(choices->folder);
  g_assert_cmpstr(g_file_peek_path(choices->folder), ==, "/home/ada/game/levels");
  g_assert_cmpstr(choices->format->name, ==, "candy-kit");
  g_assert_true(choices->vectors && choices->art && choices->on_save);
}

static void test_settings(void) {
  g_autoptr(GKeyFile) old = g_key_file_new();
  g_assert_true(g_key_file_load_from_file(old, g_file_peek_path(frozen("user/settings.ini")),
                                          G_KEY_FILE_NONE, NULL));
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(mw_memory_get_settings(), "settings-schema", &schema, NULL);
  const char *id = g_settings_schema_get_id(schema);
  g_auto(GStrv) names = g_key_file_get_keys(old, id, NULL, NULL);
  g_assert_nonnull(names);
  for (char **name = names; *name; name++) {
    g_autoptr(GSettingsSchemaKey) key = g_settings_schema_get_key(schema, *name);
    g_autofree char *text = g_key_file_get_value(old, id, *name, NULL);
    g_autoptr(GVariant) value = g_variant_parse(NULL, text, NULL, NULL, NULL);
    g_assert_true(g_variant_is_of_type(value, g_settings_schema_key_get_value_type(key)));
    g_assert_true(g_settings_schema_key_range_check(key, value));
  }
}

int main(int argc, char **argv) {
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/compat/progress", test_progress);
  g_test_add_func("/compat/game-log", test_game_log);
  g_test_add_func("/compat/recovery-copy", test_recovery_copy);
  g_test_add_func("/compat/export-choices", test_export_choices);
  g_test_add_func("/compat/settings", test_settings);
  return run_with_user_folder();
}
