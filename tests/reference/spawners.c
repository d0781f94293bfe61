#include "reference/spawners.h"

#include "reference/chance.h"

enum { MOST_EXIT_ROUNDS = 8 };

static MwSpawner with_only_things_that_fall(const RefBoard *board, MwSpawner spawner) {
  int kept = 0;
  for (int i = 0; i < spawner.n_items; i++)
    if (ref_kind(board->things, spawner.items[i].thing).falls)
      spawner.items[kept++] = spawner.items[i];
  spawner.n_items = kept;
  return spawner;
}

static bool is_its_thing(const MwSpawner *spawner, MwItem content) {
  for (const MwItem *item = spawner->items; item < spawner->items + spawner->n_items; item++)
    if (ref_counts_as(item->thing) == ref_counts_as(content.thing) &&
        (item->color == MW_NO_COLOR || item->color == content.color))
      return true;
  return false;
}

static int count_on_board(const RefBoard *board, const MwSpawner *spawner) {
  int count = 0;
  REF_IN_READING_ORDER(at, board)
    count += is_its_thing(spawner, ref_content(board, at));
  return count;
}

static bool decide(RefGame *game, bool adds, RefCorner reason) {
  game->visits[reason]++;
  return adds;
}

static bool adds_one(RefGame *game, const MwSpawner *spawner, int number, int exit_rounds) {
  RefAdded added = game->added[number];
  int on_board = count_on_board(&game->board, spawner);
  if (spawner->n_items == 0)
    return decide(game, false, REF_SPAWNER_EMPTY);
  if (spawner->total > 0 && added.count >= spawner->total)
    return decide(game, false, REF_SPAWNER_AT_TOTAL);
  if (spawner->most > 0 && on_board >= spawner->most)
    return decide(game, false, REF_SPAWNER_AT_MOST);
  if (exit_rounds >= MOST_EXIT_ROUNDS)
    return decide(game, false, REF_SPAWNER_OUTRUN_BY_EXITS);
  if (on_board < spawner->least)
    return decide(game, true, REF_SPAWNER_BELOW_LEAST);
  if (added.count > 0 && game->swaps_made - added.last_swap < spawner->interval)
    return decide(game, false, REF_SPAWNER_RESTING);
  if (spawner->chance == 100 || spawner->chance == 0)
    return spawner->chance == 100;
  int t = ref_below(&game->streams.spawners[number], 100);
  return decide(game, t < spawner->chance, REF_SPAWNER_BY_CHANCE);
}

MwItem ref_ask_spawner(RefGame *game, int number, int exit_rounds) {
  const RefBoard *board = &game->board;
  MwSpawner spawner = with_only_things_that_fall(board, board->fixtures->spawners[number]);
  if (!adds_one(game, &spawner, number, exit_rounds))
    return mw_item(MW_NOTHING);
  game->added[number].count++;
  game->added[number].last_swap = game->swaps_made;
  return spawner.items[ref_pick(&game->streams.spawners[number], spawner.n_items)];
}
