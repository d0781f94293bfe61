/* The parts of a sprite sheet's index, read as a theme. */
#pragma once

#include "pack/json/field.h"
#include "render/theme.h"

/* The fault that the reader has met, if any, becomes a warning, and reading goes on. */
gboolean mw_reader_forgive(MwReader *reader);

/* Warns of the members that nothing asked for. */
void mw_ignore_unknown_keys(const MwField *object);

/* A sheet as its index measures it. */
typedef struct {
  int width, height, cell_size;
  double scale; /* the picture's pixels to one of those */
  cairo_surface_t *image;
} MwSheet;

/* Fails unless the image has the stated size, or was scaled alike both ways. */
MwSheet mw_measure_sheet(cairo_surface_t *image, MwField width, MwField height, int cell_size);

/* A length of the index, in the picture's pixels. */
int mw_sheet_scale_length(const MwSheet *sheet, int length);

/* This and the next leave out what is wrong, with a warning. */
MwTimings mw_read_timings(MwField object);

/* Returns whether any of them is meant to let something show through. */
gboolean mw_read_sprites(MwField list, const MwThings *things, const MwSheet *sheet,
                         MwTheme *theme);
