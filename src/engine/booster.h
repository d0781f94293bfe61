/* The boosters that a level may allow, as rows of one table. */
#pragma once

#include "engine/things.h"

typedef enum {
  MW_BOOSTER_HAMMER,
  MW_BOOSTER_FREE_SWAP,
  MW_BOOSTER_STRIPED,
  MW_BOOSTER_WRAPPED,
  MW_BOOSTER_FISH,
  MW_BOOSTER_COLOR_BOMB,
  MW_N_BOOSTERS,
} MwBooster;

enum { MW_MAX_BOOSTERS = 99 }; /* of one kind */

typedef struct {
  const char *name; /* in files, and in the move of an opening special */
  MwThing special;  /* the family that an opening special makes; otherwise MW_NOTHING */

  /* For people, through gettext. */
  const char *label;
  const char *rule;
} MwBoosterInfo;

const MwBoosterInfo *mw_booster_info(MwBooster booster);

/* Whether it puts a special on the opening board. */
static inline bool mw_booster_is_opening(MwBooster booster) {
  return mw_booster_info(booster)->special != MW_NOTHING;
}
