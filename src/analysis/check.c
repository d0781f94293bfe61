#include "analysis/check.h"

#include "analysis/games/playout.h"
#include "analysis/proofs/proofs.h"
#include "analysis/search/beam.h"
#include "analysis/warnings/faults.h"
#include "analysis/warnings/warnings.h"

/* A round stops at whichever runs out first, its games or its effort (see effort.h). */
typedef struct {
  const MwBot *bot;
  int64_t effort;
  int games;
  int least_surveyed; /* with fewer whole games in the survey, this bot would not finish one */
} Round;

/* Always played in full, since it gives the win rate. */
static const Round survey = {&mw_skilled_bot, 12000000, 400};

/* For a target curve that is the casual bot's. */
static const Round casual_survey = {&mw_casual_bot, 4000000, 400};

/* Played until one game is won. The weaker bots find what the stronger ones never try. */
static const Round retries[] = {
    {&mw_expert_bot, 8000000, 100, 20},
    {&mw_skilled_bot, 4000000, 1200, 1},
    {&mw_casual_bot, 2000000, 1000},
    {&mw_random_bot, 4000000, 3300},
};

typedef struct {
  MwStage stage;
  MwReport *report;
  GCancellable *cancellable;
  GArray *moves; /* of the game last played */
} Check;

/* The shortest win makes the best replay. */
static void keep_if_best(Check *check, const MwBot *bot, const MwGame *game) {
  MwReport *report = check->report;
  if (game->status != MW_WON)
    return;
  report->best_score = MAX(report->best_score, game->score);
  if (report->verdict == MW_WINNABLE &&
      (report->witness_is_shortest || report->witness->len <= check->moves->len))
    return;
  report->verdict = MW_WINNABLE;
  report->witness_bot = bot;
  report->witness_seed = game->seed;
  g_array_set_size(report->witness, 0);
  g_array_append_vals(report->witness, check->moves->data, check->moves->len);
}

/* Returns the figures of its games, less one that the budget cut short: that was no loss. */
static MwStats play_round(Check *check, const Round *round, bool until_won) {
  MwStats *searched = &check->report->searched;
  MwBudget budget = mw_budget_for(&check->stage, round->effort);
  MwPlayout playout = {&check->stage, round->bot, check->cancellable, check->moves, &budget};
  MwStats whole_games = {0};
  while (whole_games.games < round->games && !mw_budget_is_spent(&budget) &&
         !(until_won && searched->wins > 0) && !g_cancellable_is_cancelled(check->cancellable)) {
    MwGame game;
    MwStats stats = {0};
    mw_playout_run(&playout, mw_seed_of_game(0, searched->games), &game, &stats);
    keep_if_best(check, round->bot, &game);
    mw_stats_add(searched, &stats);
    if (!mw_budget_is_spent(&budget) || game.status != MW_PLAYING)
      mw_stats_add(&whole_games, &stats);
  }
  return whole_games;
}

static void search_with_the_seed(Check *check) {
  MwReport *report = check->report;
  MwBeamResult result =
      mw_beam_search(&check->stage, MW_BEAM_EFFORT, report->witness, check->cancellable);
  report->positions += result.positions;
  if (result.won) {
    report->verdict = MW_WINNABLE;
    report->witness_seed = result.seed;
  }
}

static void look_for_a_win(Check *check) {
  MwReport *report = check->report;
  report->skilled = play_round(check, &survey, false);
  for (size_t i = 0; i < G_N_ELEMENTS(retries); i++)
    if (report->skilled.games >= retries[i].least_surveyed)
      play_round(check, &retries[i], true);
  if (report->verdict == MW_UNKNOWN)
    search_with_the_seed(check);
  mw_warn_of_play(&check->stage, report, check->cancellable);
}

static void inspect(const MwStage *stage, MwReport *report, GCancellable *cancellable) {
  /* Two of these steps open a game, which with one color is as slow as the slowest move. */
  bool no_swap = mw_prove_no_swap(stage, report);
  if (g_cancellable_is_cancelled(cancellable))
    return;
  bool goal_unmet = mw_prove_goal_unmet(stage, report);
  mw_report_faults(stage, report);
  mw_warn_of_fixtures(stage, report);
  mw_warn_of_layout(stage, report);
  if (no_swap || goal_unmet)
    report->verdict = MW_IMPOSSIBLE;
}

MwReport *mw_check_without_play(const MwLevel *level) {
  MwReport *report = mw_report_new();
  MwStage stage;
  mw_stage_compile(&stage, level);
  inspect(&stage, report, NULL);
  return report;
}

static bool goes_on(const Check *check) {
  return check->report->verdict != MW_IMPOSSIBLE && !g_cancellable_is_cancelled(check->cancellable);
}

MwReport *mw_check(const MwLevel *level, GCancellable *cancellable) {
  g_autoptr(MwReport) report = mw_report_new();
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  Check check = {.report = report, .cancellable = cancellable, .moves = moves};
  mw_stage_compile(&check.stage, level);
  inspect(&check.stage, report, cancellable);
  if (goes_on(&check))
    mw_prove_by_search(level, report, cancellable);
  if (goes_on(&check))
    look_for_a_win(&check);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&report);
}

MwStats mw_measure_casual_bot(const MwLevel *level, GCancellable *cancellable) {
  g_autoptr(MwReport) scratch = mw_report_new();
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  Check check = {.report = scratch, .cancellable = cancellable, .moves = moves};
  mw_stage_compile(&check.stage, level);
  return play_round(&check, &casual_survey, false);
}
