/* "Waves": one step, and what a hit does. */
#pragma once

#include "reference/game.h"

/* A charge keeps its reach in its layers. */
enum { REF_CHARGE_REACH = 1, REF_BIG_CHARGE_REACH = 2 };

typedef struct {
  int number;
  RefSet spent;
} RefWave;

typedef struct {
  RefSet targets;
  RefSet grouped; /* pieces that score with their group, and not as a blast */
  RefSet muted;   /* swapped specials that do not fire on their own */
} RefStep;

/* The specials that a step cleared, each where it was. They fire in the next. */
typedef struct {
  int count;
  struct {
    MwThing thing;
    RefPos at;
  } list[MW_MAX_CELLS];
} RefFiring;

/* Hits every target once. */
RefFiring ref_take_step(RefGame *game, RefWave *wave, const RefStep *step);

RefStep ref_aim_later_step(const RefGame *game, const RefFiring *firing);
