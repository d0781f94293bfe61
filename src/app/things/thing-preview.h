/* A recipe as it would be on the board, at each of its layers, and its rule in words. */
#pragma once

#include "app/boilerplate.h"
#include "engine/own-things.h"

#define MW_TYPE_THING_PREVIEW (mw_thing_preview_get_type())
G_DECLARE_FINAL_TYPE(MwThingPreview, mw_thing_preview, MW, THING_PREVIEW, GtkBox)

void mw_thing_preview_show(MwThingPreview *self, const MwRecipe *recipe);
