#include "app/analysis/survey.h"

#include "app/boilerplate.h"

/* One bot's part of the survey. */
typedef struct {
  MwSurvey *survey;
  MwStudy *study;
  MwStudy *projection;   /* from an earlier limit, while that has more games; or NULL */
  GCancellable *playing; /* NULL while it rests */
} Strand;

struct _MwSurvey {
  GObject parent_instance;
  MwWorkers *workers;
  int reach;
  Strand strands[MW_N_BOTS];
};

G_DEFINE_FINAL_TYPE(MwSurvey, mw_survey, G_TYPE_OBJECT)

static guint changed_signal;

static Strand *strand_of(MwSurvey *self, const MwBot *bot) {
  Strand *strand = self->strands;
  while (strand->study->plan.bot != bot)
    strand++;
  return strand;
}

/* Long games, or long cascades, end a study early. Time has no say in it. */
static gboolean is_complete(const MwStudy *study) {
  enum { GAMES = 1000, MOVES = 100000, EXPERT_SHARE = 5, PIECES_LIKE_A_MOVE = 20 };
  int share = study->plan.bot == &mw_expert_bot ? EXPERT_SHARE : 1;
  const MwStats *stats = &study->stats;
  return stats->games >= GAMES / share ||
         stats->moves + stats->cleared / PIECES_LIKE_A_MOVE >= MOVES / share;
}

static gboolean has_estimate(const MwStudy *study) {
  return study->stats.games >= MW_GAMES_FOR_AN_ESTIMATE || is_complete(study);
}

/* The skilled bot goes first: its win rate is on show all over the window. */
static gboolean goes_first(const MwStudy *study) {
  return study->plan.bot == &mw_skilled_bot;
}

static gboolean is_awaited(const MwStudy *study) {
  return goes_first(study) && !has_estimate(study);
}

/* The turn that brings an estimate is short. One that is awaited had better not end without it,
 * since the next could begin only between two frames of the window. */
static int milliseconds_for(const MwStudy *study, gboolean had_estimate) {
  enum { HASTY = 30, USUAL = 120, PATIENT = 1000 };
  if (is_awaited(study))
    return PATIENT;
  return has_estimate(study) && !had_estimate ? HASTY : USUAL;
}

static gpointer play_turn(gpointer input, GCancellable *cancellable) {
  MwStudy *study = input;
  gboolean had_estimate = has_estimate(study);
  gint64 began = g_get_monotonic_time();
  while (!is_complete(study) && mw_study_play(study, 1, 1, cancellable))
    if (g_get_monotonic_time() - began >=
        milliseconds_for(study, had_estimate) * G_TIME_SPAN_MILLISECOND)
      break;
  return mw_study_copy(study);
}

static void on_turn_played(GObject *source, GAsyncResult *result, gpointer data);

static void take_turn(Strand *strand) {
  GDestroyNotify free_study = (GDestroyNotify)mw_study_free;
  MwJob job = {play_turn,
               mw_study_copy(strand->study),
               free_study,
               free_study,
               .priority = goes_first(strand->study) ? G_PRIORITY_DEFAULT : G_PRIORITY_LOW,
               .lane = is_awaited(strand->study) ? MW_LANE_URGENT : MW_LANE_TURNS};
  mw_workers_run_async(strand->survey->workers, &job, strand->playing, on_turn_played, strand);
}

static void on_turn_played(GObject *source, GAsyncResult *result, gpointer data) {
  MwStudy *study = mw_workers_run_finish(result);
  if (!study)
    return; /* cancelled, perhaps because the survey is gone */
  Strand *strand = data;
  mw_study_free(strand->study);
  strand->study = study;
  if (strand->projection &&
      (is_complete(study) || study->stats.games >= strand->projection->stats.games))
    g_clear_pointer(&strand->projection, mw_study_free);
  if (is_complete(study))
    g_clear_object(&strand->playing);

  /* What the listeners ask of the workers gets ahead of the next turn. They may also stop it. */
  g_autoptr(GCancellable) playing = strand->playing ? g_object_ref(strand->playing) : NULL;
  g_signal_emit(strand->survey, changed_signal, 0);
  if (playing && !g_cancellable_is_cancelled(playing))
    take_turn(strand);
}

void mw_survey_set_playing(MwSurvey *self, const MwBot *bot, gboolean playing) {
  Strand *strand = strand_of(self, bot);
  if (!playing) {
    mw_cancel(&strand->playing);
  } else if (!strand->playing && !is_complete(strand->study)) {
    strand->playing = g_cancellable_new();
    take_turn(strand);
  }
}

void mw_survey_stop(MwSurvey *self) {
  for (int i = 0; i < MW_N_BOTS; i++)
    mw_cancel(&self->strands[i].playing);
}

gboolean mw_survey_is_playing(MwSurvey *self, const MwBot *bot) {
  return strand_of(self, bot)->playing != NULL;
}

gboolean mw_survey_has_begun(MwSurvey *self) {
  for (int i = 0; i < MW_N_BOTS; i++)
    if (self->strands[i].study->stats.games > 0)
      return TRUE;
  return FALSE;
}

const MwLevel *mw_survey_get_level(MwSurvey *self) {
  return &self->strands[0].study->level;
}

int mw_survey_get_reach(MwSurvey *self) {
  return self->reach;
}

const MwStudy *mw_survey_get_study(MwSurvey *self, const MwBot *bot) {
  const MwStudy *study = strand_of(self, bot)->study;
  return has_estimate(study) ? study : NULL;
}

const MwStudy *mw_survey_get_outcomes(MwSurvey *self, const MwBot *bot) {
  const MwStudy *projection = strand_of(self, bot)->projection;
  return projection ? projection : mw_survey_get_study(self, bot);
}

/* A round number well past the limit. The earlier one stays while it will do, so that a chart keeps
 * its scale. */
static int choose_reach(MwLimit limit, MwSurvey *earlier) {
  enum { WITHOUT_A_LIMIT = 60, ROUND = 10, MOST_TIMES_THE_LIMIT = 4 };
  if (limit.kind == MW_LIMIT_NONE)
    return WITHOUT_A_LIMIT;
  int moves = mw_pace_moves(limit);
  if (earlier && moves < earlier->reach &&
      (limit.amount != mw_survey_get_level(earlier)->limit.amount ||
       earlier->reach <= MOST_TIMES_THE_LIMIT * moves))
    return earlier->reach;
  int reach = (moves * 3 / 2 / ROUND + 1) * ROUND;
  return MIN(reach, mw_pace_moves((MwLimit){limit.kind, MW_MAX_LIMIT}));
}

MwSurvey *mw_survey_new(const MwLevel *level, MwSurvey *earlier, MwWorkers *workers) {
  MwSurvey *self = g_object_new(MW_TYPE_SURVEY, NULL);
  self->workers = workers;
  self->reach = choose_reach(level->limit, earlier);
  for (int i = 0; i < MW_N_BOTS; i++) {
    MwStudyPlan plan = {mw_bots[i], .horizon = self->reach, .wants_heat = true};
    const MwStudy *known = earlier ? mw_survey_get_outcomes(earlier, mw_bots[i]) : NULL;
    self->strands[i] =
        (Strand){self, mw_study_new(level, plan), known ? mw_study_project(known, level) : NULL};
  }
  return self;
}

/* Replays */

typedef struct {
  MwStudy *study;
  MwTrial trial;
} Rerun;

static void free_rerun(gpointer data) {
  g_autofree Rerun *rerun = data;
  mw_study_free(rerun->study);
}

static gpointer play_again(gpointer input, GCancellable *cancellable) {
  const Rerun *rerun = input;
  MwReplay replay = {rerun->study->plan.bot, rerun->trial.seed,
                     mw_study_replay(rerun->study, &rerun->trial, cancellable)};
  return g_memdup2(&replay, sizeof replay);
}

void mw_replay_free(MwReplay *replay) {
  g_array_unref(replay->moves);
  g_free(replay);
}

void mw_survey_replay_async(MwSurvey *self, const MwStudy *study, const MwTrial *trial,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data) {
  Rerun rerun = {mw_study_copy(study), *trial};
  MwJob job = {play_again,      g_memdup2(&rerun, sizeof rerun),
               free_rerun,      (GDestroyNotify)mw_replay_free,
               G_PRIORITY_HIGH, MW_LANE_URGENT};
  mw_workers_run_async(self->workers, &job, cancellable, callback, data);
}

static void mw_survey_finalize(GObject *object) {
  MwSurvey *self = MW_SURVEY(object);
  mw_survey_stop(self);
  for (int i = 0; i < MW_N_BOTS; i++) {
    mw_study_free(self->strands[i].study);
    g_clear_pointer(&self->strands[i].projection, mw_study_free);
  }
  G_OBJECT_CLASS(mw_survey_parent_class)->finalize(object);
}

static void mw_survey_class_init(MwSurveyClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_survey_finalize;
  changed_signal = mw_signal_new(klass, "changed");
}

static void mw_survey_init(MwSurvey *self) {}
