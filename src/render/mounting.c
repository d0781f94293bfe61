#include "render/mounting.h"

MwMask mw_easel_cells_with(const MwEasel *easel, MwFixture fixture) {
  MwMask places = mw_fixtures_find(&easel->layout->fixtures, fixture);
  return mw_mask_any(places) ? mw_mask_and(places, mw_layout_cells(easel->layout)) : places;
}

typedef struct {
  MwFittingFunc *draw;
  MwFitting fitting;
  double room;
} Part;

static void stamp_part(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const Part *part = subject;
  cairo_translate(cr, part->room / 2, part->room / 2);
  part->draw(cr, &part->fitting, scheme);
}

/* A theme has one picture of a belt, which can slide only where the belt is straight. */
static MwPoint tread_shift(MwFitting fitting) {
  double moved = fitting.heading == fitting.arrival ? (double)fitting.tread / MW_TREAD_STEPS : 0;
  return mw_toward(MW_ORIGIN, fitting.heading, moved);
}

void mw_mount(const MwEasel *easel, MwFittingFunc *draw, MwFitting fitting, MwPose pose,
              double room) {
  const MwCutout *cutout = mw_theme_find_fitting(easel->painter->theme, draw, &fitting);
  if (mw_easel_press_moved_cutout(easel, cutout, pose, tread_shift(fitting)))
    return;
  int unit = easel->viewport->cell_size, side = (int)ceil(room * unit);
  Part part = {draw, fitting, (double)side / unit};
  MwStamp stamp = {stamp_part, &part, sizeof part, side, side, unit};
  mw_easel_press(easel, MW_SHELF_SPRITES, &stamp, pose);
}

void mw_mount_at(const MwEasel *easel, MwFittingFunc *draw, MwFitting fitting, MwPoint at,
                 double room) {
  mw_mount(easel, draw, fitting, mw_pose_at(at), room);
}

void mw_mount_on_edge(const MwEasel *easel, MwFittingFunc *draw, MwFitting fitting, MwCell cell,
                      MwCrossing edge) {
  mw_mount_at(easel, draw, fitting, mw_edge_middle(cell, fitting.heading, edge), MW_EDGE_ROOM);
}
