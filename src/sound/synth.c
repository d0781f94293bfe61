#include "sound/synth.h"

#include <math.h>

#define MIDDLE_C 261.63

/* In seconds. A tone that began at once would click. */
#define SHORTEST_SWELL 0.003

typedef struct {
  double phase;
  double low, band; /* of the filter that shapes a hiss */
  GRand *random;
} Oscillator;

/* A state-variable filter. The narrower band of a low pitch is made up for. */
static double hiss(Oscillator *oscillator, double step) {
  const double damping = 0.6, gain = 0.8;
  double tuning = MIN(step, 1.0), white = g_rand_double_range(oscillator->random, -1, 1);
  oscillator->low += tuning * oscillator->band;
  oscillator->band += tuning * (white - oscillator->low - damping * oscillator->band);
  return gain * oscillator->band / sqrt(tuning);
}

/* Overtones fade before the pitch does, as they do in anything that is struck. */
static double oscillate(Oscillator *oscillator, MwTimbre timbre, double hertz, double left) {
  double step = 2 * G_PI * hertz / MW_SAMPLE_RATE, phase = oscillator->phase += step;
  switch (timbre) {
  case MW_TIMBRE_BELL:
    return 0.7 * sin(phase) + left * left * (0.2 * sin(2 * phase) + 0.1 * sin(4.2 * phase));
  case MW_TIMBRE_REED:
    return 0.7 * sin(phase) + left * (0.3 * sin(2 * phase) + 0.25 * sin(3 * phase));
  case MW_TIMBRE_HISS:
    return hiss(oscillator, step);
  default:
    return sin(phase);
  }
}

static double loudness(const MwTone *tone, double progress) {
  double peak = MAX(tone->swell, SHORTEST_SWELL / tone->length);
  return tone->volume * (progress < peak ? progress / peak : pow((1 - progress) / (1 - peak), 2.5));
}

static void add_tone(GArray *samples, const MwTone *tone, double semitones) {
  guint first = (guint)(tone->start * MW_SAMPLE_RATE);
  guint count = (guint)(tone->length * MW_SAMPLE_RATE);
  g_array_set_size(samples, MAX(samples->len, first + count));
  g_autoptr(GRand) random = g_rand_new_with_seed(first);
  Oscillator oscillator = {.random = random};
  for (guint i = 0; i < count; i++) {
    double progress = (double)i / count;
    double pitch = semitones + tone->from + (tone->to - tone->from) * progress;
    double wave = oscillate(&oscillator, tone->timbre, MIDDLE_C * exp2(pitch / 12), 1 - progress);
    g_array_index(samples, float, first + i) += (float)(wave * loudness(tone, progress));
  }
}

GArray *mw_synthesize(const MwTone *tones, gsize n_tones, double semitones) {
  GArray *samples = g_array_new(FALSE, TRUE, sizeof(float));
  for (gsize i = 0; i < n_tones; i++)
    add_tone(samples, &tones[i], semitones);
  return samples;
}
