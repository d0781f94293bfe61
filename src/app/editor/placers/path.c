/* Conveyors and flows: a path in which each cell points to the next. */
#include "app/editor/placers/placers.h"
#include "engine/paint.h"

#include <glib/gi18n.h>

/* Anything shorter that comes back to its start has only backed up. */
enum { SHORTEST_LOOP = 4 };

static MwCell tip_of(const MwStroke *stroke) {
  return stroke->path.cells[stroke->path.length - 1];
}

static int place_in_path(const MwStroke *stroke, MwCell cell) {
  for (int i = 0; i < stroke->path.length; i++)
    if (stroke->path.cells[i] == cell)
      return i;
  return -1;
}

static void start(MwStroke *stroke) {
  stroke->path.cells[0] = stroke->first;
  stroke->path.length = 1;
  stroke->path.closed = false;
}

/* A cell that is in the path already cuts it back to there. */
static void advance(MwStroke *stroke, MwCell neighbor) {
  int place = place_in_path(stroke, neighbor);
  if (place < 0)
    stroke->path.cells[stroke->path.length++] = neighbor;
  else if (place == 0 && stroke->path.length >= SHORTEST_LOOP)
    stroke->path.closed = true;
  else
    stroke->path.length = place + 1;
}

static MwCell step_toward(MwCell from, MwCell to) {
  bool sideways = ABS(mw_col(to) - mw_col(from)) > ABS(mw_row(to) - mw_row(from));
  MwCell in_line = sideways ? mw_cell(mw_row(from), mw_col(to)) : mw_cell(mw_row(to), mw_col(from));
  return mw_cell_step(from, mw_direction_to(from, in_line));
}

/* A closed loop stays so if the pointer overshoots, and opens when it backs up. */
static void follow_pointer(MwStroke *stroke) {
  MwCell target = mw_stroke_last(stroke);
  if (target == tip_of(stroke))
    stroke->path.closed = false;
  while (!stroke->path.closed && tip_of(stroke) != target)
    advance(stroke, step_toward(tip_of(stroke), target));
}

static bool lays_conveyor(const MwStroke *stroke) {
  return stroke->swatch.fixture == MW_FIXTURE_CONVEYOR;
}

static MwDirection direction_before(const MwStroke *stroke, MwCell cell) {
  const MwFixtures *fixtures = &stroke->before.fixtures;
  return lays_conveyor(stroke) ? fixtures->conveyor_directions[cell] : fixtures->flows[cell];
}

static void point(MwStroke *stroke, MwCell cell, MwDirection direction) {
  if (!mw_layout_is_cell(&stroke->layout, cell))
    return;
  if (lays_conveyor(stroke))
    mw_fixtures_set_conveyor(&stroke->layout.fixtures, cell, direction);
  else
    stroke->layout.fixtures.flows[cell] = direction;
}

/* Whether the tip is on an earlier path that leads on from there, away from this one. */
static bool joins_another(const MwStroke *stroke) {
  MwMask earlier = mw_fixtures_find(&stroke->before.fixtures, stroke->swatch.fixture);
  MwCell tip = tip_of(stroke), next = mw_cell_step(tip, direction_before(stroke, tip));
  return mw_mask_has(&earlier, tip) && next != MW_NO_CELL && mw_mask_has(&earlier, next) &&
         place_in_path(stroke, next) < 0;
}

static void draw(MwStroke *stroke) {
  follow_pointer(stroke);
  mw_stroke_revert(stroke);
  const MwCell *cells = stroke->path.cells;
  int last = stroke->path.length - 1;
  stroke->marked = mw_mask_of(cells[last]);
  for (int i = 0; i < last; i++) {
    point(stroke, cells[i], mw_direction_to(cells[i], cells[i + 1]));
    mw_mask_add(&stroke->marked, cells[i]);
  }
  if (stroke->path.closed)
    point(stroke, cells[last], mw_direction_to(cells[last], cells[0]));
  else if (last > 0 && !joins_another(stroke))
    point(stroke, cells[last], mw_direction_to(cells[last - 1], cells[last]));
}

static MwDirection turned(const MwStroke *stroke, MwCell cell) {
  static const MwDirection clockwise[MW_N_DIRECTIONS] = {
      [MW_DOWN] = MW_LEFT, [MW_LEFT] = MW_UP, [MW_UP] = MW_RIGHT, [MW_RIGHT] = MW_DOWN};
  bool is_new = lays_conveyor(stroke) && !mw_mask_has(&stroke->before.fixtures.conveyors, cell);
  return is_new ? MW_RIGHT : clockwise[direction_before(stroke, cell)];
}

static void turn(MwStroke *stroke) {
  if (!mw_stroke_is_click(stroke))
    return;
  mw_layout_make_cell(&stroke->layout, stroke->first);
  point(stroke, stroke->first, turned(stroke, stroke->first));
}

/* All point the way of the drag, or without one as a click would turn the first. */
static void cover(MwStroke *stroke, MwMask places) {
  MwCell first = stroke->first, last = mw_stroke_last(stroke);
  MwDirection direction =
      first == last ? turned(stroke, first) : mw_direction_to(first, step_toward(first, last));
  MW_FOR_EACH_CELL(cell, places)
    point(stroke, cell, direction);
}

static void draw_straight(MwStroke *stroke, MwMask places) {
  start(stroke);
  draw(stroke);
  turn(stroke);
}

/* It sets off along the first row, so the corner that it is dragged from chooses its sense. */
static void draw_loop(MwStroke *stroke, MwMask places) {
  MwCell first = stroke->first, last = mw_stroke_last(stroke);
  if (mw_row(first) == mw_row(last) || mw_col(first) == mw_col(last)) {
    draw_straight(stroke, places);
    return;
  }
  const MwCell corners[] = {first, mw_cell(mw_row(first), mw_col(last)), last,
                            mw_cell(mw_row(last), mw_col(first)), first};
  for (size_t i = 1; i < G_N_ELEMENTS(corners); i++)
    for (MwCell cell = corners[i - 1]; cell != corners[i]; cell = step_toward(cell, corners[i]))
      point(stroke, cell, mw_direction_to(cell, corners[i]));
}

const MwPlacer mw_conveyor_placer = {
    N_("Drag a loop back to its start, or a line from edge to edge. Click a cell to turn it."),
    .begin = start,
    .update = draw,
    .end = turn,
    .cover = cover,
    .line = draw_straight,
    .rectangle = draw_loop,
};

const MwPlacer mw_flow_placer = {
    N_("Drag along the way that things should fall. Click a cell to turn it."),
    .begin = start,
    .update = draw,
    .end = turn,
    .cover = cover,
    .line = draw_straight,
};
