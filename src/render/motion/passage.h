/* The way from one cell to the next, for whatever falls or is carried. */
#pragma once

#include "render/motion/script.h"

typedef struct {
  MwCell from, to;

  /* Through a portal, a hole or a conveyor's wrap, a thing slides out of sight in one cell while it
   * slides into sight in the other. A new thing comes from MW_NO_CELL. */
  bool is_broken;
  MwDirection out, in; /* its headings as it does */
} MwPassage;

/* One passage's part of an easing curve that may span several. */
typedef struct {
  MwItem item;
  MwEasing easing;
  int behind, ahead;           /* how many passages the curve has before and after */
  double skip_head, skip_tail; /* their shares of its time */
} MwStride;

void mw_script_pass(MwScript *script, double start, double end, MwPassage passage, MwStride stride);

/* The motion into the cell at the passage's end, in full view. */
MwMotion mw_passage_arrival(MwPassage passage, MwStride stride);

/* An effect on one side of a cell, which points into the cell. */
MwEffect mw_edge_effect(MwEffectKind kind, MwItem item, MwCell cell, MwDirection side);
