/* The number of an item's layers, or of a countdown's moves, with its label. */
#pragma once

#include "app/boilerplate.h"
#include "engine/item.h"

/* It emits "changed" when the user sets the number. */
#define MW_TYPE_LAYERS_FIELD (mw_layers_field_get_type())
G_DECLARE_FINAL_TYPE(MwLayersField, mw_layers_field, MW, LAYERS_FIELD, GtkBox)

/* For a thing without a number it keeps its room, but is not seen. */
void mw_layers_field_show(MwLayersField *self, const MwThings *things, MwItem item);
int mw_layers_field_get(MwLayersField *self);

/* Takes the keyboard, and lets Enter activate the default widget. */
void mw_layers_field_prompt(MwLayersField *self);
