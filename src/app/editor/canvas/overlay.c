#include "app/editor/canvas/overlay.h"

#include "app/editor/canvas/guides.h"
#include "engine/cakes.h"
#include "engine/paint.h"
#include "pack/reshape/transfer.h"

#define PREVIEW_OPACITY 0.65

/* What a click would place, and its mirror images, on a board that has nothing else. */
typedef struct {
  MwLayout layout;
  MwMask places;
  MwLayer layer;
  MwMask previewed; /* the places whose item is not there yet */
} Ghosts;

static Ghosts summon(MwDesk *desk, const MwLayout *shown) {
  const MwAim *aim = &desk->aim;
  MwSymmetry symmetry = aim->is_mirrored ? desk->symmetry : MW_SYMMETRY_NONE;
  MwItem item = desk->in_hand.item;
  MwLayer layer = mw_thing(shown->things, item.thing)->layer;
  MwLayout blank = mw_blank_layout(shown, shown->rows, shown->cols), placed = blank;
  if (mw_edge_exists(aim->edge))
    mw_links_set(&placed.fixtures.walls, aim->edge.a, aim->edge.b, true);
  if (aim->previews_item)
    mw_layout_paint(&placed, mw_mask_first(&aim->places), layer, item);

  Ghosts ghosts = {mw_symmetry_mirror(symmetry, &blank, &placed, MW_NO_CELLS, 0),
                   mw_symmetry_of_mask(symmetry, shown, aim->places), layer};
  MW_FOR_EACH_CELL(cell, aim->previews_item ? ghosts.places : MW_NO_CELLS)
    mw_mask_set(&ghosts.previewed, cell,
                !mw_item_equal(ghosts.layout.items[layer][cell], shown->items[layer][cell]));
  return ghosts;
}

/* Takes off what the previews would replace, so that the two do not show through each other. A
 * cake stays, since the rest of it would be drawn as broken. */
static MwLayout make_room(const Ghosts *ghosts, const MwLayout *shown) {
  MwLayout under = *shown;
  MwItem *items = under.items[ghosts->layer];
  MW_FOR_EACH_CELL(cell, ghosts->previewed)
    if (!mw_thing_is(shown->things, items[cell].thing, MW_NOT_A_CELL | MW_LARGE))
      items[cell] = mw_item(MW_NOTHING);
  return under;
}

static void draw_preview(const MwOverlay *overlay, const Ghosts *ghosts, MwCell corner, int cells) {
  const MwViewport *viewport = overlay->viewport;
  cairo_t *cr = overlay->cr;
  MwItem item = ghosts->layout.items[ghosts->layer][corner];
  int size = viewport->cell_size * cells;
  int x = viewport->x + mw_col(corner) * viewport->cell_size;
  int y = viewport->y + mw_row(corner) * viewport->cell_size;
  cairo_save(cr);
  cairo_rectangle(cr, x, y, size, size);
  cairo_clip(cr);
  cairo_push_group(cr);
  if (item.thing == MW_HOLE) {
    gdk_cairo_set_source_rgba(cr, &overlay->background);
    cairo_paint(cr);
  }
  mw_painter_draw_icon(overlay->painter, cr, ghosts->layout.things, item, x, y, size);
  cairo_pop_group_to_source(cr);
  cairo_paint_with_alpha(cr, PREVIEW_OPACITY);
  cairo_restore(cr);
}

static void mark(const MwOverlay *overlay, MwMask places, MwMark kind) {
  mw_painter_draw_mark(overlay->painter, overlay->cr, overlay->viewport, places, kind);
}

static void mark_edges(const MwOverlay *overlay, MwMask cells, MwDirection side) {
  MW_FOR_EACH_CELL(cell, cells)
    mw_painter_draw_edge_mark(overlay->painter, overlay->cr, overlay->viewport, cell,
                              mw_cell_step(cell, side), MW_MARK_HOVER);
}

static void draw_ghosts(const MwOverlay *overlay, const Ghosts *ghosts) {
  MwMask large = mw_layout_find_traits(&ghosts->layout, MW_LARGE);
  MW_FOR_EACH_CELL(cell, mw_mask_minus(ghosts->previewed, large))
    draw_preview(overlay, ghosts, cell, 1);
  MW_FOR_EACH_CELL(corner, mw_cakes_find(&ghosts->layout).corners)
    if (mw_mask_meets(mw_mask_rectangle(corner, 2, 2), ghosts->previewed))
      draw_preview(overlay, ghosts, corner, 2);
  mark(overlay, ghosts->places, MW_MARK_HOVER);
  mark_edges(overlay, ghosts->layout.fixtures.walls.right, MW_RIGHT);
  mark_edges(overlay, ghosts->layout.fixtures.walls.down, MW_DOWN);
}

void mw_overlay_draw_desk(const MwOverlay *overlay, MwDesk *desk) {
  MwLayout shown = mw_desk_get_shown(desk);
  Ghosts ghosts = summon(desk, &shown);
  MwLayout under = make_room(&ghosts, &shown);
  mw_painter_draw_layout(overlay->painter, overlay->cr, overlay->viewport, &under);
  mark(overlay, mw_layout_holes(&shown), MW_MARK_GRID);
  if (!(desk->hidden & MW_STRATUM_BIT(MW_STRATUM_FIXTURES)))
    mw_painter_draw_guides(overlay->painter, overlay->cr, overlay->viewport, &shown);
  mw_draw_axes(overlay->cr, overlay->viewport, desk->symmetry);
  mark(overlay, mw_mask_and(mw_layout_places(&shown), overlay->problem), overlay->problem_mark);
  mark(overlay, desk->marked, MW_MARK_SELECTED);
  mw_draw_selection(overlay->cr, overlay->viewport, desk->selection.places,
                    desk->selection.state == MW_PASTED);
  draw_ghosts(overlay, &ghosts);
}
