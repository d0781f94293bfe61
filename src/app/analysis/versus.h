/* How one game stands against a bot's, in figures and in words. */
#pragma once

#include "analysis/games/study.h"
#include "analysis/workers.h"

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

/* Has a worker do that. mw_workers_run_finish() gives an MwFinish, for g_free(). */
void mw_finish_of_bot_async(MwWorkers *workers, const MwLevel *level, const MwBot *bot, MwSeed seed,
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* The median score of all its games, and the median margin of its wins. Lost, if it has none. */
MwFinish mw_typical_finish(const MwStudy *study);

/* Such as "Beats 64% of Skilled’s scores". */
char *mw_versus_describe_score(const MwStudy *study, MwFinish finish);

/* Such as "Time left", and under it "0:12" or "Lost". Both are NULL for a level without goals. */
const char *mw_versus_margin_caption(const MwLevel *level);
char *mw_versus_describe_margin(const MwLevel *level, MwFinish finish);
