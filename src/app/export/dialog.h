/* Choosing where and how to export, with what the designer should know beforehand. */
#pragma once

#include "app/window.h"

#define MW_TYPE_EXPORT_DIALOG (mw_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(MwExportDialog, mw_export_dialog, MW, EXPORT_DIALOG, AdwWindow)

void mw_export_dialog_present(MwWindow *window);
