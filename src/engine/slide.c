#include "engine/slide.h"

typedef enum { STRAIGHT, THROUGH_PORTAL, ASLANT } Way;

typedef struct {
  uint8_t from, to; /* MwCell */
  uint8_t way;
} Crossing;

typedef struct {
  Crossing items[MW_MAX_CELLS];
  int count;
} Crossings;

static bool overlap(Crossing a, Crossing b) {
  return a.from == b.from || a.to == b.to;
}

static bool has_rival(const Crossings *list, int index) {
  for (int i = 0; i < list->count; i++)
    if (i != index && overlap(list->items[i], list->items[index]))
      return true;
  return false;
}

/* Drawing among all rivals at once favors neither side, as any scan would. Those without a rival
 * draw nothing, so that a puzzle stays free of chance. */
static Crossing choose(const Crossings *list, MwRandom *random) {
  for (int i = 0; i < list->count; i++)
    if (!has_rival(list, i))
      return list->items[i];
  return list->items[mw_random_pick(random, list->count)];
}

static void strike_overlapping(Crossings *list, Crossing made) {
  int kept = 0;
  for (int i = 0; i < list->count; i++)
    if (!overlap(list->items[i], made))
      list->items[kept++] = list->items[i];
  list->count = kept;
}

static bool make_all(MwSettling *settling, Crossings *list) {
  bool any = list->count > 0;
  while (list->count > 0) {
    Crossing made = choose(list, &settling->game->streams.slides);
    MwEventKind kind = made.way == THROUGH_PORTAL ? MW_EVENT_WARP : MW_EVENT_FALL;
    (made.way == STRAIGHT ? mw_settling_move : mw_settling_detour)(settling, kind, made.from,
                                                                   made.to);
    strike_overlapping(list, made);
  }
  return any;
}

/* Keeps the list in the reading order of its ends, and those of one end in the order given. */
static void insert_by_end(Crossings *list, Crossing added) {
  int at = list->count++;
  for (; at > 0 && mw_cell_reads_before(added.to, list->items[at - 1].to); at--)
    list->items[at] = list->items[at - 1];
  list->items[at] = added;
}

bool mw_join(MwSettling *settling, MwMask vacant) {
  const MwRoutes *routes = &settling->game->stage->routes;
  if (!mw_mask_any(routes->joins))
    return false;
  MwMask loose = mw_settling_loose(settling, vacant);
  MwCell starts[MW_MAX_CELLS];
  int count = mw_mask_list_read(mw_mask_and(routes->joins, loose), starts);
  Crossings list;
  list.count = 0;
  for (int i = 0; i < count; i++) {
    MwCell from = starts[i], to = routes->next[from];
    bool portal = mw_mask_has(&routes->portals, from);
    if (mw_mask_has(&vacant, to) && (!portal || mw_settling_may_detour(settling, from)))
      insert_by_end(&list, (Crossing){from, to, portal ? THROUGH_PORTAL : STRAIGHT});
  }
  return make_all(settling, &list);
}

static MwMask furthest_along(MwMask cells, MwDirection flow) {
  if (!mw_is_sideways(flow))
    return flow == MW_DOWN ? mw_mask_bottom_row(cells) : mw_mask_top_row(cells);
  int col = flow == MW_LEFT ? 0 : MW_MAX_SIZE - 1;
  while (!mw_mask_rows(&cells, col))
    col += flow == MW_LEFT ? 1 : -1;
  return mw_mask_and(cells, mw_mask_rectangle(mw_cell(0, col), MW_MAX_SIZE, 1));
}

MW_INLINE void list_slides(Crossings *list, const MwRoutes *routes, MwMask loose, MwMask starved,
                           MwDirection flow) {
  MwMask ends[MW_N_SIDES] = {mw_mask_and(starved, mw_routes_slides(routes, loose, flow, 0)),
                             mw_mask_and(starved, mw_routes_slides(routes, loose, flow, 1))};
  MwMask all = mw_mask_or(ends[0], ends[1]);
  if (!mw_mask_any(all))
    return;
  MW_FOR_EACH_CELL(to, furthest_along(all, flow))
    for (int side = 0; side < MW_N_SIDES; side++)
      if (mw_mask_has(&ends[side], to))
        list->items[list->count++] = (Crossing){mw_slide_start(to, flow, side), to, ASLANT};
}

bool mw_slide(MwSettling *settling, MwMask vacant, MwMask open) {
  const MwStage *stage = settling->game->stage;
  MwMask loose = mw_settling_loose(settling, vacant);
  if (settling->detours)
    MW_FOR_EACH_CELL(cell, loose)
      mw_mask_set(&loose, cell, mw_settling_may_detour(settling, cell));
  Crossings list;
  list.count = 0;
  MwMask starved = mw_mask_minus(vacant, open);
#pragma GCC unroll 4
  for (MwDirection flow = 0; flow < MW_N_DIRECTIONS; flow++)
    if (stage->flows >> flow & 1)
      list_slides(&list, &stage->routes, loose, starved, flow);
  return make_all(settling, &list);
}
