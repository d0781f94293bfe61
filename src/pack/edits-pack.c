/* The edits of the pack itself. */

#include "pack/edits.h"
#include "pack/settings.h"
#include "pack/sheet.h"
#include "pack/step.h"
#include "pack/things/recipes.h"

static void replace_pack(MwDocument *self, MwTopic topic, MwPack *pack, const char *gesture) {
  mw_document_perform(self, mw_step_replace_pack(topic, pack, NULL, NULL), gesture);
}

/* Takes out the sheet that has the entry's id, or makes one. */
static MwSheet *claim_sheet(GHashTable *by_id, const MwEntry *entry, GPtrArray *changed) {
  MwSheet *known = g_hash_table_lookup(by_id, entry->id);
  MwSheet *sheet = known ? g_object_ref(known) : mw_sheet_new(mw_entry_ref(entry));
  g_hash_table_remove(by_id, entry->id);
  if (!known || !mw_entry_equal(mw_sheet_get_entry(known), entry))
    g_ptr_array_add(changed, g_object_ref(sheet));
  return sheet;
}

void mw_document_replace(MwDocument *self, MwPack *pack) {
  g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < mw_document_count_levels(self); i++) {
    MwSheet *sheet = mw_document_get_sheet(self, i);
    g_hash_table_insert(by_id, mw_sheet_get_entry(sheet)->id, sheet);
  }
  GPtrArray *sheets = mw_sheets_new(NULL), *changed = mw_sheets_new(NULL);
  for (guint i = 0; i < pack->entries->len; i++)
    g_ptr_array_add(sheets, claim_sheet(by_id, mw_pack_entry(pack, i), changed));
  g_autoptr(GList) gone = g_hash_table_get_values(by_id);
  for (const GList *link = gone; link; link = link->next)
    g_ptr_array_add(changed, g_object_ref(link->data));
  mw_document_perform(self, mw_step_replace_pack(MW_TOPIC_LIST, pack, sheets, changed), NULL);
}

void mw_document_rename_pack(MwDocument *self, const char *name, const char *gesture) {
  if (g_str_equal(mw_document_get_pack(self)->name, name))
    return;
  MwPack *pack = mw_pack_snapshot(mw_document_get_pack(self));
  mw_set_text(&pack->name, name);
  replace_pack(self, MW_TOPIC_LIST, pack, gesture);
}

void mw_document_set_defaults(MwDocument *self, const MwSettings *defaults, const char *gesture) {
  const MwPack *pack = mw_document_get_pack(self);
  if (mw_settings_overrides(defaults, &pack->defaults))
    mw_document_perform(self, mw_step_set_defaults(pack, defaults), gesture);
}

void mw_document_set_curve(MwDocument *self, MwTargetCurve *curve, const char *gesture) {
  if (mw_curve_equal(mw_document_get_pack(self)->curve, curve))
    return;
  MwPack *pack = mw_pack_snapshot(mw_document_get_pack(self));
  g_clear_pointer(&pack->curve, g_array_unref);
  pack->curve = curve ? g_array_ref(curve) : NULL;
  replace_pack(self, MW_TOPIC_CURVE, pack, gesture);
}

void mw_document_set_target_bot(MwDocument *self, MwTargetBot bot) {
  if (mw_document_get_pack(self)->target_bot == bot)
    return;
  MwPack *pack = mw_pack_snapshot(mw_document_get_pack(self));
  pack->target_bot = bot;
  replace_pack(self, MW_TOPIC_CURVE, pack, NULL);
}

void mw_document_set_theme(MwDocument *self, GFile *index) {
  if (mw_theme_link_is(&mw_document_get_pack(self)->theme, index))
    return;
  MwPack *pack = mw_pack_snapshot(mw_document_get_pack(self));
  mw_theme_link_clear(&pack->theme);
  g_set_object(&pack->theme.index, index);
  replace_pack(self, MW_TOPIC_DEFAULTS, pack, NULL);
}

static void map_things(MwDocument *self, MwMapping mapping, const char *gesture) {
  if (mapping.things == mw_document_get_pack(self)->things)
    return;
  MwPack *pack = mw_pack_snapshot(mw_document_get_pack(self));
  mw_pack_map_things(pack, &mapping);
  replace_pack(self, MW_TOPIC_THINGS, pack, gesture);
}

MwThing mw_document_add_thing(MwDocument *self, const MwRecipe *recipe, GError **error) {
  const MwThings *things = mw_document_get_pack(self)->things;
  if (!mw_check_recipe(things, MW_NOTHING, recipe, error))
    return MW_NOTHING;
  map_things(self, mw_mapping_in_place(mw_things_with(things, recipe)), NULL);
  return things->count;
}

gboolean mw_document_set_thing(MwDocument *self, MwThing thing, const MwRecipe *recipe,
                               const char *gesture, GError **error) {
  const MwThings *things = mw_document_get_pack(self)->things;
  g_return_val_if_fail(mw_thing_is_own(thing) && (int)thing < things->count, FALSE);
  if (!mw_check_recipe(things, thing, recipe, error))
    return FALSE;
  map_things(self, mw_mapping_in_place(mw_things_with_changed(things, thing, recipe)), gesture);
  return TRUE;
}

void mw_document_remove_thing(MwDocument *self, MwThing thing) {
  const MwThings *things = mw_document_get_pack(self)->things;
  g_return_if_fail(mw_thing_is_own(thing) && (int)thing < things->count);
  map_things(self, mw_mapping_by_name(things, mw_things_without(things, thing)), NULL);
}

void mw_document_set_level_adding_things(MwDocument *self, MwSheet *sheet, const MwLevel *level,
                                         const char *gesture) {
  const MwThings *things = mw_document_get_pack(self)->things;
  guint position = mw_document_find(self, sheet);
  g_return_if_fail(position != MW_NOWHERE && level->layout.things->count >= things->count);
  if (level->layout.things == things) {
    mw_document_set_level(self, sheet, level, gesture);
    return;
  }
  MwPack *pack = mw_pack_snapshot(mw_document_get_pack(self));
  MwMapping mapping = mw_mapping_in_place(level->layout.things);
  mw_pack_map_things(pack, &mapping);
  mw_pack_replace_entry(pack, position, mw_entry_edit(mw_pack_entry(pack, position), level));
  mw_document_perform(self, mw_step_replace_pack(MW_TOPIC_LEVEL, pack, NULL, mw_sheets_new(sheet)),
                      gesture);
}
