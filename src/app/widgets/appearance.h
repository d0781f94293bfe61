/* What the desktop asks of all that the application draws by itself: dark style, high contrast and
 * large text. */
#pragma once

#include "app/boilerplate.h"
#include "render/lighting.h"

MwLighting mw_get_lighting(void);

/* From now on it is drawn anew whenever the lighting changes. */
void mw_widget_follow_lighting(gpointer widget);

/* Applies high-contrast.css whenever the contrast is high. Call once, at start-up. */
void mw_follow_contrast(void);

/* The opacity for what is dim: as given, unless the contrast is high. */
float mw_dim_opacity(float usual);

/* The size of the widget's font, in pixels. */
double mw_widget_get_em(GtkWidget *widget);

/* How many times larger that is than GNOME's default, and at least 1. */
double mw_widget_get_text_scale(gpointer widget);

/* A length that holds text, given for text of the default size. */
int mw_widget_grow(gpointer widget, int length);
