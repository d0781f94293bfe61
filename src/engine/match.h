/* Finding matches, and telling their groups apart. */
#pragma once

#include "engine/board.h"
#include "engine/level.h"

/* A link joins a cell to the one right of it, or below it, and is marked on that first cell. */
typedef struct {
  MwMask right, down;
} MwLinks;

typedef struct {
  MwMask cells;  /* every piece that is in a match */
  MwLinks runs;  /* within runs of three or more */
  MwLinks joins; /* within groups: the same as `runs`, except under regions */
} MwMatches;

/* False if the board has none. */
bool mw_matches_find(const MwBoard *board, MwMatchRule rule, MwMatches *matches);

/* Every piece that is in a match. */
MwMask mw_matched_cells(const MwBoard *board, MwMatchRule rule);

/* The whole group that a matched cell belongs to. */
MwMask mw_matches_group(const MwMatches *matches, MwCell cell);

/* The cells that lie in both a row's run and a column's. */
MwMask mw_matches_crossings(const MwMatches *matches);

/* Whether every group is a plain run of three, as in most waves. */
bool mw_matches_are_triples(const MwMatches *matches);

/* The colors that would put this uncolored cell in a match. */
MwColorSet mw_colors_matching_at(const MwBoard *board, MwMatchRule rule, MwCell cell);
