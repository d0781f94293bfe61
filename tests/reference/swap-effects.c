#include "reference/swap-effects.h"

#include "reference/fish.h"

enum { N_FISH_OF_A_PAIR = 3 };

static bool is_bomb_and_color(const RefBoard *board, RefPos a, RefPos b) {
  return ref_thing(board, a) == MW_COLOR_BOMB && ref_color(board, b) != MW_NO_COLOR;
}

bool ref_swap_has_effect(const RefBoard *board, RefSwap swap) {
  return (ref_is_special(ref_thing(board, swap.from)) &&
          ref_is_special(ref_thing(board, swap.to))) ||
         is_bomb_and_color(board, swap.from, swap.to) ||
         is_bomb_and_color(board, swap.to, swap.from);
}

static void spread_special(RefAim aim, MwItem special) {
  RefBoard *board = &aim.game->board;
  REF_IN_READING_ORDER(at, board) {
    if (ref_color(board, at) != mw_item_color(special))
      continue;
    ref_aim_at_cell(aim, at);
    if (!ref_is_covered(board, at))
      ref_put(board, at, special);
  }
}

static RefCorner aim_bomb(RefAim aim, RefPos bomb, RefPos other) {
  MwItem partner = ref_content(&aim.game->board, other);
  ref_add(&aim.step->muted, bomb);
  if (!ref_is_special(partner.thing)) {
    ref_aim_at_color(aim, mw_item_color(partner));
    return partner.thing == MW_PIECE ? REF_BOMB_AND_PLAIN : REF_BOMB_AND_COUNTDOWN;
  }
  if (partner.thing == MW_COLOR_BOMB) {
    ref_add(&aim.step->muted, other);
    ref_aim_at_square(aim, bomb, MW_MAX_SIZE);
    return REF_BOMB_AND_BOMB;
  }
  spread_special(aim, partner);
  if (ref_is_stripe(partner.thing))
    return REF_BOMB_AND_STRIPE;
  return partner.thing == MW_WRAPPED ? REF_BOMB_AND_WRAPPED : REF_BOMB_AND_FISH;
}

static RefCorner aim_fish(RefAim aim, MwThing partner, RefCharge *charge) {
  if (partner == MW_FISH) {
    for (int i = 0; i < N_FISH_OF_A_PAIR; i++)
      ref_aim_fish(aim);
    return REF_FISH_AND_FISH;
  }
  RefPos target = ref_aim_fish(aim);
  if (ref_exists(target)) {
    ref_aim_special(aim, partner, target);
    if (partner == MW_WRAPPED)
      *charge = (RefCharge){REF_CHARGE_REACH, target};
  }
  return partner == MW_WRAPPED ? REF_FISH_AND_WRAPPED : REF_FISH_AND_STRIPE;
}

static RefCorner aim_stripes_or_wrapped(RefAim aim, int n_wrapped, RefPos center,
                                        RefCharge *charge) {
  if (n_wrapped == 2) {
    ref_aim_at_square(aim, center, 2);
    *charge = (RefCharge){REF_BIG_CHARGE_REACH, center};
    return REF_WRAPPED_AND_WRAPPED;
  }
  int reach = n_wrapped == 1 ? 1 : 0;
  ref_aim_at_rows(aim, center, reach);
  ref_aim_at_columns(aim, center, reach);
  return n_wrapped == 1 ? REF_STRIPE_AND_WRAPPED : REF_STRIPE_AND_STRIPE;
}

static RefCorner aim_pair(RefAim aim, RefSwap swap, RefCharge *charge) {
  MwThing a = ref_thing(&aim.game->board, swap.to);
  MwThing b = ref_thing(&aim.game->board, swap.from);
  if (a == MW_COLOR_BOMB)
    return aim_bomb(aim, swap.to, swap.from);
  if (b == MW_COLOR_BOMB)
    return aim_bomb(aim, swap.from, swap.to);
  ref_add(&aim.step->muted, swap.from);
  ref_add(&aim.step->muted, swap.to);
  if (a == MW_FISH || b == MW_FISH)
    return aim_fish(aim, a == MW_FISH ? b : a, charge);
  return aim_stripes_or_wrapped(aim, (a == MW_WRAPPED) + (b == MW_WRAPPED), swap.to, charge);
}

RefCharge ref_aim_swap_effect(RefGame *game, RefSwap swap, RefStep *step) {
  RefAim aim = {game, step,
                ref_has_jam(&game->board, swap.from) || ref_has_jam(&game->board, swap.to)};
  ref_aim_at_cell(aim, swap.from);
  ref_aim_at_cell(aim, swap.to);
  RefCharge charge = {0};
  RefCorner pair = aim_pair(aim, swap, &charge);
  game->visits[pair]++;
  return charge;
}

void ref_leave_charge(RefGame *game, RefCharge charge) {
  RefBoard *board = &game->board;
  if (charge.reach == 0 || ref_rules(game)->wrapped != MW_WRAPPED_TWICE)
    return;
  bool has_room = ref_thing(board, charge.at) == MW_NOTHING && !ref_is_covered(board, charge.at);
  if (has_room)
    ref_put(board, charge.at, mw_layered(MW_CHARGE, charge.reach));
  if (charge.reach == REF_CHARGE_REACH)
    game->visits[has_room ? REF_CARRIED_CHARGE : REF_NO_ROOM_FOR_CARRIED_CHARGE]++;
}
