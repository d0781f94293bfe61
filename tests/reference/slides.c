#include "reference/slides.h"

#include "reference/chance.h"

/* A join or a slide. */
typedef struct {
  RefPos start, end;
  bool is_detour;
} Hop;

typedef struct {
  int count;
  Hop list[MW_MAX_CELLS];
} Hops;

/* True of a hop and itself, too. */
static bool share_a_cell(Hop a, Hop b) {
  return ref_same(a.start, b.start) || ref_same(a.end, b.end);
}

static bool has_competitor(const Hops *hops, int index) {
  for (int i = 0; i < hops->count; i++)
    if (i != index && share_a_cell(hops->list[i], hops->list[index]))
      return true;
  return false;
}

static Hop choose(RefGame *game, const Hops *hops, RefCorner contested) {
  for (int i = 0; i < hops->count; i++)
    if (!has_competitor(hops, i))
      return hops->list[i];
  game->visits[contested]++;
  return hops->list[ref_pick(&game->streams.slides, hops->count)];
}

static void strike_with_competitors(Hops *hops, Hop made) {
  int kept = 0;
  for (int i = 0; i < hops->count; i++)
    if (!share_a_cell(hops->list[i], made))
      hops->list[kept++] = hops->list[i];
  hops->count = kept;
}

static bool make(RefSettling *settling, Hops *hops, RefCorner contested) {
  bool any = hops->count > 0;
  while (hops->count > 0) {
    Hop made = choose(settling->game, hops, contested);
    ref_move_thing(settling, made.start, made.end, made.is_detour);
    strike_with_competitors(hops, made);
  }
  return any;
}

static bool can_join(RefSettling *settling, RefPos start) {
  return !ref_exists(ref_fed_by(&settling->game->routes, start)) && ref_can_go_on(settling, start);
}

bool ref_join(RefSettling *settling) {
  RefGame *game = settling->game;
  RefList starts = {0};
  REF_IN_READING_ORDER(start, &game->board)
    if (can_join(settling, start))
      ref_append(&starts, start);

  Hops joins = {0};
  REF_IN_READING_ORDER(end, &game->board) {
    for (int i = 0; i < starts.count; i++) {
      RefRoute route = ref_route(&game->routes, starts.at[i]);
      if (ref_same(route.next, end)) {
        game->visits[route.by_portal ? REF_JOINED_BY_PORTAL : REF_JOINED]++;
        joins.list[joins.count++] = (Hop){starts.at[i], end, route.by_portal};
      }
    }
  }
  return make(settling, &joins, REF_CONTESTED_JOIN);
}

static bool is_free_of_walls(const RefBoard *board, RefPos start, RefPos corner, RefPos end) {
  return !ref_is_walled(board, start, corner) && !ref_is_walled(board, corner, end);
}

static bool can_slide(RefSettling *settling, RefPos start, RefPos end) {
  RefGame *game = settling->game;
  const RefBoard *board = &game->board;
  if (!ref_is_loose(board, start) || ref_flow(board, start) != ref_flow(board, end))
    return false;
  bool has_way = is_free_of_walls(board, start, (RefPos){start.row, end.col}, end) ||
                 is_free_of_walls(board, start, (RefPos){end.row, start.col}, end);
  game->visits[REF_SLIDE_WALLED] += !has_way;
  game->visits[REF_SLIDE_NOT_REPEATED] += has_way && !ref_may_detour(settling, start);
  return has_way && ref_may_detour(settling, start);
}

static int how_far_along(MwDirection flow, RefPos at) {
  RefPos way = ref_go((RefPos){0, 0}, flow, 1);
  return at.row * way.row + at.col * way.col;
}

/* Adds those that end furthest along the flow. */
static void list_slides(RefSettling *settling, MwDirection flow, Hops *slides) {
  RefGame *game = settling->game;
  const int first = slides->count;
  int furthest = -MW_MAX_SIZE;
  REF_IN_READING_ORDER(end, &game->board) {
    if (ref_flow(&game->board, end) != flow || how_far_along(flow, end) < furthest ||
        !ref_is_vacant(&game->board, end) || ref_is_open(game, end))
      continue;
    for (int side = 0; side < 2; side++) {
      RefPos start = ref_go(ref_go(end, flow, -1), mw_across(flow, side), 1);
      if (!can_slide(settling, start, end))
        continue;
      if (how_far_along(flow, end) > furthest)
        slides->count = first;
      furthest = how_far_along(flow, end);
      slides->list[slides->count++] = (Hop){start, end, .is_detour = true};
    }
  }
  game->visits[REF_SLIDE_OF_OTHER_FLOW] += first > 0 && slides->count > first;
}

bool ref_slide(RefSettling *settling) {
  static const MwDirection flows[MW_N_DIRECTIONS] = {MW_DOWN, MW_UP, MW_LEFT, MW_RIGHT};
  Hops slides = {0};
  for (int i = 0; i < MW_N_DIRECTIONS; i++)
    list_slides(settling, flows[i], &slides);
  return make(settling, &slides, REF_CONTESTED_SLIDE);
}
