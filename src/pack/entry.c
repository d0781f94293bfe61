#include "pack/entry.h"

#include "pack/settings.h"
#include "pack/unknown.h"

#include <glib/gi18n.h>

const char *mw_work_status_label(MwWorkStatus status) {
  static const char *const labels[] = {[MW_NO_STATUS] = N_("No status"),
                                       [MW_DRAFT] = N_("Draft"),
                                       [MW_IN_REVIEW] = N_("In review"),
                                       [MW_FINAL] = N_("Final")};
  return _(labels[status]);
}

MwEntry *mw_entry_new(const char *id, const MwLevel *level) {
  MwEntry *entry = g_atomic_rc_box_new0(MwEntry);
  entry->id = g_strdup(id);
  entry->name = g_strdup("");
  entry->notes = g_strdup("");
  entry->tags = g_new0(char *, 1);
  entry->level = *level;
  return entry;
}

MwEntry *mw_entry_copy(const MwEntry *entry) {
  MwEntry *copy = g_atomic_rc_box_new(MwEntry);
  *copy = *entry;
  copy->id = g_strdup(entry->id);
  copy->name = g_strdup(entry->name);
  copy->notes = g_strdup(entry->notes);
  copy->tags = g_strdupv(entry->tags);
  copy->tutorial = mw_tutorial_copy(&entry->tutorial);
  copy->properties = mw_copy_object(entry->properties);
  copy->unknown = mw_copy_object(entry->unknown);
  return copy;
}

MwEntry *mw_entry_edit(const MwEntry *entry, const MwLevel *level) {
  MwEntry *copy = mw_entry_copy(entry);
  copy->level = *level;
  mw_tutorial_carry(&copy->tutorial, NULL, &level->layout);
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

/* Their order counts, as it does in a file. */
static gboolean have_same_properties(const MwEntry *a, const MwEntry *b) {
  g_autoptr(GList) keys = a->properties ? json_object_get_members(a->properties) : NULL;
  g_autoptr(GList) others = b->properties ? json_object_get_members(b->properties) : NULL;
  const GList *key = keys, *other = others;
  for (; key && other; key = key->next, other = other->next)
    if (!g_str_equal(key->data, other->data) ||
        !g_str_equal(mw_entry_property(a, key->data), mw_entry_property(b, key->data)))
      return FALSE;
  return !key && !other;
}

static gboolean have_same_goals(const MwLevel *a, const MwLevel *b) {
  return a->n_goals == b->n_goals && memcmp(a->goals, b->goals, a->n_goals * sizeof *a->goals) == 0;
}

static gboolean agree_in(const MwEntry *a, const MwEntry *b, MwAspects aspect) {
  const MwLevel *first = &a->level, *second = &b->level;
  switch (aspect) {
  case MW_ASPECT_ID:
    return g_str_equal(a->id, b->id);
  case MW_ASPECT_STATUS:
    return a->status == b->status;
  case MW_ASPECT_TAGS:
    return g_strv_equal((const char *const *)a->tags, (const char *const *)b->tags);
  case MW_ASPECT_NOTES:
    return g_str_equal(a->notes, b->notes);
  case MW_ASPECT_PROPERTIES:
    return have_same_properties(a, b);
  case MW_ASPECT_SEED:
    return first->seed == second->seed;
  case MW_ASPECT_TUTORIAL:
    return mw_tutorial_equal(&a->tutorial, &b->tutorial);
  case MW_ASPECT_LIMIT:
    return first->limit.kind == second->limit.kind && first->limit.amount == second->limit.amount;
  case MW_ASPECT_GOALS:
    return have_same_goals(first, second);
  case MW_ASPECT_STARS:
    return memcmp(first->stars, second->stars, sizeof first->stars) == 0;
  default:
    g_return_val_if_reached(TRUE);
  }
}

MwAspects mw_entry_compare(const MwEntry *a, const MwEntry *b, MwAspects among) {
  MwAspects differences = 0;
  for (MwAspects aspect = 1; aspect <= among; aspect <<= 1)
    if ((among & aspect) && !agree_in(a, b, aspect))
      differences |= aspect;
  return differences;
}

gboolean mw_entry_equal(const MwEntry *a, const MwEntry *b) {
  return g_str_equal(a->name, b->name) && a->stated == b->stated &&
         !mw_entry_compare(a, b, MW_DETAILS) && mw_level_equal(&a->level, &b->level);
}

MwEntry *mw_entry_ref(const MwEntry *entry) {
  return g_atomic_rc_box_acquire((MwEntry *)entry);
}

static void clear_entry(gpointer data) {
  MwEntry *entry = data;
  g_free(entry->id);
  g_free(entry->name);
  g_free(entry->notes);
  g_strfreev(entry->tags);
  mw_tutorial_clear(&entry->tutorial);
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
  if (value)
    json_object_set_string_member(entry->properties, key, value);
  else
    json_object_remove_member(entry->properties, key);
  if (json_object_get_size(entry->properties) == 0)
    g_clear_pointer(&entry->properties, json_object_unref);
}

void mw_entry_add_tag(MwEntry *entry, const char *tag) {
  g_autofree char *trimmed = g_strstrip(g_strdup(tag));
  guint count = g_strv_length(entry->tags);
  if (!*trimmed || count == MW_MAX_TAGS ||
      g_strv_contains((const char *const *)entry->tags, trimmed))
    return;
  entry->tags = g_renew(char *, entry->tags, count + 2);
  entry->tags[count] = g_steal_pointer(&trimmed);
  entry->tags[count + 1] = NULL;
}

void mw_entry_remove_tag(MwEntry *entry, const char *tag) {
  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
  for (char **each = entry->tags; *each; each++)
    if (!g_str_equal(*each, tag))
      g_strv_builder_add(kept, *each);
  g_strfreev(entry->tags);
  entry->tags = g_strv_builder_end(kept);
}

void mw_entry_inherit(MwEntry *entry, MwSettingsMask settings, const MwSettings *defaults) {
  settings = mw_settings_widen(settings);
  mw_settings_take(&entry->level.settings, settings, defaults);
  entry->stated &= ~settings;
}

void mw_set_text(char **field, const char *text) {
  char *copy = g_strdup(text);
  g_free(*field);
  *field = copy;
}
