#include "reference/waves.h"

#include "reference/fish.h"
#include "reference/making-specials.h"
#include "reference/score.h"
#include "reference/settling.h"
#include "reference/swap-effects.h"

#include <stddef.h>

enum { MAX_WAVES = 100 };

/* What only a wave 1 can have. */
typedef struct {
  const RefSwap *swap;
  const RefPos *hammer;
  bool is_bonus;
} Spark;

static bool is_uncovered_charge(const RefBoard *board, RefPos at) {
  return ref_thing(board, at) == MW_CHARGE && !ref_is_covered(board, at);
}

static bool is_uncovered_special(const RefBoard *board, RefPos at) {
  return ref_is_special(ref_thing(board, at)) && !ref_is_covered(board, at);
}

static void aim_charges(RefGame *game, RefStep *step) {
  const RefBoard *board = &game->board;
  REF_IN_READING_ORDER(at, board) {
    if (is_uncovered_charge(board, at))
      ref_aim_at_square(ref_aim_from(game, step, at), at, ref_content(board, at).layers);
    else
      game->visits[REF_COVERED_CHARGE] += ref_thing(board, at) == MW_CHARGE;
  }
}

static RefCharge aim_spark(RefGame *game, RefStep *step, Spark spark) {
  if (spark.swap && ref_swap_has_effect(&game->board, *spark.swap))
    return ref_aim_swap_effect(game, *spark.swap, step);
  if (spark.hammer)
    ref_aim_at_cell((RefAim){game, step, .starts_on_jam = false}, *spark.hammer);
  REF_IN_READING_ORDER(at, &game->board)
    if (spark.is_bonus && is_uncovered_special(&game->board, at))
      ref_aim_at_cell((RefAim){game, step, .starts_on_jam = false}, at);
  return (RefCharge){0};
}

static RefFiring take_first_step(RefGame *game, RefWave *wave, Spark spark) {
  /* Specials are chosen by the board as the wave begins, and appear when the step is over. */
  const RefBoard before = game->board;
  RefGroups groups;
  ref_find_groups(game, &groups);

  RefStep step = {wave};
  for (int i = 0; i < groups.count; i++)
    ref_aim_at_group(game, &step, &groups.list[i]);
  aim_charges(game, &step);
  RefCharge charge = aim_spark(game, &step, spark);

  for (int i = 0; i < groups.count; i++)
    ref_score_group(game, wave->number, groups.list[i].size);
  RefFiring firing = ref_take_step(game, &step);

  ref_leave_charge(game, charge);
  if (ref_rules(game)->specials)
    for (int i = 0; i < groups.count; i++)
      ref_make_special(game, &before, &groups.list[i], spark.swap);
  return firing;
}

static RefFiring take_later_step(RefGame *game, RefWave *wave, const RefFiring *firing) {
  RefStep step = {wave};
  for (int i = 0; i < firing->count; i++)
    if (firing->list[i].thing != MW_FISH)
      ref_aim_special(ref_aim_from(game, &step, firing->list[i].at), firing->list[i].thing,
                      firing->list[i].at);
  for (int i = 0; i < firing->count; i++)
    if (firing->list[i].thing == MW_FISH)
      ref_aim_fish(ref_aim_from(game, &step, firing->list[i].at));
  return ref_take_step(game, &step);
}

static void run_wave(RefGame *game, int number, Spark spark) {
  RefWave wave = {.number = number};
  RefFiring firing = take_first_step(game, &wave, spark);
  while (firing.count > 0)
    firing = take_later_step(game, &wave, &firing);
  ref_settle(game);
}

static bool wave_is_due(const RefGame *game, Spark spark) {
  const RefBoard *board = &game->board;
  REF_IN_READING_ORDER(at, board)
    if (is_uncovered_charge(board, at) || (spark.is_bonus && is_uncovered_special(board, at)))
      return true;
  return ref_any_match(game) || spark.hammer ||
         (spark.swap && ref_swap_has_effect(board, *spark.swap));
}

static int cascade(RefGame *game, int last_wave, Spark spark) {
  for (; wave_is_due(game, spark); spark = (Spark){NULL}) {
    if (last_wave == MAX_WAVES) {
      game->visits[REF_CASCADE_STOPPED]++;
      break;
    }
    run_wave(game, ++last_wave, spark);
  }
  return last_wave;
}

int ref_run_waves(RefGame *game, int last_wave) {
  return cascade(game, last_wave, (Spark){NULL});
}

int ref_run_swap_waves(RefGame *game, RefSwap swap) {
  return cascade(game, 0, (Spark){&swap});
}

void ref_run_hammer_waves(RefGame *game, RefPos at) {
  cascade(game, 0, (Spark){.hammer = &at});
}

void ref_run_bonus_waves(RefGame *game) {
  cascade(game, 0, (Spark){.is_bonus = true});
}
