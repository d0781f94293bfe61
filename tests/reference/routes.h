/* "Routes": where each cell's content falls to. They never change in play. */
#pragma once

#include "reference/board.h"
#include "reference/corners.h"

typedef struct {
  RefPos next;   /* or REF_NOWHERE */
  RefPos feeder; /* likewise */
  bool by_portal;
  bool is_source;
} RefRoute;

typedef struct {
  RefRoute of[MW_MAX_SIZE][MW_MAX_SIZE];
} RefRoutes;

void ref_find_routes(const RefBoard *board, RefRoutes *routes, int visits[REF_N_CORNERS]);

static inline RefRoute ref_route(const RefRoutes *routes, RefPos at) {
  return routes->of[at.row][at.col];
}

MwDirection ref_flow(const RefBoard *board, RefPos at);

/* The number of the cell's spawner, or -1. */
int ref_spawner_at(const RefBoard *board, RefPos at);

/* The cell after this one in its chain, or REF_NOWHERE. */
RefPos ref_fed_by(const RefRoutes *routes, RefPos at);
