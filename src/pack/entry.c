#include "pack/entry.h"

#include "pack/settings.h"
#include "pack/unknown.h"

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
  copy->properties = mw_copy_object(entry->properties);
  copy->unknown = mw_copy_object(entry->unknown);
  return copy;
}

MwEntry *mw_entry_edit(const MwEntry *entry, const MwLevel *level) {
  MwEntry *copy = mw_entry_copy(entry);
  copy->level = *level;
  copy->stated |= mw_settings_overrides(&level->settings, &entry->level.settings);
  return copy;
}

/* A goal's place goes by the row of its thing. */
static void map_goal_places(const MwEntry *entry, const MwMapping *mapping, MwEntry *copy) {
  const MwLevel *old = &entry->level;
  for (int i = 0; i < old->n_goals; i++)
    json_object_remove_member(copy->unknown, mw_goal_place(old, i).text);
  for (int i = 0, kept = 0; i < old->n_goals; i++) {
    MwGoal goal = old->goals[i];
    if (mw_map_goal(mapping, &goal))
      mw_copy_place(entry->unknown, mw_goal_place(old, i).text, copy->unknown,
                    mw_goal_place(&copy->level, kept++).text);
  }
}

MwEntry *mw_entry_map(const MwEntry *entry, const MwMapping *mapping) {
  MwEntry *copy = mw_entry_copy(entry);
  mw_map_level(mapping, &copy->level);
  if (entry->unknown)
    map_goal_places(entry, mapping, copy);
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

const char *mw_entry_property(const MwEntry *entry, const char *key) {
  JsonNode *value = entry->properties ? json_object_get_member(entry->properties, key) : NULL;
  return value ? json_node_get_string(value) : NULL;
}

void mw_entry_set_property(MwEntry *entry, const char *key, const char *value) {
  if (!entry->properties)
    entry->properties = json_object_new();
  json_object_set_string_member(entry->properties, key, value);
}

void mw_set_text(char **field, const char *text) {
  char *copy = g_strdup(text);
  g_free(*field);
  *field = copy;
}
