/* One thing in one place. */
#pragma once

#include "engine/things.h"

/* All zeros is nothing. Build items with the functions below, which keep the unused fields the
 * same everywhere, so that equal items are equal bytes. */
typedef struct {
  uint8_t thing;  /* MwThing */
  uint8_t color;  /* MwColor; read it with mw_item_color() */
  uint8_t layers; /* 1 for most things; a charge's reach; a countdown's moves */
} MwItem;

static inline MwItem mw_layered(MwThing thing, int layers) {
  if (thing == MW_NOTHING || layers == 0)
    return (MwItem){0};
  return (MwItem){thing, MW_NO_COLOR, layers};
}

static inline MwItem mw_item(MwThing thing) {
  return mw_layered(thing, 1);
}

static inline MwItem mw_colored(MwThing thing, MwColor color) {
  return mw_thing_has_color(thing) ? (MwItem){thing, color, 1} : mw_item(thing);
}

/* Only one that has just lost a game has 0 moves. */
static inline MwItem mw_countdown(MwColor color, int moves) {
  return (MwItem){MW_COUNTDOWN, color, moves};
}

static inline MwColor mw_item_color(MwItem item) {
  return item.thing == MW_NOTHING ? MW_NO_COLOR : item.color;
}

static inline bool mw_item_equal(MwItem a, MwItem b) {
  return a.thing == b.thing && a.color == b.color && a.layers == b.layers;
}

/* A piece whose color the deal or a refill has yet to choose. */
static inline bool mw_item_is_undealt(MwItem item) {
  return item.color == MW_NO_COLOR && mw_thing_has_color(item.thing);
}

/* What one hit leaves of it. */
static inline MwItem mw_item_after_hit(const MwThings *things, MwItem item) {
  return mw_layered(item.thing, mw_thing_peels(things, item.thing) ? item.layers - 1 : 0);
}

/* An item as a pack writes it, such as "r-" or "F2". */
typedef struct {
  char text[8];
} MwToken;

MwToken mw_item_token(const MwThings *things, MwItem item, MwLayer layer);

/* False if the text is no token that a level may have in that layer. */
bool mw_item_from_token(const MwThings *things, const char *text, MwLayer layer, MwItem *item);
