/* The edits of document.h, each of which makes one step. */

#include "pack/sheet.h"
#include "pack/step.h"
#include "pack/things/merge.h"
#include "pack/things/recipes.h"

static gboolean holds(MwDocument *self, MwSheet *sheet) {
  return mw_document_find(self, sheet) != MW_NOWHERE;
}

static MwLevel with_packs_things(MwDocument *self, const MwLevel *level) {
  const MwThings *things = mw_document_get_pack(self)->things;
  MwLevel copy = *level;
  if (level->layout.things != things) {
    MwMapping mapping = mw_mapping_by_name(level->layout.things, things);
    mw_map_level(&mapping, &copy);
  }
  return copy;
}

/* NULL if it changes nothing. */
static MwEntry *edit_entry(MwDocument *self, MwSheet *sheet, const MwLevel *level) {
  g_return_val_if_fail(holds(self, sheet), NULL);
  const MwEntry *old = mw_sheet_get_entry(sheet);
  MwLevel edited = with_packs_things(self, level);
  return mw_level_equal(&old->level, &edited) ? NULL : mw_entry_edit(old, &edited);
}

void mw_document_set_level(MwDocument *self, MwSheet *sheet, const MwLevel *level,
                           const char *gesture) {
  MwEntry *entry = edit_entry(self, sheet, level);
  if (entry)
    mw_document_perform(self, mw_step_replace_entry(sheet, entry), gesture);
}

void mw_document_set_levels(MwDocument *self, const MwLevelEdit *edits, guint count) {
  g_autoptr(GPtrArray) steps = g_ptr_array_new_with_free_func((GDestroyNotify)mw_step_free);
  for (guint i = 0; i < count; i++) {
    MwEntry *entry = edit_entry(self, edits[i].sheet, edits[i].level);
    if (entry)
      g_ptr_array_add(steps, mw_step_replace_entry(edits[i].sheet, entry));
  }
  if (steps->len > 0)
    mw_document_perform(self, mw_step_all(g_steal_pointer(&steps)), NULL);
}

void mw_document_rename_level(MwDocument *self, MwSheet *sheet, const char *name,
                              const char *gesture) {
  g_return_if_fail(holds(self, sheet));
  if (g_str_equal(mw_sheet_get_entry(sheet)->name, name))
    return;
  MwEntry *entry = mw_entry_copy(mw_sheet_get_entry(sheet));
  mw_set_text(&entry->name, name);
  mw_document_perform(self, mw_step_replace_entry(sheet, entry), gesture);
}

void mw_document_rename_pack(MwDocument *self, const char *name, const char *gesture) {
  if (!g_str_equal(mw_document_get_pack(self)->name, name))
    mw_document_perform(self, mw_step_rename_pack(name), gesture);
}

/* Takes a new entry, and gives it an id after its name. */
static MwSheet *insert_named(MwDocument *self, guint position, MwEntry *entry, const char *name) {
  const GPtrArray *entries = mw_document_get_pack(self)->entries;
  g_autoptr(MwIds) ids = mw_ids_new(entries);
  g_free(entry->id);
  entry->id = mw_ids_make(ids, name, entries->len);
  mw_set_text(&entry->name, name);
  GPtrArray *sheets = g_ptr_array_new_with_free_func(g_object_unref);
  g_ptr_array_add(sheets, mw_sheet_new(entry));
  return mw_document_perform(self, mw_step_insert(MIN(position, entries->len), sheets), NULL);
}

MwSheet *mw_document_add(MwDocument *self, guint position, const MwLevel *level, const char *name) {
  MwLevel added = with_packs_things(self, level);
  MwEntry *entry = mw_entry_new(NULL, &added);
  entry->level.settings = mw_document_get_pack(self)->defaults;
  return insert_named(self, position, entry, name ? name : "");
}

/* "Well" gives "Well (2)", and that gives "Well (3)". */
static char *name_for_copy(const MwPack *pack, const MwEntry *original) {
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < pack->entries->len; i++)
    g_hash_table_add(taken, (gpointer)mw_entry_title(mw_pack_entry(pack, i)));
  g_autoptr(GRegex) numbering = g_regex_new(" \\([0-9]+\\)$", 0, 0, NULL);
  g_autofree char *stem =
      g_regex_replace_literal(numbering, mw_entry_title(original), -1, 0, "", 0, NULL);
  for (guint number = 2;; number++) {
    g_autofree char *name = g_strdup_printf("%s (%u)", stem, number);
    if (!g_hash_table_contains(taken, name))
      return g_steal_pointer(&name);
  }
}

MwSheet *mw_document_duplicate(MwDocument *self, MwSheet *sheet) {
  g_return_val_if_fail(holds(self, sheet), NULL);
  const MwEntry *original = mw_sheet_get_entry(sheet);
  g_autofree char *name = name_for_copy(mw_document_get_pack(self), original);
  return insert_named(self, mw_sheet_get_position(sheet) + 1, mw_entry_copy(original), name);
}

MwSheet *mw_document_append_pack(MwDocument *self, const MwPack *other, GPtrArray *notes,
                                 GError **error) {
  const MwPack *pack = mw_document_get_pack(self);
  MwMapping mapping;
  if (other->entries->len == 0 ||
      !mw_things_merge(pack->things, other->things, other->entries, &mapping, notes, error))
    return NULL;
  g_autoptr(MwIds) ids = mw_ids_new(pack->entries);
  GPtrArray *sheets = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < other->entries->len; i++)
    g_ptr_array_add(sheets,
                    mw_sheet_new(mw_pack_fit(pack, mw_pack_entry(other, i), &mapping, ids)));
  MwStep *step = mw_step_insert(pack->entries->len, sheets);
  if (mapping.things != pack->things) {
    MwMapping in_place = mw_mapping_in_place(mapping.things);
    step = mw_step_both(mw_step_map_things(pack, &in_place), step);
  }
  return mw_document_perform(self, step, NULL);
}

void mw_document_delete(MwDocument *self, MwSheet *sheet) {
  g_return_if_fail(holds(self, sheet));
  mw_document_perform(self, mw_step_remove(mw_sheet_get_position(sheet)), NULL);
}

void mw_document_move(MwDocument *self, MwSheet *sheet, guint position) {
  g_return_if_fail(holds(self, sheet));
  position = MIN(position, mw_document_get_pack(self)->entries->len - 1);
  if (position != mw_sheet_get_position(sheet))
    mw_document_perform(self, mw_step_move(sheet, position), NULL);
}

static void map_things(MwDocument *self, MwMapping mapping, const char *gesture) {
  const MwPack *pack = mw_document_get_pack(self);
  if (mapping.things != pack->things)
    mw_document_perform(self, mw_step_map_things(pack, &mapping), gesture);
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
