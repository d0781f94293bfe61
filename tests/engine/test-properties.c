/* What must be true of any game after any move. */
#include "engine/random-play.h"
#include "engine/snapshot.h"
#include "reference/matches.h"

enum { MAX_WAVES = 100 };

static bool is_swap_made(const Turn *turn) {
  return turn->after.tally.moves > turn->before.tally.moves;
}

static bool has_shuffled(const Turn *turn) {
  return turn->after.tally.shuffles > turn->before.tally.shuffles;
}

static void assert_same_to_a_player(const MwGame *a, const MwGame *b) {
  Snapshot first = snapshot_of_game(a);
  Snapshot second = snapshot_of_game(b);
  g_assert_true(snapshot_equal(&first, &second));
}

static bool has_match(const MwGame *game) {
  MwLayout layout;
  mw_game_get_layout(game, &layout);
  RefGame reference = {.level = &game->stage->level};
  ref_board_from_layout(&reference.board, &layout);
  return ref_any_match(&reference);
}

/* A planted swap may bring a match with it, so a turn that shuffles is left out. */
static bool check_nothing_is_left_to_go_off(const Turn *turn) {
  bool cut_short = turn->after.tally.waves - turn->before.tally.waves == MAX_WAVES;
  if (!is_swap_made(turn) || cut_short || has_shuffled(turn))
    return false;
  g_assert_false(has_match(&turn->after));
  g_assert_false(mw_mask_any(mw_board_find_traits(&turn->after.board, MW_PRIMED)));
  return true;
}

static bool check_nothing_hangs_in_the_air(const Turn *turn) {
  const MwBoard *board = &turn->after.board;
  MW_FOR_EACH_CELL(cell, mw_board_find_traits(board, MW_FALLS)) {
    MwCell below = mw_cell_offset(cell, 1, 0);
    while (below != MW_NO_CELL && mw_board_get(board, below).thing == MW_HOLE)
      below = mw_cell_offset(below, 1, 0);
    if (below != MW_NO_CELL && mw_row(below) < board->rows)
      g_assert_false(mw_board_is(board, below, MW_VACANT));
    g_assert_false(mw_item_is_undealt(mw_board_get(board, cell)));
  }
  return true;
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
  const MwGame *before = &turn->before;
  const MwGame *after = &turn->after;
  g_assert_cmpint(turn->n_events, ==, 0);
  assert_same_to_a_player(before, after);
  g_assert_cmpmem(&before->streams, sizeof(MwStreams), &after->streams, sizeof(MwStreams));
  g_assert_cmpint(before->tally.deadlocks, ==, after->tally.deadlocks);
  g_assert_cmpint(before->tally.shuffles, ==, after->tally.shuffles);
  g_assert_cmpint(before->tally.moves, ==, after->tally.moves);
  return true;
}

static void assert_same_swaps(MwSwaps a, MwSwaps b) {
  g_assert_true(mw_mask_equal(a.right, b.right));
  g_assert_true(mw_mask_equal(a.down, b.down));
}

static bool check_both_searches_find_the_swaps(const Turn *turn) {
  const MwGame *game = &turn->after;
  assert_same_swaps(mw_swaps_find_any_board(&game->board, game->stage), game->swaps);
  if (has_match(game))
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

static MwStreams unrelated_streams(void) {
  MwStreams streams = {{1}, {2}, {3}};
  for (int col = 0; col < MW_MAX_SIZE; col++) {
    streams.colors[col] = (MwRandom){100 + col};
    streams.specials[col] = (MwRandom){200 + col};
  }
  return streams;
}

static bool check_a_forecast_cannot_see_chance(const Turn *turn) {
  if (!is_swap_made(turn))
    return false;
  MwGame other = turn->before;
  other.streams = unrelated_streams();
  MwGame forecast, other_forecast;
  mw_game_forecast(&turn->before, turn->move, (MwRandom){7}, &forecast);
  mw_game_forecast(&other, turn->move, (MwRandom){7}, &other_forecast);
  assert_same_to_a_player(&forecast, &other_forecast);
  return true;
}

static bool check_a_forecast_without_refills_comes_true(const Turn *turn) {
  if (!is_swap_made(turn) || has_shuffled(turn) || turn->before.refill != MW_REFILL_NONE)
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

int main(int argc, char **argv) {
  static const TurnTest tests[] = {
      {"/properties/nothing-is-left-to-go-off", check_nothing_is_left_to_go_off},
      {"/properties/nothing-hangs-in-the-air", check_nothing_hangs_in_the_air},
      {"/properties/a-game-in-play-has-a-swap", check_a_game_in_play_has_a_swap},
      {"/properties/a-refused-move-changes-nothing", check_a_refused_move_changes_nothing},
      {"/properties/both-searches-find-the-swaps", check_both_searches_find_the_swaps},
      {"/properties/list-and-index-give-each-swap", check_list_and_index_give_each_swap},
      {"/properties/a-forecast-cannot-see-chance", check_a_forecast_cannot_see_chance},
      {"/properties/a-forecast-without-refills-comes-true",
       check_a_forecast_without_refills_comes_true},
  };
  g_test_init(&argc, &argv, NULL);
  add_turn_tests(tests, G_N_ELEMENTS(tests));
  return g_test_run();
}
