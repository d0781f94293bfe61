#include "compat/holding.h"

typedef struct {
  Leeway leeway;
  const char *path;
  gboolean varies;
} Place;

static char *loss_in(JsonNode *now, JsonNode *old, Place place);

static gboolean is_among(const char *path, const char *const *patterns) {
  for (; patterns && *patterns; patterns++)
    if (g_pattern_match_simple(*patterns, path))
      return TRUE;
  return FALSE;
}

static char *loss_at(const char *step, JsonNode *now, JsonNode *old, Place parent) {
  g_autofree char *path = g_strconcat(parent.path, *parent.path ? "." : "", step, NULL);
  gboolean varies = parent.varies || is_among(path, parent.leeway.varying);
  return now ? loss_in(now, old, (Place){parent.leeway, path, varies}) : g_steal_pointer(&path);
}

static char *loss_in_object(JsonObject *now, JsonObject *old, Place place) {
  g_autoptr(GList) keys = json_object_get_members(old);
  char *loss = NULL;
  for (const GList *key = keys; key && !loss; key = key->next)
    loss = loss_at(key->data, json_object_get_member(now, key->data),
                   json_object_get_member(old, key->data), place);
  return loss;
}

static char *loss_in_element(JsonArray *now, guint new_index, JsonArray *old, guint index,
                             Place place) {
  g_autofree char *step = g_strdup_printf("%u", index);
  gboolean is_there = new_index < json_array_get_length(now);
  return loss_at(step, is_there ? json_array_get_element(now, new_index) : NULL,
                 json_array_get_element(old, index), place);
}

static gboolean is_anywhere(JsonArray *now, JsonArray *old, guint index, Place place) {
  for (guint i = 0; i < json_array_get_length(now); i++) {
    g_autofree char *loss = loss_in_element(now, i, old, index, place);
    if (!loss)
      return TRUE;
  }
  return FALSE;
}

static char *loss_in_array(JsonArray *now, JsonArray *old, Place place) {
  guint length = json_array_get_length(old), new_length = json_array_get_length(now);
  if (place.varies)
    return length > 0 && new_length > 0 ? loss_in_element(now, 0, old, 0, place) : NULL;
  gboolean grows = is_among(place.path, place.leeway.growing);
  for (guint i = 0; i < length; i++) {
    g_autofree char *loss = loss_in_element(now, i, old, i, place);
    if (loss && !(grows && is_anywhere(now, old, i, place)))
      return g_steal_pointer(&loss);
  }
  return grows || new_length == length ? NULL : g_strdup(place.path);
}

static char *loss_in(JsonNode *now, JsonNode *old, Place place) {
  if (JSON_NODE_HOLDS_OBJECT(now) && JSON_NODE_HOLDS_OBJECT(old))
    return loss_in_object(json_node_get_object(now), json_node_get_object(old), place);
  if (JSON_NODE_HOLDS_ARRAY(now) && JSON_NODE_HOLDS_ARRAY(old))
    return loss_in_array(json_node_get_array(now), json_node_get_array(old), place);
  gboolean is_same_type = json_node_get_value_type(now) == json_node_get_value_type(old);
  gboolean holds = place.varies ? is_same_type || JSON_NODE_HOLDS_NULL(old)
                                : is_same_type && json_node_equal(now, old);
  return holds ? NULL : g_strdup(place.path);
}

char *find_loss(JsonObject *now, JsonObject *old, Leeway leeway) {
  return loss_in_object(now, old, (Place){leeway, "", FALSE});
}

void assert_holds(const char *subject, JsonObject *now, JsonObject *old, Leeway leeway) {
  g_autofree char *loss = find_loss(now, old, leeway);
  if (loss)
    g_error("%s: \"%s\" is not as it was", subject, loss);
}
