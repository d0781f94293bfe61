/* Draws boards and single items. The canvas, the player, thumbnails and pictures all use it. */
#pragma once

#include "engine/level.h"
#include "render/lighting.h"
#include "render/scene.h"
#include "render/theme.h"
#include "render/viewport.h"

#include <cairo.h>
#include <glib.h>

/* Keeps the sprites that it has painted, for a few recent sizes. One thread at a time. */
typedef struct MwPainter MwPainter;

MwPainter *mw_painter_new(void);
void mw_painter_free(MwPainter *painter);

/* `scale` is device pixels to a unit; 0 draws paths and no bitmaps, for SVG and PDF. A new painter
 * is light, at scale 1. */
void mw_painter_set_style(MwPainter *painter, MwLighting lighting, int scale);

/* It keeps a reference. What the theme lacks is drawn as without one. */
void mw_painter_set_theme(MwPainter *painter, const MwTheme *theme);

/* What fills the area behind a board in play. */
void mw_painter_draw_backdrop(MwPainter *painter, cairo_t *cr, int width, int height);

/* A board at rest, on whatever is behind it. A random piece is drawn as a quiet placeholder. */
void mw_painter_draw_layout(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                            const MwLayout *layout);

/* Only its rim and floor. */
void mw_painter_draw_bare_board(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                                const MwLayout *layout);

/* Only its arrows, walls, portals, spawners, scripts and exits, to bring them to the front. */
void mw_painter_draw_fixtures(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                              const MwLayout *layout);

/* A board in motion. */
void mw_painter_draw_scene(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                           const MwScene *scene);

/* One item in a square, for palettes and goals. Holes, gaps, the empty cell and treasure have icons
 * too, and a cake's shows all of it. The painter keeps nothing of the table. */
void mw_painter_draw_icon(MwPainter *painter, cairo_t *cr, const MwThings *things, MwItem item,
                          int x, int y, int size);

void mw_painter_draw_fixture_icon(MwPainter *painter, cairo_t *cr, MwFixture fixture, int x, int y,
                                  int size);

/* A star, earned or not, and the trophy that stands for a score goal. Like an icon, each fills the
 * square whose top left corner is given. */
void mw_draw_star(cairo_t *cr, double x, double y, double size, gboolean earned);
void mw_draw_trophy(cairo_t *cr, double x, double y, double size);

typedef enum {
  MW_MARK_GRID,     /* faint crosses on places that are no cells, so the editor shows its extent */
  MW_MARK_HOVER,    /* under the editor's pointer */
  MW_MARK_SELECTED, /* the piece that the player has picked up */
  MW_MARK_HINT,
  MW_MARK_FAULT, /* has an error; quiet enough to stay on the board while it is painted */
  MW_MARK_WARNING,
  MW_MARK_ERROR,
} MwMark;

/* Marks cells, over a board that is already drawn. */
void mw_painter_draw_mark(MwPainter *painter, cairo_t *cr, const MwViewport *viewport, MwMask cells,
                          MwMark mark);

/* Marks the edge between two cells that touch, as anything but MW_MARK_GRID. */
void mw_painter_draw_edge_mark(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                               MwCell a, MwCell b, MwMark mark);

/* What only a designer needs to see, over a board that is already drawn: a line between the ends of
 * each portal, where a flow turns down, where new pieces enter if not simply at the top, and how
 * each script begins. */
void mw_painter_draw_guides(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                            const MwLayout *layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwPainter, mw_painter_free)
