/* Drawings in grayscale, as someone who sees no color would see them. */
#pragma once

#include "render/painter.h"

enum { SIDE = 128, CELL = 32 };

typedef struct {
  guint8 gray[SIDE][SIDE];
} Print;

cairo_t *begin_print(int scale);
Print end_print(cairo_t *cr);
Print blank_print(void);

/* Centered, with cells of at most CELL pixels. */
MwViewport viewport_of(const MwLayout *layout);

Print print_icon(MwPainter *painter, const MwThings *things, MwItem item, int size);
Print print_layout(MwPainter *painter, const MwLayout *layout);

/* How many pixels differ by enough to see. */
int difference(Print a, Print b);

void assert_all_differ(const Print *prints, guint count, int least);
