/* A pack's sprite sheet and its index, as docs/export.md describes them. */
#pragma once

#include "pack/pack.h"
#include "render/theme.h"

/* No id has a dot, so no level's file has either name. */
#define MW_ART_IMAGE_NAME "sprites.atlas.png"
#define MW_ART_INDEX_NAME "sprites.atlas.json"

GBytes *mw_art_draw_image(const MwPack *pack, const MwTheme *theme);
GBytes *mw_art_print_index(const MwPack *pack, const MwTheme *theme, const char *image_name);

/* Writes the built-in art as a theme to paint over. The sheet is named after the index, and never
 * replaces a file. Returns the sheet. */
GFile *mw_art_start_theme(const MwPack *pack, GFile *index, GError **error);
