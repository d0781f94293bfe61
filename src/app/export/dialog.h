/* Choosing where and how to export, with what the designer should know beforehand. */
#pragma once

#include "app/window.h"

void mw_export_dialog_present(MwWindow *window);
