#include "pack/pack.h"

#include "pack/settings.h"
#include "pack/things/merge.h"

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
  g_ptr_array_unref(pack->entries);
  g_clear_pointer(&pack->unknown, json_object_unref);
  g_free(pack);
}

MwPack *mw_pack_snapshot(const MwPack *pack) {
  MwPack *copy = mw_pack_new(pack->name);
  copy->schema = g_strdup(pack->schema);
  copy->things = pack->things;
  copy->defaults = pack->defaults;
  copy->stated = pack->stated;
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

guint mw_pack_count_users(const MwPack *pack, MwThing thing) {
  guint count = 0;
  for (guint i = 0; i < pack->entries->len; i++)
    count += mw_level_uses(&mw_pack_entry(pack, i)->level, thing);
  return count;
}

static void widen_table(MwPack *pack, const MwThings *things) {
  MwMapping in_place = mw_mapping_in_place(things);
  for (guint i = 0; things != pack->things && i < pack->entries->len; i++) {
    g_autoptr(MwEntry) old = pack->entries->pdata[i];
    pack->entries->pdata[i] = mw_entry_map(old, &in_place);
  }
  pack->things = things;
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
