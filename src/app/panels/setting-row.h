/* One setting in a section: its "title", its marks, and the "control" that it is given. */
#pragma once

#include "app/panels/setting-marks.h"

#define MW_TYPE_SETTING_ROW (mw_setting_row_get_type())
G_DECLARE_FINAL_TYPE(MwSettingRow, mw_setting_row, MW, SETTING_ROW, GtkBox)

/* Marks it as the setting of this index. The section sets the control. */
void mw_setting_row_show(MwSettingRow *self, const MwOverrides *overrides, int index);

/* Appends a line with the title, and a value as the control would show it. */
void mw_setting_row_describe(MwSettingRow *self, int value, GString *lines);
