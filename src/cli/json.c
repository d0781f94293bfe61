#include "cli/json.h"

#include "engine/move.h"

#include <stdio.h>

void mw_print_json(JsonObject *object) {
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
  g_autofree char *text = json_to_string(root, TRUE);
  /* JSON-GLib leaves this one control character unescaped, which strict readers refuse. */
  g_autoptr(GString) escaped = g_string_new(text);
  g_string_replace(escaped, "\x1f", "\\u001f", 0);
  puts(escaped->str);
}

JsonArray *mw_add_array(JsonObject *parent, const char *key) {
  JsonArray *array = json_array_new();
  json_object_set_array_member(parent, key, array);
  return array;
}

JsonObject *mw_add_object(JsonObject *parent, const char *key) {
  JsonObject *object = json_object_new();
  json_object_set_object_member(parent, key, object);
  return object;
}

JsonObject *mw_append_object(JsonArray *parent) {
  JsonObject *object = json_object_new();
  json_array_add_object_element(parent, object);
  return object;
}

void mw_add_cells(JsonObject *parent, const char *key, MwMask cells) {
  JsonArray *array = mw_add_array(parent, key);
  MwCell list[MW_MAX_CELLS];
  int count = mw_mask_list_read(cells, list);
  for (int i = 0; i < count; i++)
    json_array_add_string_element(array, mw_cell_notation(list[i]).text);
}

void mw_add_strings(JsonObject *parent, const char *key, const GPtrArray *strings) {
  JsonArray *array = mw_add_array(parent, key);
  for (guint i = 0; i < strings->len; i++)
    json_array_add_string_element(array, strings->pdata[i]);
}

void mw_add_causes(JsonObject *parent, const char *key, const MwCauses *causes) {
  JsonArray *array = mw_add_array(parent, key);
  for (guint i = 0; i < causes->list->len; i++) {
    const MwCause *cause = causes->list->pdata[i];
    JsonObject *object = mw_append_object(array);
    json_object_set_string_member(object, "message", cause->message);
    mw_add_strings(object, "levels", cause->levels);
  }
}

void mw_add_files(JsonObject *parent, const char *key, const GPtrArray *files) {
  JsonArray *names = mw_add_array(parent, key);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_utf8_make_valid(g_file_peek_path(files->pdata[i]), -1);
    json_array_add_string_element(names, name);
  }
}
