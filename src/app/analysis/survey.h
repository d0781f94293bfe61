/* Every bot's study of one state of a level, growing by turns in the background. The games are on
 * seed 0, as are those of `simulate`. */
#pragma once

#include "analysis/games/findings.h"
#include "analysis/workers.h"

/* With fewer, figures would only leap about. */
enum { MW_GAMES_FOR_AN_ESTIMATE = 16 };

/* It emits "changed" after each turn. */
#define MW_TYPE_SURVEY (mw_survey_get_type())
G_DECLARE_FINAL_TYPE(MwSurvey, mw_survey, MW, SURVEY, GObject)

/* No bot plays yet. `earlier` may be NULL, or a survey of the level before an edit, of which it
 * keeps what still holds. */
MwSurvey *mw_survey_new(const MwLevel *level, MwSurvey *earlier, MwWorkers *workers);

const MwLevel *mw_survey_get_level(MwSurvey *self);

/* The highest limit, in moves, that its studies can tell about. */
int mw_survey_get_reach(MwSurvey *self);

/* A bot that is stopped keeps its games, and one that has played them all stops by itself. How many
 * those are depends on the level alone. */
void mw_survey_set_playing(MwSurvey *self, const MwBot *bot, gboolean playing);
void mw_survey_stop(MwSurvey *self);
gboolean mw_survey_is_playing(MwSurvey *self, const MwBot *bot);

/* Whether any turn is over. */
gboolean mw_survey_has_begun(MwSurvey *self);

/* NULL until there are games enough for an estimate. It lasts until the next turn ends. */
const MwStudy *mw_survey_get_study(MwSurvey *self, const MwBot *bot);

/* The same, but only good for which games are won under which limit. After an edit of the limit
 * alone, that is known at once. */
const MwStudy *mw_survey_get_outcomes(MwSurvey *self, const MwBot *bot);

typedef struct {
  const MwBot *bot;
  MwSeed seed;
  GArray *moves; /* MwMove */
} MwReplay;

void mw_replay_free(MwReplay *replay);

/* Plays a game of one of its studies anew. mw_workers_run_finish() gives the MwReplay. */
void mw_survey_replay_async(MwSurvey *self, const MwStudy *study, const MwTrial *trial,
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwReplay, mw_replay_free)
