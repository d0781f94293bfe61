#include "analysis/rehearsal.h"

#include "analysis/outcome.h"

#include <glib/gi18n.h>

#define SWAP_CODE "tutorial-swap"
#define SEED_CODE "tutorial-seed"

/* A given swap is legal on about one random board in ten, so this many nearly always have one. */
enum { N_SAMPLES = 64 };

/* Past this many waves, as with runaway cascades, a rehearsal goes on with one game. */
enum { MOST_WAVES = 10000 };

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

MwRehearsal mw_rehearse(const MwLevel *level, const MwEdge *swaps, int n_steps) {
  if (n_steps == 0)
    return (MwRehearsal){0};
  g_autofree Sample *sample = g_new(Sample, 1);
  deal(sample, level);
  for (int step = 0; step < n_steps; step++) {
    MwRehearsal found = rehearse_step(sample, swaps[step], step);
    if (found.flaw != MW_TUTORIAL_SOUND)
      return found;
  }
  return (MwRehearsal){0};
}

void mw_rehearse_steps(MwGame *game, const MwEdge *swaps, int n_steps) {
  for (int step = 0; step < n_steps; step++)
    if (play_step(game, swaps[step], 0) != MW_MOVE_MADE)
      play_step(game, (MwEdge){MW_NO_CELL, MW_NO_CELL}, 0);
}

const char *mw_rehearsal_explain(const MwRehearsal *rehearsal) {
  if (rehearsal->flaw == MW_TUTORIAL_NEEDS_SEED)
    return _("The swap is legal only on some seeds. Pin the level’s seed.");
  if (rehearsal->flaw == MW_TUTORIAL_NEEDS_EARLIER_SWAP)
    return _("The swap is legal only after some moves. Give each step before it a swap.");
  return mw_refusal_explain(rehearsal->refusal);
}

static void withdraw_warning(MwReport *report) {
  for (guint i = report->problems->len; i-- > 0;) {
    const char *code = mw_report_problem(report, i)->code;
    if (g_str_equal(code, SWAP_CODE) || g_str_equal(code, SEED_CODE))
      g_array_remove_index(report->problems, i);
  }
}

void mw_rehearsal_report(const MwRehearsal *rehearsal, MwReport *report) {
  withdraw_warning(report);
  if (rehearsal->flaw != MW_TUTORIAL_SOUND)
    mw_report_add(report, MW_WARNING,
                  rehearsal->flaw == MW_TUTORIAL_NEEDS_SEED ? SEED_CODE : SWAP_CODE,
                  rehearsal->cells, _("The tutorial goes wrong at step %d. %s"),
                  rehearsal->step + 1, mw_rehearsal_explain(rehearsal));
}
