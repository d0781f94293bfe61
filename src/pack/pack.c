#include "pack/pack.h"

#include "pack/settings.h"

MwPack *mw_pack_new(const char *name) {
  MwPack *pack = g_new0(MwPack, 1);
  pack->name = g_strdup(name ? name : "");
  pack->defaults = mw_default_settings();
  pack->entries = g_ptr_array_new_with_free_func((GDestroyNotify)mw_entry_unref);
  return pack;
}

void mw_pack_free(MwPack *pack) {
  g_free(pack->name);
  g_ptr_array_unref(pack->entries);
  g_clear_pointer(&pack->unknown, json_object_unref);
  g_free(pack);
}

const MwEntry *mw_pack_find(const MwPack *pack, const char *id) {
  for (guint i = 0; i < pack->entries->len; i++)
    if (g_str_equal(mw_pack_entry(pack, i)->id, id))
      return mw_pack_entry(pack, i);
  return NULL;
}

MwEntry *mw_pack_fit(const MwPack *pack, const MwEntry *entry, MwIds *ids) {
  MwEntry *copy = mw_entry_copy(entry);
  g_free(copy->id);
  copy->id = mw_ids_make(ids, entry->id, pack->entries->len);
  copy->stated |= mw_settings_overrides(&copy->level.settings, &pack->defaults);
  return copy;
}

const MwEntry *mw_pack_adopt(MwPack *pack, const MwEntry *entry) {
  g_autoptr(MwIds) ids = mw_ids_new(pack->entries);
  MwEntry *copy = mw_pack_fit(pack, entry, ids);
  g_ptr_array_add(pack->entries, copy);
  return copy;
}
