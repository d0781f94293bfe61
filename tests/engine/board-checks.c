#include "engine/checks.h"

#include "reference/cakes.h"
#include "reference/falling.h"
#include "reference/matches.h"

enum { MAX_WAVES = 100 };

/* A planted swap may bring a match with it, so a turn that shuffles is left out. */
static bool check_nothing_is_left_to_go_off(const Turn *turn) {
  bool cut_short = turn->after.tally.waves - turn->before.tally.waves >= MAX_WAVES;
  if (!turn_stirred_board(turn) || cut_short ||
      turn->after.tally.shuffles > turn->before.tally.shuffles)
    return false;
  const RefBoard *board = &turn->seen.board;
  g_assert_false(ref_any_match(&turn->seen));
  REF_IN_READING_ORDER(at, board)
  g_assert_true(ref_thing(board, at) != MW_CHARGE || ref_is_covered(board, at));
  return true;
}

/* Whether a portal may hold a thing up depends on its path, which story_checks follow. */
static bool check_nothing_hangs_in_the_air(const Turn *turn) {
  const RefBoard *board = &turn->seen.board;
  bool refills =
      ref_rules(&turn->seen)->refill != MW_REFILL_NONE && mw_level_colors(turn->seen.level) != 0;
  REF_IN_READING_ORDER(at, board) {
    const RefRoute *route = &turn->seen.routes.of[at.row][at.col];
    if (!route->by_portal && ref_is_vacant(board, route->next))
      g_assert_false(ref_is_loose(board, at));
    if (refills && route->is_source)
      g_assert_false(ref_is_vacant(board, at));
  }
  return true;
}

static bool check_no_ingredient_rests_on_an_exit(const Turn *turn) {
  const RefBoard *board = &turn->seen.board;
  MW_FOR_EACH_CELL(cell, turn->layout.fixtures.exits)
    if (ref_holds(board, ref_position(cell), MW_INGREDIENT))
      g_assert_true(ref_is_covered(board, ref_position(cell)));
  return mw_mask_any(turn->layout.fixtures.exits);
}

static bool check_no_piece_is_left_undealt(const Turn *turn) {
  MW_FOR_EACH_IN_LAYOUT(cell, &turn->layout)
    g_assert_false(mw_item_is_undealt(mw_layout_content(&turn->layout, cell)));
  return true;
}

static bool check_a_countdown_at_zero_ends_the_game(const Turn *turn) {
  bool any = false;
  bool at_zero = false;
  MW_FOR_EACH_IN_LAYOUT(cell, &turn->layout) {
    MwItem item = mw_layout_content(&turn->layout, cell);
    any |= item.thing == MW_COUNTDOWN;
    at_zero |= item.thing == MW_COUNTDOWN && item.layers == 0;
  }
  g_assert_cmpint(at_zero, ==, turn->after.ending == MW_END_COUNTDOWN);
  return any;
}

/* Jam is counted by the cells that are to get it, and has a check of its own. */
static bool is_conserved(MwThing thing) {
  return thing > MW_GAP && !ref_is_piece(thing) && thing != MW_CHARGE && thing != MW_JAM;
}

static bool check_things_are_conserved(const Turn *turn) {
  const RefBoard *board = &turn->seen.board;
  int on_board[MW_MAX_THINGS] = {[MW_TREASURE] = turn->layout.fixtures.n_treasures};
  REF_IN_READING_ORDER(at, board) {
    const RefPlace *place = &board->places[at.row][at.col];
    on_board[place->cover.thing]++;
    on_board[place->jelly.thing]++;
    on_board[place->content.thing] +=
        mw_thing_base(board->things, place->content.thing) != MW_CAKE ||
        ref_begins_cake(&turn->seen, at);
  }
  for (int thing = 0; thing < board->things->count; thing++)
    if (is_conserved(thing))
      g_assert_cmpint(on_board[thing] + turn->after.collected_things[thing], ==,
                      turn->seen.supply[thing] + turn->after.arrived[thing]);
  return true;
}

/* A cake's cells are alike until it is eaten, and it never moves or heals. */
static bool check_cakes_stay_whole(const Turn *turn) {
  const RefBoard *board = &turn->seen.board;
  bool any = false;
  REF_IN_READING_ORDER(at, board) {
    RefPos corner = turn->seen.cake_corners[at.row][at.col];
    if (mw_thing_base(board->things, ref_thing(board, at)) != MW_CAKE) {
      g_assert_false(ref_exists(corner) && ref_holds(board, corner, MW_CAKE));
      continue;
    }
    MwItem old = mw_layout_content(&turn->old_layout, ref_cell(at));
    g_assert_true(mw_item_equal(ref_content(board, at), ref_content(board, corner)));
    g_assert_cmpint(ref_thing(board, at), ==, old.thing);
    g_assert_cmpint(ref_content(board, at).layers, <=, old.layers);
    any = true;
  }
  return any;
}

static bool check_jam_only_spreads_and_jelly_only_wears(const Turn *turn) {
  const MwLayout *old = &turn->old_layout;
  const MwLayout *new = &turn->layout;
  int spread = 0;
  MW_FOR_EACH_IN_LAYOUT(cell, new) {
    int more = new->items[MW_LAYER_GROUND][cell].layers - old->items[MW_LAYER_GROUND][cell].layers;
    g_assert_cmpint(more, >=, 0);
    g_assert_cmpint(new->items[MW_LAYER_FLOOR][cell].layers, <=,
                    old->items[MW_LAYER_FLOOR][cell].layers);
    spread += more;
  }
  g_assert_cmpint(turn->after.collected_things[MW_JAM], ==,
                  turn->before.collected_things[MW_JAM] + spread);
  return spread > 0;
}

static bool check_a_treasure_that_is_left_lies_under_jelly(const Turn *turn) {
  const MwFixtures *fixtures = &turn->layout.fixtures;
  for (int i = 0; i < fixtures->n_treasures; i++)
    g_assert_true(mw_mask_meets(mw_treasure_places(fixtures->treasures[i]),
                                mw_layout_find_layer(&turn->layout, MW_LAYER_FLOOR)));
  return fixtures->n_treasures > 0;
}

const TurnTest board_checks[] = {
    {"/properties/nothing-is-left-to-go-off", check_nothing_is_left_to_go_off},
    {"/properties/nothing-hangs-in-the-air", check_nothing_hangs_in_the_air, .is_cheap = true},
    {"/properties/no-ingredient-rests-on-an-exit", check_no_ingredient_rests_on_an_exit,
     .is_cheap = true},
    {"/properties/no-piece-is-left-undealt", check_no_piece_is_left_undealt, .is_cheap = true},
    {"/properties/a-countdown-at-zero-ends-the-game", check_a_countdown_at_zero_ends_the_game,
     .is_cheap = true},
    {"/properties/things-are-conserved", check_things_are_conserved, .is_cheap = true},
    {"/properties/cakes-stay-whole", check_cakes_stay_whole, .is_cheap = true},
    {"/properties/jam-only-spreads-and-jelly-only-wears",
     check_jam_only_spreads_and_jelly_only_wears, .is_cheap = true},
    {"/properties/a-treasure-that-is-left-lies-under-jelly",
     check_a_treasure_that_is_left_lies_under_jelly, .is_cheap = true},
    {NULL},
};
