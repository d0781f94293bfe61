#include "analysis/bots/bots.h"

#include <glib/gi18n.h>
#include <string.h>

static MwMove choose_at_random(const MwGame *game, MwRandom *random, MwWork *foreseen) {
  int ticket = mw_random_below(random, 2 * game->n_swaps);
  MwMove swap = mw_swaps_nth(&game->swaps, ticket / 2);
  MwCell ends[] = {swap.from, swap.to};
  return mw_swap_move(ends[ticket % 2], ends[1 - ticket % 2]);
}

const MwBot mw_random_bot = {
    "random",
    choose_at_random,
    N_("Random"),
    N_("Takes any legal swap"),
};

const MwBot *const mw_bots[] = {&mw_random_bot, &mw_casual_bot, &mw_skilled_bot, &mw_expert_bot,
                                NULL};

const char *mw_bot_label(const MwBot *bot) {
  return _(bot->label);
}

const char *mw_bot_description(const MwBot *bot) {
  return _(bot->description);
}

const MwBot *mw_bot_by_name(const char *name) {
  const MwBot *const *bot = mw_bots;
  while (*bot && strcmp((*bot)->name, name) != 0)
    bot++;
  return *bot;
}
