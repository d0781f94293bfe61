/* How one game stands against a bot's, in figures and in words. */
#pragma once

#include "analysis/games/study.h"

/* How a game came out. */
typedef struct {
  MwStatus status; /* MW_PLAYING if a bot gave it up */
  int64_t score;

  /* Of a win: the moves or the seconds to spare, or without a limit the moves that it took. */
  int margin;
} MwFinish;

MwFinish mw_finish_of(const MwGame *game);

/* Plays the game, so it is for a worker. */
MwFinish mw_finish_of_bot(const MwLevel *level, const MwBot *bot, MwSeed seed,
                          GCancellable *cancellable);

/* Such as "Beats 64% of Skilled’s scores." */
char *mw_versus_describe_score(const MwStudy *study, MwFinish finish);

/* Such as "4 moves to spare; Skilled’s median win has 3." */
char *mw_versus_describe_margin(const MwStudy *study, MwFinish finish);

/* Such as "On this seed Skilled wins with 12,300 and 2 moves to spare." */
char *mw_versus_describe_same_seed(const MwLevel *level, const MwBot *bot, MwFinish bots_finish);
