#include "pack/step.h"

#include "pack/sheet.h"
#include "pack/unknown.h"

struct MwStep {
  MwSheet *(*apply)(MwStep *step, MwContents *contents);
  MwSheet *sheet;
  MwEntry *entry;
  char *name;
  guint position;
  guint n_outgoing;
  GPtrArray *incoming; /* MwSheet */
  const MwThings *things;
  JsonObject *unknown;
  GPtrArray *entries; /* MwEntry, one for each level */
  MwStep *first, *second;
  GPtrArray *parts; /* MwStep */
};

static MwSheet *exchange_entry(MwStep *step, MwContents *contents) {
  gpointer *slot = &contents->pack->entries->pdata[mw_sheet_get_position(step->sheet)];
  MwEntry *entry = step->entry;
  step->entry = *slot;
  *slot = entry;
  mw_sheet_set_entry(step->sheet, mw_entry_ref(entry));
  mw_sheet_announce(step->sheet);
  return step->sheet;
}

static MwSheet *exchange_pack_name(MwStep *step, MwContents *contents) {
  char *name = step->name;
  step->name = contents->pack->name;
  contents->pack->name = name;
  return NULL;
}

static MwSheet *take_out(MwContents *contents, guint position) {
  MwSheet *sheet = g_ptr_array_steal_index(contents->sheets, position);
  g_ptr_array_remove_index(contents->pack->entries, position);
  mw_sheet_set_position(sheet, MW_NOWHERE);
  return sheet;
}

static void put_in(MwContents *contents, guint position, MwSheet *sheet) {
  g_ptr_array_insert(contents->sheets, position, g_object_ref(sheet));
  g_ptr_array_insert(contents->pack->entries, position, mw_entry_ref(mw_sheet_get_entry(sheet)));
}

static void announce(MwContents *contents, guint position, guint n_removed, guint n_added) {
  for (guint i = position; i < contents->sheets->len; i++)
    mw_sheet_set_position(g_ptr_array_index(contents->sheets, i), i);
  g_list_model_items_changed(contents->model, position, n_removed, n_added);
}

static MwSheet *exchange_sheets(MwStep *step, MwContents *contents) {
  g_autoptr(GPtrArray) incoming = step->incoming;
  GPtrArray *outgoing = g_ptr_array_new_with_free_func(g_object_unref);
  g_ptr_array_set_size(outgoing, step->n_outgoing);
  for (guint i = outgoing->len; i-- > 0;)
    outgoing->pdata[i] = take_out(contents, step->position + i);
  for (guint i = 0; i < incoming->len; i++)
    put_in(contents, step->position + i, g_ptr_array_index(incoming, i));
  step->incoming = outgoing;
  step->n_outgoing = incoming->len;
  announce(contents, step->position, outgoing->len, incoming->len);
  return incoming->len > 0 ? g_ptr_array_index(incoming, 0) : NULL;
}

/* Announced as one change, which lets a selection follow the sheet. */
static MwSheet *exchange_position(MwStep *step, MwContents *contents) {
  guint from = mw_sheet_get_position(step->sheet);
  guint to = step->position;
  g_autoptr(MwSheet) sheet = take_out(contents, from);
  put_in(contents, to, sheet);
  step->position = from;
  guint span = MAX(from, to) - MIN(from, to) + 1;
  announce(contents, MIN(from, to), span, span);
  return step->sheet;
}

/* Nobody is told before every level has the new table. */
static MwSheet *exchange_things(MwStep *step, MwContents *contents) {
  MwPack *pack = contents->pack, old = *pack;
  pack->things = step->things;
  pack->unknown = step->unknown;
  pack->entries = step->entries;
  step->things = old.things;
  step->unknown = old.unknown;
  step->entries = old.entries;
  for (guint i = 0; i < pack->entries->len; i++)
    mw_sheet_set_entry(contents->sheets->pdata[i], mw_entry_ref(mw_pack_entry(pack, i)));
  for (guint i = 0; i < contents->sheets->len; i++)
    mw_sheet_announce(contents->sheets->pdata[i]);
  return NULL;
}

/* The way back takes them in the other order. */
static MwSheet *apply_both(MwStep *step, MwContents *contents) {
  MwStep *first = step->first;
  step->first = step->second;
  step->second = first;
  mw_step_apply(first, contents);
  return mw_step_apply(step->first, contents);
}

static MwSheet *apply_all(MwStep *step, MwContents *contents) {
  MwSheet *sheet = NULL;
  for (guint i = 0; i < step->parts->len; i++)
    sheet = mw_step_apply(step->parts->pdata[i], contents);
  return step->parts->len == 1 ? sheet : NULL;
}

static MwStep *new_step(MwStep step) {
  return g_memdup2(&step, sizeof step);
}

MwStep *mw_step_replace_entry(MwSheet *sheet, MwEntry *entry) {
  return new_step((MwStep){exchange_entry, g_object_ref(sheet), .entry = entry});
}

MwStep *mw_step_insert(guint position, GPtrArray *sheets) {
  return new_step((MwStep){exchange_sheets, .position = position, .incoming = sheets});
}

MwStep *mw_step_remove(guint position) {
  return new_step((MwStep){exchange_sheets, .position = position, .n_outgoing = 1,
                           .incoming = g_ptr_array_new()});
}

MwStep *mw_step_move(MwSheet *sheet, guint position) {
  return new_step((MwStep){exchange_position, g_object_ref(sheet), .position = position});
}

MwStep *mw_step_rename_pack(const char *name) {
  return new_step((MwStep){exchange_pack_name, .name = g_strdup(name)});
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

MwStep *mw_step_map_things(const MwPack *pack, const MwMapping *mapping) {
  GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)mw_entry_unref);
  for (guint i = 0; i < pack->entries->len; i++)
    g_ptr_array_add(entries, mw_entry_map(mw_pack_entry(pack, i), mapping));
  return new_step((MwStep){exchange_things, .things = mapping->things,
                           .unknown = map_thing_places(pack, mapping), .entries = entries});
}

MwStep *mw_step_both(MwStep *first, MwStep *second) {
  return new_step((MwStep){apply_both, .first = first, .second = second});
}

MwStep *mw_step_all(GPtrArray *steps) {
  return new_step((MwStep){apply_all, .parts = steps});
}

void mw_step_free(MwStep *step) {
  g_clear_pointer(&step->parts, g_ptr_array_unref);
  g_clear_pointer(&step->first, mw_step_free);
  g_clear_pointer(&step->second, mw_step_free);
  g_clear_pointer(&step->entries, g_ptr_array_unref);
  g_clear_pointer(&step->unknown, json_object_unref);
  g_clear_object(&step->sheet);
  g_clear_pointer(&step->entry, mw_entry_unref);
  g_clear_pointer(&step->incoming, g_ptr_array_unref);
  g_free(step->name);
  g_free(step);
}

MwSheet *mw_step_apply(MwStep *step, MwContents *contents) {
  return step->apply(step, contents);
}

gboolean mw_step_covers(const MwStep *first, const MwStep *second) {
  return first->apply == second->apply && first->sheet == second->sheet && !first->incoming;
}
