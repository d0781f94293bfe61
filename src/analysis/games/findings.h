/* What the games of a study show. */
#pragma once

#include "analysis/games/study.h"

/* The win rate if the limit held so many moves, which must not pass the study's horizon. */
MwWinRate mw_findings_win_rate(const MwStudy *study, int moves);

/* The win that took the fewest moves; NULL if there is none. */
const MwTrial *mw_findings_quickest_win(const MwStudy *study);

/* A loss of the commonest kind that fell short by the median amount; NULL if all were won. A game
 * that was given up counts as a loss. */
const MwTrial *mw_findings_typical_loss(const MwStudy *study);

/* The score that so many percent of the games, of which there must be some, stay below. */
int64_t mw_findings_score_percentile(const MwStudy *study, int percent);

/* The share of the won games that reach a score. */
double mw_findings_share_of_wins(const MwStudy *study, int64_t score);

/* Rising, round scores that 90%, 50% and 15% of the won games reach. Without goals the first star
 * decides who wins, so it is kept if there is one, and else all games count. False if too few games
 * were won. */
bool mw_findings_suggest_stars(const MwStudy *study, int stars[MW_N_STARS]);

/* How one level's win rate differs from another's. */
typedef struct {
  int games;                /* the seeds that both have played */
  int gained, lost;         /* of those: won only by the one, and only by the other */
  double change, low, high; /* as fractions, with a 95% interval */
  bool is_real;             /* the interval leaves out 0 */
} MwDifference;

/* Game by game, which cancels the luck that the two share. The studies must have the same seed. */
MwDifference mw_findings_compare(const MwStudy *study, const MwStudy *other);
