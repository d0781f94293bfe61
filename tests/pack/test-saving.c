/* What a save writes, and what it leaves when it cannot. */

#include "pack/fixtures.h"
#include "pack/random-packs.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static void test_layout_of_the_file(void) {
  g_autofree char *text = saved_text(
      PACK("'levels': [{'jelly': ['. . .', '1 2 .'], 'cells': ['# . r-', 'F2 . .'], 'id': 'well',"
           "'stars': [1, 2, 3], 'goals': [{'kind': 'jelly'}], 'rules': {'match': 'lines'},"
           "'colors': {'blue': 60, 'red': 100, 'cyan': 0}, 'name': 'Well'}],"
           "'defaults': {'scoring': {'base': 10}}, 'name': 'Example'"));
  g_autofree char *expected = with_quotes("{\n"
                                          "  'format': 'matchwright-pack',\n"
                                          "  'version': 1,\n"
                                          "  'rulesVersion': 1,\n"
                                          "  'name': 'Example',\n"
                                          "  'defaults': {\n"
                                          "    'scoring': { 'base': 10 }\n"
                                          "  },\n"
                                          "  'levels': [\n"
                                          "    {\n"
                                          "      'id': 'well',\n"
                                          "      'name': 'Well',\n"
                                          "      'limit': { 'kind': 'moves', 'amount': 30 },\n"
                                          "      'colors': { 'red': 100, 'blue': 60 },\n"
                                          "      'rules': { 'match': 'lines' },\n"
                                          "      'goals': [ { 'kind': 'jelly' } ],\n"
                                          "      'stars': [ 1, 2, 3 ],\n"
                                          "      'cells': [\n"
                                          "        '#  .  r-',\n"
                                          "        'F2 .  .'\n"
                                          "      ],\n"
                                          "      'jelly': [\n"
                                          "        '. . .',\n"
                                          "        '1 2 .'\n"
                                          "      ]\n"
                                          "    }\n"
                                          "  ]\n"
                                          "}\n");
  g_assert_cmpstr(text, ==, expected);
}

static void test_empty_things(void) {
  g_autofree char *no_levels = saved_text(PACK("'levels': []"));
  assert_contains(no_levels, "'levels': []");
  g_autofree char *only_holes = saved_text(PACK("'levels': [{'cells': ['# #']}]"));
  assert_contains(only_holes, "'# #'");
  g_autofree char *no_colors = saved_text(LEVEL("'colors': {'red': 0}"));
  assert_contains(no_colors, "'colors': {}");
}

static void test_unknown_keys_survive(void) {
  static const char *const kept[] = {
      "\n  'top': { 'a': [ 0.1, 2.0, -1e+300, 0.30000000000000004 ], '': null }",
      "\n  'sounds': [\n    { 'name': 'ice' }\n  ]",
      "'defaults': {\n    'rules': { 'hexagons': true },\n    'd': 1\n  }",
      "'limit': { 'kind': 'none', 'l': true }",
      "'colors': { 'red': 1, 'pink': 5 }",
      "'specialChance': { 'fish': 1 }",
      "'rules': { 'hexagons': false }",
      "'scoring': { 's': -9223372036854775807 }",
      "[ { 'kind': 'jelly', 'g': 1 }, { 'kind': 'jelly', 'g': 2 } ]",
      "'tunnels': [\n        { 'from': '0,0', 'to': '0,1' }\n      ]",
  };
  g_autofree char *text = saved_text(
      PACK("'top': {'a': [0.1, 2.0, -1e300, 0.30000000000000004], '': null},"
           "'sounds': [{'name': 'ice'}], 'defaults': {'d': 1, 'rules': {'hexagons': true}},"
           "'levels': [{'cells': ['. .'], 'limit': {'l': true, 'kind': 'none'},"
           "'colors': {'pink': 5, 'red': 1}, 'specialChance': {'fish': 1},"
           "'rules': {'hexagons': false}, 'scoring': {'s': -9223372036854775807},"
           "'goals': [{'kind': 'jelly', 'g': 1}, {'kind': 'jelly', 'g': 2}],"
           "'tunnels': [{'from': '0,0', 'to': '0,1'}]}]"));
  for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
    assert_contains(text, kept[i]);
}

static void test_random_packs(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_rand_int());
  for (int round = 0; round < 200; round++) {
    g_autoptr(MwPack) pack = random_pack(rand);
    GFile *file = scratch("random.mwpack");
    save_pack(pack, file);
    g_autoptr(MwLoaded) loaded = load_file(file);
    assert_same_levels(pack, loaded->pack);
    g_assert_cmpuint(loaded->warnings->len, ==, 0);
    g_autofree char *saved = read_text(file);
    g_autofree char *again = pack_text(loaded->pack);
    g_assert_cmpstr(again, ==, saved);
    g_file_delete(file, NULL, NULL);
  }
}

static void assert_save_fails(const MwPack *pack, GFile *file, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_false(mw_save(pack, file, &error));
  assert_contains(error->message, g_file_peek_path(file));
  assert_contains(error->message, cause);
}

static void assert_holds(GFile *file, const char *expected) {
  g_autofree char *text = read_text(file);
  g_assert_cmpstr(text, ==, expected);
}

static GFile *make_symlink(const char *name, const char *target) {
  GFile *file = scratch(name);
  g_assert_true(g_file_make_symbolic_link(file, target, NULL, NULL));
  return file;
}

static guint count_files(GFile *folder) {
  g_autoptr(GDir) dir = g_dir_open(g_file_peek_path(folder), 0, NULL);
  guint count = 0;
  while (g_dir_read_name(dir))
    count++;
  return count;
}

/* Links are the cases in which GIO would overwrite in place. */
static void test_full_disk(void) {
  g_autoptr(MwPack) pack = mw_pack_new("Too long to fit");
  GFile *files[] = {write_bytes("disk/plain", "old", -1), make_symlink("disk/soft", "plain"),
                    scratch("disk/hard")};
  g_assert_no_errno(link(g_file_peek_path(files[0]), g_file_peek_path(files[2])));

  struct rlimit usual;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){16, usual.rlim_max}));
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    assert_save_fails(pack, files[i], g_strerror(EFBIG));
    assert_holds(files[i], "old");
  }
  assert_save_fails(pack, scratch("disk/new"), "cannot be written");
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  g_assert_cmpuint(count_files(scratch("disk")), ==, G_N_ELEMENTS(files));
}

static void test_impossible_places(void) {
  g_autoptr(MwPack) pack = mw_pack_new("");
  g_autoptr(GFile) in_no_folder = g_file_get_child(scratch("absent"), "pack");
  assert_save_fails(pack, in_no_folder, "Its folder does not exist");
  write_bytes("folder/file", "", 0);
  assert_save_fails(pack, scratch("folder"), g_strerror(EISDIR));
  assert_save_fails(pack, make_symlink("loop", "loop"), g_strerror(ELOOP));
}

static void test_unreadable_pack_is_not_saved(void) {
  g_autoptr(MwPack) pack = pack_from_json(LEVEL("'stars': [1, 2, 3]"));
  ((MwEntry *)pack->entries->pdata[0])->level.stars[0] = 2;
  GFile *file = write_bytes("kept", "old", -1);
  assert_save_fails(pack, file, "level “a”, key “stars”");
  assert_holds(file, "old");
}

static void test_links_and_permissions_survive(void) {
  g_autoptr(MwPack) pack = mw_pack_new("New");
  g_autofree char *text = pack_text(pack);
  GFile *target = write_bytes("real/pack", "old", -1);
  g_assert_no_errno(g_chmod(g_file_peek_path(target), 0662));
  GFile *link = make_symlink("links/pack", "../real/pack");
  save_pack(pack, link);
  assert_holds(target, text);
  g_assert_true(g_file_test(g_file_peek_path(link), G_FILE_TEST_IS_SYMLINK));
  GStatBuf status;
  g_assert_no_errno(g_stat(g_file_peek_path(target), &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0662);

  save_pack(pack, make_symlink("dangling", "made"));
  assert_holds(scratch("made"), text);
}

static void test_schema_key_survives_a_save(void) {
  const char *json = PACK("'levels': [], '$schema': '../pack.schema.json'");
  g_autoptr(MwLoaded) loaded = load_json(json);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  g_autofree char *text = saved_text(json);
  g_assert_true(g_str_has_prefix(text, "{\n  \"$schema\": \"../pack.schema.json\",\n  \"format\""));
  assert_file_refused(write_json("bad.json", PACK("'levels': [], '$schema': []")), "$schema");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/saving/layout-of-the-file", test_layout_of_the_file);
  g_test_add_func("/saving/empty-things", test_empty_things);
  g_test_add_func("/saving/unknown-keys-survive", test_unknown_keys_survive);
  g_test_add_func("/saving/random-packs", test_random_packs);
  g_test_add_func("/saving/full-disk", test_full_disk);
  g_test_add_func("/saving/impossible-places", test_impossible_places);
  g_test_add_func("/saving/unreadable-pack-is-not-saved", test_unreadable_pack_is_not_saved);
  g_test_add_func("/saving/links-and-permissions-survive", test_links_and_permissions_survive);
  g_test_add_func("/saving/schema-key-survives-a-save", test_schema_key_survives_a_save);
  return g_test_run();
}
