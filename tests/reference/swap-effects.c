#include "reference/swap-effects.h"

#include "reference/aim.h"

bool ref_swap_has_effect(const RefBoard *board, RefSwap swap) {
  MwThing a = ref_thing(board, swap.from);
  MwThing b = ref_thing(board, swap.to);
  return (ref_is_special(a) && ref_is_special(b)) || a == MW_COLOR_BOMB || b == MW_COLOR_BOMB;
}

static void spread_special(RefBoard *board, MwItem special, RefSet *targets) {
  REF_IN_READING_ORDER(at, board) {
    if (ref_color(board, at) != mw_item_color(special))
      continue;
    ref_add(targets, at);
    if (!ref_is_covered(board, at))
      ref_put(board, at, special);
  }
}

static RefCorner aim_bomb(RefBoard *board, RefPos bomb, RefPos other, RefStep *step) {
  MwItem partner = ref_content(board, other);
  ref_add(&step->muted, bomb);
  if (partner.thing == MW_PIECE) {
    ref_aim_at_color_and_blockers(board, mw_item_color(partner), &step->targets);
    return REF_BOMB_AND_PLAIN;
  }
  if (partner.thing == MW_COLOR_BOMB) {
    ref_add(&step->muted, other);
    ref_aim_at_square(board, bomb, MW_MAX_SIZE, &step->targets);
    return REF_BOMB_AND_BOMB;
  }
  spread_special(board, partner, &step->targets);
  return partner.thing == MW_WRAPPED ? REF_BOMB_AND_WRAPPED : REF_BOMB_AND_STRIPE;
}

static int count_wrapped(const RefBoard *board, RefSwap swap) {
  return (ref_thing(board, swap.from) == MW_WRAPPED) + (ref_thing(board, swap.to) == MW_WRAPPED);
}

static RefCorner aim_colored_pair(const RefBoard *board, RefSwap swap, RefStep *step) {
  int wrapped = count_wrapped(board, swap);
  ref_add(&step->muted, swap.from);
  ref_add(&step->muted, swap.to);
  if (wrapped == 2) {
    ref_aim_at_square(board, swap.to, 2, &step->targets);
    return REF_WRAPPED_AND_WRAPPED;
  }
  int reach = wrapped == 1 ? 1 : 0;
  ref_aim_at_rows(board, swap.to, reach, &step->targets);
  ref_aim_at_columns(board, swap.to, reach, &step->targets);
  return wrapped == 1 ? REF_STRIPE_AND_WRAPPED : REF_STRIPE_AND_STRIPE;
}

static RefCorner aim_pair(RefBoard *board, RefSwap swap, RefStep *step) {
  if (ref_thing(board, swap.to) == MW_COLOR_BOMB)
    return aim_bomb(board, swap.to, swap.from, step);
  if (ref_thing(board, swap.from) == MW_COLOR_BOMB)
    return aim_bomb(board, swap.from, swap.to, step);
  return aim_colored_pair(board, swap, step);
}

void ref_aim_swap_effect(RefGame *game, RefSwap swap, RefStep *step) {
  ref_add(&step->targets, swap.from);
  ref_add(&step->targets, swap.to);
  RefCorner pair = aim_pair(&game->board, swap, step);
  game->visits[pair]++;
}

void ref_leave_big_charge(RefGame *game, const RefBoard *before, RefSwap swap) {
  if (count_wrapped(before, swap) == 2 && ref_rules(game)->wrapped == MW_WRAPPED_TWICE)
    ref_put(&game->board, swap.to, mw_layered(MW_CHARGE, REF_BIG_CHARGE_REACH));
}
