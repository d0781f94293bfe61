/* Adds up the noises that are sounding. One thread at a time. */
#pragma once

#include "render/noise.h"

#include <glib.h>

enum { MW_MAX_VOICES = 12 };

typedef struct MwMixer MwMixer;

MwMixer *mw_mixer_new(void);
void mw_mixer_free(MwMixer *mixer);

/* A noise that has only just begun is not doubled. If every voice is taken, the one nearest to its
 * end gives way. */
void mw_mixer_add(MwMixer *mixer, MwNoise noise);

/* Writes the next samples, and returns whether anything sounded in them. */
gboolean mw_mixer_fill(MwMixer *mixer, float *samples, gsize count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwMixer, mw_mixer_free)
