/* The random generator: O'Neill's PCG with 32 bits of state and the RXS-M-XS output function. */
#pragma once

#include "engine/mask.h"

typedef struct {
  uint32_t state;
} MwRandom;

/* Each use of chance has a stream of its own, so that a change to one leaves the others alone. */
typedef enum {
  MW_STREAM_DEAL,
  MW_STREAM_SLIDES,
  MW_STREAM_SHUFFLES,
  MW_STREAM_BOT,
  MW_STREAM_GROWTH,
  MW_STREAM_FISH,
  MW_STREAM_BONUS,
  MW_STREAM_BOOSTERS,
  MW_STREAM_COLORS = 16,       /* plus the column */
  MW_STREAM_SPECIALS = 32,     /* plus the column */
  MW_STREAM_ROW_COLORS = 48,   /* plus the row */
  MW_STREAM_ROW_SPECIALS = 64, /* plus the row */
  MW_STREAM_SPAWNERS = 80,     /* plus its number */
} MwStream;

static inline uint32_t mw_random_next(MwRandom *random) {
  uint32_t state = random->state;
  random->state = state * 747796405U + 2891336453U;
  uint32_t word = ((state >> ((state >> 28) + 4)) ^ state) * 277803737U;
  return (word >> 22) ^ word;
}

/* From 0 to bound - 1. */
static inline int mw_random_below(MwRandom *random, int bound) {
  return (int)((uint64_t)mw_random_next(random) * (uint32_t)bound >> 32);
}

/* One of so many. A choice of one draws nothing, so that it leaves a puzzle free of chance. */
static inline int mw_random_pick(MwRandom *random, int count) {
  return count > 1 ? mw_random_below(random, count) : 0;
}

/* One of the cells, of which there must be some. */
static inline MwCell mw_random_pick_cell(MwRandom *random, MwMask mask) {
  MwCell cells[MW_MAX_CELLS];
  return cells[mw_random_pick(random, mw_mask_list_read(mask, cells))];
}

static inline uint32_t mw_random_hash(uint32_t value) {
  MwRandom random = {value};
  mw_random_next(&random);
  return mw_random_next(&random);
}

static inline MwRandom mw_random_stream(uint32_t seed, unsigned stream) {
  return (MwRandom){mw_random_hash(mw_random_hash(seed) + stream)};
}
