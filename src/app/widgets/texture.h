/* Cairo's drawings as textures, which a frame only has to copy. */
#pragma once

#include "app/boilerplate.h"
#include "render/painter.h"

/* All but its subject that decides how one looks. It has no padding. */
typedef struct {
  int width, height;
  int scale;
  MwLighting lighting;
  const MwTheme *theme; /* not owned, so a style that is kept is good only for comparing */
  gsize theme_serial;   /* which tells it from a later theme at the same address */
} MwTextureStyle;

MwTextureStyle mw_texture_style(GtkWidget *widget, int width, int height);

/* These two are safe on any thread. The first sets the style of the painter, if there is one, and
 * the second takes the context that the first gave. */
cairo_t *mw_texture_begin(MwPainter *painter, MwTextureStyle style);
GdkTexture *mw_texture_end(cairo_t *cr);

/* For a texture from mw_texture_end() that has the size of the bounds, or of the widget. */
void mw_texture_append(GdkTexture *texture, GtkWidget *widget, GtkSnapshot *snapshot,
                       const graphene_rect_t *bounds);
void mw_texture_fill_widget(GdkTexture *texture, GtkWidget *widget, GtkSnapshot *snapshot);
