/* A swatch in its real art, with its name and its rule as the tooltip. */
#pragma once

#include "app/boilerplate.h"
#include "app/editor/swatch.h"

#define MW_TYPE_SWATCH_BUTTON (mw_swatch_button_get_type())
G_DECLARE_FINAL_TYPE(MwSwatchButton, mw_swatch_button, MW, SWATCH_BUTTON, GtkToggleButton)

/* Appends a new one to a flow box. A click calls `handler(listener, button)`. */
MwSwatchButton *mw_swatch_button_add(GtkFlowBox *box, int icon_size, GCallback handler,
                                     gpointer listener);

/* NULL past the last one. */
MwSwatchButton *mw_swatch_button_nth(GtkFlowBox *box, int index);
int mw_swatch_button_get_index(MwSwatchButton *self);
void mw_swatch_buttons_clear(GtkFlowBox *box);

void mw_swatch_button_show(MwSwatchButton *self, const MwThings *things, MwSwatch swatch,
                           gboolean chosen);
MwSwatch mw_swatch_button_get(MwSwatchButton *self);
