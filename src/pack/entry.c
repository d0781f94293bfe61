#include "pack/entry.h"

static JsonObject *clone_object(JsonObject *object);

/* json-glib's own copies share their insides, and count references in a way that is not safe
 * between threads. An entry therefore shares no JSON with any other. */
static JsonNode *clone_node(JsonNode *node) {
  JsonNode *clone = json_node_new(json_node_get_node_type(node));
  if (JSON_NODE_HOLDS_OBJECT(node)) {
    json_node_take_object(clone, clone_object(json_node_get_object(node)));
  } else if (JSON_NODE_HOLDS_ARRAY(node)) {
    JsonArray *array = json_node_get_array(node);
    json_node_take_array(clone, json_array_new());
    for (guint i = 0; i < json_array_get_length(array); i++)
      json_array_add_element(json_node_get_array(clone),
                             clone_node(json_array_get_element(array, i)));
  } else if (JSON_NODE_HOLDS_VALUE(node)) {
    g_auto(GValue) value = G_VALUE_INIT;
    json_node_get_value(node, &value);
    json_node_set_value(clone, &value);
  }
  return clone;
}

static void clone_member(JsonObject *object, const char *key, JsonNode *node, gpointer clone) {
  json_object_set_member(clone, key, clone_node(node));
}

static JsonObject *clone_object(JsonObject *object) {
  if (!object)
    return NULL;
  JsonObject *clone = json_object_new();
  json_object_foreach_member(object, clone_member, clone);
  return clone;
}

MwEntry *mw_entry_new(const char *id, const MwLevel *level) {
  MwEntry *entry = g_atomic_rc_box_new0(MwEntry);
  entry->id = g_strdup(id);
  entry->name = g_strdup("");
  entry->notes = g_strdup("");
  entry->level = *level;
  return entry;
}

MwEntry *mw_entry_copy(const MwEntry *entry) {
  MwEntry *copy = g_atomic_rc_box_new(MwEntry);
  *copy = *entry;
  copy->id = g_strdup(entry->id);
  copy->name = g_strdup(entry->name);
  copy->notes = g_strdup(entry->notes);
  copy->properties = clone_object(entry->properties);
  copy->unknown = clone_object(entry->unknown);
  return copy;
}

MwEntry *mw_entry_ref(const MwEntry *entry) {
  return g_atomic_rc_box_acquire((MwEntry *)entry);
}

static void clear_entry(gpointer data) {
  MwEntry *entry = data;
  g_free(entry->id);
  g_free(entry->name);
  g_free(entry->notes);
  g_clear_pointer(&entry->properties, json_object_unref);
  g_clear_pointer(&entry->unknown, json_object_unref);
}

void mw_entry_unref(MwEntry *entry) {
  g_atomic_rc_box_release_full(entry, clear_entry);
}

const char *mw_entry_title(const MwEntry *entry) {
  return *entry->name ? entry->name : entry->id;
}

void mw_set_text(char **field, const char *text) {
  char *copy = g_strdup(text);
  g_free(*field);
  *field = copy;
}
