/* "Waves": one step, and what a hit does. */
#pragma once

#include "reference/game.h"

/* A charge keeps its reach in its layers. */
enum { REF_CHARGE_REACH = 1, REF_BIG_CHARGE_REACH = 2 };

typedef struct {
  int number;
  RefSet spent;
} RefWave;

/* All that one step aims at one place. */
typedef struct {
  bool any, blast, from_jam;
  bool match[MW_N_COLORS];
} RefHits;

typedef struct {
  RefWave *wave;
  RefHits hits[MW_MAX_SIZE][MW_MAX_SIZE];
  RefSet grouped; /* pieces that score with their group, and not as a blast */
  RefSet muted;   /* swapped specials that do not fire on their own */
} RefStep;

/* The specials that a step cleared, each where it was, in reading order. They fire in the next. */
typedef struct {
  int count;
  struct {
    MwThing thing;
    RefPos at;
  } list[MW_MAX_CELLS];
} RefFiring;

/* Hits every target once. */
RefFiring ref_take_step(RefGame *game, const RefStep *step);
