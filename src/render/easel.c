#include "render/easel.h"

MwPoint mw_easel_to_pixels(const MwEasel *easel, MwPoint point) {
  const MwViewport *viewport = easel->viewport;
  return (MwPoint){viewport->x + point.x * viewport->cell_size,
                   viewport->y + point.y * viewport->cell_size};
}

void mw_easel_begin_in_cells(const MwEasel *easel) {
  cairo_save(easel->cr);
  cairo_translate(easel->cr, easel->viewport->x, easel->viewport->y);
  cairo_scale(easel->cr, easel->viewport->cell_size, easel->viewport->cell_size);
}

void mw_easel_end_in_cells(const MwEasel *easel) {
  cairo_new_path(easel->cr);
  cairo_restore(easel->cr);
}

void mw_easel_press(const MwEasel *easel, MwShelf shelf, const MwStamp *stamp, MwPose pose) {
  mw_stamp_cache_press(easel->painter->shelves[shelf], easel->cr, stamp,
                       mw_easel_to_pixels(easel, pose.at), pose.scale, pose.opacity);
}

static void stamp_look(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const MwLook *look = subject;
  cairo_translate(cr, look->cols / 2.0, look->rows / 2.0);
  mw_draw_look(cr, look, scheme);
}

void mw_easel_draw_look(const MwEasel *easel, const MwLook *look, MwPose pose) {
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
