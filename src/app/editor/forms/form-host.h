/* Opens the popover that a stroke leads to, at its cell. The stroke and the popover are one edit.
 */
#pragma once

#include "app/editor/canvas/canvas.h"
#include "app/editor/palette.h"

#define MW_TYPE_FORM_HOST (mw_form_host_get_type())
G_DECLARE_FINAL_TYPE(MwFormHost, mw_form_host, MW, FORM_HOST, GtkWidget)

/* It must lie over the canvas, and be as large. */
void mw_form_host_follow(MwFormHost *self, MwCanvas *canvas, MwPalette *palette);

/* Each closes the popover, if one is open: with its changes, and without. */
void mw_form_host_finish(MwFormHost *self);
void mw_form_host_drop(MwFormHost *self);
