#include "app/editor/hand.h"

#include "pack/things/table.h"

enum { USUAL_COUNTDOWN = 10 };

void mw_hand_init(MwHand *hand, const MwThings *things) {
  *hand = (MwHand){things, mw_item_swatch(mw_item(MW_HOLE)), MW_NO_COLOR};
}

void mw_hand_take(MwHand *hand, MwSwatch swatch) {
  hand->swatch = swatch;
  hand->layers[swatch.item.thing] = swatch.item.layers;
  if (mw_thing_has_color(swatch.item.thing))
    hand->color = swatch.item.color;
}

static int layers_of(const MwHand *hand, MwThing thing) {
  const MwThingInfo *info = mw_thing(hand->things, thing);
  if (hand->layers[thing] > 0)
    return MIN(hand->layers[thing], info->max_layers);
  if (info->traits & MW_TICKS)
    return USUAL_COUNTDOWN;
  return mw_thing_is_own(thing) || (info->traits & MW_LARGE) ? info->max_layers : 1;
}

MwSwatch mw_hand_offer(const MwHand *hand, MwSwatch entry) {
  MwThing thing = entry.item.thing;
  if (entry.is_fixture || mw_thing_is(hand->things, thing, MW_PLAIN | MW_VACANT))
    return entry;
  MwItem item = mw_colored(thing, hand->color);
  item.layers = layers_of(hand, thing);
  return mw_item_swatch(item);
}

void mw_hand_follow(MwHand *hand, const MwThings *things) {
  const MwThings *before = hand->things;
  MwThing held = mw_things_find_again(before, hand->swatch.item.thing, things);
  if (held == MW_NOTHING)
    held = mw_thing_base(before, hand->swatch.item.thing);
  hand->things = things;
  MW_FOR_EACH_OWN_THING(thing, before)
    if (before->count != things->count ||
        mw_thing(before, thing)->max_layers != mw_thing(things, thing)->max_layers)
      hand->layers[thing] = 0;
  if (mw_thing_is_own(hand->swatch.item.thing))
    hand->swatch = mw_hand_offer(hand, mw_item_swatch(mw_item(held)));
}
