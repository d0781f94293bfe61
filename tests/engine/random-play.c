#include "engine/random-play.h"

#include "engine/dice.h"
#include "engine/random-level.h"
#include "engine/slants.h"
#include "support/trials.h"

enum { N_LEVELS = 800, MOST_TURNS = 20, MOST_WAVES = 100, LEAST_TURNS_CHECKED = 100 };

static bool one_in(GRand *rand, int n) {
  return g_rand_int_range(rand, 0, n) == 0;
}

MwLevel random_level_to_play(GRand *rand) {
  MwLevel level = chance(rand, 40) ? random_slanted_level(rand) : random_level(rand);
  add_random_boosters(rand, &level.settings);
  return level;
}

bool is_worth_another_move(const MwGame *game, MwMoveResult last_result) {
  return last_result != MW_MOVE_GAME_OVER && game->tally.waves <= MOST_WAVES;
}

MwSeed random_seed(GRand *rand) {
  return (MwSeed)(g_rand_int(rand) & MW_MAX_SEED);
}

static MwMove random_legal_swap(GRand *rand, const MwSwaps *swaps) {
  MwMove swap = mw_swaps_nth(swaps, g_rand_int_range(rand, 0, mw_swaps_count(swaps)));
  return one_in(rand, 2) ? swap : mw_swap_move(swap.to, swap.from);
}

/* Its second cell may be the first, a diagonal neighbor or off the board. */
static MwMove random_careless_swap(GRand *rand, const MwBoard *board) {
  int row = g_rand_int_range(rand, 0, board->rows);
  int col = g_rand_int_range(rand, 0, board->cols);
  int rows = g_rand_int_range(rand, -1, 2);
  int cols = g_rand_int_range(rand, -1, 2);
  return mw_swap_move(mw_cell(row, col), mw_cell_offset(mw_cell(row, col), rows, cols));
}

static MwMove random_extension(GRand *rand) {
  static const int amounts[] = {0, 1, 1, 2, 3, 5, MW_MAX_LIMIT, MW_MAX_LIMIT + 1};
  int amount = amounts[g_rand_int_range(rand, 0, G_N_ELEMENTS(amounts))];
  return mw_extend_move(amount);
}

/* In coarse steps, so as to land exactly on the clock and on the limit. */
static int32_t random_time(GRand *rand, const MwGame *game) {
  int32_t time = game->clock + 250 * g_rand_int_range(rand, -1, 8);
  return MAX(time, 0);
}

/* Opening specials come up most while they can be played. */
static MwMove random_boost(GRand *rand, const MwGame *game) {
  bool of_any_kind = !game->has_begun || one_in(rand, 8);
  MwBooster booster = between(rand, 0, of_any_kind ? MW_N_BOOSTERS - 1 : MW_BOOSTER_FREE_SWAP);
  MwMove swap = random_careless_swap(rand, &game->board);
  if (one_in(rand, 4) && mw_swaps_any(&game->swaps))
    swap = random_legal_swap(rand, &game->swaps);
  else if (!one_in(rand, 4))
    swap.to = mw_cell_step(swap.from, between(rand, 0, MW_N_DIRECTIONS - 1));
  return mw_boost_move(booster, swap.to, swap.from);
}

static bool has_boosters_left(const MwGame *game) {
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    if (mw_game_boosters_left(game, booster) > 0)
      return true;
  return false;
}

static MwMove random_action(GRand *rand, const MwGame *game) {
  if (has_boosters_left(game) && one_in(rand, game->has_begun ? 4 : 2))
    return random_boost(rand, game);
  if (one_in(rand, game->status == MW_PLAYING ? 30 : 2))
    return random_extension(rand);
  if (one_in(rand, 25))
    return mw_shuffle_move();
  if (one_in(rand, 30))
    return mw_wait_move(random_time(rand, game));
  if (one_in(rand, 10) || !mw_swaps_any(&game->swaps))
    return random_careless_swap(rand, &game->board);
  return random_legal_swap(rand, &game->swaps);
}

MwMove random_move(GRand *rand, const MwGame *game) {
  MwMove move = random_action(rand, game);
  bool timed = game->stage->level.limit.kind == MW_LIMIT_SECONDS;
  if (timed ? !one_in(rand, 5) : one_in(rand, 10))
    move.time = random_time(rand, game);
  return move;
}

/* Gives the number of turns that the check applied to. */
static int check_game(GRand *rand, const TurnTest *test) {
  MwLevel level = random_level_to_play(rand);
  MwStage stage;
  mw_stage_compile(&stage, &level);
  Turn turn;
  turn_set_level(&turn, &stage.level);
  turn_start_game(&turn, &stage, random_seed(rand));

  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(MwEvent));
  int checked = 0;
  for (int i = 0; i < MOST_TURNS && is_worth_another_move(&turn.after, turn.result); i++) {
    turn_play(&turn, random_move(rand, &turn.after), events);
    checked += test->check(&turn);
  }
  return checked;
}

static void run_turn_test(const void *test) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int checked = 0;
  for (int i = 0; i < trials(N_LEVELS); i++)
    checked += check_game(rand, test);
  g_assert_cmpint(checked, >=, trials(LEAST_TURNS_CHECKED));
}

void add_turn_tests(const TurnTest *tests) {
  for (const TurnTest *test = tests; test->path; test++)
    g_test_add_data_func(test->path, test, run_turn_test);
}
