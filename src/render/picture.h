/* Levels as picture files. */
#pragma once

#include "engine/level.h"
#include "render/theme.h"

#include <gio/gio.h>

typedef enum { MW_PICTURE_PNG, MW_PICTURE_SVG, MW_PICTURE_PDF } MwPictureFormat;

/* By the name's extension, in either case. */
gboolean mw_picture_format_for_name(const char *name, MwPictureFormat *format);

typedef struct {
  const char *title; /* plain text, drawn as it is; NULL for the board alone */
  const MwLayout *layout;
} MwFigure;

typedef struct {
  MwPictureFormat format;
  int cell_size;
  gboolean dark;
  const MwTheme *theme;
} MwPictureOptions;

/* One figure fills the picture. Several are a contact sheet, or a page each in a PDF. */
GBytes *mw_picture_render(const MwFigure *figures, guint n_figures, MwPictureOptions options,
                          GError **error);
