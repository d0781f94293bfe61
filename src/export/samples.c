#include "export/samples.h"

#include "analysis/games/playout.h"

enum {
  ATTEMPTS = 16,
  FIRST_MOVE_TIME = 500,
  MOVES_BEFORE_SHUFFLE = 2,
  EXTRA_MOVES = 3,
};

typedef struct {
  const MwBot *bot;
  MwStatus sought;
  bool assisted;
} Wish;

static bool make(MwSample *sample, MwGame *game, MwMove move) {
  if (sample->n_moves == MW_MAX_SAMPLE_MOVES || mw_game_play(game, move, NULL) != MW_MOVE_MADE)
    return false;
  sample->moves[sample->n_moves++] = move;
  return true;
}

/* In a long time limit the bot slows down, so that the sample still reaches the end of it. */
static MwMove choose(const MwSample *sample, const MwGame *game, MwRandom *random) {
  int32_t deadline = mw_limit_milliseconds(game->stage->level.limit);
  int32_t pace = MAX(MW_BOT_PACE, deadline / (MW_MAX_SAMPLE_MOVES - 1) + 1);
  int32_t time = deadline > 0 ? FIRST_MOVE_TIME + sample->n_moves * pace : MW_NO_TIME;
  if (time >= deadline)
    return mw_wait_move(deadline);
  MwMove swap = sample->bot->choose(game, random, NULL);
  swap.time = time;
  return swap;
}

static void play_until(MwSample *sample, MwGame *game, MwRandom *random, int n_moves) {
  while (game->status == MW_PLAYING && sample->n_moves < n_moves)
    if (!make(sample, game, choose(sample, game, random)))
      g_assert_not_reached();
}

static void use_opening_specials(MwSample *sample, MwGame *game) {
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    if (mw_booster_is_opening(booster))
      make(sample, game, mw_boost_move(booster, MW_NO_CELL, MW_NO_CELL));
}

static void use_hammer(MwSample *sample, MwGame *game, MwRandom *random) {
  if (!mw_game_can_boost(game, MW_BOOSTER_HAMMER))
    return;
  MwCell cell = mw_random_pick_cell(random, mw_game_boost_cells(game, MW_BOOSTER_HAMMER));
  make(sample, game, mw_boost_move(MW_BOOSTER_HAMMER, cell, cell));
}

static void use_free_swap(MwSample *sample, MwGame *game, MwRandom *random) {
  if (!mw_game_can_boost(game, MW_BOOSTER_FREE_SWAP))
    return;
  MwCell cell = mw_random_pick_cell(random, mw_game_boost_cells(game, MW_BOOSTER_FREE_SWAP));
  for (MwDirection way = 0; way < MW_N_DIRECTIONS; way++)
    if (make(sample, game, mw_boost_move(MW_BOOSTER_FREE_SWAP, cell, mw_cell_step(cell, way))))
      return;
}

static MwStatus play(MwSample *sample, const MwStage *stage, Wish wish, MwSeed seed) {
  MwRandom random = mw_random_stream(seed, MW_STREAM_BOT);
  MwGame game;
  mw_game_start(&game, stage, seed);
  *sample = (MwSample){wish.bot, wish.assisted, game.seed};
  if (wish.assisted) {
    use_opening_specials(sample, &game);
    play_until(sample, &game, &random, sample->n_moves + MOVES_BEFORE_SHUFFLE);
    make(sample, &game, mw_shuffle_move());
    use_hammer(sample, &game, &random);
    use_free_swap(sample, &game, &random);
  }
  play_until(sample, &game, &random, MW_MAX_SAMPLE_MOVES);
  if (wish.assisted) {
    make(sample, &game, mw_extend_move(EXTRA_MOVES));
    play_until(sample, &game, &random, MW_MAX_SAMPLE_MOVES);
  }
  return game.status;
}

MwSample mw_sample_game(const MwStage *stage, int number) {
  static const Wish wishes[MW_N_SAMPLES] = {
      {&mw_skilled_bot, MW_WON},
      {&mw_random_bot, MW_LOST},
      {&mw_random_bot, .assisted = true},
  };
  Wish wish = wishes[number];
  MwSample sample;
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    /* Seeds from the whole range show a port's mistakes of sign and overflow. */
    MwSeed seed = (MwSeed)(mw_random_hash(number * ATTEMPTS + attempt) & MW_MAX_SEED);
    if (play(&sample, stage, wish, seed) == wish.sought || wish.assisted)
      break;
  }
  return sample;
}
