#include "app/panels/overrides.h"

MwSettingsMask mw_settings_inherited_singly(void) {
  MwSettingsMask settings = 0;
  for (MwGroup group = 0; group < MW_N_GROUPS; group++)
    settings |= mw_groups[group].whole ? 0 : mw_group_mask(group);
  return settings;
}

MwOverrides *mw_overrides_find(MwDocument *document, const GPtrArray *sheets) {
  const MwPack *pack = mw_document_get_pack(document);
  MwOverrides *self = g_malloc0(sizeof *self + sheets->len * sizeof *self->by_level);
  self->defaults = pack->defaults;
  self->n_levels = sheets->len;
  for (guint i = 0; i < sheets->len; i++) {
    const MwEntry *entry = mw_entry_at(sheets, i);
    self->by_level[i] = mw_pack_find_overrides(pack, entry);
    self->overridden |= self->by_level[i];
    self->mixed |=
        mw_settings_compare(&entry->level.settings, &mw_entry_at(sheets, 0)->level.settings);
  }
  return self;
}

guint mw_overrides_count_levels(const MwOverrides *self, MwSettingsMask settings) {
  guint count = 0;
  for (guint i = 0; i < self->n_levels; i++)
    count += (self->by_level[i] & settings) != 0;
  return count;
}

typedef struct {
  MwSettingsMask settings;
  MwSettings values;
} Source;

static void inherit(MwEntry *entry, gconstpointer data) {
  const Source *source = data;
  mw_entry_inherit(entry, source->settings, &source->values);
}

void mw_inherit_settings(MwDocument *document, const GPtrArray *sheets, MwSettingsMask settings) {
  Source source = {settings, mw_document_get_pack(document)->defaults};
  mw_document_edit_entries(document, sheets, inherit, &source, NULL);
}

void mw_special_chance_fit(MwSpecialChance *chance, const int *kept) {
  int *other = kept == &chance->striped ? &chance->wrapped : &chance->striped;
  *other = MIN(*other, mw_groups[MW_GROUP_SPECIAL_CHANCE].max_total - *kept);
}

static void take(MwEntry *entry, gconstpointer data) {
  const Source *source = data;
  MwSpecialChance *chance = &entry->level.settings.special_chance;
  int striped = chance->striped;
  mw_settings_take(&entry->level.settings, source->settings, &source->values);
  mw_special_chance_fit(chance, chance->striped != striped ? &chance->striped : &chance->wrapped);
}

void mw_unify_settings(MwDocument *document, const GPtrArray *sheets, MwSettingsMask settings) {
  Source source = {settings, mw_entry_at(sheets, 0)->level.settings};
  mw_document_edit_entries(document, sheets, take, &source, NULL);
}

GPtrArray *mw_list_all_sheets(MwDocument *document) {
  GPtrArray *sheets = mw_sheets_new(NULL);
  for (guint i = 0; i < mw_document_count_levels(document); i++)
    g_ptr_array_add(sheets, g_object_ref(mw_document_get_sheet(document, i)));
  return sheets;
}
