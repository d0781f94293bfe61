#include "analysis/rehearsal.h"

#include "analysis/games/playout.h"
#include "analysis/outcome.h"

#include <glib/gi18n.h>

#define CODE_PREFIX "tutorial-"

/* A given swap is legal on about one random board in ten, so this many nearly always have one. */
enum { N_SAMPLES = 64 };

/* Past this many waves, as with runaway cascades, a rehearsal goes on with one game. */
enum { MOST_WAVES = 10000 };

/* So many wins without the tutorial, against none with it in as many games, are hardly chance. */
enum { TELLING_WINS = 8, MOST_PLAYOUTS = 300, PLAYOUT_EFFORT = 4000000 };

typedef struct {
  MwStage stage;
  MwGame games[N_SAMPLES];
  int n_games;
  int64_t n_waves;
  bool had_a_choice;
} Sample;

static void deal(Sample *sample, const MwLevel *level) {
  mw_stage_compile(&sample->stage, level);
  sample->n_waves = 0;
  sample->had_a_choice = false;
  sample->n_games = level->seed == MW_NO_SEED ? N_SAMPLES : 1;
  for (int i = 0; i < sample->n_games; i++)
    mw_game_start(&sample->games[i], &sample->stage, i);
}

/* So that each copy of the one game can go its own way. */
static void branch(Sample *sample) {
  for (; !sample->had_a_choice && sample->n_games < N_SAMPLES; sample->n_games++)
    sample->games[sample->n_games] = sample->games[0];
  sample->had_a_choice = true;
}

static MwMoveResult play_step(MwGame *game, MwEdge swap, int choice) {
  if (game->status != MW_PLAYING)
    return MW_MOVE_GAME_OVER;
  MwMove move = swap.a == MW_NO_CELL ? mw_swaps_nth(&game->swaps, choice % game->n_swaps)
                                     : mw_swap_move(swap.a, swap.b);
  return mw_game_play(game, move, NULL);
}

static MwMoveResult play_sample(Sample *sample, int index, MwEdge swap) {
  MwGame *game = &sample->games[index];
  int64_t waves = game->tally.waves;
  MwMoveResult result = play_step(game, swap, index);
  sample->n_waves += game->tally.waves - waves;
  if (sample->n_waves > MOST_WAVES && result == MW_MOVE_MADE)
    sample->n_games = index + 1;
  return result;
}

/* That only some games are over is no flaw: a tutorial ends with its game. */
static MwRehearsal rehearse_step(Sample *sample, MwEdge swap, int step) {
  MwRehearsal found = {.step = step, .refusal = MW_MOVE_GAME_OVER};
  int n_made = 0;
  if (swap.a == MW_NO_CELL)
    branch(sample);
  else
    found.cells = mw_move_cells(mw_swap_move(swap.a, swap.b));
  for (int i = 0; i < sample->n_games; i++) {
    MwMoveResult result = play_sample(sample, i, swap);
    if (result == MW_MOVE_MADE)
      n_made++;
    else if (result != MW_MOVE_GAME_OVER)
      found.refusal = result;
  }
  if (n_made == 0)
    found.flaw = MW_TUTORIAL_REFUSED;
  else if (found.refusal != MW_MOVE_GAME_OVER)
    found.flaw = sample->had_a_choice ? MW_TUTORIAL_NEEDS_EARLIER_SWAP : MW_TUTORIAL_NEEDS_SEED;
  return found;
}

/* The bots take turns, since the weaker find what the stronger never try. They go on with the
 * sample's games, or else begin their own. */
static MwStats play_out(const Sample *sample, bool goes_on, int64_t most_games, int enough_wins) {
  static const MwBot *const bots[] = {&mw_skilled_bot, &mw_casual_bot, &mw_random_bot};
  MwBudget budget = mw_budget_for(&sample->stage, PLAYOUT_EFFORT);
  MwStats stats = {0};
  for (int i = 0; i < most_games && stats.wins < enough_wins && !mw_budget_is_spent(&budget); i++) {
    MwPlayout playout = {&sample->stage, bots[i % G_N_ELEMENTS(bots)], .budget = &budget,
                         .from = goes_on ? &sample->games[i % sample->n_games] : NULL};
    MwGame game;
    mw_playout_run(&playout, i, &game, &stats);
  }
  return stats;
}

static bool is_lost(const Sample *sample) {
  for (int i = 0; i < sample->n_games; i++)
    if (sample->games[i].status != MW_LOST)
      return false;
  return true;
}

/* A clock stands during a tutorial, so its swaps cost a timed level nothing. */
static bool has_no_win_left(const Sample *sample) {
  if (sample->stage.level.limit.kind == MW_LIMIT_SECONDS)
    return false;
  MwStats after = play_out(sample, true, MOST_PLAYOUTS, 1);
  return after.wins == 0 && play_out(sample, false, after.games, TELLING_WINS).wins == TELLING_WINS;
}

/* After a swap. Once the player has had a choice, a loss may be of their own making. */
static MwTutorialFlaw judge_prospects(const Sample *sample, bool is_last_in_a_row) {
  if (sample->had_a_choice)
    return MW_TUTORIAL_SOUND;
  if (is_lost(sample))
    return MW_TUTORIAL_LOSES;
  return is_last_in_a_row && has_no_win_left(sample) ? MW_TUTORIAL_LEAVES_NO_WIN
                                                     : MW_TUTORIAL_SOUND;
}

static MwRehearsal find_flaw(const MwLevel *level, const MwEdge *swaps, int n_steps, bool judges) {
  g_autofree Sample *sample = g_new(Sample, 1);
  deal(sample, level);
  for (int step = 0; step < n_steps; step++) {
    MwRehearsal found = rehearse_step(sample, swaps[step], step);
    if (found.flaw == MW_TUTORIAL_SOUND && judges)
      found.flaw = judge_prospects(sample, step == n_steps - 1 || swaps[step + 1].a == MW_NO_CELL);
    if (found.flaw != MW_TUTORIAL_SOUND)
      return found;
  }
  return (MwRehearsal){0};
}

MwRehearsal mw_rehearse(const MwLevel *level, const MwEdge *swaps, int n_steps) {
  if (n_steps == 0)
    return (MwRehearsal){0};
  MwRehearsal found = find_flaw(level, swaps, n_steps, true);
  if (found.flaw == MW_TUTORIAL_SOUND && swaps[0].a != MW_NO_CELL &&
      mw_settings_allow_opening_specials(&level->settings))
    found.flaw = MW_TUTORIAL_BARS_BOOSTERS;
  return found;
}

bool mw_rehearse_swaps(const MwLevel *level, const MwEdge *swaps, int n_steps) {
  return find_flaw(level, swaps, n_steps, false).flaw == MW_TUTORIAL_SOUND;
}

void mw_rehearse_steps(MwGame *game, const MwEdge *swaps, int n_steps) {
  for (int step = 0; step < n_steps; step++)
    if (play_step(game, swaps[step], 0) != MW_MOVE_MADE)
      play_step(game, (MwEdge){MW_NO_CELL, MW_NO_CELL}, 0);
}

static const struct {
  const char *code, *explanation;
} flaws[] = {
    [MW_TUTORIAL_REFUSED] = {CODE_PREFIX "swap"},
    [MW_TUTORIAL_NEEDS_SEED] = {CODE_PREFIX "seed",
                                N_("The swap is legal only on some seeds. Pin the level’s seed.")},
    [MW_TUTORIAL_NEEDS_EARLIER_SWAP] =
        {CODE_PREFIX "swap",
         N_("The swap is legal only after some moves. Give each step before it a swap.")},
    [MW_TUTORIAL_LOSES] = {CODE_PREFIX "loss", N_("The swap loses the game.")},
    [MW_TUTORIAL_LEAVES_NO_WIN] =
        {CODE_PREFIX "loss",
         N_("No bot wins after this swap, though they do without the tutorial.")},
    [MW_TUTORIAL_BARS_BOOSTERS] =
        {CODE_PREFIX "boosters",
         N_("The level’s opening boosters can never be used: they must come before the first move, "
            "and wait while a step has a swap.")},
};

const char *mw_rehearsal_explain(const MwRehearsal *rehearsal) {
  const char *explanation = flaws[rehearsal->flaw].explanation;
  return explanation ? _(explanation) : mw_refusal_explain(rehearsal->refusal);
}

static void withdraw_warning(MwReport *report) {
  for (guint i = report->problems->len; i-- > 0;)
    if (g_str_has_prefix(mw_report_problem(report, i)->code, CODE_PREFIX))
      g_array_remove_index(report->problems, i);
}

void mw_rehearsal_report(const MwRehearsal *rehearsal, MwReport *report) {
  withdraw_warning(report);
  if (rehearsal->flaw != MW_TUTORIAL_SOUND)
    mw_report_add(report, MW_WARNING, flaws[rehearsal->flaw].code, rehearsal->cells,
                  _("The tutorial goes wrong at step %d. %s"), rehearsal->step + 1,
                  mw_rehearsal_explain(rehearsal));
}
