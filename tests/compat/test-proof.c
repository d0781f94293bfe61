/* The proof itself is sound: its files are untouched and complete, and a loss would be noticed. */

#include "compat/frozen.h"
#include "compat/holding.h"

/* If this fails, restore the files. They are never written again. */
#define DIGEST_OF_THE_SUMS "1df3733e175e1d96ae234a572fa085d30520bb69b0267dea932091bff7657f31"

enum { BUILT_INS_OF_VERSION_1 = 24 };

static char *digest_of(const char *path) {
  g_autoptr(GBytes) bytes = g_file_load_bytes(frozen(path), NULL, NULL, NULL);
  return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}

static void test_files_are_untouched(void) {
  g_autoptr(GPtrArray) paths = list_files(frozen(""));
  g_autofree char *text = read_text(frozen("SHA256SUMS"));
  g_auto(GStrv) sums = g_strsplit(g_strchomp(text), "\n", -1);
  char **sum = sums;
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autofree char *digest = digest_of(path);
    g_autofree char *line = g_strdup_printf("%s  %s", digest, path);
    if (g_str_equal(path, "SHA256SUMS"))
      g_assert_cmpstr(digest, ==, DIGEST_OF_THE_SUMS);
    else
      g_assert_cmpstr(line, ==, *sum++);
  }
  g_assert_null(*sum);
}

/* Coverage is judged by the schema as it was then, which later keys do not change. */
typedef struct {
  JsonObject *definitions;
  GHashTable *used; /* the schema's nodes: of keys, and of the words of enums */
} Coverage;

static guint count_of(JsonObject *schema, const char *list) {
  return json_object_has_member(schema, list) ? length_of(schema, list) : 0;
}

static JsonObject *part_of(JsonObject *schema, const char *key) {
  return json_object_has_member(schema, key) ? json_object_get_object_member(schema, key) : NULL;
}

static void note_use(Coverage *coverage, JsonObject *schema, JsonNode *value);

static void note_members(Coverage *coverage, JsonObject *properties, JsonObject *object) {
  g_autoptr(GList) keys = json_object_get_members(properties);
  for (const GList *key = keys; key; key = key->next) {
    JsonNode *member = json_object_get_member(object, key->data);
    if (member) {
      g_hash_table_add(coverage->used, json_object_get_member(properties, key->data));
      note_use(coverage, part_of(properties, key->data), member);
    }
  }
}

static void note_use(Coverage *coverage, JsonObject *schema, JsonNode *value) {
  if (json_object_has_member(schema, "$ref"))
    schema = part_of(coverage->definitions, strrchr(text_of(schema, "$ref"), '/') + 1);
  for (guint i = 0; i < count_of(schema, "anyOf"); i++)
    note_use(coverage, element_of(schema, "anyOf", i), value);
  for (guint i = 0; i < count_of(schema, "enum"); i++) {
    JsonNode *word = json_array_get_element(list_of(schema, "enum"), i);
    if (json_node_equal(word, value))
      g_hash_table_add(coverage->used, word);
  }
  if (part_of(schema, "properties") && JSON_NODE_HOLDS_OBJECT(value))
    note_members(coverage, part_of(schema, "properties"), json_node_get_object(value));
  JsonArray *list = part_of(schema, "items") ? json_node_get_array(value) : NULL;
  for (guint i = 0; list && i < json_array_get_length(list); i++)
    note_use(coverage, part_of(schema, "items"), json_array_get_element(list, i));
}

static void list_unused(Coverage *coverage, const char *name, JsonObject *schema, GString *unused) {
  for (guint i = 0; i < count_of(schema, "anyOf"); i++)
    list_unused(coverage, name, element_of(schema, "anyOf", i), unused);
  for (guint i = 0; i < count_of(schema, "enum"); i++) {
    JsonNode *word = json_array_get_element(list_of(schema, "enum"), i);
    if (!g_hash_table_contains(coverage->used, word))
      g_string_append_printf(unused, "%s=%s ", name, json_node_get_string(word));
  }
  if (part_of(schema, "items"))
    list_unused(coverage, name, part_of(schema, "items"), unused);
  JsonObject *properties = part_of(schema, "properties");
  g_autoptr(GList) keys = properties ? json_object_get_members(properties) : NULL;
  for (const GList *key = keys; key; key = key->next) {
    if (!g_hash_table_contains(coverage->used, json_object_get_member(properties, key->data)))
      g_string_append_printf(unused, "%s.%s ", name, (const char *)key->data);
    list_unused(coverage, key->data, part_of(properties, key->data), unused);
  }
}

static void test_pack_uses_every_key_and_word(void) {
  JsonObject *schema = read_object(frozen("pack.schema.json"));
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
  Coverage coverage = {part_of(schema, "definitions"), used};
  note_members(&coverage, part_of(schema, "properties"), read_object(frozen(FROZEN_PACK)));

  g_autoptr(GString) unused = g_string_new(NULL);
  list_unused(&coverage, "pack", schema, unused);
  g_autoptr(GList) names = json_object_get_members(coverage.definitions);
  for (const GList *name = names; name; name = name->next)
    list_unused(&coverage, name->data, part_of(coverage.definitions, name->data), unused);
  /* A save says these by leaving their keys out. by-hand.mwpack spells them. */
  g_assert_cmpstr(unused->str, ==, "targetBot=skilled status=none emblem=none hurtBy=matches ");
}

static gboolean is_placed(const MwLayout *layout, MwThing thing) {
  if (thing == MW_TREASURE)
    return layout->fixtures.n_treasures > 0;
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    if (layout->items[mw_thing(layout->things, thing)->layer][cell].thing == thing)
      return TRUE;
  }
  return FALSE;
}

static void test_pack_places_every_thing(void) {
  g_autoptr(MwPack) pack = frozen_pack(FROZEN_PACK);
  int covered = 0;
  for (MwThing thing = 0; thing < MW_N_BUILT_INS; thing++) {
    gboolean is_covered = thing == MW_CHARGE; /* only play makes one */
    for (guint i = 0; i < pack->entries->len; i++)
      is_covered |= is_placed(&mw_pack_entry(pack, i)->level.layout, thing);
    covered += is_covered;
  }
  g_assert_cmpint(covered, ==, BUILT_INS_OF_VERSION_1);
}

static void assert_loss(const char *now, const char *expected) {
  static const char old[] = "{'id': 'a', 'list': [1, 2], 'set': [1, 2], 'bot': [{'wins': 3}]}";
  Leeway leeway = {(const char *[]){"bot", NULL}, (const char *[]){"set", NULL}};
  g_autofree char *loss = find_loss(read_object(write_json("now.json", now)),
                                    read_object(write_json("old.json", old)), leeway);
  g_assert_cmpstr(loss, ==, expected);
}

static void test_only_a_loss_is_a_fault(void) {
  assert_loss("{'new': 0, 'id': 'a', 'list': [1, 2], 'set': [3, 2, 1], 'bot': [{'wins': 9}]}",
              NULL);
  assert_loss("{}", "id");
  assert_loss("{'id': 'b'}", "id");
  assert_loss("{'id': 'a', 'list': [2, 1]}", "list.0");
  assert_loss("{'id': 'a', 'list': [1.0, 2]}", "list.0");
  assert_loss("{'id': 'a', 'list': [1, 2, 3]}", "list");
  assert_loss("{'id': 'a', 'list': [1, 2], 'set': [3, 1]}", "set.1");
  assert_loss("{'id': 'a', 'list': [1, 2], 'set': [1, 2], 'bot': [{'won': 3}]}", "bot.0.wins");
  assert_loss("{'id': 'a', 'list': [1, 2], 'set': [1, 2], 'bot': [{'wins': '3'}]}", "bot.0.wins");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/compat/proof/files-are-untouched", test_files_are_untouched);
  g_test_add_func("/compat/proof/pack-uses-every-key-and-word", test_pack_uses_every_key_and_word);
  g_test_add_func("/compat/proof/pack-places-every-thing", test_pack_places_every_thing);
  g_test_add_func("/compat/proof/only-a-loss-is-a-fault", test_only_a_loss_is_a_fault);
  return g_test_run();
}
