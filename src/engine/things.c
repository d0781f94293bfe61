#include "engine/things.h"

#include <string.h>

#define N_(text) text

enum { LOOSE = MW_FALLS | MW_SWAPS };

const MwThingInfo mw_things[MW_N_THINGS] = {
    [MW_NOTHING] = {"empty", "_", MW_LAYER_CONTENT, MW_VACANT, 0, .label = N_("Empty cell"),
                    .rule = N_("Starts with nothing in it. Pieces may fall in.")},
    [MW_HOLE] = {"hole", "#", MW_LAYER_CONTENT, MW_NOT_A_CELL | MW_IMMUNE, 1, .label = N_("Hole"),
                 .rule = N_("No cell. Pieces fall through it.")},
    [MW_GAP] = {"gap", "=", MW_LAYER_CONTENT, MW_NOT_A_CELL | MW_IMMUNE, 1,
                .label = N_("Solid gap"), .rule = N_("No cell. Pieces rest on it.")},
    [MW_PIECE] = {"piece", "", MW_LAYER_CONTENT, MW_COLORED | LOOSE | MW_PLAIN, 1, MW_PIECE,
                  .label = N_("Piece"), .rule = N_("Swaps, falls and matches by its color.")},
    [MW_STRIPED_ROW] = {"stripedRow", "-", MW_LAYER_CONTENT, MW_COLORED | LOOSE | MW_SPECIAL, 1,
                        MW_STRIPED_ROW, "striped", .label = N_("Row stripe"),
                        .goal_label = N_("Striped pieces"),
                        .rule = N_("Hits its whole row when it is cleared.")},
    [MW_STRIPED_COLUMN] = {"stripedColumn", "|", MW_LAYER_CONTENT, MW_COLORED | LOOSE | MW_SPECIAL,
                           1, MW_STRIPED_ROW, .label = N_("Column stripe"),
                           .rule = N_("Hits its whole column when it is cleared.")},
    [MW_WRAPPED] = {"wrapped", "*", MW_LAYER_CONTENT, MW_COLORED | LOOSE | MW_SPECIAL, 1,
                    MW_WRAPPED, "wrapped", .label = N_("Wrapped piece"),
                    .goal_label = N_("Wrapped pieces"),
                    .rule = N_("Hits the cells around it when it is cleared.")},
    [MW_COLOR_BOMB] = {"colorBomb", "@", MW_LAYER_CONTENT, LOOSE | MW_SPECIAL | MW_WILD, 1,
                       MW_COLOR_BOMB, "colorBomb", .label = N_("Color bomb"),
                       .goal_label = N_("Color bombs"),
                       .rule = N_("Hits every piece of the color that it is swapped with.")},
    [MW_CHARGE] = {"charge", "^", MW_LAYER_CONTENT, MW_FALLS | MW_PRIMED | MW_PLAY_ONLY, 2,
                   MW_CHARGE, .label = N_("Charge"),
                   .rule = N_("What a wrapped piece leaves. It falls, then goes off.")},
    [MW_STONE] = {"stone", "X", MW_LAYER_CONTENT, MW_IMMUNE, 1, MW_STONE, "stone",
                  .label = N_("Stone"), .goal_label = N_("Stone"),
                  .rule = N_("Never moves and never breaks.")},
    [MW_FROSTING] = {"frosting", "F", MW_LAYER_CONTENT, MW_BLOCKER, 5, MW_FROSTING, "frosting",
                     .label = N_("Frosting"), .goal_label = N_("Frosting"),
                     .rule = N_("Never moves. Loses a layer to a match beside it or to a blast.")},
    [MW_JELLY] = {"jelly", "", MW_LAYER_FLOOR, 0, 2, MW_JELLY, "jelly", .label = N_("Jelly"),
                  .goal_label = N_("Jelly"),
                  .rule = N_("Lies under the pieces. Loses a layer when its cell is cleared.")},
    [MW_LOCK] = {"lock", "L", MW_LAYER_COVER, 0, 1, MW_LOCK, "lock", .label = N_("Lock"),
                 .goal_label = N_("Locks"),
                 .rule = N_("Holds its piece in place until a match or a blast hits it.")},
};

static const char *token_of_nothing(MwLayer layer) {
  return layer == MW_LAYER_CONTENT ? mw_things[MW_NOTHING].token : ".";
}

MwToken mw_item_token(MwItem item, MwLayer layer) {
  const MwThingInfo *info = &mw_things[item.thing];
  MwToken token = {{0}};
  char *end = token.text;
  if (info->traits & MW_COLORED)
    *end++ = mw_color_info(item.color)->token;
  for (const char *c = item.thing == MW_NOTHING ? token_of_nothing(layer) : info->token; *c; c++)
    *end++ = *c;
  if (info->max_layers > 1)
    *end = (char)('0' + item.layers);
  return token;
}

static bool read_color(char token, MwColor *color) {
  for (*color = 0; *color <= MW_NO_COLOR; (*color)++)
    if (mw_color_info(*color)->token == token)
      return true;
  return false;
}

static bool read_as(const char *text, MwThing thing, MwItem *item) {
  const MwThingInfo *info = &mw_things[thing];
  MwColor color = MW_NO_COLOR;
  if ((info->traits & MW_COLORED) && !read_color(*text++, &color))
    return false;
  size_t length = strlen(info->token);
  if (strncmp(text, info->token, length) != 0)
    return false;
  text += length;
  int layers = info->max_layers > 1 ? *text++ - '0' : 1;
  if (layers < 1 || layers > info->max_layers || *text != '\0')
    return false;
  *item = (MwItem){thing, color, layers};
  return true;
}

bool mw_item_from_token(const char *text, MwLayer layer, MwItem *item) {
  if (strcmp(text, token_of_nothing(layer)) == 0) {
    *item = mw_item(MW_NOTHING);
    return true;
  }
  for (MwThing thing = MW_NOTHING + 1; thing < MW_N_THINGS; thing++)
    if (mw_things[thing].layer == layer && !mw_thing_is(thing, MW_PLAY_ONLY) &&
        read_as(text, thing, item))
      return true;
  return false;
}
