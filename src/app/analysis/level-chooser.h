/* A popover that finds a level of the pack by any part of its name or number. */
#pragma once

#include "app/boilerplate.h"
#include "pack/document.h"

/* It emits "chosen" (MwSheet *), with NULL for the last edit. */
#define MW_TYPE_LEVEL_CHOOSER (mw_level_chooser_get_type())
G_DECLARE_FINAL_TYPE(MwLevelChooser, mw_level_chooser, MW, LEVEL_CHOOSER, GtkPopover)

void mw_level_chooser_set_document(MwLevelChooser *self, MwDocument *document);
