#include "engine/checks.h"

#include "engine/snapshot.h"
#include "reference/matches.h"

static void assert_same_to_a_player(const MwGame *a, const MwGame *b) {
  Snapshot first = snapshot_of_game(a);
  Snapshot second = snapshot_of_game(b);
  if (snapshot_equal(&first, &second))
    return;
  snapshot_print("One game", &first);
  snapshot_print("The other", &second);
  g_error("the games differ");
}

static void assert_same_game(const MwGame *a, const MwGame *b) {
  assert_same_to_a_player(a, b);
  g_assert_cmpmem(&a->streams, sizeof a->streams, &b->streams, sizeof b->streams);
  g_assert_cmpmem(&a->supply, sizeof a->supply, &b->supply, sizeof b->supply);
  g_assert_cmpmem(&a->tally, sizeof a->tally, &b->tally, sizeof b->tally);
  g_assert_cmpmem(a->peeled, sizeof a->peeled, b->peeled, sizeof b->peeled);
  g_assert_cmpmem(a->arrived, sizeof a->arrived, b->arrived, sizeof b->arrived);
  g_assert_cmpmem(a->boosters_used, MW_N_BOOSTERS, b->boosters_used, MW_N_BOOSTERS);
  g_assert_cmpint(a->has_begun, ==, b->has_begun);
}

static bool check_a_sink_makes_no_difference(const Turn *turn) {
  MwGame unwatched = turn->before;
  g_assert_cmpint(mw_game_play(&unwatched, turn->move, NULL), ==, turn->result);
  assert_same_game(&unwatched, &turn->after);
  return turn->n_events > 0;
}

static bool check_a_game_in_play_has_a_swap(const Turn *turn) {
  if (turn->after.status != MW_PLAYING)
    return false;
  g_assert_true(mw_swaps_any(&turn->after.swaps));
  return true;
}

static bool check_a_refused_move_changes_nothing(const Turn *turn) {
  if (turn->result == MW_MOVE_MADE)
    return false;
  g_assert_cmpint(turn->n_events, ==, 0);
  assert_same_game(&turn->before, &turn->after);
  return true;
}

static void assert_same_swaps(MwSwaps a, MwSwaps b) {
  g_assert_true(mw_mask_equal(a.right, b.right));
  g_assert_true(mw_mask_equal(a.down, b.down));
}

static bool check_both_searches_find_the_swaps(const Turn *turn) {
  const MwGame *game = &turn->after;
  assert_same_swaps(mw_swaps_find_any_board(&game->board, game->stage), game->swaps);
  if (ref_any_match(&turn->seen))
    return false;
  assert_same_swaps(mw_swaps_find(&game->board, game->stage), game->swaps);
  return true;
}

static void mark_swap(MwSwaps *swaps, MwMove swap) {
  g_assert_true(mw_cells_touch(swap.from, swap.to));
  g_assert_cmpint(swap.from, <, swap.to);
  mw_mask_add(mw_row(swap.from) == mw_row(swap.to) ? &swaps->right : &swaps->down, swap.from);
}

static int reading_index(MwCell cell) {
  return mw_row(cell) * MW_MAX_SIZE + mw_col(cell);
}

static bool check_list_and_index_give_each_swap(const Turn *turn) {
  const MwSwaps *swaps = &turn->after.swaps;
  MwMove list[MW_MAX_SWAPS];
  int count = mw_swaps_list(swaps, list);
  g_assert_cmpint(count, ==, mw_swaps_count(swaps));
  MwSwaps listed = {0};
  MwSwaps indexed = {0};
  for (int i = 0; i < count; i++) {
    mark_swap(&listed, list[i]);
    mark_swap(&indexed, mw_swaps_nth(swaps, i));
    g_assert_true(mw_links_has(swaps, list[i].to, list[i].from));
    if (i > 0)
      g_assert_cmpint(reading_index(list[i - 1].from), <=, reading_index(list[i].from));
  }
  assert_same_swaps(listed, *swaps);
  assert_same_swaps(indexed, *swaps);
  return count > 0;
}

/* The same things, since a stage provides only for those that its level can have. */
static void supply_differently(MwFixtures *fixtures) {
  for (int i = 0; i < fixtures->n_scripts; i++) {
    MwScriptedRefill script = fixtures->scripts[i];
    for (int k = 0; k < script.length; k++)
      fixtures->scripts[i].items[k] = script.items[script.length - 1 - k];
  }
  for (int i = 0; i < fixtures->n_spawners; i++) {
    MwSpawner *spawner = &fixtures->spawners[i];
    spawner->chance = 100;
    spawner->interval = spawner->total = spawner->most = 0;
  }
}

static bool check_a_forecast_cannot_see_what_is_to_come(const Turn *turn) {
  if (!turn_made_swap(turn))
    return false;
  MwLevel level = *turn->seen.level;
  supply_differently(&level.layout.fixtures);
  MwStage stage;
  mw_stage_compile(&stage, &level);
  MwGame other = turn->before;
  other.stage = &stage;
  other.supply = (MwSupply){0};
  mw_streams_seed(&other.streams, other.seed ^ 1);

  MwGame forecast, other_forecast;
  mw_game_forecast(&turn->before, turn->move, (MwRandom){7}, &forecast);
  mw_game_forecast(&other, turn->move, (MwRandom){7}, &other_forecast);
  other_forecast.stage = forecast.stage; /* or the snapshots would differ in their fixtures */
  assert_same_to_a_player(&forecast, &other_forecast);
  return true;
}

static bool is_foreseeable(const Turn *turn) {
  static const MwEventKind surprises[] = {MW_EVENT_SPAWN, MW_EVENT_FISH,  MW_EVENT_GROW,
                                          MW_EVENT_TICK,  MW_EVENT_BONUS, MW_EVENT_SHUFFLE};
  for (size_t i = 0; i < G_N_ELEMENTS(surprises); i++)
    if (turn_count_events(turn, surprises[i]) > 0)
      return false;
  return turn_made_swap(turn);
}

static bool check_a_forecast_without_surprises_comes_true(const Turn *turn) {
  if (!is_foreseeable(turn))
    return false;
  MwGame forecast;
  mw_game_forecast(&turn->before, turn->move, turn->before.streams.slides, &forecast);
  Snapshot foreseen = snapshot_of_game(&forecast);
  Snapshot played = snapshot_of_game(&turn->after);
  g_assert_true(mw_layout_equal(&foreseen.layout, &played.layout));
  g_assert_cmpint(foreseen.score, ==, played.score);
  g_assert_cmpmem(foreseen.goal_progress, sizeof foreseen.goal_progress, played.goal_progress,
                  sizeof played.goal_progress);
  return true;
}

static int count_spawned(const Turn *turn, const MwSpawner *spawner) {
  int count = 0;
  for (int i = 0; i < turn->n_events; i++) {
    const MwEvent *event = &turn->events[i];
    count += event->kind == MW_EVENT_SPAWN && event->amount == 1 &&
             mw_mask_has(&spawner->cells, event->cell);
  }
  return count;
}

static bool check_spawners_keep_to_their_totals(const Turn *turn) {
  const MwFixtures *fixtures = &turn->layout.fixtures;
  bool any = false;
  for (int i = 0; i < fixtures->n_spawners; i++) {
    const MwSpawner *spawner = &fixtures->spawners[i];
    if (spawner->total == 0)
      continue;
    int spawned = count_spawned(turn, spawner);
    g_assert_cmpint(turn->after.supply.spawned[i], ==, turn->before.supply.spawned[i] + spawned);
    g_assert_cmpint(turn->after.supply.spawned[i], <=, spawner->total);
    any |= spawned > 0;
  }
  return any;
}

const TurnTest game_checks[] = {
    {"/properties/a-game-in-play-has-a-swap", check_a_game_in_play_has_a_swap, .is_cheap = true},
    {"/properties/a-sink-makes-no-difference", check_a_sink_makes_no_difference},
    {"/properties/a-refused-move-changes-nothing", check_a_refused_move_changes_nothing},
    {"/properties/both-searches-find-the-swaps", check_both_searches_find_the_swaps},
    {"/properties/list-and-index-give-each-swap", check_list_and_index_give_each_swap},
    {"/properties/a-forecast-cannot-see-what-is-to-come",
     check_a_forecast_cannot_see_what_is_to_come},
    {"/properties/a-forecast-without-surprises-comes-true",
     check_a_forecast_without_surprises_comes_true},
    {"/properties/spawners-keep-to-their-totals", check_spawners_keep_to_their_totals},
    {NULL},
};
