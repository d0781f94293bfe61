/* Turns tones into samples. */
#pragma once

#include <glib.h>

enum { MW_SAMPLE_RATE = 44100 };

typedef enum {
  MW_TIMBRE_PURE,
  MW_TIMBRE_BELL,
  MW_TIMBRE_REED,
  MW_TIMBRE_HISS, /* noise, in a band around the pitch */
} MwTimbre;

/* It is struck, glides from one pitch to another, and dies away. */
typedef struct {
  MwTimbre timbre;
  double start, length; /* in seconds */
  double from, to;      /* in semitones above middle C */
  double volume;
  double swell; /* the share of its length that it takes to grow loud */
} MwTone;

/* Samples (float), with every pitch raised by `semitones`. */
GArray *mw_synthesize(const MwTone *tones, gsize n_tones, double semitones);
