#include "engine/things.h"

#include "engine/translatable.h"

#define CONTENT MW_LAYER_CONTENT

enum { LOOSE = MW_FALLS | MW_SWAPS, COLORED_SPECIAL = MW_COLORED | LOOSE | MW_SPECIAL };

/* clang-format off */
const MwThings mw_built_ins = {MW_N_BUILT_INS, {
  [MW_NOTHING] = {"empty", "_", CONTENT, MW_VACANT, 0,
    .label = N_("Empty cell"),
    .rule = N_("Starts with nothing in it. Pieces may fall in.")},
  [MW_HOLE] = {"hole", "#", CONTENT, MW_NOT_A_CELL | MW_IMMUNE, 1,
    .label = N_("Hole"),
    .rule = N_("No cell. Pieces fall through it.")},
  [MW_GAP] = {"gap", "=", CONTENT, MW_NOT_A_CELL | MW_IMMUNE, 1,
    .label = N_("Solid gap"),
    .rule = N_("No cell. Pieces rest on it.")},

  [MW_PIECE] = {"piece", "", CONTENT, MW_COLORED | LOOSE | MW_PLAIN, 1, MW_PIECE,
    .label = N_("Piece"),
    .rule = N_("Swaps, falls and matches by its color.")},
  [MW_STRIPED_ROW] = {"stripedRow", "-", CONTENT, COLORED_SPECIAL, 1, MW_STRIPED_ROW, "striped",
    .label = N_("Row stripe"), .goal_label = N_("Striped pieces"),
    .rule = N_("Hits its whole row when it is cleared.")},
  [MW_STRIPED_COLUMN] = {"stripedColumn", "|", CONTENT, COLORED_SPECIAL, 1, MW_STRIPED_ROW,
    .label = N_("Column stripe"),
    .rule = N_("Hits its whole column when it is cleared.")},
  [MW_WRAPPED] = {"wrapped", "*", CONTENT, COLORED_SPECIAL, 1, MW_WRAPPED, "wrapped",
    .label = N_("Wrapped piece"), .goal_label = N_("Wrapped pieces"),
    .rule = N_("Hits the cells around it when it is cleared.")},
  [MW_FISH] = {"fish", "~", CONTENT, COLORED_SPECIAL, 1, MW_FISH, "fish",
    .label = N_("Fish"), .goal_label = N_("Fish"),
    .rule = N_("Swims to one cell when it is cleared, and prefers what the goals ask for.")},
  [MW_COLOR_BOMB] = {"colorBomb", "@", CONTENT, LOOSE | MW_SPECIAL | MW_WILD, 1, MW_COLOR_BOMB,
    "colorBomb",
    .label = N_("Color bomb"), .goal_label = N_("Color bombs"),
    .rule = N_("Hits every piece of the color that it is swapped with.")},
  [MW_COUNTDOWN] = {"countdown", "!", CONTENT, MW_COLORED | LOOSE | MW_TICKS, 99, MW_COUNTDOWN,
    "countdown",
    .label = N_("Countdown"), .goal_label = N_("Countdowns"),
    .rule = N_("A piece that counts down with each move. At 0 the game is lost.")},
  [MW_CHARGE] = {"charge", "^", CONTENT, MW_FALLS | MW_PRIMED | MW_PLAY_ONLY, 2, MW_CHARGE,
    .label = N_("Charge"),
    .rule = N_("What a wrapped piece leaves. It falls, then goes off.")},
  [MW_INGREDIENT] = {"ingredient", "I", CONTENT, LOOSE | MW_IMMUNE | MW_LEAVES, 1, MW_INGREDIENT,
    "ingredient",
    .label = N_("Ingredient"), .goal_label = N_("Ingredients"),
    .rule = N_("Swaps and falls, and never breaks. Is collected when it rests on an exit.")},

  [MW_STONE] = {"stone", "X", CONTENT, MW_IMMUNE, 1, MW_STONE, "stone",
    .label = N_("Stone"), .goal_label = N_("Stone"),
    .rule = N_("Never falls and never breaks.")},
  [MW_FROSTING] = {"frosting", "F", CONTENT, MW_BLOCKER, 5, MW_FROSTING, "frosting",
    .label = N_("Frosting"), .goal_label = N_("Frosting"),
    .rule = N_("Never falls. Loses a layer to a match beside it or to a blast.")},
  [MW_CRATE] = {"crate", "B", CONTENT, MW_BLOCKER | LOOSE, 3, MW_CRATE, "crate",
    .label = N_("Crate"), .goal_label = N_("Crates"),
    .rule = N_("Swaps and falls. Loses a layer to a match beside it or to a blast.")},
  [MW_SWIRL] = {"swirl", "S", CONTENT, MW_BLOCKER | LOOSE | MW_STOPS_BEAM, 1, MW_SWIRL, "swirl",
    .label = N_("Swirl"), .goal_label = N_("Swirls"),
    .rule = N_("Swaps, falls and stops a stripe’s beam. A match beside it or a blast breaks it.")},
  [MW_CAKE] = {"cake", "K", CONTENT, MW_BLOCKER | MW_LARGE, 8, MW_CAKE, "cake",
    .label = N_("Cake"), .goal_label = N_("Cakes"),
    .rule = N_("Covers 2×2 cells. Loses a layer for each of them that a match beside it or a "
               "blast hits.")},
  [MW_CHOCOLATE] = {"chocolate", "C", CONTENT, MW_BLOCKER, 1, MW_CHOCOLATE, "chocolate",
    .grows = MW_CHOCOLATE,
    .label = N_("Chocolate"), .goal_label = N_("Chocolate"),
    .rule = N_("A match beside it or a blast breaks it. After a move that broke none, it takes a "
               "piece next to it.")},
  [MW_FOUNTAIN] = {"fountain", "CF", CONTENT, MW_IMMUNE, 1, MW_FOUNTAIN,
    .grows = MW_CHOCOLATE,
    .label = N_("Fountain"),
    .rule = N_("Never breaks. After a move that broke no chocolate, it may turn a piece next to "
               "it into chocolate.")},

  [MW_LOCK] = {"lock", "L", MW_LAYER_COVER, 0, 1, MW_LOCK, "lock",
    .label = N_("Lock"), .goal_label = N_("Locks"),
    .rule = N_("Holds its piece in place until a match or a blast hits it.")},
  [MW_MARMALADE] = {"marmalade", "M", MW_LAYER_COVER, MW_BLOCKER | MW_HIDES, 1, MW_MARMALADE,
    "marmalade",
    .label = N_("Marmalade"), .goal_label = N_("Marmalade"),
    .rule = N_("Its piece neither moves nor matches. A match beside it or a blast frees it.")},

  [MW_JELLY] = {"jelly", "", MW_LAYER_FLOOR, 0, 2, MW_JELLY, "jelly",
    .label = N_("Jelly"), .goal_label = N_("Jelly"),
    .rule = N_("Lies under the pieces. Loses a layer when its cell is cleared.")},
  [MW_JAM] = {"jam", "J", MW_LAYER_GROUND, 0, 1, MW_JAM, "jam",
    .label = N_("Jam"), .goal_label = N_("Jam"),
    .rule = N_("A match or a blast that starts on jam spreads it to the cells that it clears.")},
  [MW_TREASURE] = {"treasure", "", MW_LAYER_GROUND, MW_RECTANGLE, 1, MW_TREASURE, "treasure",
    .label = N_("Treasure"), .goal_label = N_("Treasures"),
    .rule = N_("A rectangle under jelly. Is collected when no jelly is left over it.")},
}};
/* clang-format on */
