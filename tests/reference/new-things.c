#include "reference/new-things.h"

#include "reference/chance.h"
#include "reference/spawners.h"

/* Each function that gives an item gives nothing if none comes. */

static MwItem next_of_script(RefGame *game, RefPos source) {
  int number = mw_fixtures_script_at(game->board.fixtures, ref_cell(source));
  if (number < 0)
    return mw_item(MW_NOTHING);
  const MwScriptedRefill *script = &game->board.fixtures->scripts[number];
  int *position = &game->script_positions[number];
  while (*position < script->length) {
    MwItem item = script->items[(*position)++];
    if (ref_needs_color(item) && !ref_any_color_has_weight(game)) {
      game->visits[REF_SCRIPT_WITHOUT_COLORS]++;
      *position = script->length;
    } else if (ref_kind(game->board.things, item.thing).falls) {
      game->visits[REF_SCRIPTED]++;
      return item;
    } else {
      game->visits[REF_SCRIPT_SKIPPED_THING]++;
    }
  }
  return mw_item(MW_NOTHING);
}

static RefSourceStreams *streams_of(RefGame *game, RefPos source) {
  MwDirection flow = ref_flow(&game->board, source);
  if (flow == MW_DOWN || flow == MW_UP)
    return &game->streams.columns[source.col];
  game->visits[REF_SIDEWAYS_SOURCE]++;
  return &game->streams.rows[source.row];
}

static MwThing new_piece(RefGame *game, RefPos source) {
  int s = game->level->settings.special_chance.striped;
  int w = game->level->settings.special_chance.wrapped;
  if (s + w == 0)
    return MW_PIECE;
  int t = ref_below(&streams_of(game, source)->specials, 200);
  if (t < s)
    return MW_STRIPED_ROW;
  if (t < 2 * s)
    return MW_STRIPED_COLUMN;
  return t < 2 * s + 2 * w ? MW_WRAPPED : MW_PIECE;
}

static MwItem what_enters(RefSettling *settling, RefPos source) {
  RefGame *game = settling->game;
  MwItem item = next_of_script(game, source);
  if (item.thing != MW_NOTHING)
    return item;
  if (ref_rules(game)->refill == MW_REFILL_NONE || !ref_any_color_has_weight(game))
    return mw_item(MW_NOTHING);
  int spawner = ref_spawner_at(&game->board, source);
  if (spawner >= 0)
    item = ref_ask_spawner(game, spawner, settling->exit_rounds);
  return item.thing != MW_NOTHING ? item : mw_colored(new_piece(game, source), MW_NO_COLOR);
}

/* A thing that drops from the head comes to the furthest open cell. */
static void fill_chain(RefSettling *settling, RefPos head) {
  RefGame *game = settling->game;
  while (ref_is_open(game, head)) {
    MwItem item = what_enters(settling, head);
    if (item.thing == MW_NOTHING)
      return;
    if (ref_needs_color(item) && settling->colors_at_entry)
      item.color = ref_draw_color(game, &streams_of(game, head)->colors);
    game->supply[item.thing]++;
    ref_put(&game->board, head, item);
    ref_place(&game->board, head)->entered = true;
    settling->detours[head.row][head.col] = MW_NO_CELLS;
    ref_drop(settling, head);
  }
}

static void fill_chains_of_spawner(RefSettling *settling, int spawner) {
  RefGame *game = settling->game;
  RefSet had_turn = {0};
  for (;;) {
    RefList waiting = {0};
    REF_IN_READING_ORDER(at, &game->board)
      if (ref_is_open(game, at) && ref_spawner_at(&game->board, at) == spawner &&
          !ref_has(&had_turn, at))
        ref_append(&waiting, at);
    RefPos head = ref_pick_cell(&game->streams.spawners[spawner], &waiting);
    if (!ref_exists(head))
      return;
    ref_add(&had_turn, head);
    fill_chain(settling, head);
  }
}

void ref_refill(RefSettling *settling) {
  const RefGame *game = settling->game;
  REF_IN_READING_ORDER(at, &game->board)
    if (ref_route(&game->routes, at).is_source && ref_spawner_at(&game->board, at) < 0)
      fill_chain(settling, at);
  for (int spawner = 0; spawner < game->board.fixtures->n_spawners; spawner++)
    fill_chains_of_spawner(settling, spawner);
}
