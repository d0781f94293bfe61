/* A designer's own art and timings. Once it is filled it never changes, and threads share it.
 * Wherever a theme is asked for, NULL is the built-in one. */
#pragma once

#include "render/art/fittings.h"
#include "render/art/sprites.h"
#include "render/atlas.h"
#include "render/motion/timings.h"

/* `sheet` is from mw_png_decode(), and is taken. It is NULL for a theme without sprites. */
MwTheme *mw_theme_new(const MwTimings *timings, cairo_surface_t *sheet, int cell_size);
MwTheme *mw_theme_ref(const MwTheme *theme);
void mw_theme_unref(MwTheme *theme);

/* The sprite lies within the sheet. False if the theme has one for the same purpose. */
gboolean mw_theme_add(MwTheme *theme, const MwThings *things, const MwAtlasSprite *sprite);

guint mw_theme_count_sprites(const MwTheme *theme);
int mw_theme_get_cell_size(const MwTheme *theme);
const MwTimings *mw_theme_get_timings(const MwTheme *theme);

/* Of an item's debris, light and score. That of a color is taken from its plain piece. */
MwTint mw_theme_get_tint(const MwTheme *theme, const MwThings *things, MwItem item);

/* No other theme has it, so a cache can tell them apart without keeping them. 0 for NULL. */
guint mw_theme_get_serial(const MwTheme *theme);

/* One sprite of a theme's sheet. It lasts as long as the theme. */
typedef struct MwCutout MwCutout;

/* Each gives NULL where the built-in art is to be drawn. */
const MwCutout *mw_theme_find(const MwTheme *theme, const MwThings *things,
                              const MwAtlasSprite *sprite);
const MwCutout *mw_theme_find_tile(const MwTheme *theme, int number);
const MwCutout *mw_theme_find_look(const MwTheme *theme, const MwLook *look);
const MwCutout *mw_theme_find_dab(const MwTheme *theme, const MwLook *look);
const MwCutout *mw_theme_find_fitting(const MwTheme *theme, MwFittingFunc *draw,
                                      const MwFitting *fitting);

/* In cells. */
MwPoint mw_cutout_size(const MwCutout *cutout);

/* Around the origin, where the unit is a cell. It is scaled anew each time, so keep the result. */
void mw_cutout_draw(cairo_t *cr, const MwCutout *cutout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwTheme, mw_theme_unref)
