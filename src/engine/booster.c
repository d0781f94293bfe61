#include "engine/booster.h"

#include "engine/translatable.h"

static const MwBoosterInfo boosters[MW_N_BOOSTERS] = {
    [MW_BOOSTER_HAMMER] = {"hammer", MW_NOTHING, N_("Hammer"),
                           N_("Hits one cell, as a blast would.")},
    [MW_BOOSTER_FREE_SWAP] = {"freeSwap", MW_NOTHING, N_("Free swap"),
                              N_("Swaps two neighbors, whether or not they match.")},
    [MW_BOOSTER_STRIPED] = {"striped", MW_STRIPED_ROW, N_("Opening stripe"),
                            N_("Before the first move, turns a random piece into a stripe.")},
    [MW_BOOSTER_WRAPPED] = {"wrapped", MW_WRAPPED, N_("Opening wrapped"),
                            N_("Before the first move, turns a random piece into a wrapped one.")},
    [MW_BOOSTER_FISH] = {"fish", MW_FISH, N_("Opening fish"),
                         N_("Before the first move, turns a random piece into a fish.")},
    [MW_BOOSTER_COLOR_BOMB] =
        {"colorBomb", MW_COLOR_BOMB, N_("Opening color bomb"),
         N_("Before the first move, turns a random piece into a color bomb.")},
};

const MwBoosterInfo *mw_booster_info(MwBooster booster) {
  return &boosters[booster];
}
