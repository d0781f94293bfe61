/* Old packs, themes and exports open whole, and a new export holds all that the old one did. */

#include "compat/frozen.h"
#include "compat/holding.h"
#include "export/theme-file.h"
#include "export/vector-checks.h"
#include "pack/fingerprint.h"
#include "pack/pack-file.h"

static void test_pack_saves_to_the_same_bytes(void) {
  g_autoptr(MwPack) pack = frozen_pack(FROZEN_PACK);
  g_autoptr(GBytes) bytes = mw_pack_print_for(pack, frozen(FROZEN_PACK));
  assert_same_bytes(bytes, frozen(FROZEN_PACK));
}

static void assert_fingerprints(const char *path, const char *recorded_as) {
  JsonObject *old =
      json_object_get_object_member(read_object(frozen("fingerprints.json")), recorded_as);
  g_autoptr(MwPack) pack = frozen_pack(path);
  g_assert_cmpuint(pack->entries->len, ==, json_object_get_size(old));
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    MwFingerprint fingerprint = mw_level_fingerprint(&entry->level);
    g_assert_cmpstr(fingerprint.text, ==, text_of(old, entry->id));
  }
}

static void test_levels_keep_ids_and_fingerprints(void) {
  assert_fingerprints(FROZEN_PACK, FROZEN_PACK);
  assert_fingerprints("by-hand.mwpack", "by-hand.mwpack");
  assert_fingerprints("export", FROZEN_PACK);
}

static void assert_theme_opens(const char *path) {
  g_autoptr(MwPack) pack = frozen_pack(FROZEN_PACK);
  g_autoptr(MwLoadedTheme) loaded = mw_theme_load(frozen(path), pack->things);
  g_assert_cmpuint(loaded->problems->len, ==, 0);
  g_assert_cmpuint(mw_theme_count_sprites(loaded->theme), ==,
                   length_of(read_object(frozen(path)), "sprites"));
}

static void test_themes_open(void) {
  assert_theme_opens("theme/theme.json");
  assert_theme_opens("export/sprites.atlas.json");
}

/* Bots choose the games of vectors, and the art may be redrawn. */
static Leeway leeway_of(const char *name) {
  static const char *const of_vectors[] = {"games", "stacks", "streams", NULL};
  static const char *const of_art[] = {"*width", "*height", "*.x", "*.y", "timings", NULL};
  static const char *const of_others[] = {"files.*.sha256", NULL};
  static const char *const growing[] = {"things", "files", "sprites", NULL};
  if (g_str_has_suffix(name, ".vectors.json"))
    return (Leeway){of_vectors, growing};
  return (Leeway){g_str_has_suffix(name, ".atlas.json") ? of_art : of_others, growing};
}

static void test_new_export_holds_the_old(void) {
  g_autoptr(MwPack) pack = frozen_pack(FROZEN_PACK);
  g_autoptr(GPtrArray) files = export_as(pack, with_everything);
  g_autoptr(GPtrArray) names = list_files(frozen("export"));
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autoptr(GFile) old = g_file_get_child(frozen("export"), name);
    if (g_str_has_suffix(name, ".json"))
      assert_holds(name, read_exported("%s", name), read_object(old), leeway_of(name));
  }
}

/* An export removes only the files that it knows for its own. */
static void assert_old_export_is_replaced(const char *folder, const char *format, guint stale) {
  copy_frozen(folder, scratch(folder));
  g_autoptr(MwPack) pack = pack_from_json(LEVEL("'name': 'New'"));
  MwExportOptions options = {mw_format_for_export(format, NULL)};
  g_autoptr(GError) error = NULL;
  g_autoptr(MwExported) exported = mw_export(pack, scratch(folder), &options, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(exported->removed->len, ==, stale);
}

static void test_old_exports_are_brought_up_to_date(void) {
  guint listed = length_of(read_object(frozen("export/index.json")), "files");
  assert_old_export_is_replaced("export", "json", listed);
  assert_old_export_is_replaced("cookie-crunch", "cookie-crunch", 1);
}

static void replay_game(JsonObject *vectors, JsonObject *record, const MwLevel *level) {
  g_autofree MwStage *stage = g_new(MwStage, 1);
  MwGame game;
  mw_stage_compile(stage, level);
  mw_game_start(&game, stage, int_of(record, "seed"));
  assert_vector_state(vectors, json_object_get_object_member(record, "opening"), level,
                      snapshot_of_game(&game));
  for (guint i = 0; i < length_of(record, "moves"); i++) {
    JsonObject *move = element_of(record, "moves", i);
    MwMove made = read_vector_move(move, &level->layout);
    g_assert_cmpint(mw_game_play(&game, made, NULL), ==, MW_MOVE_MADE);
    assert_vector_state(vectors, json_object_get_object_member(move, "after"), level,
                        snapshot_of_game(&game));
  }
}

static void test_old_vectors_play_alike(void) {
  g_autoptr(MwPack) pack = frozen_pack(FROZEN_PACK);
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    g_autofree char *path = g_strdup_printf("export/%s.vectors.json", entry->id);
    JsonObject *vectors = read_object(frozen(path));
    for (guint game = 0; game < length_of(vectors, "games"); game++)
      replay_game(vectors, element_of(vectors, "games", game), &entry->level);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/compat/pack-saves-to-the-same-bytes", test_pack_saves_to_the_same_bytes);
  g_test_add_func("/compat/levels-keep-ids-and-fingerprints",
                  test_levels_keep_ids_and_fingerprints);
  g_test_add_func("/compat/themes-open", test_themes_open);
  g_test_add_func("/compat/new-export-holds-the-old", test_new_export_holds_the_old);
  g_test_add_func("/compat/old-exports-are-brought-up-to-date",
                  test_old_exports_are_brought_up_to_date);
  g_test_add_func("/compat/old-vectors-play-alike", test_old_vectors_play_alike);
  return g_test_run();
}
