#include "analysis/fixtures.h"
#include "analysis/games/findings.h"
#include "analysis/games/simulate.h"

enum { GAMES = 60, HORIZON = 14 };

static MwLevel limited(MwLevel level, MwLimitKind kind, int moves) {
  level.limit = mw_pace_limit(kind, moves);
  return level;
}

static MwLevel red_level(int moves) {
  return limited(with_goal(open_level(6), mw_color_goal(MW_RED, 14)), MW_LIMIT_MOVES, moves);
}

static MwStudy *study_of(MwLevel level, const MwBot *bot, int games) {
  MwStudy *study = mw_study_new(&level, (MwStudyPlan){bot, 3, HORIZON, .wants_heat = true});
  g_assert_true(mw_study_play(study, games, 1, NULL));
  return study;
}

static MwStats simulate(MwLevel level, const MwBot *bot, int games) {
  return mw_simulate(&level, &(MwSimulation){bot, games, 3, 1});
}

/* Returns how many different win rates the curve has. */
static int assert_curve_is_exact(MwLevel level, MwLimitKind kind, const MwBot *bot, int games) {
  g_autoptr(MwStudy) study = study_of(limited(level, kind, 6), bot, games);
  int rates = 0;
  int64_t last = -1;
  for (int moves = 1; moves <= HORIZON; moves++) {
    MwStats stats = simulate(limited(level, kind, moves), bot, games);
    g_assert_cmpfloat(mw_findings_win_rate(study, moves).rate, ==, mw_ratio(stats.wins, games));
    rates += stats.wins != last;
    last = stats.wins;
  }
  return rates;
}

static void test_one_run_gives_the_win_rate_of_every_limit(void) {
  for (const MwBot *const *bot = mw_bots; *bot; bot++)
    g_assert_cmpint(assert_curve_is_exact(red_level(6), MW_LIMIT_MOVES, *bot, 12), >, 3);
  g_assert_cmpint(assert_curve_is_exact(red_level(6), MW_LIMIT_SECONDS, &mw_random_bot, GAMES), >,
                  5);
}

static void test_a_countdown_ends_the_wins_of_a_level_without_goals(void) {
  MwLevel level = sketch_level(". . . . . / . . . . . / . . . . . / . . . . . / . . . . r!9");
  memcpy(level.stars, (int[]){900, 2000, 3000}, sizeof level.stars);
  assert_curve_is_exact(level, MW_LIMIT_SECONDS, &mw_random_bot, GAMES);
  assert_curve_is_exact(level, MW_LIMIT_MOVES, &mw_skilled_bot, GAMES / 4);
  g_autoptr(MwStudy) study = study_of(limited(level, MW_LIMIT_MOVES, 6), &mw_random_bot, GAMES);
  g_assert_cmpfloat(mw_findings_win_rate(study, 9).rate, <, mw_findings_win_rate(study, 8).rate);
}

static void assert_projects(MwLevel from, MwLevel to, int games) {
  g_autoptr(MwStudy) old = study_of(from, &mw_random_bot, games);
  g_autoptr(MwStudy) played = study_of(to, &mw_random_bot, games);
  g_autoptr(MwStudy) projected = mw_study_project(old, &to);
  g_assert_cmpint(projected->stats.wins, ==, played->stats.wins);
  for (int i = 0; i < games; i++)
    g_assert_cmpint(mw_study_trial(projected, i)->status, ==, mw_study_trial(played, i)->status);
}

static void test_a_projection_has_the_wins_of_the_new_limit(void) {
  assert_projects(red_level(6), red_level(3), GAMES);
  assert_projects(red_level(6), red_level(HORIZON), GAMES);
  g_autoptr(MwStudy) study = study_of(red_level(6), &mw_random_bot, 1);
  MwLevel too_far = red_level(HORIZON + 1), other = with_colors(red_level(6), 4);
  g_assert_null(mw_study_project(study, &too_far));
  g_assert_null(mw_study_project(study, &other));
}

/* Any limit would make them wins, but the level has none. */
static void test_endless_games_are_not_projected_as_wins(void) {
  MwLevel endless = open_level(6);
  endless.limit = (MwLimit){MW_LIMIT_NONE, 0};
  assert_projects(endless, endless, 2);
}

static void test_near_misses_are_the_wins_of_two_more_moves(void) {
  MwStats short_of_moves = simulate(red_level(6), &mw_random_bot, GAMES);
  MwStats with_two_more = simulate(red_level(8), &mw_random_bot, GAMES);
  g_assert_cmpint(short_of_moves.near_misses, >, 0);
  g_assert_cmpint(short_of_moves.near_misses, ==, with_two_more.wins - short_of_moves.wins);
}

static void test_turns_and_threads_change_nothing(void) {
  g_autoptr(MwStudy) whole = study_of(red_level(6), &mw_skilled_bot, GAMES);
  g_autoptr(MwStudy) begun = study_of(red_level(6), &mw_skilled_bot, 7);
  g_autoptr(MwStudy) parts = mw_study_copy(begun);
  mw_study_play(parts, GAMES - 7, 3, NULL);
  MwStats simulated = simulate(red_level(6), &mw_skilled_bot, GAMES);
  g_assert_cmpmem(&whole->stats, sizeof(MwStats), &simulated, sizeof(MwStats));
  g_assert_cmpmem(&whole->stats, sizeof(MwStats), &parts->stats, sizeof(MwStats));
  g_assert_cmpmem(&whole->heat, sizeof(MwHeat), &parts->heat, sizeof(MwHeat));
  g_assert_cmpint(mw_study_trial(whole, GAMES - 1)->score, ==,
                  mw_study_trial(parts, GAMES - 1)->score);
  g_assert_cmpuint(begun->trials->len, ==, 7);
}

static void test_a_cancelled_turn_adds_nothing(void) {
  g_autoptr(MwStudy) study = study_of(red_level(6), &mw_random_bot, 5);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_assert_false(mw_study_play(study, 5, 1, cancellable));
  g_assert_cmpint(study->stats.games, ==, 5);
  g_assert_cmpuint(study->trials->len, ==, 5);
}

static void test_a_typical_loss_replays_to_its_score(void) {
  g_autoptr(MwStudy) study = study_of(red_level(4), &mw_random_bot, GAMES);
  const MwTrial *loss = mw_findings_typical_loss(study);
  int closer = 0, further = 0;
  for (guint i = 0; i < GAMES; i++) {
    const MwTrial *trial = mw_study_trial(study, i);
    closer += trial->status == MW_LOST && trial->shortfall < loss->shortfall;
    further += trial->shortfall > loss->shortfall;
  }
  g_assert_cmpint(2 * (int64_t)MAX(closer, further), <=, GAMES - study->stats.wins);

  g_autoptr(GArray) moves = mw_study_replay(study, loss, NULL);
  MwStage stage;
  mw_stage_compile(&stage, &study->level);
  MwGame game;
  mw_game_start(&game, &stage, loss->seed);
  for (guint i = 0; i < moves->len; i++)
    g_assert_cmpint(mw_game_play(&game, g_array_index(moves, MwMove, i), NULL), ==, MW_MOVE_MADE);
  g_assert_cmpint(game.status, ==, MW_LOST);
  g_assert_cmpint(game.score, ==, loss->score);

  g_autoptr(MwStudy) all_won = study_of(open_level(6), &mw_random_bot, 5);
  g_assert_null(mw_findings_typical_loss(all_won));
}

static void test_heat_shows_where_things_happen(void) {
  MwLevel level = sketch_level(". . . . . # # / . . . . . # # / . . . . . # # / . . . . . # .");
  level = with_layer(level, MW_LAYER_FLOOR,
                     ". . . . . . . / . . . . . . . / . . . . . . . / . . . . . . 1");
  level = without_specials(with_goal(level, mw_jelly_goal(MW_ALL)));
  g_autoptr(MwStudy) study = study_of(level, &mw_random_bot, 10);
  const MwHeat *heat = &study->heat;
  MwCell island = mw_cell(3, 6), middle = mw_cell(1, 2);
  g_assert_cmpint(heat->goals_left[island], ==, 10);
  g_assert_cmpint(heat->misses[0].games, ==, 10);
  g_assert_cmpint(heat->misses[0].amount, ==, 10);
  g_assert_cmpint(heat->goals_left[middle], ==, 0);
  g_assert_cmpint(heat->matches[island], ==, 0);
  g_assert_cmpint(heat->matches[middle], >, heat->matches[mw_cell(3, 0)]);
  g_assert_cmpint(heat->flux[middle].pieces, >, 0);
  g_assert_cmpint(heat->flux[middle].down, ==, heat->flux[middle].pieces);
  g_assert_cmpint(heat->flux[middle].right, ==, 0);
  g_assert_cmpint(heat->flux[mw_cell(3, 2)].pieces, ==, 0);
}

static void test_jam_is_not_missed_on_stone(void) {
  MwLevel level = collect(sketch_level("X . I ."), MW_JAM, MW_ALL);
  level.layout.items[MW_LAYER_GROUND][mw_cell(0, 3)] = mw_item(MW_JAM);
  g_autoptr(MwStudy) study = study_of(level, &mw_random_bot, 1);
  for (int col = 0; col < 4; col++)
    g_assert_cmpint(study->heat.goals_left[mw_cell(0, col)], ==, col == 1 || col == 2);
}

/* A study of games with these scores, of which the first so many were won. */
static MwStudy *made_up(MwLevel level, int games, int wins, int64_t score_step) {
  MwStudy *study = mw_study_new(&level, (MwStudyPlan){&mw_random_bot});
  for (int i = 0; i < games; i++) {
    MwTrial trial = {.status = i < wins ? MW_WON : MW_LOST, .score = 1000 + i * score_step};
    g_array_append_val(study->trials, trial);
  }
  return study;
}

static void assert_stars(MwStudy *taken, int first, int second, int third) {
  g_autoptr(MwStudy) study = taken;
  int stars[MW_N_STARS];
  g_assert_true(mw_findings_suggest_stars(study, stars));
  g_assert_cmpint(stars[0], ==, first);
  g_assert_cmpint(stars[1], ==, second);
  g_assert_cmpint(stars[2], ==, third);
}

static void test_suggested_stars_are_round_and_rise(void) {
  assert_stars(made_up(red_level(6), 200, 100, 123), 2200, 7100, 11000);
  assert_stars(made_up(red_level(6), 20, 20, 0), 1000, 1100, 1200);
  assert_stars(made_up(red_level(6), 20, 20, INT32_MAX), INT32_MAX - 2, INT32_MAX - 1, INT32_MAX);
  MwLevel for_stars = open_level(6);
  memcpy(for_stars.stars, (int[]){777, 800, 900}, sizeof for_stars.stars);
  assert_stars(made_up(for_stars, 200, 100, 123), 777, 7100, 11000);
  g_autoptr(MwStudy) few_wins = made_up(red_level(6), 200, 9, 100);
  g_assert_false(mw_findings_suggest_stars(few_wins, (int[MW_N_STARS]){0}));
}

static void test_a_comparison_tells_noise_from_change(void) {
  g_autoptr(MwStudy) base = made_up(red_level(6), 400, 200, 0);
  g_autoptr(MwStudy) near = made_up(red_level(6), 300, 202, 0);
  g_autoptr(MwStudy) easier = made_up(red_level(6), 400, 212, 0);
  g_assert_false(mw_findings_compare(base, base).is_real);
  g_assert_false(mw_findings_compare(near, base).is_real);
  g_assert_cmpint(mw_findings_compare(near, base).games, ==, 300);

  /* Three points in 400 games, which unpaired intervals could not tell apart. */
  MwDifference found = mw_findings_compare(easier, base);
  g_assert_true(found.is_real);
  g_assert_cmpfloat_with_epsilon(found.change, 0.03, 1e-9);
  g_assert_cmpfloat_with_epsilon(found.low, 0.0118, 0.0002);
  g_assert_cmpfloat_with_epsilon(mw_findings_compare(base, easier).high, -found.low, 1e-9);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/study/one-run-gives-the-win-rate-of-every-limit",
                  test_one_run_gives_the_win_rate_of_every_limit);
  g_test_add_func("/study/a-countdown-ends-the-wins-of-a-level-without-goals",
                  test_a_countdown_ends_the_wins_of_a_level_without_goals);
  g_test_add_func("/study/a-projection-has-the-wins-of-the-new-limit",
                  test_a_projection_has_the_wins_of_the_new_limit);
  g_test_add_func("/study/endless-games-are-not-projected-as-wins",
                  test_endless_games_are_not_projected_as_wins);
  g_test_add_func("/study/near-misses-are-the-wins-of-two-more-moves",
                  test_near_misses_are_the_wins_of_two_more_moves);
  g_test_add_func("/study/turns-and-threads-change-nothing", test_turns_and_threads_change_nothing);
  g_test_add_func("/study/a-cancelled-turn-adds-nothing", test_a_cancelled_turn_adds_nothing);
  g_test_add_func("/study/a-typical-loss-replays-to-its-score",
                  test_a_typical_loss_replays_to_its_score);
  g_test_add_func("/study/heat-shows-where-things-happen", test_heat_shows_where_things_happen);
  g_test_add_func("/study/jam-is-not-missed-on-stone", test_jam_is_not_missed_on_stone);
  g_test_add_func("/study/suggested-stars-are-round-and-rise",
                  test_suggested_stars_are_round_and_rise);
  g_test_add_func("/study/a-comparison-tells-noise-from-change",
                  test_a_comparison_tells_noise_from_change);
  return g_test_run();
}
