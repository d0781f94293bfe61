/* What lies behind the Analysis panel: a workspace with its surveys, and no window. */
#include "analysis/blockade.h"
#include "analysis/fixtures.h"
#include "analysis/games/simulate.h"
#include "app/analysis/figures.h"
#include "app/analysis/wording.h"
#include "app/workspace.h"
#include "support/main-loop.h"

typedef struct {
  MwWorkers *workers;
  MwDocument *document;
  MwWorkspace *workspace;
  MwLab *lab;
  MwSheet *first, *second;
} Fixture;

static MwLevel red_level(int reds) {
  MwLevel level = with_goal(open_level(5), mw_color_goal(MW_RED, reds));
  level.limit.amount = 3;
  return level;
}

static void set_up(Fixture *f, gconstpointer unused) {
  MwLevel first = red_level(8), second = red_level(4);
  f->workers = mw_workers_new_with_threads(1);
  f->document = mw_document_new(mw_pack_new(""), NULL, FALSE);
  f->first = mw_document_add(f->document, 0, &first, "First");
  f->second = mw_document_add(f->document, 1, &second, "Second");
  f->workspace = mw_workspace_new(f->workers);
  f->lab = mw_workspace_get_lab(f->workspace);
  mw_workspace_set_document(f->workspace, f->document);
}

static void tear_down(Fixture *f, gconstpointer unused) {
  g_object_unref(f->workspace);
  g_object_unref(f->document);
  mw_workers_free(f->workers);
  run_what_is_due();
}

static MwSurvey *survey(Fixture *f) {
  return mw_lab_get_survey(f->lab);
}

static const MwReport *report(Fixture *f) {
  return mw_assessment_get_report(mw_workspace_get_assessment(f->workspace));
}

static const MwStudy *finish(MwSurvey *survey, const MwBot *bot) {
  run_until(mw_survey_get_study(survey, bot) && !mw_survey_is_playing(survey, bot));
  return mw_survey_get_study(survey, bot);
}

static void set_limit(Fixture *f, int moves, const char *gesture) {
  MwLevel level = *mw_workspace_get_level(f->workspace);
  level.limit.amount = moves;
  mw_workspace_edit(f->workspace, &level, gesture);
}

static int reference_limit(Fixture *f) {
  return mw_survey_get_level(mw_lab_get_reference(f->lab))->limit.amount;
}

static void test_the_figures_are_those_of_simulate(Fixture *f, gconstpointer unused) {
  MwStats expected = mw_simulate(mw_workspace_get_level(f->workspace),
                                 &(MwSimulation){&mw_skilled_bot, 1000, 0, 1});
  const MwStudy *study = finish(survey(f), &mw_skilled_bot);
  g_assert_cmpmem(&study->stats, sizeof expected, &expected, sizeof expected);
  run_until(!mw_assessment_is_pending(mw_workspace_get_assessment(f->workspace)));
  g_assert_cmpmem(&report(f)->skilled, sizeof expected, &expected, sizeof expected);
}

static void test_other_bots_play_only_while_it_is_open(Fixture *f, gconstpointer unused) {
  run_until(mw_lab_get_study(f->lab));
  g_assert_false(mw_survey_is_playing(survey(f), &mw_expert_bot));
  mw_lab_set_open(f->lab, TRUE);
  g_assert_true(mw_survey_is_playing(survey(f), &mw_expert_bot));
  mw_lab_set_open(f->lab, FALSE);
  g_assert_false(mw_survey_is_playing(survey(f), &mw_expert_bot));
}

static void test_first_answers_wait_for_no_other_work(Fixture *f, gconstpointer unused) {
  MwAssessment *assessment = mw_workspace_get_assessment(f->workspace);
  g_autoptr(GCancellable) blockade = g_cancellable_new();
  block_lane(f->workers, MW_LANE_LONG, blockade);
  block_lane(f->workers, MW_LANE_TURNS, blockade);
  run_until(!mw_assessment_is_stale(assessment));
  g_assert_nonnull(mw_lab_get_study(f->lab));
  assert_witness_wins(mw_workspace_get_level(f->workspace), report(f));
  g_assert_true(report(f)->witness_bot == &mw_skilled_bot);

  MwLevel level = *mw_workspace_get_level(f->workspace);
  level.goals[0] = mw_color_goal(MW_WHITE, 1);
  mw_workspace_edit(f->workspace, &level, NULL);
  run_until(!mw_assessment_is_stale(assessment));
  g_assert_cmpint(report(f)->verdict, ==, MW_IMPOSSIBLE);
  g_assert_true(mw_assessment_is_pending(assessment));
  g_cancellable_cancel(blockade);
}

static void test_a_new_limit_has_its_win_rate_at_once(Fixture *f, gconstpointer unused) {
  int64_t before = finish(survey(f), &mw_skilled_bot)->stats.wins;
  run_until(report(f));
  set_limit(f, 5, NULL);
  g_assert_null(mw_lab_get_study(f->lab));
  int64_t foreseen = mw_survey_get_outcomes(survey(f), &mw_skilled_bot)->stats.wins;
  g_assert_cmpint(foreseen, >, before);
  g_assert_cmpint(report(f)->skilled.wins, ==, foreseen);
  g_assert_cmpint(finish(survey(f), &mw_skilled_bot)->stats.wins, ==, foreseen);
  set_limit(f, mw_survey_get_reach(survey(f)) + 1, NULL);
  g_assert_null(mw_survey_get_outcomes(survey(f), &mw_skilled_bot));
}

static void test_a_curve_ends_with_its_games(Fixture *f, gconstpointer unused) {
  int reach = mw_survey_get_reach(survey(f));
  run_until(mw_lab_get_study(f->lab));
  set_limit(f, reach, NULL);
  g_assert_cmpint(mw_survey_get_reach(survey(f)), >, reach);
  MwCurve curve;
  mw_trace_curve(&curve, mw_survey_get_outcomes(survey(f), &mw_skilled_bot),
                 mw_survey_get_reach(survey(f)));
  g_assert_cmpfloat(curve.x[curve.n_points - 1], ==, reach);
}

static void test_a_drag_is_one_edit(Fixture *f, gconstpointer unused) {
  g_assert_null(mw_lab_get_reference(f->lab));
  set_limit(f, 4, "drag");
  set_limit(f, 5, "drag");
  g_assert_cmpint(reference_limit(f), ==, 3);
  mw_document_end_gesture(f->document);
  set_limit(f, 6, "drag");
  g_assert_cmpint(reference_limit(f), ==, 5);
  mw_document_undo(f->document);
  g_assert_cmpint(reference_limit(f), ==, 6);
  mw_workspace_select(f->workspace, f->second);
  g_assert_null(mw_lab_get_reference(f->lab));
}

static void test_names_and_stars_change_nothing(Fixture *f, gconstpointer unused) {
  set_limit(f, 4, NULL);
  g_autoptr(MwSurvey) before = g_object_ref(survey(f));
  MwLevel level = *mw_workspace_get_level(f->workspace);
  memcpy(level.stars, (int[]){100, 200, 300}, sizeof level.stars);
  mw_workspace_edit(f->workspace, &level, NULL);
  mw_document_rename_level(f->document, f->first, "Renamed", NULL);
  g_assert_true(survey(f) == before);
  g_assert_cmpint(reference_limit(f), ==, 3);

  level.n_goals = 0;
  MwLevel harder = level;
  harder.stars[0]++;
  g_assert_false(mw_levels_play_alike(&level, &harder));
}

static void test_a_rival_is_played_until_it_goes(Fixture *f, gconstpointer unused) {
  mw_lab_set_open(f->lab, TRUE);
  mw_lab_set_rival(f->lab, f->second);
  MwSurvey *reference = mw_lab_get_reference(f->lab);
  run_until(mw_survey_get_study(reference, &mw_skilled_bot));
  g_assert_cmpint(mw_survey_get_level(reference)->goals[0].amount, ==, 4);
  mw_workspace_select(f->workspace, f->second);
  g_assert_null(mw_lab_get_reference(f->lab));
  g_assert_cmpint(finish(survey(f), &mw_skilled_bot)->stats.games, ==, 1000);
  g_autoptr(GPtrArray) second = mw_sheets_new(f->second);
  mw_document_delete(f->document, second);
  g_assert_null(mw_lab_get_rival(f->lab));
}

static void test_old_surveys_are_forgotten(Fixture *f, gconstpointer unused) {
  MwSurvey *first = NULL, *second = NULL;
  g_set_weak_pointer(&first, survey(f));
  MwStats stats = finish(first, &mw_skilled_bot)->stats;
  MwLevel level = red_level(1);
  MwSheet *third = mw_document_add(f->document, 2, &level, "Third");
  mw_workspace_select(f->workspace, f->second);
  g_set_weak_pointer(&second, survey(f));
  for (int visit = 0; visit < MW_VISITS_REMEMBERED + 2; visit++)
    mw_workspace_select(f->workspace, visit % 2 ? f->second : third);
  g_assert_null(first);
  g_assert_nonnull(second);
  g_clear_weak_pointer(&second);

  MwAssessment *assessment = mw_assessment_of(f->first);
  run_until(!mw_assessment_is_pending(assessment));
  g_assert_cmpmem(&mw_assessment_get_report(assessment)->skilled, sizeof stats, &stats,
                  sizeof stats);
}

static void test_nothing_outlasts_its_pack(Fixture *f, gconstpointer unused) {
  mw_lab_set_rival(f->lab, f->first);
  mw_workspace_select(f->workspace, f->second);
  g_object_add_weak_pointer(G_OBJECT(f->first), (gpointer *)&f->first);
  g_object_unref(f->document);
  f->document = mw_document_new(mw_pack_new(""), NULL, FALSE);
  mw_workspace_set_document(f->workspace, f->document);
  g_assert_null(f->first);
}

static void test_long_games_end_a_study_early(Fixture *f, gconstpointer unused) {
  MwLevel level = red_level(INT32_MAX);
  level.limit.amount = MW_MAX_LIMIT;
  g_autoptr(MwSurvey) endless = mw_survey_new(&level, NULL, f->workers);
  mw_survey_set_playing(endless, &mw_random_bot, TRUE);
  g_assert_cmpint(finish(endless, &mw_random_bot)->stats.games, <=, 10);
}

static void assert_said(char *text, const char *expected) {
  g_assert_cmpstr(text, ==, expected);
  g_free(text);
}

static void test_noise_is_called_noise(Fixture *f, gconstpointer unused) {
  MwDifference noise = {500, 21, 20, 0.002, -0.024, 0.028},
               real = {500, 0, 40, -0.08, -0.1, -0.06, true};
  assert_said(mw_describe_difference(&noise), "Could be noise: +0.2 points");
  assert_said(mw_explain_difference(&noise), "−2 to +3, on the same 500 seeds");
  assert_said(mw_describe_difference(&real), "Harder, not noise: −8 points");
  noise.change = -0.012;
  assert_said(mw_describe_difference(&noise), "Could be noise: −1 point");
  assert_said(mw_describe_difference(&(MwDifference){500}), "No game ends differently");
}

static void test_losses_have_a_cause(Fixture *f, gconstpointer unused) {
  MwLevel level =
      with_goal(with_goal(red_level(8), mw_color_goal(MW_BLUE, 9)), mw_color_goal(MW_GREEN, 1));
  g_autoptr(MwStudy) study = mw_study_new(&level, (MwStudyPlan){&mw_skilled_bot});
  study->stats = (MwStats){100, 60, .lost_to_countdown = 19};
  study->heat.misses[0] = (MwMisses){10, 10};
  study->heat.misses[1] = (MwMisses){36, 100};
  assert_said(mw_describe_main_cause(study), "90% of losses miss “Blue”");
  assert_said(mw_describe_misses(study),
              "25% miss “Red”, by 1 on average\n90% miss “Blue”, by 3 on average");
  study->level.n_goals = 1;
  assert_said(mw_describe_main_cause(study), "losses miss “Red” by about 1");
  study->stats.lost_to_countdown = 20;
  assert_said(mw_describe_main_cause(study), "50% of losses are to a countdown");
  study->stats = (MwStats){100, 60, .lost_to_deadlock = 30};
  assert_said(mw_describe_main_cause(study), "75% of losses have no swap left");
  study->stats = (MwStats){100, 100};
  assert_said(mw_describe_main_cause(study), "no game is lost");
  study->level.n_goals = 0;
  assert_said(mw_describe_main_cause(study), "with no goal, any score wins");
  study->stats = (MwStats){100, .unfinished = 100};
  assert_said(mw_describe_main_cause(study), "games go on without end");
}

static void add(const char *name, void (*test)(Fixture *f, gconstpointer unused)) {
  g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/lab/the-figures-are-those-of-simulate", test_the_figures_are_those_of_simulate);
  add("/lab/other-bots-play-only-while-it-is-open", test_other_bots_play_only_while_it_is_open);
  add("/lab/first-answers-wait-for-no-other-work", test_first_answers_wait_for_no_other_work);
  add("/lab/a-new-limit-has-its-win-rate-at-once", test_a_new_limit_has_its_win_rate_at_once);
  add("/lab/a-curve-ends-with-its-games", test_a_curve_ends_with_its_games);
  add("/lab/a-drag-is-one-edit", test_a_drag_is_one_edit);
  add("/lab/names-and-stars-change-nothing", test_names_and_stars_change_nothing);
  add("/lab/a-rival-is-played-until-it-goes", test_a_rival_is_played_until_it_goes);
  add("/lab/old-surveys-are-forgotten", test_old_surveys_are_forgotten);
  add("/lab/nothing-outlasts-its-pack", test_nothing_outlasts_its_pack);
  add("/lab/long-games-end-a-study-early", test_long_games_end_a_study_early);
  add("/lab/noise-is-called-noise", test_noise_is_called_noise);
  add("/lab/losses-have-a-cause", test_losses_have_a_cause);
  return g_test_run();
}
