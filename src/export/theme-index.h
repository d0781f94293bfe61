/* The parts of a sprite sheet's index, read as a theme. */
#pragma once

#include "pack/json/field.h"
#include "render/theme.h"

/* The fault that the reader has met, if any, becomes a warning, and reading goes on. */
gboolean mw_reader_forgive(MwReader *reader);

/* Warns of the members that nothing asked for. */
void mw_ignore_unknown_keys(const MwField *object);

/* Each leaves out what is wrong, with a warning. */
MwTimings mw_read_timings(MwField object);
void mw_read_sprites(MwField list, const MwThings *things, cairo_surface_t *sheet, MwTheme *theme);
