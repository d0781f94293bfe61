/* Small themes, and what a painter makes of them. */
#pragma once

#include "export/reading.h"
#include "export/theme-file.h"
#include "render/painter.h"

#define INDEX(members) "{'format': 'matchwright-atlas', 'version': 1, " members "}"
#define ART(sprites) INDEX("'image': 'sheet.png', 'cellSize': 8, 'sprites': [" sprites "]")
#define GEM(color, x) "{'kind': 'item', 'thing': 'piece', 'color': '" color "', " AT(x) "}"
#define AT(x) "'x': " #x ", 'y': 0, 'width': 8, 'height': 8"

#define LEFT_INK 0xff102030U
#define RIGHT_INK 0xffe0d0c0U

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

/* Writes "sheet.png", which is two squares of 8 pixels. The very last pixel is clear. */
GFile *write_sheet(guint32 left, guint32 right);

/* Writes "theme.json", and loads it for a pack without things of its own. */
MwLoadedTheme *load_index(const char *json);

guint32 pixel_at(Image *image, int x, int y);

/* The pixel in the middle of a gem. */
guint32 ink_of_gem(const MwTheme *theme, MwColor color);
