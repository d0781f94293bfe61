#include "analysis/check.h"

#include "analysis/playout.h"
#include "analysis/proofs.h"
#include "analysis/warnings.h"

/* A round stops at whichever runs out first. Neither counts seconds, so that a verdict does not
 * depend on the machine. Waves stand for the work done, which moves would not: with two colors
 * one move can have a hundred. */
typedef struct {
  const MwBot *bot;
  int games;
  int waves;
} Round;

/* Always played in full, since it gives the win rate. */
static const Round survey = {&mw_skilled_bot, 400, 30000};

/* Played until one game is won. The random bot finds what the skilled one never tries. */
static const Round searches[] = {
    {&mw_skilled_bot, 1600, 60000},
    {&mw_random_bot, 4000, 200000},
};

typedef struct {
  MwStage stage;
  MwReport *report;
  GCancellable *cancellable;
  GArray *moves; /* of the game last played */
  MwSeed next_seed;
} Check;

/* The shortest win makes the best replay. */
static void keep_if_best(Check *check, const MwGame *game) {
  MwReport *report = check->report;
  if (game->status != MW_WON ||
      (report->verdict == MW_WINNABLE && report->witness->len <= check->moves->len))
    return;
  report->verdict = MW_WINNABLE;
  report->witness_seed = game->seed;
  g_array_set_size(report->witness, 0);
  g_array_append_vals(report->witness, check->moves->data, check->moves->len);
}

static MwStats play_round(Check *check, const Round *round, bool until_won) {
  MwPlayout playout = {&check->stage, round->bot, check->cancellable, check->moves};
  MwStats stats = {0};
  int64_t waves = 0;
  while (stats.games < round->games && waves < round->waves &&
         !(until_won && check->report->verdict == MW_WINNABLE) &&
         !g_cancellable_is_cancelled(check->cancellable)) {
    MwGame game;
    mw_playout_run(&playout, check->next_seed++, &game, &stats);
    waves += game.tally.opening_waves + game.tally.waves;
    keep_if_best(check, &game);
  }
  mw_stats_add(&check->report->searched, &stats);
  return stats;
}

static void look_for_a_win(Check *check) {
  check->report->skilled = play_round(check, &survey, false);
  for (size_t i = 0; i < G_N_ELEMENTS(searches); i++)
    play_round(check, &searches[i], true);
  mw_warn_of_play(&check->stage, check->report);
}

MwReport *mw_check(const MwLevel *level, GCancellable *cancellable) {
  g_autoptr(MwReport) report = mw_report_new();
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MwMove));
  Check check = {.report = report, .cancellable = cancellable, .moves = moves, .next_seed = 1};
  mw_stage_compile(&check.stage, level);

  bool no_swap = mw_prove_no_swap(&check.stage, report);
  bool goal_unmet = mw_prove_goal_unmet(&check.stage, report);
  mw_warn_of_layout(&check.stage, report);
  if (no_swap || goal_unmet)
    report->verdict = MW_IMPOSSIBLE;
  else
    look_for_a_win(&check);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&report);
}
