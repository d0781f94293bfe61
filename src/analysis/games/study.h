/* A bot's games of one level, each of them remembered, so that questions can be put to them later
 * (see findings.h). It grows by turns. Its games are those of mw_simulate() on the same seed. */
#pragma once

#include "analysis/games/heat.h"
#include "analysis/games/playout.h"

/* How one game went. */
typedef struct {
  MwSeed seed; /* for mw_playout_run() */
  MwStatus status;
  MwEnding ending;
  int shortfall; /* how much of its goals, or of its first star, was left undone: 0 to 1000 */
  MwWinSpan wins;
  int64_t score;
} MwTrial;

typedef struct {
  const MwBot *bot;
  MwSeed seed;
  int horizon; /* the highest move limit to learn about; raised to see near misses */
  bool wants_heat;
} MwStudyPlan;

typedef struct {
  MwLevel level;
  MwStudyPlan plan;
  GArray *trials; /* MwTrial, in the order of their seeds */

  /* Under the level's own limit. */
  MwStats stats;
  MwHeat heat; /* all 0 unless the plan wants it */
} MwStudy;

/* With no games yet. */
MwStudy *mw_study_new(const MwLevel *level, MwStudyPlan plan);
MwStudy *mw_study_copy(const MwStudy *study);
void mw_study_free(MwStudy *study);

/* Plays its next games. The result does not depend on the threads, or on how the games are split
 * into turns. If it is cancelled it returns false, and leaves the study as it was. */
bool mw_study_play(MwStudy *study, int games, int threads, GCancellable *cancellable);

static inline const MwTrial *mw_study_trial(const MwStudy *study, guint index) {
  return &g_array_index(study->trials, MwTrial, index);
}

/* The moves (MwMove) of one of its games, played anew. They replay on the trial's seed. */
GArray *mw_study_replay(const MwStudy *study, const MwTrial *trial, GCancellable *cancellable);

/* Whether every game of the one level goes as it does in the other. */
bool mw_levels_play_alike(const MwLevel *a, const MwLevel *b);

/* Which of its games would be won in a level that differs only in the amount of its limit. All else
 * in the copy is still that of the old limit, so it must not grow. NULL if the level differs in
 * more, or its limit is past the horizon. */
MwStudy *mw_study_project(const MwStudy *study, const MwLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwStudy, mw_study_free)
