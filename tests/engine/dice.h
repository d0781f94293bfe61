/* The few ways in which random levels and random play use chance. */
#pragma once

#include <glib.h>
#include <stdbool.h>

static inline int between(GRand *rand, int least, int most) {
  return g_rand_int_range(rand, least, most + 1);
}

static inline bool chance(GRand *rand, int percent) {
  return percent > 0 && between(rand, 0, 99) < percent;
}

/* So many times in a hundred it is from 1 to `most`, and otherwise 0. */
static inline int sometimes_up_to(GRand *rand, int percent, int most) {
  return chance(rand, percent) ? between(rand, 1, most) : 0;
}
