#include "engine/item.h"

#include <string.h>

static const char *token_of_nothing(MwLayer layer) {
  return layer == MW_LAYER_CONTENT ? mw_thing(&mw_built_ins, MW_NOTHING)->token : ".";
}

MwToken mw_item_token(const MwThings *things, MwItem item, MwLayer layer) {
  const MwThingInfo *info = mw_thing(things, item.thing);
  MwToken token = {{0}};
  char *end = token.text;
  if (info->traits & MW_COLORED)
    *end++ = mw_color_info(item.color)->token;
  for (const char *c = item.thing == MW_NOTHING ? token_of_nothing(layer) : info->token; *c; c++)
    *end++ = *c;
  if (item.layers > 9)
    *end++ = (char)('0' + item.layers / 10);
  if (info->max_layers > 1)
    *end = (char)('0' + item.layers % 10);
  return token;
}

static bool read_color(char token, MwColor *color) {
  for (*color = 0; *color <= MW_NO_COLOR; (*color)++)
    if (mw_color_info(*color)->token == token)
      return true;
  return false;
}

/* 0 unless the text is a number from 1 to 99 and nothing else. */
static int read_number(const char *text) {
  size_t digits = strspn(text, "0123456789");
  if (digits == 0 || digits > 2 || text[digits] != '\0' || text[0] == '0')
    return 0;
  return digits == 1 ? text[0] - '0' : (text[0] - '0') * 10 + text[1] - '0';
}

/* An own thing may come with or without its number, so that a board still reads after the thing's
 * layers were changed by hand. */
static int read_layers(const char *text, MwThing thing, int max_layers) {
  if (*text == '\0')
    return max_layers == 1 || mw_thing_is_own(thing) ? max_layers : 0;
  return max_layers > 1 || mw_thing_is_own(thing) ? read_number(text) : 0;
}

static bool read_as(const char *text, MwThing thing, const MwThingInfo *info, MwItem *item) {
  MwColor color = MW_NO_COLOR;
  if ((info->traits & MW_COLORED) && !read_color(*text++, &color))
    return false;
  size_t length = strlen(info->token);
  if (strncmp(text, info->token, length) != 0)
    return false;
  int layers = read_layers(text + length, thing, info->max_layers);
  if (layers < 1 || layers > info->max_layers)
    return false;
  *item = (MwItem){thing, color, layers};
  return true;
}

bool mw_item_from_token(const MwThings *things, const char *text, MwLayer layer, MwItem *item) {
  if (strcmp(text, token_of_nothing(layer)) == 0) {
    *item = mw_item(MW_NOTHING);
    return true;
  }
  for (MwThing thing = MW_NOTHING + 1; (int)thing < things->count; thing++) {
    const MwThingInfo *info = mw_thing(things, thing);
    if (info->layer == layer && !(info->traits & (MW_PLAY_ONLY | MW_RECTANGLE)) &&
        read_as(text, thing, info, item))
      return true;
  }
  return false;
}
