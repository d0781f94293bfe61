/* What the end panel says of a game against a bot's. */
#include "analysis/fixtures.h"
#include "app/analysis/figures.h"
#include "app/analysis/versus.h"
#include "support/says.h"

static MwLevel red_level(MwLimit limit) {
  MwLevel level = with_goal(open_level(6), mw_color_goal(MW_RED, 9));
  level.limit = limit;
  return level;
}

/* Its games score 100, 200, 300 and 400. All but the first are won, in 8, 3 and 2 moves. */
static MwStudy *new_study(const MwLevel *level) {
  MwStudy *study = mw_study_new(level, (MwStudyPlan){&mw_skilled_bot});
  const MwTrial trials[] = {{.status = MW_LOST, .wins = {MW_NEVER}, .score = 100},
                            {.status = MW_WON, .wins = {8}, .score = 200},
                            {.status = MW_WON, .wins = {3}, .score = 300},
                            {.status = MW_WON, .wins = {2}, .score = 400}};
  g_array_append_vals(study->trials, trials, G_N_ELEMENTS(trials));
  study->stats = (MwStats){.games = 4, .wins = 3};
  return study;
}

static void test_a_score_has_its_place(void) {
  MwLevel level = red_level((MwLimit){MW_LIMIT_MOVES, 10});
  g_autoptr(MwStudy) study = new_study(&level);
  assert_says(mw_versus_describe_score(study, (MwFinish){MW_WON, 350}),
              "Beats 75% of Skilled’s scores");
  assert_says(mw_versus_describe_score(study, (MwFinish){MW_LOST, 100}),
              "As good as 25% of Skilled’s scores");
  assert_says(mw_versus_describe_score(study, (MwFinish){MW_LOST, 99}),
              "Skilled always scores more");
  g_assert_cmpfloat(mw_histogram_of(study, level.stars, 0).end, <, 1000);
  g_assert_cmpfloat(mw_histogram_of(study, level.stars, 9000).end, >, 9000);
  g_array_set_size(study->trials, 1);
  assert_says(mw_versus_describe_score(study, (MwFinish){MW_LOST, 100}),
              "The score that Skilled always makes");
}

static void test_margins_are_in_the_limits_unit(void) {
  const struct {
    MwLimit limit;
    const char *caption, *typical;
  } cases[] = {
      {{MW_LIMIT_MOVES, 10}, "Moves left", "7"},
      {{MW_LIMIT_SECONDS, 30}, "Time left", "0:26"}, /* 25.5 seconds, as the dial shows them */
      {{MW_LIMIT_NONE}, "Moves made", "3"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    MwLevel level = red_level(cases[i].limit);
    g_autoptr(MwStudy) study = new_study(&level);
    g_assert_cmpint(mw_typical_finish(study).score, ==, 300);
    g_assert_cmpstr(mw_versus_margin_caption(&level), ==, cases[i].caption);
    assert_says(mw_versus_describe_margin(&level, mw_typical_finish(study)), cases[i].typical);
    study->stats.wins = 0;
    assert_says(mw_versus_describe_margin(&level, mw_typical_finish(study)), "Lost");
    assert_says(mw_versus_describe_margin(&level, (MwFinish){MW_PLAYING}), "Gave up");
    level.n_goals = 0;
    g_assert_null(mw_versus_margin_caption(&level));
    assert_says(mw_versus_describe_margin(&level, (MwFinish){MW_WON}), NULL);
  }
}

/* A study knows only a win's length, from which its margin is worked out. */
static void test_a_seed_goes_as_in_the_study(void) {
  const MwLimit limits[] = {{MW_LIMIT_MOVES, 40}, {MW_LIMIT_SECONDS, 80}, {MW_LIMIT_NONE}};
  for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
    MwLevel level = red_level(limits[i]);
    g_autoptr(MwStudy) study = mw_study_new(&level, (MwStudyPlan){&mw_casual_bot, .seed = 5});
    mw_study_play(study, 1, 1, NULL);
    const MwTrial *trial = mw_study_trial(study, 0);
    MwFinish finish = mw_finish_of_bot(&level, &mw_casual_bot, trial->seed, NULL);
    g_assert_cmpint(finish.status, ==, MW_WON);
    g_assert_cmpint(finish.score, ==, trial->score);
    g_assert_cmpint(finish.margin, ==, mw_typical_finish(study).margin);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/versus/a-score-has-its-place", test_a_score_has_its_place);
  g_test_add_func("/versus/margins-are-in-the-limits-unit", test_margins_are_in_the_limits_unit);
  g_test_add_func("/versus/a-seed-goes-as-in-the-study", test_a_seed_goes_as_in_the_study);
  return g_test_run();
}
