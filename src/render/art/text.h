/* Words and numbers as shapes. */
#pragma once

#include "render/art/brush.h"

/* Replaces the path with the text's outline, as large as fits in the box. */
void mw_path_text(cairo_t *cr, const char *text, MwPoint center, double width, double height);

/* As tall as the box, and narrowed if that is too wide, so that it stays legible when small. */
void mw_draw_text(cairo_t *cr, const char *text, MwPoint center, double width, double height,
                  MwInk ink);
void mw_draw_number(cairo_t *cr, int number, MwPoint center, double width, double height,
                    MwInk ink);
