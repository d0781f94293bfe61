/* The painter at work on one board. Private to the painter's files. */
#pragma once

#include "render/art/sprites.h"
#include "render/painter.h"
#include "render/stamps.h"

/* Large stamps have shelves of their own, so that resizing a window does not evict the sprites. */
typedef enum {
  MW_SHELF_SPRITES,
  MW_SHELF_LABELS,
  MW_SHELF_BOARDS,
  MW_SHELF_BACKDROPS,
  MW_N_SHELVES,
} MwStampShelf;

struct MwPainter {
  const MwScheme *scheme;
  int scale;
  MwTheme *theme;
  MwStampCache *shelves[MW_N_SHELVES];
};

typedef struct {
  MwPainter *painter;
  cairo_t *cr;
  const MwViewport *viewport;
  const MwLayout *layout; /* what is at rest, and the table of all items */
  MwMask running;         /* the conveyor cells whose treads move */
  double tread;           /* how many cells those have moved; any whole number looks like 0 */
} MwEasel;

typedef struct {
  MwPoint at; /* the center, in cells */
  double scale, opacity;
} MwPose;

static inline MwPose mw_pose_at(MwPoint center) {
  return (MwPose){center, 1, 1};
}

static inline MwPoint mw_rectangle_center(MwCell corner, int rows, int cols) {
  return (MwPoint){mw_col(corner) + cols / 2.0, mw_row(corner) + rows / 2.0};
}

MwPoint mw_easel_to_pixels(const MwEasel *easel, MwPoint point);
void mw_easel_clip(const MwEasel *easel, MwMask cells);

/* A stamp is pressed in pixels, and so never after mw_begin_in_cells(). */
void mw_easel_press(const MwEasel *easel, MwStampShelf shelf, const MwStamp *stamp, MwPose pose);

/* False, with nothing drawn, if there is no cutout. A belt's picture is `moved` on, in cells, and
 * comes in again at the other side. */
bool mw_easel_press_cutout(const MwEasel *easel, const MwCutout *cutout, MwPose pose);
bool mw_easel_press_moved_cutout(const MwEasel *easel, const MwCutout *cutout, MwPose pose,
                                 MwPoint moved);

/* Single things. An item that is a cake is all 2x2 cells of it, and a leftover is one cell. */
void mw_easel_draw_look(const MwEasel *easel, const MwLook *look, MwPose pose);
void mw_easel_draw_item(const MwEasel *easel, MwItem item, MwPose pose);
void mw_easel_draw_leftover(const MwEasel *easel, MwItem item, MwPose pose);
void mw_easel_draw_treasure(const MwEasel *easel, int rows, int cols, MwPose pose);

/* The passes over the layout, from the bottom up: the base, the ground with its treasures, the
 * floor, the underlay, the contents, the covers, the overlay. */
void mw_easel_draw_base(const MwEasel *easel);
void mw_easel_draw_layer(const MwEasel *easel, MwLayer layer);
void mw_easel_draw_underlay(const MwEasel *easel);
void mw_easel_draw_overlay(const MwEasel *easel);

/* The fixtures' share of the underlay and of the overlay. */
void mw_easel_draw_beds(const MwEasel *easel);
void mw_easel_draw_fixtures(const MwEasel *easel);
