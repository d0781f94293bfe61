#include "engine/checks.h"

#include <string.h>

static bool check_only_its_own_move_uses_one_up(const Turn *turn) {
  bool boosted = turn_made_boost(turn);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++) {
    int used = boosted && turn->move.kind == MW_MOVE_BOOST && turn->move.booster == booster;
    g_assert_cmpint(mw_game_boosters_left(&turn->after, booster), >=, 0);
    g_assert_cmpint(mw_game_boosters_left(&turn->after, booster), ==,
                    mw_game_boosters_left(&turn->before, booster) - used);
  }
  if (boosted)
    g_assert_cmpint(turn->after.moves_left, ==, turn->before.moves_left);
  return boosted;
}

static bool check_a_hammer_always_hits_its_cell(const Turn *turn) {
  if (!turn_made_boost(turn) || turn->move.booster != MW_BOOSTER_HAMMER)
    return false;
  bool hit = false;
  for (int i = 0; i < turn->n_events && turn->events[i].kind != MW_EVENT_SETTLE; i++) {
    const MwEvent *event = &turn->events[i];
    hit |= event->kind == MW_EVENT_HIT &&
           (event->cell == turn->move.from || mw_mask_has(&event->cells, turn->move.from));
  }
  g_assert_true(hit);
  return true;
}

static bool is_made(const MwGame *game, MwMove move) {
  MwGame trial = *game;
  return mw_game_play(&trial, move, NULL) == MW_MOVE_MADE;
}

static bool is_made_somewhere(const MwGame *game, MwBooster booster) {
  MW_FOR_EACH_IN_LAYOUT(cell, &game->stage->level.layout)
    if (is_made(game, mw_boost_move(booster, cell, mw_cell_step(cell, MW_RIGHT))) ||
        is_made(game, mw_boost_move(booster, cell, mw_cell_step(cell, MW_DOWN))))
      return true;
  return false;
}

static bool check_one_is_offered_just_if_it_can_be_made(const Turn *turn) {
  if (turn->move.kind != MW_MOVE_BOOST)
    return false;
  g_assert_cmpint(mw_game_can_boost(&turn->before, turn->move.booster), ==,
                  is_made_somewhere(&turn->before, turn->move.booster));
  return true;
}

/* The bots and the result cache rely on it. */
static bool check_those_not_used_change_nothing(const Turn *turn) {
  if (!turn_made_swap(turn) || turn->before.tally.boosts > 0)
    return false;
  MwLevel level = *turn->seen.level;
  memset(level.settings.boosters, 0, sizeof level.settings.boosters);
  if (mw_level_equal(&level, turn->seen.level))
    return false;
  MwStage stage;
  mw_stage_compile(&stage, &level);
  MwGame game = turn->before;
  game.stage = &stage;
  mw_game_play(&game, turn->move, NULL);
  MwLayout layout;
  mw_game_get_layout(&game, &layout);
  g_assert_true(mw_layout_equal(&layout, &turn->layout));
  g_assert_cmpint(game.score, ==, turn->after.score);
  g_assert_cmpint(game.n_swaps, ==, turn->after.n_swaps);
  return true;
}

const TurnTest boost_checks[] = {
    {"/properties/boosters/only-its-own-move-uses-one-up", check_only_its_own_move_uses_one_up,
     .is_cheap = true},
    {"/properties/boosters/a-hammer-always-hits-its-cell", check_a_hammer_always_hits_its_cell},
    {"/properties/boosters/one-is-offered-just-if-it-can-be-made",
     check_one_is_offered_just_if_it_can_be_made},
    {"/properties/boosters/those-not-used-change-nothing", check_those_not_used_change_nothing},
    {NULL},
};
