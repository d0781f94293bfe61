/* Settings under a "title" that folds their "content" away, and bears the marks of them all. */
#pragma once

#include "app/panels/setting-marks.h"

#define MW_TYPE_SETTING_GROUP (mw_setting_group_get_type())
G_DECLARE_FINAL_TYPE(MwSettingGroup, mw_setting_group, MW, SETTING_GROUP, AdwBin)

/* `settings` are the group's. See setting-marks.h for `defaults`. */
void mw_setting_group_show(MwSettingGroup *self, const MwOverrides *overrides,
                           MwSettingsMask settings, const char *defaults);

void mw_setting_group_set_open(MwSettingGroup *self, gboolean is_open);
