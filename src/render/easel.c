#include "render/easel.h"

MwPoint mw_easel_to_pixels(const MwEasel *easel, MwPoint point) {
  const MwViewport *viewport = easel->viewport;
  return (MwPoint){viewport->x + point.x * viewport->cell_size,
                   viewport->y + point.y * viewport->cell_size};
}

void mw_easel_clip(const MwEasel *easel, MwMask cells) {
  MW_FOR_EACH_CELL(cell, cells) {
    MwPoint corner = mw_easel_to_pixels(easel, (MwPoint){mw_col(cell), mw_row(cell)});
    cairo_rectangle(easel->cr, corner.x, corner.y, easel->viewport->cell_size,
                    easel->viewport->cell_size);
  }
  cairo_clip(easel->cr);
}

void mw_easel_press(const MwEasel *easel, MwStampShelf shelf, const MwStamp *stamp, MwPose pose) {
  mw_stamp_cache_press(easel->painter->shelves[shelf], easel->cr, stamp,
                       mw_easel_to_pixels(easel, pose.at), pose.scale, pose.opacity);
}

typedef struct {
  const MwCutout *cutout;
  MwPoint center, moved;
} Cutting;

static void stamp_cutout(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const Cutting *cutting = subject;
  MwPoint moved = cutting->moved;
  cairo_translate(cr, cutting->center.x + moved.x, cutting->center.y + moved.y);
  mw_cutout_draw(cr, cutting->cutout);
  double distance = hypot(moved.x, moved.y);
  if (distance == 0)
    return;
  cairo_translate(cr, -moved.x / distance, -moved.y / distance);
  mw_cutout_draw(cr, cutting->cutout);
}

/* It differs from whole cells by the same on both sides, so that it is centered to the pixel. */
static int stamp_side(double cells, int unit) {
  int whole = MAX(1, (int)lround(cells)) * unit;
  return whole + 2 * (int)ceil((cells * unit - whole) / 2);
}

bool mw_easel_press_moved_cutout(const MwEasel *easel, const MwCutout *cutout, MwPose pose,
                                 MwPoint moved) {
  if (!cutout)
    return false;
  MwPoint size = mw_cutout_size(cutout);
  int unit = easel->viewport->cell_size;
  int width = stamp_side(size.x, unit), height = stamp_side(size.y, unit);
  /* Between two pixels, the join of its two parts would show. */
  moved = (MwPoint){round(moved.x * unit) / unit, round(moved.y * unit) / unit};
  Cutting cutting = {cutout, {width / 2.0 / unit, height / 2.0 / unit}, moved};
  MwStamp stamp = {stamp_cutout, &cutting, sizeof cutting, width, height, unit};
  mw_easel_press(easel, MW_SHELF_SPRITES, &stamp, pose);
  return true;
}

bool mw_easel_press_cutout(const MwEasel *easel, const MwCutout *cutout, MwPose pose) {
  return mw_easel_press_moved_cutout(easel, cutout, pose, MW_ORIGIN);
}

static void stamp_look(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const MwLook *look = subject;
  cairo_translate(cr, look->cols / 2.0, look->rows / 2.0);
  mw_draw_look(cr, look, scheme);
}

void mw_easel_draw_look(const MwEasel *easel, const MwLook *look, MwPose pose) {
  if (mw_easel_press_cutout(easel, mw_theme_find_look(easel->painter->theme, look), pose))
    return;
  int unit = easel->viewport->cell_size;
  MwStamp stamp = {stamp_look, look, sizeof *look, look->cols * unit, look->rows * unit, unit};
  mw_easel_press(easel, MW_SHELF_SPRITES, &stamp, pose);
}

void mw_easel_draw_item(const MwEasel *easel, MwItem item, MwPose pose) {
  MwLook look = mw_look(easel->layout->things, item);
  mw_easel_draw_look(easel, &look, pose);
}

static void draw_sized(const MwEasel *easel, MwItem item, int rows, int cols, MwPose pose) {
  MwLook look = mw_look(easel->layout->things, item);
  look.rows = rows;
  look.cols = cols;
  mw_easel_draw_look(easel, &look, pose);
}

void mw_easel_draw_leftover(const MwEasel *easel, MwItem item, MwPose pose) {
  draw_sized(easel, item, 1, 1, pose);
}

void mw_easel_draw_treasure(const MwEasel *easel, int rows, int cols, MwPose pose) {
  draw_sized(easel, mw_item(MW_TREASURE), rows, cols, pose);
}
