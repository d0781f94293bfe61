/* The portable JSON export, out and back in. */

#include "pack/fixtures.h"

#define TWO_LEVELS                                                                                 \
  PACK("'name': 'Two', 'levels': [{'id': 'z', 'cells': ['.']}, {'id': 'a', 'cells': ['#']}]")

static void test_each_thing_comes_back_once(void) {
  g_autoptr(MwPack) pack = pack_from_json(MECHANICS);
  g_autoptr(GPtrArray) files = export_pack(pack, NULL);
  g_assert_true(g_file_delete(scratch("out/index.json"), NULL, NULL));
  g_autoptr(MwLoaded) loose = load_file(scratch("out"));
  g_assert_cmpint(loose->pack->things->count, ==, pack->things->count);
  g_assert_cmpuint(loose->warnings->len, ==, 0);
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    MwMapping back = mw_mapping_by_name(loose->pack->things, pack->things);
    g_autoptr(MwEntry) imported = mw_entry_map(mw_pack_find(loose->pack, entry->id), &back);
    g_assert_true(mw_level_equal(&imported->level, &entry->level));
  }
}

static void test_ways_back_in(void) {
  g_autoptr(MwPack) pack = pack_from_json(TWO_LEVELS);
  g_autoptr(GPtrArray) files = export_pack(pack, NULL);
  g_autoptr(MwLoaded) folder = load_file(scratch("out"));
  assert_same_levels(pack, folder->pack);
  g_autoptr(MwLoaded) every_file = mw_import((GFile **)files->pdata, files->len, "json", NULL);
  assert_same_levels(pack, every_file->pack);

  g_autoptr(MwLoaded) one = load_file(scratch("out/a.json"));
  g_assert_false(one->native);
  g_ptr_array_remove_index(pack->entries, 0);
  assert_same_levels(pack, one->pack);
}

static void test_one_level(void) {
  g_autoptr(MwPack) pack = pack_from_json(TWO_LEVELS);
  g_autoptr(GPtrArray) files = export_pack(pack, "a");
  g_assert_cmpuint(files->len, ==, 2);
  g_assert_true(g_file_equal(files->pdata[0], scratch("out/a.json")));
  g_autoptr(MwLoaded) loaded = load_file(scratch("out/index.json"));
  g_assert_cmpuint(loaded->pack->entries->len, ==, 1);
}

static void test_missing_level_file(void) {
  g_autoptr(GPtrArray) files = export_json(TWO_LEVELS);
  g_assert_true(g_file_delete(scratch("out/z.json"), NULL, NULL));
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_load(scratch("out/index.json"), &error));
  assert_contains(error->message, "z.json: The file cannot be read");
  g_autoptr(MwLoaded) rest = load_file(scratch("out"));
  g_assert_cmpuint(rest->pack->entries->len, ==, 1);
  assert_contains(rest->warnings->pdata[0], "z.json");
}

#define INDEX(file)                                                                                \
  "{'format': 'matchwright-index', 'version': 1, 'levels': [{'file': '" file "'}]}"

static void test_bad_index(void) {
  static const Refusal refusals[] = {
      {INDEX("../a.json"), "“levels[0].file”: This must be the name of a file beside"},
      {INDEX("/a.json"), "beside the index"},
      {INDEX("bad.json"), "not an exported level"},
      {"{'format': 'matchwright-index', 'version': 2}", "needs a newer Matchwright"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

static GFile *write_edited(GFile *file, const char *good, const char *bad) {
  g_autofree char *text = read_text(file);
  g_autoptr(GString) json = g_string_new(g_strdelimit(text, "\"", '\''));
  g_assert_cmpuint(g_string_replace(json, good, bad, 1), ==, 1);
  return write_json("bad.json", json->str);
}

static void test_bad_level(void) {
  static const struct {
    const char *good, *bad, *cause;
  } edits[] = {
      {"'rows': 2", "'rows': 3", "number of cells is 6"},
      {"'content': 'fountain'", "'content': 'jelly'", "“cells[0].content”: “jelly” is not"},
      {"'content': 'Nut'", "'content': 'Ivy'", "“spawners[0].things[0].content”: “Ivy” is not"},
      {"'ground': 'jam'", "'ground': 'treasure'", "“treasure” is not one of: none, jam."},
      {"'contentLayers': 1", "'contentLayers': 0", "“cells[0].contentLayers”"},
      {"'flow': 'left'", "'flow': 'none'", "“cells[3].flow”"},
      {"'orange'", "'red'", "given twice"},
      {"'z'", "'../z'", "cannot be an id"},
      {"'from': 5", "'from': 6", "“portals[0].from”: This must be a whole number from 0 to 5"},
      {"'from': 0", "'from': 2", "between neighbors, and 0,2 and 1,0 are not"},
      {"'scripts'", "'scrips'", "“scripts”: This key is required"},
      {"'what': 'cake'", "'what': 'red'", "“goals[0].all”: Pieces and points come without end"},
      {"'layers': 8", "'layers': 4", "“cake” is built in, and cannot be changed"},
      {"true, 'hurtBy': 'nothing'", "true, 'hurtBy': 'red'", "like “ingredient” cannot change"},
  };
  g_autoptr(GPtrArray) files = export_json(MECHANICS);
  for (gsize i = 0; i < G_N_ELEMENTS(edits); i++)
    assert_file_refused(write_edited(files->pdata[0], edits[i].good, edits[i].bad), edits[i].cause);
  g_autoptr(MwLoaded) moved =
      load_file(write_edited(files->pdata[0], "{ 'cell': 1 }", "{'cell': 0}"));
  assert_contains(moved->warnings->pdata[0], "“cakes”: These are not the cakes");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/each-thing-comes-back-once", test_each_thing_comes_back_once);
  g_test_add_func("/export/ways-back-in", test_ways_back_in);
  g_test_add_func("/export/one-level", test_one_level);
  g_test_add_func("/export/missing-level-file", test_missing_level_file);
  g_test_add_func("/export/bad-index", test_bad_index);
  g_test_add_func("/export/bad-level", test_bad_level);
  return g_test_run();
}
