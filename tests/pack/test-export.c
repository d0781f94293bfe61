/* The portable JSON export, out and back in. */

#include "pack/fixtures.h"

#define TWO_LEVELS                                                                                 \
  PACK("'name': 'Two', 'levels': [{'id': 'z', 'cells': ['.']}, {'id': 'a', 'cells': ['#']}]")

static GPtrArray *export_pack(const MwPack *pack, const char *only_id) {
  g_autoptr(GError) error = NULL;
  GPtrArray *files = mw_export(pack, only_id, scratch("out"), NULL, &error);
  g_assert_no_error(error);
  return files;
}

static GPtrArray *export_json(const char *json) {
  g_autoptr(MwPack) pack = pack_from_json(json);
  return export_pack(pack, NULL);
}

static JsonNode *parse_strictly(GFile *file) {
  g_autofree char *text = read_text(file);
  JsonNode *root = json_from_string(text, NULL);
  g_assert_true(JSON_NODE_HOLDS_OBJECT(root));
  return root;
}

/* Apart from its things, which are long and have tests of their own. */
static void assert_file_means(GFile *file, const char *json) {
  g_autofree char *text = with_quotes(json);
  g_autoptr(JsonNode) expected = json_from_string(text, NULL);
  g_autoptr(JsonNode) actual = parse_strictly(file);
  json_object_set_array_member(json_node_get_object(actual), "things", json_array_new());
  g_autofree char *expected_text = json_to_string(expected, FALSE);
  g_autofree char *actual_text = json_to_string(actual, FALSE);
  g_assert_cmpstr(actual_text, ==, expected_text);
}

/* Games depend on this. It may gain keys, but none may change or go. */
static void test_promised_shape(void) {
  g_autoptr(GPtrArray) files = export_json(
      PACK("'name': 'P', 'defaults': {'colors': {'red': 7}, 'scoring': {'base': 9}}, 'levels': [{"
           "'id': 'a', 'name': 'A', 'cells': ['.- F2'], 'jelly': ['2 .'], 'covers': ['L .'],"
           "'goals': [{'kind': 'jelly'}, {'kind': 'score', 'amount': 5}],"
           "'properties': {'a b': 'c'}}]"));
  g_assert_cmpuint(files->len, ==, 2);
  assert_file_means(scratch("out/index.json"),
                    "{'format': 'matchwright-index', 'version': 1, 'rulesVersion': 1, 'name': 'P',"
                    "'things': [], 'levels': [{'id': 'a', 'name': 'A', 'file': 'a.json'}]}");
  assert_file_means(
      scratch("out/a.json"),
      "{'format': 'matchwright-level', 'version': 1, 'rulesVersion': 1, 'id': 'a', 'name': 'A',"
      "'notes': '', 'seed': -1, 'limit': {'kind': 'moves', 'amount': 30},"
      "'goals': [{'kind': 'jelly', 'what': 'jelly', 'amount': 1, 'all': true},"
      "{'kind': 'score', 'what': 'none', 'amount': 5, 'all': false}], 'stars': [],"
      "'colors': [{'color': 'red', 'weight': 7}, {'color': 'orange', 'weight': 0},"
      "{'color': 'yellow', 'weight': 0}, {'color': 'green', 'weight': 0},"
      "{'color': 'blue', 'weight': 0}, {'color': 'purple', 'weight': 0},"
      "{'color': 'cyan', 'weight': 0}, {'color': 'white', 'weight': 0}],"
      "'specialChance': {'striped': 0, 'wrapped': 0},"
      "'rules': {'match': 'lines', 'squares': false, 'specials': true, 'wrapped': 'twice', "
      "'diagonal': true,"
      "'refill': 'random', 'deadlock': 'shuffle', 'bonus': 'points'},"
      "'scoring': {'basePoints': 9, 'extraPoints': 50, 'blastPoints': 50, 'layerPoints': 100,"
      "'bonusPoints': 500},"
      "'things': [], 'rows': 1, 'columns': 2, 'cells': ["
      "{'content': 'stripedRow', 'contentLayers': 1, 'color': 'random', 'floor': 'jelly',"
      "'floorLayers': 2, 'cover': 'lock', 'coverLayers': 1, 'ground': 'none', 'groundLayers': 0,"
      "'flow': 'down', 'conveyor': 'none'},"
      "{'content': 'frosting', 'contentLayers': 2, 'color': 'none', 'floor': 'none',"
      "'floorLayers': 0, 'cover': 'none', 'coverLayers': 0, 'ground': 'none', 'groundLayers': 0,"
      "'flow': 'down', 'conveyor': 'none'}],"
      "'cakes': [], 'exits': [], 'portals': [], 'walls': [], 'treasures': [], 'spawners': [],"
      "'scripts': [], 'properties': [{'key': 'a b', 'value': 'c'}]}");
}

#define MECHANICS                                                                                  \
  PACK("'things': [{'name': 'Ivy', 'token': 'V', 'like': 'chocolate', 'tint': '#00aa00'},"         \
       "{'name': 'Nut', 'token': 'N', 'like': 'ingredient', 'stopsBeam': true, 'emblem': 'key',"   \
       "'tint': '#a05000'}, {'name': 'Mold', 'token': 'Mo', 'like': 'chocolate'}],"                \
       "'levels': [{'id': 'z', 'cells': ['CF K2 K2', 'r!7 K2 K2'], 'jam': ['. . .', 'J . .'],"     \
       "'flow': ['. . .', '< . .'], 'conveyors': ['. . .', '^ . .'], 'exits': ['1,0'],"            \
       "'portals': [{'from': '1,2', 'to': '0,1'}], 'walls': ['0,0-1,0'],"                          \
       "'treasures': [{'cell': '1,1', 'rows': 1, 'columns': 2}],"                                  \
       "'spawners': [{'cells': ['0,1', '0,2'], 'things': ['N'], 'most': 2}],"                      \
       "'scripts': [{'cell': '1,0', 'things': ['.!3']}],"                                          \
       "'goals': [{'kind': 'collect', 'what': 'cake'}, {'kind': 'collect', 'what': 'Nut'}]},"      \
       "{'id': 'b', 'cells': ['Mo']}, {'id': 'c', 'cells': ['V Mo N']}]")

/* As above. */
static void test_promised_shape_of_mechanics(void) {
  static const char *const promised[] = {
      "{ 'kind': 'collect', 'what': 'cake', 'amount': 1, 'all': true }",
      "{ 'kind': 'collect', 'what': 'Nut', 'amount': 0, 'all': true }",
      "{ 'name': 'cake', 'own': false, 'like': 'cake', 'layer': 'content', 'goal': 'cake', "
      "'size': 2, 'layers': 8, 'falls': false, 'swaps': false, 'stopsBeam': false, "
      "'hurtBy': 'matches', 'hitBeside': true, 'grows': 'none', 'token': '', 'tint': 'none', "
      "'emblem': 'none' }",
      "{ 'name': 'Nut', 'own': true, 'like': 'ingredient', 'layer': 'content', 'goal': 'Nut', "
      "'size': 1, 'layers': 1, 'falls': true, 'swaps': true, 'stopsBeam': true, "
      "'hurtBy': 'nothing', 'hitBeside': false, 'grows': 'none', 'token': 'N', 'tint': '#a05000', "
      "'emblem': 'key' }",
      "{ 'content': 'countdown', 'contentLayers': 7, 'color': 'red', 'floor': 'none', "
      "'floorLayers': 0, 'cover': 'none', 'coverLayers': 0, 'ground': 'jam', 'groundLayers': 1, "
      "'flow': 'left', 'conveyor': 'up' }",
      "'cakes': [ { 'cell': 1 } ],\n  'exits': [ { 'cell': 3 } ],",
      "'portals': [\n    { 'from': 5, 'to': 1 }\n",
      "'walls': [\n    { 'from': 0, 'to': 3 }\n",
      "'treasures': [\n    { 'cell': 4, 'rows': 1, 'columns': 2 }\n",
      "'spawners': [\n    { 'cells': [ 1, 2 ], 'things': [ { 'content': 'Nut', 'contentLayers': 1, "
      "'color': 'none' } ], 'chance': 100, 'interval': 0, 'total': 0, 'least': 0, 'most': 2 }\n",
      "'scripts': [\n    { 'cell': 3, 'things': [ { 'content': 'countdown', 'contentLayers': 3, "
      "'color': 'random' } ] }\n",
  };
  g_autoptr(GPtrArray) files = export_json(MECHANICS);
  g_autofree char *text = read_text(files->pdata[0]);
  for (gsize i = 0; i < G_N_ELEMENTS(promised); i++)
    assert_contains(text, promised[i]);
}

static void assert_lists_things(GFile *file, const char *expected) {
  g_autoptr(JsonNode) root = parse_strictly(file);
  JsonArray *things = json_object_get_array_member(json_node_get_object(root), "things");
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < json_array_get_length(things); i++)
    g_string_append_printf(
        names, "%s ",
        json_object_get_string_member(json_array_get_object_element(things, i), "name"));
  g_assert_cmpstr(g_strchomp(names->str), ==, expected);
}

static void test_things_that_a_level_needs(void) {
  g_autoptr(GPtrArray) files = export_json(MECHANICS);
  assert_lists_things(scratch("out/index.json"), "Ivy Nut Mold");
  assert_lists_things(scratch("out/z.json"),
                      "piece stripedRow stripedColumn wrapped fish colorBomb "
                      "countdown charge cake chocolate fountain jam treasure Nut");
}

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

static void assert_is_identifier(const char *key) {
  static const char keywords[] =
      " abstract as base bool break byte case catch char checked class const continue decimal"
      " default delegate do double else enum event explicit extern false finally fixed float for"
      " foreach goto if implicit in int interface internal is lock long namespace new null object"
      " operator out override params private protected public readonly ref return sbyte sealed"
      " short sizeof stackalloc static string struct switch this throw true try typeof uint ulong"
      " unchecked unsafe ushort using virtual void volatile while ";
  g_autofree char *word = g_strdup_printf(" %s ", key);
  g_assert_null(strstr(keywords, word));
  g_assert_cmpuint(strspn(key, G_CSET_a_2_z G_CSET_A_2_Z), ==, strlen(key));
}

/* `shapes` maps each path to the type, and the keys, that it had when it was first seen. */
static void assert_portable(JsonNode *node, const char *path, GHashTable *shapes) {
  g_assert_false(JSON_NODE_HOLDS_NULL(node));
  g_assert_true(json_node_get_value_type(node) != G_TYPE_DOUBLE);
  g_autoptr(GString) shape = g_string_new(json_node_type_name(node));
  if (JSON_NODE_HOLDS_OBJECT(node)) {
    g_autoptr(GList) keys = json_object_get_members(json_node_get_object(node));
    for (const GList *key = keys; key; key = key->next) {
      g_autofree char *inner = g_strconcat(path, ".", key->data, NULL);
      assert_is_identifier(key->data);
      assert_portable(json_object_get_member(json_node_get_object(node), key->data), inner, shapes);
      g_string_append(shape, inner);
    }
  } else if (JSON_NODE_HOLDS_ARRAY(node)) {
    g_assert_false(g_str_has_suffix(path, "[]"));
    g_autofree char *inner = g_strconcat(path, "[]", NULL);
    g_autoptr(GList) elements = json_array_get_elements(json_node_get_array(node));
    for (const GList *element = elements; element; element = element->next)
      assert_portable(element->data, inner, shapes);
  } else if (json_node_get_value_type(node) == G_TYPE_INT64) {
    g_assert_cmpint(json_node_get_int(node), ==, (gint32)json_node_get_int(node));
  }
  if (!g_hash_table_contains(shapes, path))
    g_hash_table_insert(shapes, g_strdup(path), g_strdup(shape->str));
  g_assert_cmpstr(g_hash_table_lookup(shapes, path), ==, shape->str);
}

static void test_random_packs(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_rand_int());
  g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  for (int round = 0; round < 60; round++) {
    g_autoptr(MwPack) pack = random_pack(rand);
    g_autoptr(GPtrArray) files = export_pack(pack, NULL);
    g_autoptr(MwLoaded) loaded = load_file(scratch("out/index.json"));
    assert_same_levels(pack, loaded->pack);
    g_assert_cmpstr(loaded->pack->name, ==, pack->name);
    g_assert_cmpuint(loaded->warnings->len, ==, 0);
    for (guint i = 0; i < files->len; i++) {
      g_autoptr(JsonNode) root = parse_strictly(files->pdata[i]);
      assert_portable(root, i + 1 < files->len ? "level" : "index", shapes);
      g_file_delete(files->pdata[i], NULL, NULL);
    }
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

static void assert_export_fails(const MwPack *pack, const char *id, const char *format,
                                const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_export(pack, id, scratch("out"), format, &error));
  assert_contains(error->message, cause);
  g_assert_false(g_file_test(g_file_peek_path(scratch("out")), G_FILE_TEST_IS_DIR));
}

static void test_refusals_write_nothing(void) {
  g_autoptr(MwPack) pack = pack_from_json(TWO_LEVELS);
  MwEntry *last = pack->entries->pdata[1];
  assert_export_fails(pack, "b", NULL, "No level has the id “b”");
  assert_export_fails(pack, NULL, "cookie-crunch", "The formats are: json.");
  mw_set_text(&last->id, "../escape");
  assert_export_fails(pack, NULL, NULL, "“../escape” cannot name a file");
  mw_set_text(&last->id, "z");
  assert_export_fails(pack, NULL, NULL, "“z” cannot name a file");
  write_bytes("out", "A file is in the way", -1);
  assert_export_fails(pack, "z", "json", "out: The folder cannot be made");
}

static void test_links_are_not_followed(void) {
  GFile *outside = write_bytes("outside", "untouched", -1);
  g_assert_true(g_file_make_symbolic_link(scratch("out/a.json"), "../outside", NULL, NULL));
  g_autoptr(GPtrArray) files = export_json(TWO_LEVELS);
  g_autofree char *text = read_text(outside);
  g_assert_cmpstr(text, ==, "untouched");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/promised-shape", test_promised_shape);
  g_test_add_func("/export/promised-shape-of-mechanics", test_promised_shape_of_mechanics);
  g_test_add_func("/export/things-that-a-level-needs", test_things_that_a_level_needs);
  g_test_add_func("/export/each-thing-comes-back-once", test_each_thing_comes_back_once);
  g_test_add_func("/export/random-packs", test_random_packs);
  g_test_add_func("/export/ways-back-in", test_ways_back_in);
  g_test_add_func("/export/one-level", test_one_level);
  g_test_add_func("/export/missing-level-file", test_missing_level_file);
  g_test_add_func("/export/bad-index", test_bad_index);
  g_test_add_func("/export/bad-level", test_bad_level);
  g_test_add_func("/export/refusals-write-nothing", test_refusals_write_nothing);
  g_test_add_func("/export/links-are-not-followed", test_links_are_not_followed);
  return g_test_run();
}
