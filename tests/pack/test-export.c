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

static void assert_file_means(GFile *file, const char *json) {
  g_autofree char *text = with_quotes(json);
  g_autoptr(JsonNode) expected = json_from_string(text, NULL);
  g_autoptr(JsonNode) actual = parse_strictly(file);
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
                    "'levels': [{'id': 'a', 'name': 'A', 'file': 'a.json'}]}");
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
      "'rules': {'match': 'lines', 'specials': true, 'wrapped': 'twice', 'diagonal': true,"
      "'refill': 'random', 'deadlock': 'shuffle'},"
      "'scoring': {'basePoints': 9, 'extraPoints': 50, 'blastPoints': 50, 'layerPoints': 100},"
      "'rows': 1, 'columns': 2, 'cells': ["
      "{'content': 'stripedRow', 'contentLayers': 1, 'floor': 'jelly', 'floorLayers': 2,"
      "'cover': 'lock', 'coverLayers': 1, 'color': 'random'},"
      "{'content': 'frosting', 'contentLayers': 2, 'floor': 'none', 'floorLayers': 0,"
      "'cover': 'none', 'coverLayers': 0, 'color': 'none'}],"
      "'things': [], 'exits': [], 'portals': [], 'properties': [{'key': 'a b', 'value': 'c'}]}");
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

static void test_bad_level(void) {
  static const struct {
    const char *good, *bad, *cause;
  } edits[] = {
      {"\"rows\": 1", "\"rows\": 2", "number of cells is 1"},
      {"\"piece\"", "\"jelly\"", "“cells[0].content”: “jelly” is not"},
      {"\"contentLayers\": 1", "\"contentLayers\": 0", "“cells[0].contentLayers”"},
      {"\"orange\"", "\"red\"", "given twice"},
      {"\"z\"", "\"../z\"", "cannot be an id"},
  };
  g_autoptr(GPtrArray) files = export_json(TWO_LEVELS);
  g_autofree char *good = read_text(files->pdata[0]);
  for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autoptr(GString) text = g_string_new(good);
    g_string_replace(text, edits[i].good, edits[i].bad, 1);
    assert_file_refused(write_bytes("bad.json", text->str, -1), edits[i].cause);
  }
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
