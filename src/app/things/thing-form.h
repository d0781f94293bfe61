/* The controls for a recipe. It changes no document. */
#pragma once

#include "app/boilerplate.h"
#include "engine/own-things.h"

/* It emits "changed" when its recipe is another. */
#define MW_TYPE_THING_FORM (mw_thing_form_get_type())
G_DECLARE_FINAL_TYPE(MwThingForm, mw_thing_form, MW, THING_FORM, GtkGrid)

/* The pack's table, among whose names and tokens the recipe must fit; and the row that it is to
 * replace, or MW_NOTHING. Call this first. */
void mw_thing_form_set_place(MwThingForm *self, const MwThings *things, MwThing thing);

void mw_thing_form_set_recipe(MwThingForm *self, const MwRecipe *recipe);

void mw_thing_form_focus_name(MwThingForm *self);

/* Its strings last until the next change. */
MwRecipe mw_thing_form_get_recipe(MwThingForm *self);

/* Whether the pack can take the recipe. If not, it says why, and puts the cursor there. */
gboolean mw_thing_form_check(MwThingForm *self);
