/* The casual bot: it notices a few swaps, and takes the one that does most right now. */
#include "analysis/bots/bots.h"

#include "analysis/bots/options.h"
#include "engine/match.h"

#include <glib/gi18n.h>

enum {
  SWAPS_NOTICED = 3,
  SIZE_OF_AN_EFFECT = 5, /* two specials, or a color bomb, stand out like a match of so many */
};

/* The swaps that have not been noticed yet. Each has tickets by how obvious it is. */
typedef struct {
  MwMove swaps[MW_MAX_SWAPS];
  int tickets[MW_MAX_SWAPS];
  int all_tickets;
} Lottery;

/* 1 for a match of three, 2 for four, and so on. The board is left as it was. */
static int count_tickets(MwBoard *board, MwShapes shapes, MwMove swap) {
  mw_board_exchange(board, swap.from, swap.to);
  int size = mw_mask_count(mw_matched_cells(board, shapes));
  mw_board_exchange(board, swap.from, swap.to);
  return (size > 0 ? size : SIZE_OF_AN_EFFECT) - 2;
}

static void fill_lottery(Lottery *lottery, const MwGame *game) {
  MwBoard board = game->board;
  lottery->all_tickets = 0;
  for (int i = 0, count = mw_swaps_list(&game->swaps, lottery->swaps); i < count; i++) {
    lottery->tickets[i] = count_tickets(&board, game->stage->shapes, lottery->swaps[i]);
    lottery->all_tickets += lottery->tickets[i];
  }
}

static MwMove notice(Lottery *lottery, MwRandom *random) {
  int i = 0;
  for (int ticket = mw_random_below(random, lottery->all_tickets); ticket >= lottery->tickets[i];)
    ticket -= lottery->tickets[i++];
  lottery->all_tickets -= lottery->tickets[i];
  lottery->tickets[i] = 0;
  MwMove swap = lottery->swaps[i];
  return mw_random_below(random, 2) ? mw_swap_move(swap.to, swap.from) : swap;
}

/* It saves no specials, lets chocolate grow, and minds a countdown only at the last moment. */
static MwValue weigh_the_moment(const MwOutlook *outlook, const MwGame *after) {
  if (mw_game_goals_met(after))
    return (MwValue){MW_WINS};
  return (MwValue){mw_countdown_runs_out(after) ? MW_LOSES : MW_GOES_ON,
                   mw_worth_for_goals(outlook, after)};
}

static MwMove choose(const MwGame *game, MwRandom *random, MwWork *foreseen) {
  MwOutlook outlook;
  mw_outlook_init(&outlook, game);
  Lottery lottery;
  fill_lottery(&lottery, game);
  MwBestOption best = {0};
  for (int i = 0; i < SWAPS_NOTICED && lottery.all_tickets > 0; i++) {
    MwMove swap = notice(&lottery, random);
    MwGame after;
    mw_foresee(&(MwMind){random, foreseen}, game, swap, &after);
    mw_best_consider(&best, (MwSwapOption){swap, weigh_the_moment(&outlook, &after)}, random);
  }
  return best.option.swap;
}

const MwBot mw_casual_bot = {
    "casual",
    choose,
    N_("Casual"),
    N_("Sees only a few swaps, and likes the obvious ones"),
};
