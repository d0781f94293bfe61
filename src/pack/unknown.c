#include "pack/unknown.h"

#include <glib/gi18n.h>

MwPlace mw_goal_place(const MwLevel *level, int goal) {
  const MwGoal *it = &level->goals[goal];
  int namesakes = 0;
  for (const MwGoal *other = level->goals; other < it; other++)
    namesakes +=
        other->kind == it->kind && other->family == it->family && other->color == it->color;
  MwPlace place;
  g_snprintf(place.text, sizeof place.text, "goal %d %d %d %d", it->kind, it->family, it->color,
             namesakes);
  return place;
}

MwPlace mw_fixture_place(const char *list, MwCell cell) {
  MwPlace place;
  g_snprintf(place.text, sizeof place.text, "%s %d", list, cell);
  return place;
}

MwPlace mw_thing_place(MwThing thing) {
  MwPlace place;
  g_snprintf(place.text, sizeof place.text, "thing %d", thing);
  return place;
}

void mw_drop_unknown_keys(const MwField *object) {
  JsonObject *dropped = mw_field_leftovers(object, _("This key is unknown, and is not imported."));
  g_clear_pointer(&dropped, json_object_unref);
}

void mw_keep_unknown(const MwField *object, const char *place, JsonObject **unknown) {
  if (!unknown) {
    mw_drop_unknown_keys(object);
    return;
  }
  JsonObject *members = mw_field_leftovers(
      object,
      _("This key is unknown, and may be a typo. A saved pack keeps it; an export does not."));
  if (!members)
    return;
  if (!*unknown)
    *unknown = json_object_new();
  json_object_set_object_member(*unknown, place, members);
}

JsonObject *mw_unknown_at(JsonObject *unknown, const char *place) {
  JsonNode *members = unknown ? json_object_get_member(unknown, place) : NULL;
  return members ? json_node_get_object(members) : NULL;
}

void mw_close_place(MwPrinter *printer, JsonObject *unknown, const char *place) {
  mw_print_members(printer, mw_unknown_at(unknown, place));
  mw_print_close(printer);
}

/* json-glib's own copies share their insides, and count references in a way that is not safe
 * between threads. An entry therefore shares no JSON with any other. */
static JsonNode *clone_node(JsonNode *node) {
  JsonNode *clone = json_node_new(json_node_get_node_type(node));
  if (JSON_NODE_HOLDS_OBJECT(node)) {
    json_node_take_object(clone, mw_copy_object(json_node_get_object(node)));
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

JsonObject *mw_copy_object(JsonObject *object) {
  if (!object)
    return NULL;
  JsonObject *clone = json_object_new();
  json_object_foreach_member(object, clone_member, clone);
  return clone;
}

void mw_copy_place(JsonObject *from, const char *old_place, JsonObject *to, const char *new_place) {
  JsonObject *members = mw_unknown_at(from, old_place);
  if (members)
    json_object_set_object_member(to, new_place, mw_copy_object(members));
}
