/* Figures over many games. They are integer sums, so the order of the games cannot change them. */
#pragma once

#include "engine/game.h"

typedef struct {
  int64_t games;
  int64_t wins;
  int64_t unfinished; /* given up or cut short */
  int64_t lost_to_deadlock;
  int64_t lost_to_countdown;
  int64_t near_misses; /* losses that a few more moves would have won; see playout.h */
  int64_t moves;
  int64_t legal_swaps; /* summed over the moves */
  int64_t cleared;
  int64_t waves;
  int64_t deadlocks;
  int64_t shuffles;
} MwStats;

/* Adds a game that has been played, all but its legal swaps and whether it was a near miss. */
void mw_stats_add_game(MwStats *stats, const MwGame *game);
void mw_stats_add(MwStats *stats, const MwStats *more);

/* 0 where there is nothing to divide by. */
static inline double mw_ratio(int64_t count, int64_t per) {
  return per > 0 ? (double)count / (double)per : 0;
}

/* How many standard errors a 95% interval reaches to each side. */
#define MW_Z_95 1.959964

typedef struct {
  double rate, low, high;
} MwWinRate;

/* With Wilson's 95% interval, which stays honest at no wins and at no losses. */
MwWinRate mw_stats_win_rate(const MwStats *stats);

/* A share from 0 to 1 in whole percent. Only none is "0%", and only all is "100%". */
char *mw_describe_share(double share);

/* Its size in points, with a decimal where it would otherwise pass for none or for all. */
char *mw_describe_points(double share);

/* Such as "59–65", or "99.6–100" where whole points would leave no interval. */
char *mw_describe_interval(MwWinRate wins);
