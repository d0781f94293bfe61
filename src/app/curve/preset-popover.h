/* Picks a ready-made target curve. Each choice is applied at once. */
#pragma once

#include "app/curve/model.h"

#define MW_TYPE_PRESET_POPOVER (mw_preset_popover_get_type())
G_DECLARE_FINAL_TYPE(MwPresetPopover, mw_preset_popover, MW, PRESET_POPOVER, GtkPopover)

/* The model must outlive it. */
void mw_preset_popover_set_model(MwPresetPopover *self, MwCurveModel *model);
