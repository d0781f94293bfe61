#include "pack/pack.h"

#include "pack/settings.h"
#include "pack/things/merge.h"
#include "pack/unknown.h"

MwPack *mw_pack_new(const char *name) {
  MwPack *pack = g_new0(MwPack, 1);
  pack->name = g_strdup(name ? name : "");
  pack->things = &mw_built_ins;
  pack->defaults = mw_default_settings();
  pack->entries = g_ptr_array_new_with_free_func((GDestroyNotify)mw_entry_unref);
  return pack;
}

void mw_pack_free(MwPack *pack) {
  g_free(pack->name);
  g_free(pack->schema);
  mw_theme_link_clear(&pack->theme);
  g_clear_pointer(&pack->curve, g_array_unref);
  g_ptr_array_unref(pack->entries);
  g_clear_pointer(&pack->unknown, json_object_unref);
  g_free(pack);
}

MwPack *mw_pack_snapshot(const MwPack *pack) {
  MwPack *copy = mw_pack_new(pack->name);
  copy->schema = g_strdup(pack->schema);
  copy->theme = mw_theme_link_copy(&pack->theme);
  copy->things = pack->things;
  copy->defaults = pack->defaults;
  copy->stated = pack->stated;
  copy->curve = pack->curve ? g_array_ref(pack->curve) : NULL;
  copy->target_bot = pack->target_bot;
  copy->unknown = mw_copy_object(pack->unknown);
  for (guint i = 0; i < pack->entries->len; i++)
    g_ptr_array_add(copy->entries, mw_entry_ref(mw_pack_entry(pack, i)));
  return copy;
}

const MwEntry *mw_pack_find(const MwPack *pack, const char *id) {
  for (guint i = 0; i < pack->entries->len; i++)
    if (g_str_equal(mw_pack_entry(pack, i)->id, id))
      return mw_pack_entry(pack, i);
  return NULL;
}

MwLevel mw_pack_translate(const MwPack *pack, const MwLevel *level) {
  MwLevel copy = *level;
  if (level->layout.things != pack->things) {
    MwMapping mapping = mw_mapping_by_name(level->layout.things, pack->things);
    mw_map_level(&mapping, &copy);
  }
  return copy;
}

guint mw_pack_count_users(const MwPack *pack, MwThing thing) {
  guint count = 0;
  for (guint i = 0; i < pack->entries->len; i++)
    count += mw_level_uses(&mw_pack_entry(pack, i)->level, thing);
  return count;
}

void mw_pack_replace_entry(MwPack *pack, guint position, MwEntry *entry) {
  mw_entry_unref(pack->entries->pdata[position]);
  pack->entries->pdata[position] = entry;
}

MwSettingsMask mw_pack_find_overrides(const MwPack *pack, const MwEntry *entry) {
  return entry->stated | mw_settings_overrides(&entry->level.settings, &pack->defaults);
}

void mw_pack_set_defaults(MwPack *pack, const MwSettings *defaults) {
  MwSettingsMask changed = mw_settings_overrides(defaults, &pack->defaults);
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *old = mw_pack_entry(pack, i);
    MwSettingsMask stated = mw_pack_find_overrides(pack, old);
    if (!(changed & ~stated) && stated == old->stated)
      continue;
    MwEntry *entry = mw_entry_copy(old);
    entry->stated = stated;
    mw_settings_take(&entry->level.settings, ~stated, defaults);
    mw_pack_replace_entry(pack, i, entry);
  }
  pack->defaults = *defaults;
}

static JsonObject *map_thing_places(const MwPack *pack, const MwMapping *mapping) {
  JsonObject *unknown = mw_copy_object(pack->unknown);
  if (!unknown)
    return NULL;
  MW_FOR_EACH_OWN_THING(thing, pack->things)
    json_object_remove_member(unknown, mw_thing_place(thing).text);
  MW_FOR_EACH_OWN_THING(thing, pack->things)
    if (mapping->rows[thing] != MW_NOTHING)
      mw_copy_place(pack->unknown, mw_thing_place(thing).text, unknown,
                    mw_thing_place(mapping->rows[thing]).text);
  return unknown;
}

void mw_pack_map_things(MwPack *pack, const MwMapping *mapping) {
  JsonObject *unknown = map_thing_places(pack, mapping);
  g_clear_pointer(&pack->unknown, json_object_unref);
  pack->unknown = unknown;
  for (guint i = 0; i < pack->entries->len; i++)
    mw_pack_replace_entry(pack, i, mw_entry_map(mw_pack_entry(pack, i), mapping));
  pack->things = mapping->things;
}

static void widen_table(MwPack *pack, const MwThings *things) {
  MwMapping in_place = mw_mapping_in_place(things);
  if (things != pack->things)
    mw_pack_map_things(pack, &in_place);
}

gboolean mw_pack_adopt_things(MwPack *pack, const MwThings *things, MwMapping *mapping,
                              GPtrArray *notes, GError **error) {
  if (!mw_things_merge(pack->things, things, NULL, mapping, notes, error))
    return FALSE;
  widen_table(pack, mapping->things);
  return TRUE;
}

MwEntry *mw_pack_fit(const MwPack *pack, const MwEntry *entry, const MwMapping *mapping,
                     MwIds *ids) {
  MwEntry *copy = mw_entry_map(entry, mapping);
  g_free(copy->id);
  copy->id = mw_ids_make(ids, entry->id, pack->entries->len);
  copy->stated |= mw_settings_overrides(&copy->level.settings, &pack->defaults);
  return copy;
}

gboolean mw_pack_append(MwPack *pack, const MwThings *things, const GPtrArray *entries, MwIds *ids,
                        GPtrArray *notes, GError **error) {
  MwMapping mapping;
  if (!mw_things_merge(pack->things, things, entries, &mapping, notes, error))
    return FALSE;
  widen_table(pack, mapping.things);
  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add(pack->entries, mw_pack_fit(pack, entries->pdata[i], &mapping, ids));
  return TRUE;
}

const MwEntry *mw_pack_adopt(MwPack *pack, const MwEntry *entry) {
  MwMapping mapping;
  if (!mw_pack_adopt_things(pack, entry->level.layout.things, &mapping, NULL, NULL))
    return NULL;
  g_autoptr(MwIds) ids = mw_ids_new(pack->entries);
  MwEntry *copy = mw_pack_fit(pack, entry, &mapping, ids);
  g_ptr_array_add(pack->entries, copy);
  return copy;
}
