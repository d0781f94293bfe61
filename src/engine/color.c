#include "engine/color.h"

#include "engine/translatable.h"

static const MwColorInfo colors[MW_N_COLORS + 1] = {
    [MW_RED] = {'r', "red", N_("Red")},
    [MW_ORANGE] = {'o', "orange", N_("Orange")},
    [MW_YELLOW] = {'y', "yellow", N_("Yellow")},
    [MW_GREEN] = {'g', "green", N_("Green")},
    [MW_BLUE] = {'b', "blue", N_("Blue")},
    [MW_PURPLE] = {'p', "purple", N_("Purple")},
    [MW_CYAN] = {'c', "cyan", N_("Cyan")},
    [MW_WHITE] = {'w', "white", N_("White")},
    [MW_NO_COLOR] = {'.', "random", N_("Random")},
};

const MwColorInfo *mw_color_info(MwColor color) {
  return &colors[color];
}
