/* How the settings of some levels stand to each other, and to their pack's defaults. */
#pragma once

#include "pack/edits.h"
#include "pack/settings.h"

#define MW_ALL_SETTINGS (mw_setting_bit(sizeof(MwSettings) / sizeof(int)) - 1)

/* Those of the groups that are not stated whole. */
MwSettingsMask mw_settings_inherited_singly(void);

/* The index of the setting that lies so many bytes into an MwLevel. */
static inline int mw_setting_at(size_t offset) {
  return (int)((offset - offsetof(MwLevel, settings)) / sizeof(int));
}

typedef struct {
  MwSettings defaults;
  MwSettingsMask mixed;      /* the settings whose value is not the same in all */
  MwSettingsMask overridden; /* by any of the levels */
  guint n_levels;
  MwSettingsMask by_level[];
} MwOverrides;

MwOverrides *mw_overrides_find(MwDocument *document, const GPtrArray *sheets);

/* How many of the levels override any of these settings. */
guint mw_overrides_count_levels(const MwOverrides *self, MwSettingsMask settings);

/* Each is one step: the levels follow the pack in these settings, or take the first one's values.
 */
void mw_inherit_settings(MwDocument *document, const GPtrArray *sheets, MwSettingsMask settings);
void mw_unify_settings(MwDocument *document, const GPtrArray *sheets, MwSettingsMask settings);

/* The two chances share 100%. This lowers the other one to make room for `kept`. */
void mw_special_chance_fit(MwSpecialChance *chance, const int *kept);

GPtrArray *mw_list_all_sheets(MwDocument *document);

static inline const MwEntry *mw_entry_at(const GPtrArray *sheets, guint index) {
  return mw_sheet_get_entry(sheets->pdata[index]);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwOverrides, g_free)
