#include "engine/checks.h"

#include "reference/conveyors.h"
#include "reference/falling.h"

#include <stdlib.h>

/* An event, and the game as it stands just before it. */
typedef struct {
  const MwEvent *event;
  RefPos at, from;
  const RefGame *game;
  const RefBoard *board;
} Claim;

static void assert_content(const Claim *claim, RefPos at) {
  g_assert_true(mw_item_equal(ref_content(claim->board, at), claim->event->item));
}

static void assert_uncovered_piece(const Claim *claim, RefPos at) {
  g_assert_true(ref_holds_piece(claim->board, at));
  g_assert_false(ref_is_covered(claim->board, at));
}

static void assert_group(const Claim *claim) {
  const MwEvent *event = claim->event;
  g_assert_cmpint(event->amount, >=, 3);
  g_assert_cmpint(event->amount, ==, mw_mask_count(event->cells));
  g_assert_cmpint(event->cell, ==, mw_mask_first_read(event->cells));
  MW_FOR_EACH_CELL(cell, event->cells)
    g_assert_cmpint(ref_color(claim->board, ref_position(cell)), ==, event->item.color);
}

static void assert_fires(const Claim *claim) {
  MwThing thing = claim->event->item.thing;
  g_assert_true(ref_is_cell(claim->board, claim->at));
  g_assert_true(ref_is_special(thing) || thing == MW_CHARGE);
}

static void assert_cell(const Claim *claim) {
  g_assert_true(ref_is_cell(claim->board, claim->at));
}

static void assert_ray(const Claim *claim) {
  assert_content(claim, claim->at);
}

static void assert_fish(const Claim *claim) {
  g_assert_cmpint(claim->event->item.thing, ==, MW_FISH);
  g_assert_true(ref_is_cell(claim->board, claim->from));
  g_assert_true(ref_is_cell(claim->board, claim->at));
  if (claim->event->amount == 1) {
    g_assert_cmpint(claim->event[1].kind, ==, MW_EVENT_BLAST);
    g_assert_cmpint(claim->event[1].cell, ==, claim->event->cell);
  }
}

static void assert_swap(const Claim *claim) {
  g_assert_true(ref_are_neighbors(claim->from, claim->at));
  g_assert_false(ref_is_walled(claim->board, claim->from, claim->at));
  g_assert_true(ref_swaps(claim->board, claim->from) && ref_swaps(claim->board, claim->at));
}

static MwMask cells_of_cake(const Claim *claim) {
  MwMask cells = MW_NO_CELLS;
  REF_IN_READING_ORDER(at, claim->board)
  if (ref_same(claim->game->cake_corners[at.row][at.col],
               claim->game->cake_corners[claim->at.row][claim->at.col]))
    mw_mask_add(&cells, ref_cell(at));
  return cells;
}

static void assert_hit(const Claim *claim) {
  const RefPlace *place = &claim->board->places[claim->at.row][claim->at.col];
  MwItem item = claim->event->item;
  g_assert_cmpint(item.thing, !=, MW_NOTHING);
  if (ref_is_covered(claim->board, claim->at)) {
    g_assert_true(mw_item_equal(item, place->cover));
  } else {
    g_assert_true(mw_item_equal(item, place->content) || mw_item_equal(item, place->jelly));
    g_assert_false(ref_holds_unbreakable(claim->board, claim->at));
  }
  bool is_cake = mw_thing_base(claim->board->things, item.thing) == MW_CAKE;
  g_assert_true(mw_mask_equal(claim->event->cells, is_cake ? cells_of_cake(claim) : MW_NO_CELLS));
}

static void assert_make(const Claim *claim) {
  assert_fires(claim);
  g_assert_cmpint(ref_thing(claim->board, claim->at), ==, MW_NOTHING);
  g_assert_false(ref_is_covered(claim->board, claim->at));
}

static void assert_change(const Claim *claim) {
  MwItem old = ref_content(claim->board, claim->at);
  MwItem item = claim->event->item;
  if (item.thing == MW_COLOR_BOMB) {
    g_assert_cmpint(claim->event[-1].kind, ==, MW_EVENT_BOOST);
    assert_uncovered_piece(claim, claim->at);
    return;
  }
  g_assert_cmpint(mw_item_color(item), !=, MW_NO_COLOR);
  if (ref_needs_color(old)) {
    g_assert_true(item.thing == old.thing && item.layers == old.layers);
  } else {
    assert_uncovered_piece(claim, claim->at);
    g_assert_true(item.color == old.color && ref_is_special(item.thing));
  }
}

static void assert_jam(const Claim *claim) {
  g_assert_cmpint(claim->event->item.thing, ==, MW_JAM);
  g_assert_true(ref_is_cell(claim->board, claim->at));
  g_assert_false(ref_has_jam(claim->board, claim->at));
}

static void assert_treasure(const Claim *claim) {
  const MwFixtures *fixtures = claim->board->fixtures;
  int number = mw_fixtures_treasure_at(fixtures, claim->event->cell);
  g_assert_cmpint(number, >=, 0);
  g_assert_cmpint(fixtures->treasures[number].corner, ==, claim->event->cell);
  g_assert_true(
      mw_mask_equal(mw_treasure_places(fixtures->treasures[number]), claim->event->cells));
  MW_FOR_EACH_CELL(cell, claim->event->cells)
    g_assert_cmpint(ref_jelly(claim->board, ref_position(cell)), ==, MW_NOTHING);
}

static void assert_can_move(const Claim *claim) {
  assert_content(claim, claim->from);
  g_assert_true(ref_is_loose(claim->board, claim->from));
  g_assert_true(ref_is_vacant(claim->board, claim->at));
}

static void assert_slide(const Claim *claim) {
  MwDirection flow = ref_flow(claim->board, claim->from);
  g_assert_true(ref_rules(claim->game)->diagonal);
  g_assert_true(abs(claim->at.row - claim->from.row) == 1 &&
                abs(claim->at.col - claim->from.col) == 1);
  g_assert_true(ref_are_neighbors(ref_go(claim->from, flow, 1), claim->at));
  g_assert_cmpint(ref_flow(claim->board, claim->at), ==, flow);
}

static void assert_fall(const Claim *claim) {
  assert_can_move(claim);
  if (claim->from.row != claim->at.row && claim->from.col != claim->at.col) {
    assert_slide(claim);
    return;
  }
  for (RefPos at = claim->from; !ref_same(at, claim->at);) {
    RefRoute route = ref_route(&claim->game->routes, at);
    g_assert_false(route.by_portal);
    g_assert_cmpint(ref_flow(claim->board, at), ==, ref_flow(claim->board, claim->from));
    g_assert_true(ref_is_vacant(claim->board, route.next));
    at = route.next;
  }
}

static void assert_warp(const Claim *claim) {
  RefRoute route = ref_route(&claim->game->routes, claim->from);
  assert_can_move(claim);
  g_assert_true(route.by_portal && ref_same(route.next, claim->at));
}

static void assert_spawn(const Claim *claim) {
  g_assert_true(ref_route(&claim->game->routes, claim->at).is_source);
  g_assert_true(ref_is_vacant(claim->board, claim->at));
  g_assert_true(ref_kind(claim->board->things, claim->event->item.thing).falls);
}

static void assert_exit(const Claim *claim) {
  assert_content(claim, claim->at);
  g_assert_true(ref_holds(claim->board, claim->at, MW_INGREDIENT));
  g_assert_true(mw_mask_has(&claim->board->fixtures->exits, claim->event->cell));
  g_assert_false(ref_is_covered(claim->board, claim->at));
}

static void assert_convey(const Claim *claim) {
  g_assert_true(mw_mask_any(claim->event->cells));
  MW_FOR_EACH_CELL(cell, claim->event->cells) {
    g_assert_true(ref_is_on_conveyor(claim->board, ref_position(cell)));
    g_assert_false(ref_holds(claim->board, ref_position(cell), MW_CAKE));
  }
}

static void assert_grow(const Claim *claim) {
  MwThing parent = ref_thing(claim->board, claim->from);
  assert_uncovered_piece(claim, claim->at);
  g_assert_true(ref_are_neighbors(claim->from, claim->at));
  g_assert_false(ref_is_covered(claim->board, claim->from));
  g_assert_cmpint(claim->event->item.thing, ==, parent == MW_FOUNTAIN ? MW_CHOCOLATE : parent);
}

static void assert_tick(const Claim *claim) {
  MwItem old = ref_content(claim->board, claim->at);
  g_assert_cmpint(old.thing, ==, MW_COUNTDOWN);
  g_assert_true(mw_item_equal(claim->event->item, mw_countdown(old.color, old.layers - 1)));
}

static void assert_shuffled(const Claim *claim) {
  assert_uncovered_piece(claim, claim->at);
  g_assert_cmpint(ref_thing(claim->board, claim->at), ==, MW_PIECE);
  g_assert_cmpint(claim->event->item.thing, ==, MW_PIECE);
}

/* Other markers, and tallies, say nothing of the board. */
static void (*const assertions[MW_EVENT_GOAL + 1])(const Claim *claim) = {
    [MW_EVENT_GROUP] = assert_group,   [MW_EVENT_BLAST] = assert_fires,
    [MW_EVENT_RAY] = assert_ray,       [MW_EVENT_FISH] = assert_fish,
    [MW_EVENT_SWAP] = assert_swap,     [MW_EVENT_HIT] = assert_hit,
    [MW_EVENT_MAKE] = assert_make,     [MW_EVENT_CHANGE] = assert_change,
    [MW_EVENT_JAM] = assert_jam,       [MW_EVENT_TREASURE] = assert_treasure,
    [MW_EVENT_FALL] = assert_fall,     [MW_EVENT_WARP] = assert_warp,
    [MW_EVENT_SPAWN] = assert_spawn,   [MW_EVENT_EXIT] = assert_exit,
    [MW_EVENT_CONVEY] = assert_convey, [MW_EVENT_GROW] = assert_grow,
    [MW_EVENT_TICK] = assert_tick,     [MW_EVENT_SHUFFLED] = assert_shuffled,
    [MW_EVENT_BOOST] = assert_cell,    [MW_EVENT_HAMMER] = assert_cell,
};

static bool check_each_is_true_of_the_board(const Turn *turn) {
  MwLayout layout = turn->old_layout;
  RefGame game = turn->seen;
  for (int i = 0; i < turn->n_events; i++) {
    const MwEvent *event = &turn->events[i];
    if (!assertions[event->kind])
      continue;
    ref_board_from_layout(&game.board, &layout);
    assertions[event->kind](
        &(Claim){event, ref_position(event->cell), ref_position(event->from), &game, &game.board});
    mw_event_apply(event, &layout);
  }
  return turn->n_events > 0;
}

const TurnTest event_checks[] = {
    {"/events/each-is-true-of-the-board", check_each_is_true_of_the_board},
    {NULL},
};
