#include "reference/routes.h"

static RefRoute *route_of(RefRoutes *routes, RefPos at) {
  return &routes->of[at.row][at.col];
}

MwDirection ref_flow(const RefBoard *board, RefPos at) {
  return board->fixtures->flows[ref_cell(at)];
}

int ref_spawner_at(const RefBoard *board, RefPos at) {
  return mw_fixtures_spawner_at(board->fixtures, ref_cell(at));
}

RefPos ref_fed_by(const RefRoutes *routes, RefPos at) {
  RefPos next = ref_route(routes, at).next;
  return ref_exists(next) && ref_same(ref_route(routes, next).feeder, at) ? next : REF_NOWHERE;
}

/* REF_NOWHERE unless the cell is the `from` of a portal whose `to` is a cell. */
static RefPos through_portal(const RefBoard *board, RefPos at) {
  int portal = mw_fixtures_portal_at(board->fixtures, ref_cell(at));
  RefPos to = portal < 0 ? REF_NOWHERE : ref_position(board->fixtures->portals[portal].to);
  return ref_is_cell(board, to) ? to : REF_NOWHERE;
}

/* Goes to the first place that is no hole, or off the board. False if a wall lies on the way. */
static bool go_through_holes(const RefBoard *board, RefPos *at, MwDirection direction) {
  do {
    if (ref_is_walled(board, *at, ref_go(*at, direction, 1)))
      return false;
    *at = ref_go(*at, direction, 1);
  } while (ref_on_board(board, *at) && ref_thing(board, *at) == MW_HOLE);
  return true;
}

static RefPos along_flow(const RefBoard *board, RefPos at, int *visits) {
  MwDirection flow = ref_flow(board, at);
  if (!go_through_holes(board, &at, flow) || !ref_is_cell(board, at))
    return REF_NOWHERE;
  if (ref_flow(board, at) == mw_opposite(flow) && !ref_exists(through_portal(board, at))) {
    visits[REF_FLOWS_HEAD_ON]++;
    return REF_NOWHERE;
  }
  return at;
}

static void find_next_cells(const RefBoard *board, RefRoutes *routes, int *visits) {
  REF_IN_READING_ORDER(at, board) {
    RefRoute *route = route_of(routes, at);
    *route = (RefRoute){REF_NOWHERE, REF_NOWHERE};
    if (!ref_is_cell(board, at))
      continue;
    route->by_portal = ref_exists(through_portal(board, at));
    route->next = route->by_portal ? through_portal(board, at) : along_flow(board, at, visits);
  }
}

typedef enum { NO_CIRCLE, CIRCLE_WITH_PORTAL, CIRCLE_WITHOUT_PORTAL } Circle;

static Circle circle_through(const RefRoutes *routes, RefPos start) {
  bool has_portal = false;
  RefPos at = start;
  for (int steps = 0; steps < MW_MAX_CELLS && ref_exists(at); steps++) {
    has_portal |= ref_route(routes, at).by_portal;
    at = ref_route(routes, at).next;
    if (ref_same(at, start))
      return has_portal ? CIRCLE_WITH_PORTAL : CIRCLE_WITHOUT_PORTAL;
  }
  return NO_CIRCLE;
}

static void break_circles(const RefBoard *board, RefRoutes *routes, int *visits) {
  RefList cut = {0};
  REF_IN_READING_ORDER(at, board) {
    Circle circle = circle_through(routes, at);
    if (circle == CIRCLE_WITHOUT_PORTAL ||
        (circle == CIRCLE_WITH_PORTAL && ref_route(routes, at).by_portal)) {
      visits[circle == CIRCLE_WITH_PORTAL ? REF_CIRCLE_WITH_PORTAL : REF_CIRCLE_WITHOUT_PORTAL]++;
      ref_append(&cut, at);
    }
  }
  for (int i = 0; i < cut.count; i++)
    route_of(routes, cut.at[i])->next = REF_NOWHERE;
}

enum { BY_PORTAL, BY_SAME_FLOW, BY_OTHER_FLOW, N_RANKS };

/* The cells of the best rank that lead to a cell. */
typedef struct {
  int rank, count;
  RefPos any;
} Leaders;

static Leaders leaders_of(const RefBoard *board, const RefRoutes *routes, RefPos cell) {
  Leaders best = {N_RANKS};
  REF_IN_READING_ORDER(at, board) {
    if (!ref_same(ref_route(routes, at).next, cell))
      continue;
    int rank = ref_flow(board, at) == ref_flow(board, cell) ? BY_SAME_FLOW : BY_OTHER_FLOW;
    if (ref_route(routes, at).by_portal)
      rank = BY_PORTAL;
    if (rank < best.rank)
      best = (Leaders){rank, 0, at};
    best.count += rank == best.rank;
  }
  return best;
}

static bool is_reached_from_the_edge(const RefBoard *board, RefPos at) {
  return go_through_holes(board, &at, mw_opposite(ref_flow(board, at))) && !ref_on_board(board, at);
}

void ref_find_routes(const RefBoard *board, RefRoutes *routes, int visits[REF_N_CORNERS]) {
  find_next_cells(board, routes, visits);
  break_circles(board, routes, visits);
  REF_IN_READING_ORDER(at, board) {
    if (!ref_is_cell(board, at))
      continue;
    Leaders leaders = leaders_of(board, routes, at);
    bool has_spawner = ref_spawner_at(board, at) >= 0;
    visits[REF_FEEDERS_TIED] += leaders.count > 1;
    if (leaders.count == 1 && !has_spawner)
      route_of(routes, at)->feeder = leaders.any;
    route_of(routes, at)->is_source =
        has_spawner || (leaders.count == 0 && is_reached_from_the_edge(board, at));
  }
}
