/* Finding matches, and telling their groups apart. */
#pragma once

#include "engine/stage.h"

typedef struct {
  MwMask cells;   /* every piece that is in a match */
  MwLinks runs;   /* within runs of three or more */
  MwLinks joins;  /* within groups */
  MwMask squares; /* the top left cell of each, where squares count */
} MwMatches;

/* False if the board has none. */
bool mw_matches_find(const MwBoard *board, MwShapes shapes, MwMatches *matches);

/* Every piece that is in a match. */
MwMask mw_matched_cells(const MwBoard *board, MwShapes shapes);

/* The whole groups that these matched cells belong to. */
MwMask mw_matches_groups(const MwMatches *matches, MwMask cells);

/* The cells that lie in both a row's run and a column's. */
MwMask mw_matches_crossings(const MwMatches *matches);

/* Whether every group is a plain run of three, as in most waves. */
bool mw_matches_are_triples(const MwMatches *matches);
