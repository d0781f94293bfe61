/* The flight of particles. It follows from a seed, so nothing is kept from frame to frame. */
#pragma once

#include "render/motion/script.h"

/* Adds the particles of debris that was thrown at the time `start`. */
void mw_debris_sample(const MwDebris *debris, double start, double progress, MwScene *scene);
