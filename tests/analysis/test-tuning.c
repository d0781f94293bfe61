#include "analysis/fixtures.h"
#include "analysis/games/simulate.h"
#include "analysis/tuning/search.h"
#include "analysis/tuning/words.h"
#include "engine/random-level.h"

#include <string.h>

enum { GAMES = 300, OTHER_GAMES = 3000, OTHER_SEED = 77 };

static MwLevel limited(MwLevel level, MwLimitKind kind, int amount) {
  level.limit = (MwLimit){kind, amount};
  return level;
}

static MwLevel red_level(int amount, int moves) {
  return limited(with_goal(open_level(6), mw_color_goal(MW_RED, amount)), MW_LIMIT_MOVES, moves);
}

static MwTuningPlan plan_for(MwKnob knob, double target) {
  return (MwTuningPlan){&mw_random_bot, knob, target, GAMES, .seed = 5, .threads = 1};
}

static MwTuning tune_by(MwLevel level, MwTuningPlan plan) {
  MwTuning tuning;
  g_assert_true(mw_tune(&level, &plan, &tuning));
  g_assert_cmpint(tuning.changed, ==, !mw_level_equal(&level, &tuning.level));
  return tuning;
}

static MwTuning tune(MwLevel level, MwKnob knob, double target) {
  return tune_by(level, plan_for(knob, target));
}

static double simulate(MwLevel level, int games, MwSeed seed) {
  MwStats stats = mw_simulate(&level, &(MwSimulation){&mw_random_bot, games, seed, 1});
  return mw_stats_win_rate(&stats).rate;
}

static double other_rate(MwLevel level) {
  return simulate(level, OTHER_GAMES, OTHER_SEED);
}

static void assert_left(MwTuning tuning, MwFit fit, const char *explanation) {
  g_assert_cmpstr(mw_fit_name(tuning.fit), ==, mw_fit_name(fit));
  g_assert_false(tuning.changed);
  g_assert_cmpfloat(tuning.after.rate, ==, tuning.before.rate);
  g_autofree char *text = mw_tuning_explain(&tuning);
  g_assert_nonnull(strstr(text, explanation));
}

/* The limit */

static void assert_limit_is_fitted(MwLevel level, double target) {
  MwTuning tuning = tune(level, MW_KNOB_LIMIT, target);
  g_assert_false(mw_fit_is_out_of_reach(tuning.fit));
  MwLimitKind kind = level.limit.kind;
  int moves = mw_pace_moves(tuning.level.limit);
  g_assert_cmpint(tuning.level.limit.kind, ==, kind);
  level.limit = mw_pace_limit(kind, moves - 1);
  g_assert_cmpfloat(other_rate(level), <, target);
  level.limit = mw_pace_limit(kind, moves + 1);
  g_assert_cmpfloat(other_rate(level), >, target);
}

static void test_a_limit_is_fitted_from_either_side(void) {
  assert_limit_is_fitted(red_level(14, 1), 0.7);
  assert_limit_is_fitted(red_level(14, MW_MAX_LIMIT), 0.4);
  assert_limit_is_fitted(limited(red_level(14, 1), MW_LIMIT_SECONDS, 45), 0.4);
}

static void test_the_figures_are_those_of_a_simulation(void) {
  MwLevel level = red_level(14, 15);
  MwTuningPlan plan = plan_for(MW_KNOB_LIMIT, 0.4);
  MwTuning tuning = tune_by(level, plan);
  g_assert_cmpfloat(tuning.before.rate, ==, simulate(level, GAMES, plan.seed));
  g_assert_cmpfloat(tuning.after.rate, ==, simulate(tuning.level, GAMES, plan.seed));
  g_assert_false(tune_by(tuning.level, plan).changed);
}

static void test_the_search_never_sees_the_fresh_seeds(void) {
  MwLevel level = red_level(14, 15);
  MwTuningPlan plan = plan_for(MW_KNOB_LIMIT, 0.4);
  g_autoptr(MwStudy) study = mw_tuner_study(&(MwTuner){&level, &plan}, &level, 0);
  int64_t gap = (int64_t)mw_seed_of_game(study->plan.seed, 0) - mw_seed_of_game(plan.seed, 0);
  g_assert_cmpint(ABS(gap), >, MW_MOST_ROUNDS * GAMES);
}

/* Two pairs of color bombs, both of which have to be swapped: 0% in one move, and 100% in two. */
static MwLevel two_move_puzzle(int moves) {
  MwLevel level = with_fixtures(sketch_level("@ @ = F2"), "script 0,0 @; script 0,1 @");
  return limited(collect(level, MW_FROSTING, MW_ALL), MW_LIMIT_MOVES, moves);
}

static void test_a_jump_never_lands_on_no_wins(void) {
  for (int moves = 1; moves < 10; moves += 8) {
    MwTuning tuning = tune(two_move_puzzle(moves), MW_KNOB_LIMIT, 0.02);
    g_assert_cmpint(tuning.fit, ==, MW_FIT_NEAREST);
    g_assert_cmpint(tuning.level.limit.amount, ==, 2);
  }
}

static void test_out_of_reach_says_why(void) {
  MwLevel sure = with_goal(open_level(6), mw_score_goal(1));
  assert_left(tune(sure, MW_KNOB_LIMIT, 0.4), MW_FIT_TOO_EASY,
              "single move: the bot still wins 100%");
  assert_left(tune(limited(sure, MW_LIMIT_NONE, 0), MW_KNOB_LIMIT, 0.4), MW_FIT_NO_LIMIT,
              "no limit");
  MwLevel aimless = limited(open_level(6), MW_LIMIT_MOVES, 3);
  assert_left(tune(aimless, MW_KNOB_LIMIT, 0.4), MW_FIT_NO_GOALS, "no goals");
  assert_left(tune(aimless, MW_KNOB_GOALS, 0.4), MW_FIT_NOTHING_TO_SCALE, "No goal");
  assert_left(tune(with_colors(two_move_puzzle(2), 0), MW_KNOB_COLORS, 0.4),
              MW_FIT_NOTHING_TO_SCALE, "two colors");
  MwLevel hopeless = with_goal(aimless, mw_score_goal(INT32_MAX));
  assert_left(tune(hopeless, MW_KNOB_LIMIT, 0.02), MW_FIT_TOO_HARD,
              "200 moves: the bot never wins");
  MwLevel impossible = with_goal(aimless, mw_color_goal(MW_WHITE, 5));
  assert_left(tune(impossible, MW_KNOB_LIMIT, 0.02), MW_FIT_TOO_HARD, "“White” can never appear");
  assert_left(tune(impossible, MW_KNOB_GOALS, 0.4), MW_FIT_TOO_HARD, "“White” can never appear");
}

static void test_a_clearly_better_limit_is_taken(void) {
  MwLevel level = sketch_level(". . . . . . / . . . . . . / . . . . . . / . . . . . . / "
                               ". . . . . . / . . . . . . / = = = = = = / = = = = = b!8");
  level = limited(with_goal(level, mw_color_goal(MW_RED, 8)), MW_LIMIT_MOVES, 1);
  MwTuning tuning = tune(level, MW_KNOB_LIMIT, 0.8);
  g_assert_cmpint(tuning.fit, ==, MW_FIT_TOO_HARD);
  g_assert_cmpint(tuning.level.limit.amount, ==, 8);
  level.limit.amount = 7;
  assert_left(tune(level, MW_KNOB_LIMIT, 0.99), MW_FIT_TOO_HARD, "wins only");
}

static void test_a_longer_limit_can_be_the_harder(void) {
  MwLevel level = sketch_level(". . . . . / . . . . . / . . . . . / . . . . . / . . . . r!9");
  MwTuning tuning = tune(limited(level, MW_LIMIT_MOVES, 3), MW_KNOB_LIMIT, 0.3);
  g_assert_cmpint(tuning.level.limit.amount, >=, 9);
}

static void test_fresh_games_can_contradict_the_search(void) {
  MwTuningPlan plan = plan_for(MW_KNOB_GOALS, 0.5);
  plan.games = 10;
  while (tune_by(red_level(14, 8), plan).fit != MW_FIT_UNCONFIRMED)
    g_assert_cmpint(++plan.seed, <, 1000);
  MwWinRate wins = tune_by(red_level(14, 8), plan).after;
  g_assert_true(wins.high < 0.5 || wins.low > 0.5);
}

/* Colors and goals */

static MwLevel fitted(MwLevel level, MwKnob knob, double target) {
  MwTuning tuning = tune(level, knob, target);
  g_assert_true(tuning.changed);
  g_assert_cmpfloat_with_epsilon(other_rate(tuning.level), target, 0.05);
  return tuning.level;
}

static void test_goal_colors_are_weighed_against_the_rest(void) {
  MwLevel easier = fitted(red_level(14, 6), MW_KNOB_COLORS, 0.7);
  g_assert_cmpint(easier.settings.weights[MW_RED], ==, 100);
  g_assert_cmpint(easier.settings.weights[MW_BLUE], <, 100);
  g_assert_cmpint(easier.settings.weights[MW_BLUE], ==, easier.settings.weights[MW_GREEN]);
  MwLevel harder = fitted(red_level(8, 12), MW_KNOB_COLORS, 0.3);
  g_assert_cmpint(harder.settings.weights[MW_RED], <, 100);
  g_assert_cmpint(harder.settings.weights[MW_BLUE], ==, 100);
}

static void test_other_goals_fade_a_color_in_or_out(void) {
  MwLevel level = limited(with_goal(open_level(6), mw_score_goal(1900)), MW_LIMIT_MOVES, 6);
  g_assert_cmpint(fitted(level, MW_KNOB_COLORS, 0.55).settings.weights[MW_PURPLE], <, 100);
  g_assert_cmpint(fitted(level, MW_KNOB_COLORS, 0.3).settings.weights[MW_ORANGE], >, 0);
}

static void test_no_position_drops_a_color(void) {
  static const int weights[][MW_N_COLORS] = {
      {1, 1, 1}, {1000, 1, 0, 999}, {49, 3, 7}, {9, 9, 9, 9, 9, 9, 9, 9}};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(weights); i++) {
    MwLevel level = i % 2 ? red_level(5, 5) : open_level(6);
    memcpy(level.settings.weights, weights[i / 2], sizeof weights[0]);
    MwTuningDial dial = mw_colors_dial(&level);
    for (int position = dial.first; position <= dial.last; position++) {
      MwLevel turned = level;
      dial.turn(&turned, position, ABS(position) % MW_N_GRAINS);
      g_assert_cmpuint(mw_level_colors(&level) & ~mw_level_colors(&turned), ==, 0);
      for (MwColor color = 0; color < MW_N_COLORS; color++)
        g_assert_cmpint(turned.settings.weights[color], <=, MW_MAX_WEIGHT);
    }
  }
}

static void test_goals_keep_their_proportions(void) {
  MwLevel level = with_goal(red_level(100, 10), mw_score_goal(50000));
  level = fitted(level, MW_KNOB_GOALS, 0.4);
  g_assert_cmpfloat_with_epsilon(level.goals[1].amount / 500.0, level.goals[0].amount, 1.5);
}

static void test_a_score_stays_round(void) {
  MwLevel level = with_goal(limited(open_level(6), MW_LIMIT_MOVES, 6), mw_score_goal(INT32_MAX));
  g_assert_cmpint(fitted(level, MW_KNOB_GOALS, 0.1).goals[0].amount % 100, ==, 0);
}

static void test_a_goal_stops_at_what_the_level_has(void) {
  MwLevel level = sketch_level(". . . . . / . . . . . / . F1 . F1 . / . . . . . / . . . . .");
  level = with_goal(collect(level, MW_FROSTING, 1), mw_color_goal(MW_RED, 2));
  level = fitted(limited(level, MW_LIMIT_MOVES, 15), MW_KNOB_GOALS, 0.4);
  g_assert_cmpint(level.goals[0].amount, ==, 2);
  g_assert_cmpint(level.goals[1].amount, >, 6);
  level.goals[0].amount = MW_ALL;
  g_assert_cmpint(fitted(level, MW_KNOB_GOALS, 0.8).goals[0].amount, ==, MW_ALL);
}

/* Any level */

static void assert_only_the_knob_turned(const MwLevel *old, MwLevel level, MwKnob knob) {
  if (knob == MW_KNOB_LIMIT)
    level.limit.amount = old->limit.amount;
  if (knob == MW_KNOB_COLORS)
    memcpy(level.settings.weights, old->settings.weights, sizeof level.settings.weights);
  for (int goal = 0; knob == MW_KNOB_GOALS && goal < level.n_goals; goal++) {
    g_assert_cmpint(level.goals[goal].amount > 0, ==, old->goals[goal].amount > 0);
    level.goals[goal].amount = old->goals[goal].amount;
  }
  g_assert_true(mw_level_equal(old, &level));
}

static void test_a_changed_level_can_be_won(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int changed[MW_N_KNOBS] = {0};
  for (int i = 0; i < (g_test_thorough() ? 3000 : 90); i++) {
    MwLevel level = random_level_of_size(rand, 5, 6);
    level.limit = mw_pace_limit(level.limit.kind, 6);
    MwTuningPlan plan = plan_for(i % MW_N_KNOBS, 0.4);
    plan.games = 8;
    MwTuning tuning = tune_by(level, plan);
    assert_only_the_knob_turned(&level, tuning.level, plan.knob);
    if (!tuning.changed)
      continue;
    changed[plan.knob]++;
    g_autoptr(MwStudy) study = mw_tuner_study(&(MwTuner){&level, &plan}, &tuning.level, 0);
    mw_study_play(study, MW_MOST_ROUNDS * plan.games, 1, NULL);
    g_assert_cmpint(study->stats.wins, >, 0);
  }
  for (MwKnob knob = 0; knob < MW_N_KNOBS; knob++)
    g_assert_cmpint(changed[knob], >, 0);
}

/* Running */

static void test_threads_change_nothing(void) {
  for (MwKnob knob = 0; knob < MW_N_KNOBS; knob++) {
    MwTuningPlan plan = plan_for(knob, 0.4);
    plan.games = 100;
    MwTuning one = tune_by(red_level(14, 6), plan);
    plan.threads = 3;
    MwTuning three = tune_by(red_level(14, 6), plan);
    g_assert_true(mw_level_equal(&one.level, &three.level));
    g_assert_cmpfloat(one.after.rate, ==, three.after.rate);
  }
}

typedef struct {
  GCancellable *cancellable;
  int calls_left;
  double done;
} Watch;

static void watch_progress(double done, void *data) {
  Watch *watch = data;
  g_assert_true(done > watch->done && done < 1);
  watch->done = done;
  if (--watch->calls_left == 0)
    g_cancellable_cancel(watch->cancellable);
}

static void test_it_stops_when_cancelled(void) {
  MwLevel level = red_level(14, 6);
  for (int run = 0; run < 3 * MW_N_KNOBS; run++) {
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Watch watch = {cancellable, 1 + run};
    MwTuningPlan plan = plan_for(run % MW_N_KNOBS, 0.4);
    plan.cancellable = cancellable;
    plan.progress = watch_progress;
    plan.progress_data = &watch;
    MwTuning tuning;
    g_assert_false(mw_tune(&level, &plan, &tuning));
    g_assert_cmpint(watch.calls_left, ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tuning/a-limit-is-fitted-from-either-side",
                  test_a_limit_is_fitted_from_either_side);
  g_test_add_func("/tuning/the-figures-are-those-of-a-simulation",
                  test_the_figures_are_those_of_a_simulation);
  g_test_add_func("/tuning/the-search-never-sees-the-fresh-seeds",
                  test_the_search_never_sees_the_fresh_seeds);
  g_test_add_func("/tuning/a-jump-never-lands-on-no-wins", test_a_jump_never_lands_on_no_wins);
  g_test_add_func("/tuning/out-of-reach-says-why", test_out_of_reach_says_why);
  g_test_add_func("/tuning/a-clearly-better-limit-is-taken", test_a_clearly_better_limit_is_taken);
  g_test_add_func("/tuning/a-longer-limit-can-be-the-harder",
                  test_a_longer_limit_can_be_the_harder);
  g_test_add_func("/tuning/fresh-games-can-contradict-the-search",
                  test_fresh_games_can_contradict_the_search);
  g_test_add_func("/tuning/goal-colors-are-weighed-against-the-rest",
                  test_goal_colors_are_weighed_against_the_rest);
  g_test_add_func("/tuning/other-goals-fade-a-color-in-or-out",
                  test_other_goals_fade_a_color_in_or_out);
  g_test_add_func("/tuning/no-position-drops-a-color", test_no_position_drops_a_color);
  g_test_add_func("/tuning/goals-keep-their-proportions", test_goals_keep_their_proportions);
  g_test_add_func("/tuning/a-score-stays-round", test_a_score_stays_round);
  g_test_add_func("/tuning/a-goal-stops-at-what-the-level-has",
                  test_a_goal_stops_at_what_the_level_has);
  g_test_add_func("/tuning/a-changed-level-can-be-won", test_a_changed_level_can_be_won);
  g_test_add_func("/tuning/threads-change-nothing", test_threads_change_nothing);
  g_test_add_func("/tuning/it-stops-when-cancelled", test_it_stops_when_cancelled);
  return g_test_run();
}
