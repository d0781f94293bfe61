#include "pack/step.h"

#include "pack/settings.h"
#include "pack/sheet.h"

struct MwStep {
  void (*apply)(MwStep *step, MwContents *contents);
  MwTopic topic;
  GPtrArray *subjects; /* MwSheet */
  guint first_moved;   /* where the list of sheets began to differ */

  MwEntry *entry;
  MwPack *pack;
  GPtrArray *sheets;
  MwSettings defaults;
  MwSettingsMask stated;
};

static void exchange_entry(MwStep *step, MwContents *contents) {
  MwSheet *sheet = step->subjects->pdata[0];
  gpointer *slot = &contents->pack->entries->pdata[mw_sheet_get_position(sheet)];
  MwEntry *entry = step->entry;
  step->entry = *slot;
  *slot = entry;
  mw_sheet_set_entry(sheet, mw_entry_ref(entry));
  mw_sheet_announce(sheet);
}

/* Returns the sheets whose entry was another. */
static GPtrArray *hand_out_entries(const MwContents *contents) {
  GPtrArray *changed = mw_sheets_new(NULL);
  for (guint i = 0; i < contents->sheets->len; i++) {
    MwSheet *sheet = contents->sheets->pdata[i];
    mw_sheet_set_position(sheet, i);
    if (mw_sheet_get_entry(sheet) == mw_pack_entry(contents->pack, i))
      continue;
    mw_sheet_set_entry(sheet, mw_entry_ref(mw_pack_entry(contents->pack, i)));
    g_ptr_array_add(changed, g_object_ref(sheet));
  }
  return changed;
}

static void announce_each(const GPtrArray *sheets) {
  for (guint i = 0; i < sheets->len; i++)
    mw_sheet_announce(sheets->pdata[i]);
}

/* As one change, which lets a selection follow its sheets. Returns where that begins. */
static guint announce_order(const MwContents *contents, const GPtrArray *old) {
  const GPtrArray *sheets = contents->sheets;
  guint most = MIN(old->len, sheets->len), head = 0, tail = 0;
  while (head < most && old->pdata[head] == sheets->pdata[head])
    head++;
  while (head + tail < most &&
         old->pdata[old->len - 1 - tail] == sheets->pdata[sheets->len - 1 - tail])
    tail++;
  g_list_model_items_changed(contents->model, head, old->len - head - tail,
                             sheets->len - head - tail);
  return head;
}

/* Nobody is told before all is in place. */
static void exchange_pack(MwStep *step, MwContents *contents) {
  MwPack old = *contents->pack;
  *contents->pack = *step->pack;
  *step->pack = old;
  if (step->sheets) {
    GPtrArray *sheets = step->sheets;
    step->sheets = contents->sheets;
    contents->sheets = sheets;
    for (guint i = 0; i < step->sheets->len; i++)
      mw_sheet_set_position(step->sheets->pdata[i], MW_NOWHERE);
  }
  g_autoptr(GPtrArray) changed = hand_out_entries(contents);
  if (step->sheets)
    step->first_moved = announce_order(contents, step->sheets);
  announce_each(changed);
}

static void exchange_defaults(MwStep *step, MwContents *contents) {
  MwPack *pack = contents->pack, old = *pack;
  mw_pack_set_defaults(pack, &step->defaults);
  pack->stated = step->stated;
  step->defaults = old.defaults;
  step->stated = old.stated;
  g_autoptr(GPtrArray) changed = hand_out_entries(contents);
  announce_each(changed);
}

static MwStep *new_step(MwStep step) {
  step.subjects = step.subjects ? step.subjects : mw_sheets_new(NULL);
  return g_memdup2(&step, sizeof step);
}

MwStep *mw_step_replace_entry(MwTopic topic, MwSheet *sheet, MwEntry *entry) {
  return new_step((MwStep){exchange_entry, topic, mw_sheets_new(sheet), .entry = entry});
}

MwStep *mw_step_replace_pack(MwTopic topic, MwPack *pack, GPtrArray *sheets, GPtrArray *subjects) {
  return new_step((MwStep){exchange_pack, topic, subjects, .pack = pack, .sheets = sheets});
}

/* A default that is changed back to the built-in value leaves the file. */
MwStep *mw_step_set_defaults(const MwPack *pack, const MwSettings *defaults) {
  MwSettingsMask stated = pack->stated & ~mw_settings_overrides(defaults, &pack->defaults);
  return new_step(
      (MwStep){exchange_defaults, MW_TOPIC_DEFAULTS, .defaults = *defaults, .stated = stated});
}

void mw_step_free(MwStep *step) {
  g_ptr_array_unref(step->subjects);
  g_clear_pointer(&step->entry, mw_entry_unref);
  g_clear_pointer(&step->pack, mw_pack_free);
  g_clear_pointer(&step->sheets, g_ptr_array_unref);
  g_free(step);
}

void mw_step_apply(MwStep *step, MwContents *contents) {
  step->apply(step, contents);
}

/* Levels are added after the one in view, so taking them back returns to that. */
static GPtrArray *find_sheets_to_show(const MwStep *step, const MwContents *contents,
                                      gboolean was_undone) {
  guint neighbor = step->first_moved - (was_undone && step->first_moved > 0);
  GPtrArray *present = mw_sheets_new(NULL), *all = contents->sheets;
  for (guint i = 0; i < step->subjects->len; i++)
    if (mw_sheet_get_position(step->subjects->pdata[i]) != MW_NOWHERE)
      g_ptr_array_add(present, g_object_ref(step->subjects->pdata[i]));
  if (present->len == 0 && step->subjects->len > 0 && all->len > 0)
    g_ptr_array_add(present, g_object_ref(all->pdata[MIN(neighbor, all->len - 1)]));
  return present;
}

/* For a step that moves no sheet. */
static void compare_entries(const MwStep *step, MwChange *change) {
  MwSettingsMask restated = 0;
  for (guint i = 0; i < step->subjects->len; i++) {
    MwSheet *sheet = step->subjects->pdata[i];
    const MwEntry *entry = mw_sheet_get_entry(sheet);
    const MwEntry *old =
        step->entry ? step->entry : mw_pack_entry(step->pack, mw_sheet_get_position(sheet));
    change->aspects |= mw_entry_compare(old, entry, MW_ALL_ASPECTS);
    change->settings |= mw_settings_compare(&old->level.settings, &entry->level.settings);
    restated |= old->stated ^ entry->stated;
  }
  if (!change->settings)
    change->settings = restated;
}

MwChange mw_step_describe(const MwStep *step, const MwContents *contents, gboolean was_undone) {
  MwChange change = {step->topic, find_sheets_to_show(step, contents, was_undone)};
  if (step->apply == exchange_defaults)
    change.settings = mw_settings_compare(&step->defaults, &contents->pack->defaults);
  else if (!step->sheets)
    compare_entries(step, &change);
  return change;
}

gboolean mw_step_covers(const MwStep *first, const MwStep *second) {
  gboolean holds_enough = first->apply == second->apply || (first->pack && second->entry);
  return holds_enough && first->topic == second->topic && !first->sheets &&
         (!first->entry || first->subjects->pdata[0] == second->subjects->pdata[0]);
}

void mw_step_absorb(MwStep *first, MwStep *second) {
  g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < first->subjects->len; i++)
    g_hash_table_add(known, first->subjects->pdata[i]);
  for (guint i = 0; i < second->subjects->len; i++)
    if (!g_hash_table_contains(known, second->subjects->pdata[i]))
      g_ptr_array_add(first->subjects, g_object_ref(second->subjects->pdata[i]));
  mw_step_free(second);
}
