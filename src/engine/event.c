#include "engine/event.h"

#include "engine/conveyors.h"

static void put(MwLayout *layout, MwCell cell, MwThing in_layer_of, MwItem item) {
  layout->items[mw_thing(layout->things, in_layer_of)->layer][cell] = item;
}

static void exchange(MwLayout *layout, MwCell a, MwCell b) {
  MwItem *content = layout->items[MW_LAYER_CONTENT];
  MwItem displaced = content[a];
  content[a] = content[b];
  content[b] = displaced;
}

static void convey(MwLayout *layout, MwMask cells) {
  MwConveyors conveyors;
  mw_conveyors_compile(&conveyors, layout);
  MwLayout before = *layout;
  for (MwLayer layer = MW_LAYER_CONTENT; layer <= MW_LAYER_COVER; layer++)
    MW_FOR_EACH_CELL(cell, cells)
      layout->items[layer][conveyors.next[cell]] = before.items[layer][cell];
}

void mw_event_apply(const MwEvent *event, MwLayout *layout) {
  switch (event->kind) {
  case MW_EVENT_SWAP:
  case MW_EVENT_FALL:
  case MW_EVENT_WARP:
    exchange(layout, event->from, event->cell);
    break;
  case MW_EVENT_HIT:
  case MW_EVENT_EXIT:
    MW_FOR_EACH_CELL(cell, mw_mask_or(event->cells, mw_mask_of(event->cell)))
      put(layout, cell, event->item.thing, mw_item_after_hit(layout->things, event->item));
    break;
  case MW_EVENT_MAKE:
  case MW_EVENT_CHANGE:
  case MW_EVENT_JAM:
  case MW_EVENT_SPAWN:
  case MW_EVENT_GROW:
  case MW_EVENT_TICK:
  case MW_EVENT_SHUFFLED:
    put(layout, event->cell, event->item.thing, event->item);
    break;
  case MW_EVENT_TREASURE:
    mw_fixtures_remove_treasures(&layout->fixtures, event->cells);
    break;
  case MW_EVENT_CONVEY:
    convey(layout, event->cells);
    break;
  default:
    break;
  }
}
