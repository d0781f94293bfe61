/* The settings that a level can inherit, as the one table of keys that every format goes by. */
#pragma once

#include "pack/entry.h"
#include "pack/json/field.h"
#include "pack/json/printer.h"

typedef struct {
  const char *key;
  const char *export_key;
  enum { MW_SETTING_NUMBER, MW_SETTING_SWITCH, MW_SETTING_CHOICE } type;
  int max;                    /* of a number, or the last choice */
  const char *const *choices; /* by value */
} MwSetting;

typedef enum {
  MW_GROUP_COLORS,
  MW_GROUP_SPECIAL_CHANCE,
  MW_GROUP_RULES,
  MW_GROUP_SCORING,
  MW_GROUP_BOOSTERS,
  MW_N_GROUPS,
} MwGroup;

typedef struct {
  const char *key;
  int first, end; /* indexes of its settings */
  gboolean whole; /* to state one of its settings is to state them all */
  int max_total;  /* of its settings together; 0 for no limit */
} MwGroupInfo;

extern const MwGroupInfo mw_groups[MW_N_GROUPS];

/* A setting is known by its index among the ints of MwSettings. */
MwSetting mw_setting(int index);
int mw_setting_get(const MwSettings *settings, int index);
void mw_setting_set(MwSettings *settings, int index, int value);

static inline MwSettingsMask mw_setting_bit(int index) {
  return (MwSettingsMask)1 << index;
}

MwSettingsMask mw_group_mask(MwGroup group);

/* Those in which the two differ. */
MwSettingsMask mw_settings_compare(const MwSettings *a, const MwSettings *b);

/* With the rest of each group that is stated whole. */
MwSettingsMask mw_settings_widen(MwSettingsMask some);

/* What `settings` has to state so as not to inherit something else from `inherited`. */
MwSettingsMask mw_settings_overrides(const MwSettings *settings, const MwSettings *inherited);

/* Copies `some` of the settings. */
void mw_settings_take(MwSettings *settings, MwSettingsMask some, const MwSettings *from);

void mw_setting_read(MwField field, int index, MwSettings *settings);
void mw_setting_print(MwPrinter *printer, const char *key, int index, const MwSettings *settings);

/* Faults `field` if the group's settings add up to more than they may. */
void mw_group_check_total(MwField field, MwGroup group, const MwSettings *settings);
