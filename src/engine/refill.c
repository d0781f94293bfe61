#include "engine/refill.h"

/* Without a bound, a spawner that feeds an exit could keep one settling going for ever. */
enum { MAX_EXIT_ROUNDS = 8, CERTAIN = 100 };

static int lane_of(const MwStage *stage, MwCell source) {
  bool sideways = mw_is_sideways(mw_stage_fixtures(stage)->flows[source]);
  return sideways ? MW_MAX_SIZE + mw_row(source) : mw_col(source);
}

static MwItem take_scripted(MwGame *game, MwCell source) {
  if (!mw_mask_has(&game->stage->script_cells, source))
    return mw_item(MW_NOTHING);
  int index = mw_fixtures_script_at(mw_stage_fixtures(game->stage), source);
  const MwScriptedRefill *script = &game->stage->scripts[index];
  uint8_t *used = &game->supply.scripted[index];
  return *used < script->length ? script->items[(*used)++] : mw_item(MW_NOTHING);
}

static int count_on_board(const MwBoard *board, const MwSpawner *spawner) {
  MwMask found = MW_NO_CELLS;
  for (int i = 0; i < spawner->n_items; i++) {
    MwItem item = spawner->items[i];
    MwMask alike = mw_board_find_family(board, mw_thing(board->things, item.thing)->family);
    if (item.color != MW_NO_COLOR)
      alike = mw_mask_and(alike, mw_board_find_colors(board, 1U << item.color));
    found = mw_mask_or(found, alike);
  }
  return mw_mask_count(found);
}

static bool adds_now(MwGame *game, int index) {
  const MwSpawner *spawner = &game->stage->spawners[index];
  if (spawner->n_items == 0 || (spawner->total && game->supply.spawned[index] >= spawner->total))
    return false;
  int present = spawner->least || spawner->most ? count_on_board(&game->board, spawner) : 0;
  if (spawner->most && present >= spawner->most)
    return false;
  if (present < spawner->least)
    return true;
  if (game->tally.moves < game->supply.rests_until[index] || spawner->chance == 0)
    return false;
  return spawner->chance == CERTAIN ||
         mw_random_below(&game->streams.spawners[index], CERTAIN) < spawner->chance;
}

static MwItem take_spawned(MwSettling *settling, MwCell source) {
  MwGame *game = settling->game;
  if (!mw_mask_has(&game->stage->spawner_cells, source) || game->refill == MW_REFILL_NONE ||
      settling->exit_rounds >= MAX_EXIT_ROUNDS)
    return mw_item(MW_NOTHING);
  int index = mw_fixtures_spawner_at(mw_stage_fixtures(game->stage), source);
  if (!adds_now(game, index))
    return mw_item(MW_NOTHING);
  const MwSpawner *spawner = &game->stage->spawners[index];
  game->supply.spawned[index] += spawner->total > 0;
  game->supply.rests_until[index] = game->tally.moves + spawner->interval;
  return spawner->items[mw_random_pick(&game->streams.spawners[index], spawner->n_items)];
}

/* A thing that the designer chose. */
static MwItem admit(MwGame *game, MwItem item, int lane) {
  game->arrived[item.thing]++;
  if (game->refill == MW_REFILL_RANDOM && mw_item_is_undealt(item))
    item.color = mw_stage_draw_color(game->stage, &game->streams.colors[lane]);
  return item;
}

bool mw_refill_source(MwSettling *settling, MwCell source) {
  MwGame *game = settling->game;
  MwItem item = take_scripted(game, source);
  bool scripted = item.thing != MW_NOTHING;
  if (!scripted)
    item = take_spawned(settling, source);
  bool chosen = item.thing != MW_NOTHING;
  int lane = lane_of(game->stage, source);
  item = chosen ? admit(game, item, lane) : mw_refill_draw_piece(game, lane);
  if (item.thing == MW_NOTHING)
    return false;

  mw_board_set(&game->board, source, item);
  if (item.thing == MW_COUNTDOWN && !mw_game_is_opening(game))
    game->board.plane[MW_PLANE_LAYERS][source] |= MW_JUST_ENTERED;
  MW_EMIT(settling->sink, MW_EVENT_SPAWN, source, .item = item, .amount = chosen && !scripted);
  return true;
}
