#include "pack/step.h"

#include "pack/sheet.h"

struct MwStep {
  MwSheet *(*apply)(MwStep *step, MwContents *contents);
  MwSheet *sheet;
  MwEntry *entry;
  char *name;
  guint position;
  guint n_outgoing;
  GPtrArray *incoming; /* MwSheet */
};

static MwSheet *exchange_entry(MwStep *step, MwContents *contents) {
  gpointer *slot = &contents->pack->entries->pdata[mw_sheet_get_position(step->sheet)];
  MwEntry *entry = step->entry;
  step->entry = *slot;
  *slot = entry;
  mw_sheet_set_entry(step->sheet, mw_entry_ref(entry));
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

void mw_step_free(MwStep *step) {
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
