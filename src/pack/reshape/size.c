#include "pack/reshape/size.h"

#include "engine/cakes.h"
#include "engine/conveyors.h"
#include "engine/paint.h"
#include "pack/reshape/transfer.h"

#include <glib.h>

/* One row or column on its way in or out. */
typedef struct {
  MwLayout old;
  MwLayout *layout;
  MwAxis axis;
  int position;
  MwDirection onward; /* toward the higher positions */
} Seam;

static int count_across(const Seam *seam) {
  return seam->axis == MW_ROWS ? seam->old.cols : seam->old.rows;
}

/* The nth place of a row or column, or MW_NO_CELL if the layout has no such line. */
static MwCell place(const Seam *seam, const MwLayout *layout, int line, int nth) {
  if (line < 0 || line >= mw_count_lines(layout, seam->axis))
    return MW_NO_CELL;
  return seam->axis == MW_ROWS ? mw_cell(line, nth) : mw_cell(nth, line);
}

/* Lays the old board on one that has a line more or less, as `change` is 1 or -1. */
static MwTransfer make_way(const Seam *seam, int change) {
  const MwLayout *old = &seam->old;
  *seam->layout = mw_blank_layout(old, old->rows + (seam->axis == MW_ROWS ? change : 0),
                                  old->cols + (seam->axis == MW_COLUMNS ? change : 0));
  MwTransfer transfer = mw_transfer_turning(old, MW_TURN_NONE);
  for (int line = seam->position; line < mw_count_lines(old, seam->axis); line++)
    for (int nth = 0; nth < count_across(seam); nth++)
      transfer.to[place(seam, old, line, nth)] =
          line + change < seam->position ? MW_NO_CELL
                                         : place(seam, seam->layout, line + change, nth);
  return transfer;
}

/* Sends those of the parts that face this way out of the old board's edge to the new edge. */
static void send_to_edge(const Seam *seam, MwTransfer *transfer, MwParts parts, MwDirection outward,
                         MwDirection flow) {
  bool at_end = outward == seam->onward;
  int old_line = at_end ? mw_count_lines(&seam->old, seam->axis) - 1 : 0;
  int new_line = at_end ? mw_count_lines(seam->layout, seam->axis) - 1 : 0;
  MwMask taken = mw_transfer_mask(transfer, mw_parts_find(&seam->old, parts));
  for (int nth = 0; nth < count_across(seam); nth++) {
    MwCell from = place(seam, &seam->old, old_line, nth);
    MwCell to = place(seam, seam->layout, new_line, nth);
    if (mw_layout_is_cell(&seam->old, from) && seam->old.fixtures.flows[from] == flow &&
        mw_layout_is_cell(seam->layout, to) && !mw_mask_has(&taken, to))
      transfer->to[from] = to;
  }
}

/* Exits stay where things leave the board, and spawners and scripts where they enter it. */
static void move_in(const Seam *seam, const MwTransfer *transfer) {
  static const MwFixture at_edges[] = {MW_FIXTURE_EXIT, MW_FIXTURE_SPAWNER, MW_FIXTURE_SCRIPT};
  MwMask places = mw_layout_places(&seam->old);
  MwParts others = MW_ALL_PARTS;
  for (size_t i = 0; i < G_N_ELEMENTS(at_edges); i++)
    others &= ~MW_FIXTURE_PART(at_edges[i]);
  mw_transfer(transfer, others, places, seam->layout);

  for (size_t i = 0; i < G_N_ELEMENTS(at_edges); i++) {
    MwTransfer kept = *transfer;
    MwParts part = MW_FIXTURE_PART(at_edges[i]);
    MwDirection on = seam->onward, back = mw_opposite(on);
    bool leads_out = at_edges[i] == MW_FIXTURE_EXIT;
    send_to_edge(seam, &kept, part, on, leads_out ? on : back);
    send_to_edge(seam, &kept, part, back, leads_out ? back : on);
    mw_transfer(&kept, part, places, seam->layout);
  }
}

/* A new place, and the old ones that it comes between. At an edge, those are one and the same. */
typedef struct {
  MwCell cell, before, after;
} Between;

static bool is_at_edge(Between new) {
  return new.before == new.after;
}

/* The board's shape and its floor go on where they are the same on both sides. */
static void continue_items(const Seam *seam, Between new) {
  const MwLayout *old = &seam->old;
  if (is_at_edge(new))
    return;
  if (!mw_layout_is_cell(old, new.before) && !mw_layout_is_cell(old, new.after))
    seam->layout->items[MW_LAYER_CONTENT][new.cell] = mw_layout_content(old, new.before);
  for (MwLayer layer = 0; layer < MW_LAYER_CONTENT; layer++)
    if (mw_item_equal(old->items[layer][new.before], old->items[layer][new.after]))
      seam->layout->items[layer][new.cell] = old->items[layer][new.before];
}

static void continue_flow(const Seam *seam, Between new) {
  const uint8_t *flows = seam->old.fixtures.flows;
  bool follows_after =
      !mw_layout_is_cell(&seam->old, new.before) ||
      (flows[new.before] != seam->onward && flows[new.after] == mw_opposite(seam->onward));
  if (mw_layout_is_cell(seam->layout, new.cell))
    seam->layout->fixtures.flows[new.cell] = flows[follows_after ? new.after : new.before];
}

/* A loop that crossed the seam still does, and a line from edge to edge still reaches both. */
static void continue_conveyor(const Seam *seam, const MwConveyors *conveyors, Between new) {
  MW_FOR_EACH_CELL(cell, conveyors->looped) {
    MwCell next = conveyors->next[cell];
    MwDirection direction = seam->old.fixtures.conveyor_directions[cell];
    int ahead = direction == seam->onward ? 1 : 0;
    bool leaves = (cell == new.before || cell == new.after) &&
                  mw_line_of(cell, seam->axis) + ahead == seam->position;
    bool arrives = (next == new.before || next == new.after) &&
                   mw_line_of(next, seam->axis) + 1 - ahead == seam->position;
    if ((leaves || arrives) && mw_is_sideways(direction) == mw_is_sideways(seam->onward))
      mw_fixtures_set_conveyor(&seam->layout->fixtures, new.cell, direction);
  }
}

/* A wall on the seam stays with the place before it, and one that ran across is made longer. */
static void continue_walls(const Seam *seam, Between new) {
  const MwLinks *old = &seam->old.fixtures.walls;
  MwLinks *walls = &seam->layout->fixtures.walls;
  const MwMask *across = seam->axis == MW_ROWS ? &old->right : &old->down;
  if (!is_at_edge(new) && mw_links_has(old, new.before, new.after))
    mw_links_set(walls, new.before, new.cell, true);
  if (mw_mask_has(across, new.before) && mw_mask_has(across, new.after))
    mw_mask_add(seam->axis == MW_ROWS ? &walls->right : &walls->down, new.cell);
}

/* The half that was pushed away comes back. */
static void mend_cake(const Seam *seam, const MwCakes *cakes, Between new) {
  MwItem *contents = seam->layout->items[MW_LAYER_CONTENT];
  MwMask cake = mw_cakes_cells(cakes, new.before);
  if (is_at_edge(new) || !mw_mask_has(&cake, new.after))
    return;
  contents[new.cell] = contents[new.before];
  contents[mw_cell_step(new.cell, seam->onward)] = mw_blank_item(MW_LAYER_CONTENT);
}

static void insert_line(const Seam *seam) {
  MwTransfer transfer = make_way(seam, 1);
  move_in(seam, &transfer);
  MwCakes cakes = mw_cakes_find(&seam->old);
  MwConveyors conveyors;
  mw_conveyors_compile(&conveyors, &seam->old);
  for (int nth = 0; nth < count_across(seam); nth++) {
    MwCell before = place(seam, &seam->old, seam->position - 1, nth);
    MwCell after = place(seam, &seam->old, seam->position, nth);
    Between new = {place(seam, seam->layout, seam->position, nth),
                   before == MW_NO_CELL ? after : before, after == MW_NO_CELL ? before : after};
    continue_items(seam, new);
    continue_flow(seam, new);
    continue_conveyor(seam, &conveyors, new);
    continue_walls(seam, new);
    mend_cake(seam, &cakes, new);
  }
}

/* A wall on either side of the line still parts what it parted. */
static void delete_line(const Seam *seam) {
  MwTransfer transfer = make_way(seam, -1);
  move_in(seam, &transfer);
  const MwLinks *walls = &seam->old.fixtures.walls;
  for (int nth = 0; nth < count_across(seam); nth++) {
    MwCell before = place(seam, &seam->old, seam->position - 1, nth);
    MwCell gone = place(seam, &seam->old, seam->position, nth);
    MwCell after = place(seam, &seam->old, seam->position + 1, nth);
    if (before != MW_NO_CELL && after != MW_NO_CELL &&
        (mw_links_has(walls, before, gone) || mw_links_has(walls, gone, after)))
      mw_links_set(&seam->layout->fixtures.walls, before, transfer.to[after], true);
  }
}

static void repeat(void (*change)(const Seam *), MwLayout *layout, MwAxis axis, int position,
                   int count) {
  for (int i = 0; i < count; i++)
    change(&(Seam){*layout, layout, axis, position, axis == MW_ROWS ? MW_DOWN : MW_RIGHT});
}

bool mw_layout_insert(MwLayout *layout, MwAxis axis, int position, int count) {
  int lines = mw_count_lines(layout, axis);
  if (position < 0 || position > lines || count < 0 || count > MW_MAX_SIZE - lines)
    return false;
  repeat(insert_line, layout, axis, position, count);
  return true;
}

bool mw_layout_delete(MwLayout *layout, MwAxis axis, int position, int count) {
  int lines = mw_count_lines(layout, axis);
  if (position < 0 || count < 0 || count >= lines || position > lines - count)
    return false;
  repeat(delete_line, layout, axis, position, count);
  return true;
}

/* None, half or all of the change falls at the start. It is rounded so that many small changes come
 * to the same as one large one. */
int mw_count_added_at_start(const MwLayout *layout, MwAxis axis, int wanted, MwAnchor anchor) {
  int halves = axis == MW_ROWS ? (int)anchor / MW_ANCHORS_ACROSS : (int)anchor % MW_ANCHORS_ACROSS;
  return wanted * halves / 2 - mw_count_lines(layout, axis) * halves / 2;
}

static void set_lines(MwLayout *layout, MwAxis axis, int wanted, MwAnchor anchor) {
  int lines = mw_count_lines(layout, axis);
  int at_start = mw_count_added_at_start(layout, axis, wanted, anchor);
  int at_end = wanted - lines - at_start;
  if (wanted > lines) {
    mw_layout_insert(layout, axis, lines, at_end);
    mw_layout_insert(layout, axis, 0, at_start);
  } else {
    mw_layout_delete(layout, axis, lines + at_end, -at_end);
    mw_layout_delete(layout, axis, 0, -at_start);
  }
}

void mw_layout_set_size(MwLayout *layout, int rows, int cols, MwAnchor anchor) {
  set_lines(layout, MW_ROWS, rows, anchor);
  set_lines(layout, MW_COLUMNS, cols, anchor);
}
