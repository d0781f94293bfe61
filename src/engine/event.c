#include "engine/event.h"

static MwItem after_hit(MwItem item) {
  bool used_up = mw_thing_is(item.thing, MW_PRIMED);
  return mw_layered(item.thing, used_up ? 0 : item.layers - 1);
}

void mw_event_apply(const MwEvent *event, MwLayout *layout) {
  MwItem *content = layout->items[MW_LAYER_CONTENT];
  switch (event->kind) {
  case MW_EVENT_SWAP:
  case MW_EVENT_FALL: {
    MwItem displaced = content[event->cell];
    content[event->cell] = content[event->from];
    content[event->from] = displaced;
    break;
  }
  case MW_EVENT_HIT:
    layout->items[mw_things[event->item.thing].layer][event->cell] = after_hit(event->item);
    break;
  case MW_EVENT_MAKE:
  case MW_EVENT_CHANGE:
  case MW_EVENT_SPAWN:
  case MW_EVENT_SHUFFLED:
    content[event->cell] = event->item;
    break;
  default:
    break;
  }
}
