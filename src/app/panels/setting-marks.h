/* What is to be said of some settings in a section: that its levels differ in them, and that they
 * override the pack's defaults. Each mark is also the button that ends that. */
#pragma once

#include "app/panels/section.h"

#define MW_TYPE_SETTING_MARKS (mw_setting_marks_get_type())
G_DECLARE_FINAL_TYPE(MwSettingMarks, mw_setting_marks, MW, SETTING_MARKS, GtkBox)

/* `defaults` tells the pack's values of those `overridden`, in lines from mw_append_default(). */
void mw_setting_marks_show(MwSettingMarks *self, const MwOverrides *overrides, MwSettingsMask mixed,
                           MwSettingsMask overridden, const char *defaults);

/* In a heading it tells how many settings one level overrides. */
void mw_setting_marks_set_in_heading(MwSettingMarks *self);

/* That of its setting or group, by which a screen reader tells it from the others. */
void mw_setting_marks_set_title(MwSettingMarks *self, const char *title);

void mw_append_default(GString *lines, const char *title, const char *value);

/* For a widget within a section. The defaults have one value, whatever the levels have. */
MwSettingsMask mw_settings_to_mark_mixed(gpointer widget, const MwOverrides *overrides);
