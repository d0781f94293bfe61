/* How the bots that think list their swaps, foresee them and rank them. */
#pragma once

#include "analysis/bots/worth.h"
#include "analysis/effort.h"

/* What a bot is given to think with; see MwBot. */
typedef struct {
  MwRandom *random;
  MwWork *foreseen; /* may be NULL */
} MwMind;

/* Counts one forecast or imagined move, which led from `game` to `after`. */
void mw_mind_count(MwMind *mind, const MwGame *game, const MwGame *after);

/* mw_game_forecast(), counted. */
void mw_foresee(MwMind *mind, const MwGame *game, MwMove swap, MwGame *after);

/* No worth makes up for a worse fate. */
typedef enum { MW_LOSES, MW_GOES_ON, MW_WINS } MwFate;

typedef struct {
  MwFate fate;
  int64_t worth;
} MwValue;

/* Above 0 if the first is better, and below if it is worse. */
static inline int64_t mw_value_compare(MwValue a, MwValue b) {
  return a.fate != b.fate ? (int)a.fate - (int)b.fate : a.worth - b.worth;
}

/* Of all that has happened since the outlook's game, up to the forecast of a swap. */
MwValue mw_weigh(const MwOutlook *outlook, MwMove swap, const MwGame *after);

typedef struct {
  MwMove swap;
  MwValue value;
} MwSwapOption;

enum { MW_MAX_CHOICES = 2 * MW_MAX_SWAPS };

/* The legal swaps. A pair of specials goes off where it is moved to, so it is listed both ways. */
int mw_list_choices(const MwGame *game, MwMove swaps[MW_MAX_CHOICES]);

/* The best option so far. It starts as all 0. */
typedef struct {
  MwSwapOption option;
  int ties;
} MwBestOption;

/* Ties go by lot, so that a bot favors neither side of the board. */
void mw_best_consider(MwBestOption *best, MwSwapOption option, MwRandom *random);

/* Foresees a swap and weighs it. The game is the outlook's, or one imagined from that. */
MwSwapOption mw_appraise(MwMind *mind, const MwOutlook *outlook, const MwGame *game, MwMove swap);

/* The best of all its choices, so appraised. */
MwSwapOption mw_find_best(MwMind *mind, const MwOutlook *outlook, const MwGame *game);
