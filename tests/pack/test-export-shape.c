/* What the portable JSON export promises to a game. */

#include "pack/fixtures.h"
#include "pack/random-packs.h"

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
  g_autofree char *level = read_text(scratch("out/a.json"));
  g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, level, -1);
  g_autofree char *index = g_strdup_printf(
      "{'format': 'matchwright-index', 'version': 1, 'rulesVersion': 1, 'name': 'P',"
      "'things': [], 'levels': [{'id': 'a', 'name': 'A', 'file': 'a.json'}],"
      "'files': [{'file': 'a.json', 'sha256': '%s'}]}",
      checksum);
  assert_file_means(scratch("out/index.json"), index);
  assert_file_means(
      scratch("out/a.json"),
      "{'format': 'matchwright-level', 'version': 1, 'rulesVersion': 1, 'id': 'a', 'name': 'A',"
      "'notes': '', 'status': 'none', 'tags': [], 'seed': -1, 'limit': {'kind': 'moves', 'amount': "
      "30},"
      "'goals': [{'kind': 'jelly', 'what': 'jelly', 'amount': 1, 'all': true},"
      "{'kind': 'score', 'what': 'none', 'amount': 5, 'all': false}], 'stars': [],"
      "'colors': [{'color': 'red', 'weight': 7}, {'color': 'orange', 'weight': 0},"
      "{'color': 'yellow', 'weight': 0}, {'color': 'green', 'weight': 0},"
      "{'color': 'blue', 'weight': 0}, {'color': 'purple', 'weight': 0},"
      "{'color': 'cyan', 'weight': 0}, {'color': 'white', 'weight': 0}],"
      "'specialChance': {'striped': 0, 'wrapped': 0},"
      "'rules': {'match': 'lines', 'squares': false, 'specials': true, 'wrapped': 'twice', "
      "'diagonal': true,"
      "'refill': 'random', 'deadlock': 'shuffle', 'bonus': 'points', 'multiplier': true},"
      "'scoring': {'basePoints': 9, 'extraPoints': 50, 'blastPoints': 50, 'layerPoints': 100,"
      "'bonusPoints': 500},"
      "'boosters': {'hammer': 0, 'freeSwap': 0, 'striped': 0, 'wrapped': 0, 'fish': 0, "
      "'colorBomb': 0},"
      "'things': [], 'rows': 1, 'columns': 2, 'cells': ["
      "{'content': 'stripedRow', 'contentLayers': 1, 'color': 'random', 'floor': 'jelly',"
      "'floorLayers': 2, 'cover': 'lock', 'coverLayers': 1, 'ground': 'none', 'groundLayers': 0,"
      "'flow': 'down', 'conveyor': 'none'},"
      "{'content': 'frosting', 'contentLayers': 2, 'color': 'none', 'floor': 'none',"
      "'floorLayers': 0, 'cover': 'none', 'coverLayers': 0, 'ground': 'none', 'groundLayers': 0,"
      "'flow': 'down', 'conveyor': 'none'}],"
      "'cakes': [], 'exits': [], 'portals': [], 'walls': [], 'treasures': [], 'spawners': [],"
      "'scripts': [], 'tutorial': [], 'properties': [{'key': 'a b', 'value': 'c'}]}");
}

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
  g_assert_true(g_ascii_isalpha(*key));
  g_assert_cmpuint(strspn(key, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS), ==, strlen(key));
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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/promised-shape", test_promised_shape);
  g_test_add_func("/export/promised-shape-of-mechanics", test_promised_shape_of_mechanics);
  g_test_add_func("/export/things-that-a-level-needs", test_things_that_a_level_needs);
  g_test_add_func("/export/random-packs", test_random_packs);
  return g_test_run();
}
