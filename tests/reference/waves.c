#include "reference/waves.h"

#include "reference/aim.h"
#include "reference/making-specials.h"
#include "reference/score.h"
#include "reference/settling.h"
#include "reference/swap-effects.h"

#include <stddef.h>

enum { MAX_WAVES = 100 };

static void aim_at_group(const RefBoard *board, const RefGroup *group, RefStep *step) {
  REF_IN_READING_ORDER(at, board) {
    if (ref_has(&group->cells, at)) {
      ref_add(&step->grouped, at);
      ref_add(&step->targets, at);
      ref_aim_at_blockers_beside(board, at, &step->targets);
    }
  }
}

static void aim_charges(const RefBoard *board, RefStep *step) {
  REF_IN_READING_ORDER(at, board)
    if (ref_thing(board, at) == MW_CHARGE)
      ref_aim_at_square(board, at, ref_content(board, at).layers, &step->targets);
}

static RefFiring take_first_step(RefGame *game, RefWave *wave, const RefSwap *swap) {
  /* Specials are chosen by the board as the wave begins, and appear when the step is over. */
  const RefBoard before = game->board;
  bool has_effect = swap && ref_swap_has_effect(&before, *swap);
  RefGroups groups;
  ref_find_groups(game, &groups);

  RefStep step = {0};
  for (int i = 0; i < groups.count; i++) {
    aim_at_group(&before, &groups.list[i], &step);
    ref_score_group(game, wave->number, groups.list[i].size);
  }
  aim_charges(&before, &step);
  if (has_effect)
    ref_aim_swap_effect(game, *swap, &step);

  RefFiring firing = ref_take_step(game, wave, &step);

  if (has_effect)
    ref_leave_big_charge(game, &before, *swap);
  if (ref_rules(game)->specials)
    for (int i = 0; i < groups.count; i++)
      ref_make_special(game, &before, &groups.list[i], swap);
  return firing;
}

static void run_wave(RefGame *game, int number, const RefSwap *swap) {
  RefWave wave = {.number = number};
  RefFiring firing = take_first_step(game, &wave, swap);
  while (firing.count > 0) {
    RefStep step = ref_aim_later_step(game, &firing);
    firing = ref_take_step(game, &wave, &step);
  }
  ref_settle(game);
}

static bool any_charge(const RefBoard *board) {
  REF_IN_READING_ORDER(at, board)
    if (ref_thing(board, at) == MW_CHARGE)
      return true;
  return false;
}

static bool wave_is_due(const RefGame *game, const RefSwap *swap) {
  return ref_any_match(game) || any_charge(&game->board) ||
         (swap && ref_swap_has_effect(&game->board, *swap));
}

void ref_run_waves(RefGame *game, const RefSwap *swap) {
  for (int number = 1; wave_is_due(game, swap); number++) {
    if (number > MAX_WAVES) {
      game->visits[REF_CASCADE_STOPPED]++;
      return;
    }
    run_wave(game, number, swap);
    swap = NULL; /* only wave 1 knows of it */
  }
}
