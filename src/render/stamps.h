/* Drawings that are painted once and copied from then on. */
#pragma once

#include "render/art/scheme.h"

typedef struct {
  /* Draws in units of `unit` pixels, from the stamp's top left corner. */
  void (*draw)(cairo_t *cr, const void *subject, const MwScheme *scheme);
  /* What it shows. It is compared as bytes, so it must have no padding. */
  const void *subject;
  gsize subject_size;
  int width, height, unit;
  bool is_faded; /* the cache sets this */
} MwStamp;

typedef struct MwStampCache MwStampCache;

/* It keeps the most recently used stamps that fit in `budget` bytes, and at least one. `scale` is
 * device pixels to a pixel, or 0 to keep vectors. */
MwStampCache *mw_stamp_cache_new(const MwScheme *scheme, int scale, gsize budget);
void mw_stamp_cache_free(MwStampCache *cache);

/* At its own size a stamp is moved to the nearest device pixel, where it is copied as it is. */
void mw_stamp_cache_press(MwStampCache *cache, cairo_t *cr, const MwStamp *stamp, MwPoint center,
                          double scale, double opacity);
