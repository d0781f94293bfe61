/* The key "theme" leads to the same file, wherever the pack goes. */

#include "pack/fixtures.h"
#include "pack/pack-file.h"
#include "pack/recovery.h"
#include "support/user-folder.h"

#define THEMED(path) PACK("'theme': " path ", 'levels': [{'id': 'a', 'cells': ['.']}]")

static void assert_leads_to(const MwPack *pack, const char *name) {
  g_assert_nonnull(pack->theme.index);
  g_assert_cmpstr(g_file_peek_path(pack->theme.index), ==, g_file_peek_path(scratch(name)));
}

static void assert_saved_as(const MwPack *pack, const char *name, const char *written) {
  save_pack(pack, scratch(name));
  g_autoptr(MwLoaded) reopened = load_file(scratch(name));
  g_assert_cmpstr(reopened->pack->theme.written, ==, written);
  g_assert_cmpuint(reopened->warnings->len, ==, 0);
}

static void test_saving(void) {
  g_autoptr(MwLoaded) loaded =
      load_file(write_json("game/a.mwpack", THEMED("'.\\\\art\\\\é.json'")));
  assert_leads_to(loaded->pack, "game/art/é.json");
  assert_saved_as(loaded->pack, "game/b.mwpack", ".\\art\\é.json");
  assert_saved_as(loaded->pack, "b.mwpack", "game/art/é.json");
  assert_saved_as(loaded->pack, "game/art/b.mwpack", "é.json");
  assert_saved_as(loaded->pack, "game-2/deep/b.mwpack", "../../game/art/é.json");
}

static void test_an_absolute_path_stays(void) {
  g_autoptr(MwLoaded) loaded = load_json(THEMED("'/absent/t.json'"));
  assert_saved_as(loaded->pack, "deep/b.mwpack", "/absent/t.json");
}

static void test_none(void) {
  g_autoptr(MwLoaded) empty = load_json(THEMED("' '"));
  g_autoptr(MwLoaded) null = load_json(THEMED("null"));
  assert_saved_as(empty->pack, "b.mwpack", NULL);
  assert_saved_as(null->pack, "b.mwpack", NULL);
  assert_all_refused(&(Refusal){THEMED("3"), "“theme”: This must be text"}, 1);
}

static void test_links(void) {
  write_json("game/art/t.json", "{}");
  write_json("game/levels/a.mwpack", THEMED("'../art/t.json'"));
  g_assert_true(g_file_make_symbolic_link(scratch("a.mwpack"), "game/levels/a.mwpack", NULL, NULL));
  g_assert_true(g_file_make_symbolic_link(scratch("short"), "game/levels", NULL, NULL));
  g_autoptr(MwLoaded) loaded = load_file(scratch("a.mwpack"));
  assert_leads_to(loaded->pack, "game/art/t.json");
  assert_saved_as(loaded->pack, "a.mwpack", "../art/t.json");
  assert_saved_as(loaded->pack, "short/b.mwpack", "../art/t.json");
  mw_theme_link_clear(&loaded->pack->theme);
  loaded->pack->theme.index = g_object_ref(write_json("short/t.json", "{}"));
  assert_saved_as(loaded->pack, "short/b.mwpack", "t.json");
}

/* As the first recovery copy is, where /home is a link. */
static void test_a_folder_to_be_made_behind_a_link(void) {
  g_autoptr(MwLoaded) loaded = load_file(write_json("var/home/a.mwpack", THEMED("'t.json'")));
  g_assert_true(g_file_make_symbolic_link(scratch("home"), "var/home", NULL, NULL));
  g_autoptr(GFile) copy = g_file_resolve_relative_path(scratch("home"), "state/new/b.mwpack");
  g_autoptr(GBytes) text = mw_pack_print_for(loaded->pack, copy);
  write_bytes("var/home/state/new/b.mwpack", g_bytes_get_data(text, NULL),
              (gssize)g_bytes_get_size(text));
  g_autoptr(MwLoaded) restored = load_file(copy);
  assert_leads_to(restored->pack, "var/home/t.json");
}

static void test_joined_packs(void) {
  GFile *files[] = {write_json("a.mwpack", LEVEL("'name': 'A'")),
                    write_json("game/b.mwpack", THEMED("'t.json'"))};
  g_autoptr(MwLoaded) loaded = mw_import(files, G_N_ELEMENTS(files), NULL, NULL);
  assert_saved_as(loaded->pack, "all.mwpack", "game/t.json");
}

static void test_recovery(void) {
  g_autoptr(MwLoaded) loaded = load_file(write_json("a.mwpack", THEMED("'art/t.json'")));
  g_autoptr(MwRecovery) copy = mw_recovery_new();
  g_autoptr(MwTies) ties = mw_ties_new(NULL);
  g_autoptr(MwRecoveryNote) note = mw_recovery_note_new("A", NULL, ties);
  g_assert_true(mw_recovery_write(copy, loaded->pack, note, NULL));
  g_autoptr(MwLoaded) restored = load_file(mw_recovery_get_file(copy));
  mw_recovery_discard(copy);
  assert_saved_as(restored->pack, "a.mwpack", "art/t.json");
}

static void test_undo(void) {
  g_autoptr(MwDocument) document =
      mw_document_new(pack_from_json(LEVEL("'name': 'A'")), NULL, FALSE);
  mw_document_set_theme(document, scratch("t.json"));
  mw_document_set_theme(document, scratch("t.json"));
  g_assert_cmpuint(mw_document_count_steps(document), ==, 1);
  mw_document_set_theme(document, NULL);
  assert_saved_as(mw_document_get_pack(document), "a.mwpack", NULL);
  mw_document_undo(document);
  assert_saved_as(mw_document_get_pack(document), "a.mwpack", "t.json");
  mw_document_undo(document);
  g_assert_null(mw_document_get_pack(document)->theme.index);
  g_assert_false(mw_document_is_modified(document));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/theme-link/saving", test_saving);
  g_test_add_func("/theme-link/an-absolute-path-stays", test_an_absolute_path_stays);
  g_test_add_func("/theme-link/none", test_none);
  g_test_add_func("/theme-link/links", test_links);
  g_test_add_func("/theme-link/a-folder-to-be-made-behind-a-link",
                  test_a_folder_to_be_made_behind_a_link);
  g_test_add_func("/theme-link/joined-packs", test_joined_packs);
  g_test_add_func("/theme-link/recovery", test_recovery);
  g_test_add_func("/theme-link/undo", test_undo);
  return run_with_user_folder();
}
