/* A board at rest. */
#include "engine/cakes.h"
#include "render/art/board.h"
#include "render/easel.h"

typedef struct {
  MwMask places;
  MwPainter *painter;
  int32_t unit, margin; /* in pixels */
} Base;

/* The floor's rounded inner corners reach into the holes beside it. */
static MwMask widened(MwMask places) {
  MwMask wide = places;
  MW_FOR_EACH_CELL(cell, places)
    for (int side = 0; side < 2; side++) {
      MwCell beside = mw_cell_step(cell, mw_across(MW_DOWN, side));
      if (beside != MW_NO_CELL)
        mw_mask_add(&wide, beside);
    }
  return wide;
}

static void lay_tiles(cairo_t *cr, const Base *base) {
  MwViewport viewport = {.x = base->margin, .y = base->margin, .cell_size = base->unit};
  MwEasel easel = {base->painter, cr, &viewport};
  cairo_save(cr);
  cairo_identity_matrix(cr);
  MW_FOR_EACH_CELL(cell, widened(base->places))
    mw_easel_press_cutout(
        &easel, mw_theme_find_tile(base->painter->theme, (mw_row(cell) + mw_col(cell)) % 2),
        mw_pose_at(mw_cell_center(cell)));
  cairo_restore(cr);
}

static void stamp_base(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const Base *base = subject;
  double margin = (double)base->margin / base->unit;
  cairo_translate(cr, margin, margin);
  mw_draw_board(cr, base->places, scheme);
  lay_tiles(cr, base);
  mw_draw_board_shade(cr, base->places);
}

void mw_easel_draw_base(const MwEasel *easel) {
  const MwLayout *layout = easel->layout;
  int unit = easel->viewport->cell_size, margin = (int)ceil(MW_BOARD_MARGIN * unit);
  Base base = {mw_mask_minus(mw_layout_places(layout), mw_layout_holes(layout)), easel->painter,
               unit, margin};
  MwStamp stamp = {stamp_base,
                   &base,
                   offsetof(Base, margin) + sizeof base.margin, /* without the padding after it */
                   layout->cols * unit + 2 * margin,
                   layout->rows * unit + 2 * margin,
                   unit};
  mw_easel_press(easel, MW_SHELF_BOARDS, &stamp,
                 mw_pose_at((MwPoint){layout->cols / 2.0, layout->rows / 2.0}));
}

static void draw_treasures(const MwEasel *easel) {
  const MwFixtures *fixtures = &easel->layout->fixtures;
  if (fixtures->n_treasures == 0)
    return;
  MwMask places = mw_fixtures_find_treasures(fixtures), cells = mw_layout_cells(easel->layout);
  cairo_save(easel->cr);
  if (mw_mask_any(mw_mask_minus(places, cells)))
    mw_easel_clip(easel, mw_mask_and(places, cells));
  for (int i = 0; i < fixtures->n_treasures; i++) {
    MwTreasure treasure = fixtures->treasures[i];
    MwPoint center = mw_rectangle_center(treasure.corner, treasure.rows, treasure.cols);
    mw_easel_draw_treasure(easel, treasure.rows, treasure.cols, mw_pose_at(center));
  }
  cairo_restore(easel->cr);
}

static void draw_cakes(const MwEasel *easel) {
  MwCakes cakes = mw_cakes_find(easel->layout);
  MW_FOR_EACH_CELL(cell, cakes.corners)
    mw_easel_draw_item(easel, mw_layout_content(easel->layout, cell),
                       mw_pose_at(mw_rectangle_center(cell, 2, 2)));
  MW_FOR_EACH_CELL(cell, cakes.leftovers)
    mw_easel_draw_leftover(easel, mw_layout_content(easel->layout, cell),
                           mw_pose_at(mw_cell_center(cell)));
}

static const MwSprite *sprite_at(const MwLayout *layout, MwLayer layer, MwCell cell) {
  return mw_sprite(mw_thing_base(layout->things, layout->items[layer][cell].thing));
}

void mw_easel_draw_layer(const MwEasel *easel, MwLayer layer) {
  const MwLayout *layout = easel->layout;
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    MwItem item = layout->items[layer][cell];
    bool has_place = layer == MW_LAYER_CONTENT || mw_layout_is_cell(layout, cell);
    if (has_place && !sprite_at(layout, layer, cell)->icon_only &&
        !mw_thing_is(layout->things, item.thing, MW_LARGE))
      mw_easel_draw_item(easel, item, mw_pose_at(mw_cell_center(cell)));
  }
  if (layer == MW_LAYER_GROUND)
    draw_treasures(easel);
  if (layer == MW_LAYER_CONTENT)
    draw_cakes(easel);
}

static void stamp_outline(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const MwLook *look = subject;
  cairo_translate(cr, look->cols / 2.0, look->rows / 2.0);
  mw_draw_treasure_outline(cr, look, scheme);
}

static void outline_buried_treasures(const MwEasel *easel) {
  const MwFixtures *fixtures = &easel->layout->fixtures;
  MwMask floors = mw_layout_find_layer(easel->layout, MW_LAYER_FLOOR);
  if (fixtures->n_treasures == 0)
    return;
  cairo_save(easel->cr);
  mw_easel_clip(easel, mw_mask_and(mw_fixtures_find_treasures(fixtures), floors));
  for (int i = 0; i < fixtures->n_treasures; i++) {
    MwTreasure treasure = fixtures->treasures[i];
    MwLook look = {.rows = treasure.rows, .cols = treasure.cols};
    int unit = easel->viewport->cell_size;
    MwStamp stamp = {stamp_outline, &look, sizeof look, look.cols * unit, look.rows * unit, unit};
    mw_easel_press(easel, MW_SHELF_SPRITES, &stamp,
                   mw_pose_at(mw_rectangle_center(treasure.corner, treasure.rows, treasure.cols)));
  }
  cairo_restore(easel->cr);
}

void mw_easel_draw_underlay(const MwEasel *easel) {
  mw_easel_draw_beds(easel);
  outline_buried_treasures(easel);
}

static void stamp_dab(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const MwLook *look = subject;
  cairo_translate(cr, 0.5, 0.5);
  mw_sprite(look->thing)->dab(cr, look, scheme);
}

/* Even a gem hides the emblem and the number of an own thing. */
static bool is_hidden(const MwLayout *layout, MwLayer layer, MwCell cell) {
  for (MwLayer above = layer + 1; above < MW_N_LAYERS; above++)
    if (sprite_at(layout, above, cell)->is_bulky)
      return true;
  MwLook look = mw_look(layout->things, layout->items[layer][cell]);
  return mw_look_has_marks(&look) || mw_mask_has(&layout->fixtures.conveyors, cell) ||
         (layer == MW_LAYER_GROUND && mw_fixtures_treasure_at(&layout->fixtures, cell) >= 0);
}

static void draw_dabs(const MwEasel *easel, MwLayer layer) {
  const MwLayout *layout = easel->layout;
  int unit = easel->viewport->cell_size;
  MW_FOR_EACH_CELL(cell, mw_layout_find_layer(layout, layer))
    if (sprite_at(layout, layer, cell)->dab && is_hidden(layout, layer, cell)) {
      MwLook look = mw_look(layout->things, layout->items[layer][cell]);
      MwStamp stamp = {stamp_dab, &look, sizeof look, unit, unit, unit};
      MwPose pose = mw_pose_at(mw_cell_center(cell));
      if (!mw_easel_press_cutout(easel, mw_theme_find_dab(easel->painter->theme, &look), pose))
        mw_easel_press(easel, MW_SHELF_SPRITES, &stamp, pose);
    }
}

void mw_easel_draw_overlay(const MwEasel *easel) {
  for (MwLayer layer = 0; layer < MW_LAYER_CONTENT; layer++)
    draw_dabs(easel, layer);
  mw_easel_draw_fixtures(easel);
}

void mw_painter_draw_layout(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                            const MwLayout *layout) {
  MwEasel easel = {painter, cr, viewport, layout};
  mw_easel_draw_base(&easel);
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++) {
    if (layer == MW_LAYER_CONTENT)
      mw_easel_draw_underlay(&easel);
    mw_easel_draw_layer(&easel, layer);
  }
  mw_easel_draw_overlay(&easel);
}

void mw_painter_draw_bare_board(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                                const MwLayout *layout) {
  mw_easel_draw_base(&(MwEasel){painter, cr, viewport, layout});
}
