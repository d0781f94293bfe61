/* The schemas say what the engine's tables say, and hold an export to its restrictions. */

#include "analysis/outcome.h"
#include "export/reading.h"
#include "pack/dialect.h"
#include "pack/formats/portable-board.h"
#include "pack/level-keys.h"
#include "pack/rows.h"
#include "pack/settings.h"
#include "render/theme.h"

static const char *const schemas[] = {"pack", "level", "index", "vectors", "atlas"};

static JsonObject *read_schema(const char *name) {
  g_autofree char *path = g_strdup_printf("data/schemas/%s.schema.json", name);
  return read_object(project_file(path));
}

/* By keys with slashes between them. NULL if there is none. */
G_GNUC_PRINTF(2, 3) static JsonObject *look_up(JsonObject *object, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *path = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_auto(GStrv) keys = g_strsplit(path, "/", -1);
  for (char **key = keys; *key && object; key++)
    object =
        json_object_has_member(object, *key) ? json_object_get_object_member(object, *key) : NULL;
  return object;
}

static void assert_words(JsonObject *choice, const char *const *words, guint count) {
  g_assert_cmpuint(length_of(choice, "enum"), ==, count);
  for (guint i = 0; i < count; i++)
    g_assert_cmpstr(json_array_get_string_element(list_of(choice, "enum"), i), ==, words[i]);
}

/* Each schema stands alone, so several may have the definition. Frees the words. */
static void assert_defined(const char *name, GPtrArray *words) {
  int found = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(schemas); i++) {
    JsonObject *choice = look_up(read_schema(schemas[i]), "definitions/%s", name);
    if (choice)
      assert_words(choice, (const char *const *)words->pdata, words->len);
    found += choice != NULL;
  }
  g_assert_cmpint(found, >, 0);
  g_ptr_array_unref(words);
}

/* `word` is an expression of `i`, and NULL leaves that one out. */
#define assert_choices(name, count, word)                                                          \
  G_STMT_START {                                                                                   \
    GPtrArray *words = g_ptr_array_new();                                                          \
    for (int i = 0; i < (count); i++)                                                              \
      g_ptr_array_add(words, (char *)(word));                                                      \
    while (g_ptr_array_remove(words, NULL)) {                                                      \
    }                                                                                              \
    assert_defined(name, words);                                                                   \
  }                                                                                                \
  G_STMT_END

static const char *name_in_layer(MwThing thing, MwLayer layer) {
  const MwThingInfo *info = mw_thing(&mw_built_ins, thing);
  if (thing == MW_NOTHING && layer != MW_LAYER_CONTENT)
    return "none";
  return info->layer == layer && !(info->traits & MW_RECTANGLE) ? info->name : NULL;
}

static const char *goal_name(MwThing thing, bool may_ask_all) {
  return mw_goal_may_ask_all(&mw_built_ins, thing) == may_ask_all
             ? mw_thing(&mw_built_ins, thing)->goal_name
             : NULL;
}

static void test_things(void) {
  const MwThingInfo *rows = mw_built_ins.rows;
  assert_choices("builtIn", MW_N_BUILT_INS, rows[i].name);
  assert_choices("base", MW_N_BUILT_INS, mw_recipe_options(i) ? rows[i].name : NULL);
  assert_choices("pieceGoal", MW_N_BUILT_INS, goal_name(i, false));
  assert_choices("thingGoal", MW_N_BUILT_INS, goal_name(i, true));
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    assert_choices(mw_layer_name(layer), MW_N_BUILT_INS, name_in_layer(i, layer));
}

static void test_other_words(void) {
  assert_choices("color", MW_N_COLORS, mw_color_info(i)->name);
  assert_choices("emblem", MW_N_EMBLEMS, mw_emblem_info(i)->name);
  assert_choices("direction", MW_N_DIRECTIONS, mw_portable_direction(i));
  assert_choices("spriteKind", MW_N_ATLAS_KINDS, mw_atlas_kind_name(i));
  assert_choices("status", MW_LOST + 1, mw_status_name(i));
  assert_choices("ending", MW_END_COUNTDOWN + 1, mw_ending_name(i));
}

static gboolean takes(JsonObject *strings, const char *token) {
  return g_regex_match_simple(text_of(strings, "pattern"), token, 0, 0);
}

static void assert_takes_tokens(JsonObject *pack, MwThing thing) {
  const MwThingInfo *info = mw_thing(&mw_built_ins, thing);
  JsonObject *row =
      look_up(pack, "definitions/level/properties/%s/items", mw_layer_key(info->layer));
  gboolean is_placed = !(info->traits & MW_PLAY_ONLY);
  gboolean enters = is_placed && info->layer == MW_LAYER_CONTENT && !(info->traits & MW_NOT_A_CELL);
  for (MwColor color = 0; color <= MW_NO_COLOR; color++)
    for (int layers = 1; layers <= info->max_layers + (info->max_layers > 1); layers++) {
      MwToken token = mw_item_token(&mw_built_ins, (MwItem){thing, color, layers}, info->layer);
      gboolean exists = layers <= info->max_layers;
      g_assert_cmpint(takes(row, token.text), ==, exists && is_placed);
      g_assert_cmpint(takes(look_up(pack, "definitions/entrant"), token.text), ==,
                      exists && enters);
    }
}

static void test_tokens(void) {
  JsonObject *pack = read_schema("pack");
  MW_FOR_EACH_THING(thing, &mw_built_ins)
    if (!mw_thing_is(&mw_built_ins, thing, MW_RECTANGLE))
      assert_takes_tokens(pack, thing);
}

static void assert_setting(JsonObject *property, MwSetting setting) {
  g_assert_nonnull(property);
  if (setting.type == MW_SETTING_CHOICE)
    assert_words(property, setting.choices, setting.max + 1);
  else if (setting.type == MW_SETTING_SWITCH)
    g_assert_cmpstr(text_of(property, "type"), ==, "boolean");
  else
    g_assert_cmpint(int_of(property, "maximum"), ==, setting.max);
}

static void assert_default(JsonObject *property, int index) {
  MwSettings defaults = mw_default_settings();
  MwSetting setting = mw_setting(index);
  int value = mw_setting_get(&defaults, index);
  if (setting.type == MW_SETTING_CHOICE)
    g_assert_cmpstr(text_of(property, "default"), ==, setting.choices[value]);
  else
    g_assert_cmpint(int_of(property, "default"), ==, value);
}

static void test_settings(void) {
  JsonObject *pack = read_schema("pack"), *level = read_schema("level");
  for (MwGroup number = 0; number < MW_N_GROUPS; number++) {
    const MwGroupInfo *group = &mw_groups[number];
    JsonObject *keys = look_up(pack, "definitions/%s/properties", group->key);
    g_assert_cmpint(json_object_get_size(keys), ==, group->end - group->first);
    for (int index = group->first; index < group->end; index++) {
      MwSetting setting = mw_setting(index);
      assert_setting(look_up(keys, "%s", setting.key), setting);
      if (!group->whole)
        assert_default(look_up(keys, "%s", setting.key), index);
      assert_setting(
          number == MW_GROUP_COLORS
              ? look_up(level, "properties/colors/items/properties/weight")
              : look_up(level, "definitions/%s/properties/%s", group->key, setting.export_key),
          setting);
    }
  }
}

static void assert_limits(JsonObject *keys) {
  g_assert_cmpint(int_of(look_up(keys, "goals"), "maxItems"), ==, MW_MAX_GOALS);
  g_assert_cmpint(int_of(look_up(keys, "treasures"), "maxItems"), ==, MW_MAX_TREASURES);
  g_assert_cmpint(int_of(look_up(keys, "spawners"), "maxItems"), ==, MW_MAX_SPAWNERS);
  g_assert_cmpint(int_of(look_up(keys, "scripts"), "maxItems"), ==, MW_MAX_SCRIPTS);
  JsonObject *spawner = look_up(keys, "spawners/items/properties");
  JsonObject *script = look_up(keys, "scripts/items/properties");
  g_assert_cmpint(int_of(look_up(spawner, "things"), "maxItems"), ==, MW_MAX_SPAWNER_ITEMS);
  g_assert_cmpint(int_of(look_up(script, "things"), "maxItems"), ==, MW_MAX_SCRIPT_LENGTH);
  for (const MwSpawnerNumber *number = mw_spawner_numbers; number->key; number++)
    g_assert_cmpint(int_of(look_up(spawner, "%s", number->key), "maximum"), ==, number->max);
}

static void test_limits(void) {
  JsonObject *pack = read_schema("pack");
  assert_limits(look_up(pack, "definitions/level/properties"));
  assert_limits(look_up(read_schema("level"), "properties"));
  g_assert_cmpint(int_of(look_up(pack, "properties/things"), "maxItems"), ==, MW_MAX_OWN_THINGS);
  g_assert_cmpint(int_of(look_up(pack, "properties/rulesVersion"), "const"), ==, MW_RULES_VERSION);
}

static void test_timings(void) {
  JsonObject *keys = look_up(read_schema("atlas"), "properties/timings/properties");
  g_assert_cmpint(json_object_get_size(keys), ==, MW_N_TIMINGS);
  for (const MwTimingInfo *info = mw_timing_infos; info < mw_timing_infos + MW_N_TIMINGS; info++) {
    JsonObject *key = look_up(keys, "%s", info->name);
    int usual = int_of(key, "default"), least = int_of(key, "minimum"),
        most = int_of(key, "maximum");
    g_assert_cmpfloat((double)usual / info->steps, ==, mw_timing_get(&mw_default_timings, info));
    g_assert_cmpfloat((double)least / info->steps, ==, info->least);
    g_assert_cmpfloat((double)most / info->steps, ==, info->most);
  }
}

static const char *type_of(JsonObject *schema) {
  return json_object_get_string_member_with_default(schema, "type", "");
}

static JsonObject *resolve(JsonObject *root, JsonObject *schema) {
  return json_object_has_member(schema, "$ref")
             ? look_up(root, "%s", text_of(schema, "$ref") + strlen("#/"))
             : schema;
}

static void assert_restricted(JsonObject *root, JsonObject *schema);

static void assert_fixed_keys(JsonObject *root, JsonObject *schema) {
  JsonObject *properties = look_up(schema, "properties");
  g_assert_false(json_object_get_boolean_member(schema, "additionalProperties"));
  g_assert_cmpuint(length_of(schema, "required"), ==, json_object_get_size(properties));
  for (guint i = 0; i < length_of(schema, "required"); i++) {
    const char *key = json_array_get_string_element(list_of(schema, "required"), i);
    g_assert_true(g_regex_match_simple("^[a-z][A-Za-z0-9]*$", key, 0, 0));
    assert_restricted(root, look_up(properties, "%s", key));
  }
}

static void assert_restricted(JsonObject *root, JsonObject *schema) {
  schema = resolve(root, schema);
  const char *type = type_of(schema);
  const char *parts = json_object_has_member(schema, "allOf") ? "allOf" : "anyOf";
  if (g_str_equal(type, "object")) {
    assert_fixed_keys(root, schema);
  } else if (g_str_equal(type, "array")) {
    g_assert_cmpstr(type_of(resolve(root, look_up(schema, "items"))), !=, "array");
    assert_restricted(root, look_up(schema, "items"));
  } else if (g_str_equal(type, "integer")) {
    g_assert_cmpint(int_of(schema, "minimum"), >=, G_MININT32);
    g_assert_cmpint(int_of(schema, "maximum"), <=, G_MAXINT32);
  } else if (json_object_has_member(schema, parts)) {
    for (guint i = 0; i < length_of(schema, parts); i++)
      assert_restricted(root, element_of(schema, parts, i));
  } else {
    g_assert_true(g_str_equal(type, "string") || g_str_equal(type, "boolean") ||
                  json_object_has_member(schema, "enum") ||
                  json_object_has_member(schema, "const"));
  }
}

/* So a file that is valid has no null, float, nested array or dictionary, and lacks no key. */
static void test_exports_are_restricted(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(schemas); i++)
    if (!g_str_equal(schemas[i], "pack")) {
      JsonObject *root = read_schema(schemas[i]);
      assert_restricted(root, root);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/schema-tables/things", test_things);
  g_test_add_func("/schema-tables/other-words", test_other_words);
  g_test_add_func("/schema-tables/tokens", test_tokens);
  g_test_add_func("/schema-tables/settings", test_settings);
  g_test_add_func("/schema-tables/limits", test_limits);
  g_test_add_func("/schema-tables/timings", test_timings);
  g_test_add_func("/schema-tables/exports-are-restricted", test_exports_are_restricted);
  return g_test_run();
}
