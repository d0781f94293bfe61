/* What each noise sounds like. */
#pragma once

#include "render/noise.h"

#include <glib.h>

/* A match climbs a scale with its wave, and stays on the last of these steps. */
enum { MW_N_MATCH_STEPS = 10 };

/* From 0. Noises of one kind and step sound the same. */
int mw_noise_step(MwNoise noise);

/* Samples (float) between -1 and 1. */
GArray *mw_noise_synthesize(MwNoise noise);
