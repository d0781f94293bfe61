/* The pack's theme, among its defaults: a preview, and the ways to change it. */
#pragma once

#include "app/view.h"

#define MW_TYPE_THEME_ROW (mw_theme_row_get_type())
G_DECLARE_FINAL_TYPE(MwThemeRow, mw_theme_row, MW, THEME_ROW, MwView)
