/* A level's result in one word and one icon, for lists. */
#pragma once

#include "app/results/result.h"

/* From worst to best. A level that is built wrong may still be won, and must not pass for finished.
 */
typedef enum {
  MW_STANDING_IMPOSSIBLE,
  MW_STANDING_FAULTY,
  MW_STANDING_UNKNOWN,
  MW_STANDING_WINNABLE,
  MW_STANDING_PENDING,
} MwStanding;

typedef struct {
  const char *icon, *css_class;
  const char *color; /* its name in the style sheet; NULL for that of dim text */
} MwStandingLook;

MwStanding mw_standing_of(MwResult result);
const MwStandingLook *mw_standing_look(MwStanding standing);

/* Such as "Winnable" or "2 problems". */
char *mw_describe_standing(MwResult result);

/* For a result with games: its win rate, the interval, and how many games those are from. The
 * second adds why that number differs from level to level. */
char *mw_describe_sample(MwResult result);
char *mw_explain_sample(MwResult result);
