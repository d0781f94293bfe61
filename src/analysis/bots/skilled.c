/* The skilled bot: it forecasts each swap and weighs the outcome. */
#include "analysis/bots/bots.h"

#include "analysis/bots/options.h"

#include <glib/gi18n.h>

static MwMove choose(const MwGame *game, MwRandom *random, MwWork *foreseen) {
  MwOutlook outlook;
  mw_outlook_init(&outlook, game);
  return mw_find_best(&(MwMind){random, foreseen}, &outlook, game).swap;
}

const MwBot mw_skilled_bot = {
    "skilled",
    choose,
    N_("Skilled"),
    N_("Plays for the goals, saves and pairs specials, and heeds countdowns"),
};
