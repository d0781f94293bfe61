#include "render/painter.h"

#include "render/art/board.h"
#include "render/art/effects.h"
#include "render/art/lettering.h"
#include "render/art/marks.h"
#include "render/art/sprites.h"
#include "render/stamps.h"

/* Large stamps have shelves of their own, so that resizing a window does not evict the sprites. */
typedef enum { SPRITES, LABELS, BOARDS, BACKDROPS, N_SHELVES } Shelf;

static const gsize shelf_megabytes[N_SHELVES] = {[SPRITES] = 32, [LABELS] = 8, [BOARDS] = 12};

struct MwPainter {
  const MwScheme *scheme;
  int scale;
  MwStampCache *shelves[N_SHELVES];
};

static void clear_shelves(MwPainter *painter) {
  for (Shelf shelf = 0; shelf < N_SHELVES; shelf++)
    g_clear_pointer(&painter->shelves[shelf], mw_stamp_cache_free);
}

MwPainter *mw_painter_new(void) {
  MwPainter *painter = g_new0(MwPainter, 1);
  mw_painter_set_style(painter, FALSE, 1);
  return painter;
}

void mw_painter_free(MwPainter *painter) {
  clear_shelves(painter);
  g_free(painter);
}

void mw_painter_set_style(MwPainter *painter, gboolean dark, int scale) {
  if (painter->scheme == mw_scheme(dark) && painter->scale == scale)
    return;
  painter->scheme = mw_scheme(dark);
  painter->scale = scale;
  clear_shelves(painter);
  for (Shelf shelf = 0; shelf < N_SHELVES; shelf++)
    painter->shelves[shelf] =
        mw_stamp_cache_new(painter->scheme, scale, shelf_megabytes[shelf] << 20);
}

static MwPoint to_pixels(const MwViewport *viewport, MwPoint point) {
  return (MwPoint){viewport->x + point.x * viewport->cell_size,
                   viewport->y + point.y * viewport->cell_size};
}

static void begin_in_cells(cairo_t *cr, const MwViewport *viewport) {
  cairo_save(cr);
  cairo_translate(cr, viewport->x, viewport->y);
  cairo_scale(cr, viewport->cell_size, viewport->cell_size);
}

static void end_in_cells(cairo_t *cr) {
  cairo_new_path(cr);
  cairo_restore(cr);
}

static void stamp_backdrop(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const MwPoint *size = subject;
  mw_draw_backdrop(cr, size->x, size->y, scheme);
}

void mw_painter_draw_backdrop(MwPainter *painter, cairo_t *cr, int width, int height) {
  MwPoint size = {width, height};
  MwStamp stamp = {stamp_backdrop, &size, sizeof size, width, height, 1};
  mw_stamp_cache_press(painter->shelves[BACKDROPS], cr, &stamp, mw_between(MW_ORIGIN, size, 0.5), 1,
                       1);
}

typedef struct {
  MwMask places;
  double margin; /* in cells, and a whole number of pixels */
} Base;

static void stamp_base(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const Base *base = subject;
  cairo_translate(cr, base->margin, base->margin);
  mw_draw_board(cr, base->places, scheme);
}

static void draw_base(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                      const MwLayout *layout) {
  int unit = viewport->cell_size, margin = (int)ceil(MW_BOARD_MARGIN * unit);
  Base base = {mw_mask_minus(mw_layout_places(layout), mw_layout_holes(layout)),
               (double)margin / unit};
  MwStamp stamp = {stamp_base,
                   &base,
                   sizeof base,
                   layout->cols * unit + 2 * margin,
                   layout->rows * unit + 2 * margin,
                   unit};
  MwPoint center = to_pixels(viewport, (MwPoint){layout->cols / 2.0, layout->rows / 2.0});
  mw_stamp_cache_press(painter->shelves[BOARDS], cr, &stamp, center, 1, 1);
}

static void stamp_item(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const MwItem *item = subject;
  cairo_translate(cr, 0.5, 0.5);
  mw_sprite(item->thing)->draw(cr, *item, scheme);
}

static void draw_item(MwPainter *painter, cairo_t *cr, MwItem item, int size, MwPoint center,
                      double scale, double opacity) {
  MwStamp stamp = {stamp_item, &item, sizeof item, size, size, size};
  mw_stamp_cache_press(painter->shelves[SPRITES], cr, &stamp, center, scale, opacity);
}

void mw_painter_draw_icon(MwPainter *painter, cairo_t *cr, MwItem item, int x, int y, int size) {
  draw_item(painter, cr, item, size, (MwPoint){x + size / 2.0, y + size / 2.0}, 1, 1);
}

static void draw_layer(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                       const MwLayout *layout, MwLayer layer) {
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    MwItem item = layout->items[layer][cell];
    bool has_place = layer == MW_LAYER_CONTENT || mw_layout_is_cell(layout, cell);
    if (has_place && !mw_sprite(item.thing)->icon_only)
      draw_item(painter, cr, item, viewport->cell_size, to_pixels(viewport, mw_cell_center(cell)),
                1, 1);
  }
}

void mw_painter_draw_layout(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                            const MwLayout *layout) {
  draw_base(painter, cr, viewport, layout);
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    draw_layer(painter, cr, viewport, layout, layer);
}

static void draw_actor(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                       const MwActor *actor) {
  int size = viewport->cell_size;
  MwPoint center = to_pixels(viewport, actor->at);
  cairo_save(cr);
  if (actor->at.y - 0.5 < actor->ceiling) {
    cairo_rectangle(cr, floor(center.x) - size, viewport->y + actor->ceiling * size, 2 * size,
                    2 * size);
    cairo_clip(cr);
  }
  draw_item(painter, cr, actor->item, size, center, actor->scale, actor->opacity);
  cairo_restore(cr);
}

typedef struct {
  int64_t kind, amount;
  const MwTint *tint;
} Lettering;

static void stamp_label(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const Lettering *lettering = subject;
  MwPoint size = mw_label_size(lettering->kind);
  cairo_translate(cr, size.x / 2, size.y / 2);
  mw_draw_label(cr, lettering->kind, lettering->amount, lettering->tint);
}

static void draw_label(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                       const MwLabel *label) {
  MwPoint size = mw_label_size(label->kind);
  /* A banner shrinks to fit a narrow board. */
  int unit = (int)ceil(viewport->cell_size * MIN(1, (viewport->cols + 1) / size.x));
  Lettering lettering = {label->kind, label->amount, mw_item_tint(label->item)};
  MwStamp stamp = {
      stamp_label, &lettering, sizeof lettering, (int)ceil(size.x * unit), (int)ceil(size.y * unit),
      unit};
  mw_stamp_cache_press(painter->shelves[LABELS], cr, &stamp, to_pixels(viewport, label->at),
                       label->scale, label->opacity);
}

void mw_painter_draw_scene(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                           const MwScene *scene) {
  draw_base(painter, cr, viewport, &scene->board);
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++) {
    draw_layer(painter, cr, viewport, &scene->board, layer);
    for (int i = 0; i < scene->n_actors; i++)
      if (mw_built_ins.rows[scene->actors[i].item.thing].layer == layer)
        draw_actor(painter, cr, viewport, &scene->actors[i]);
  }

  begin_in_cells(cr, viewport);
  /* Nobody can see the edges of what moves this fast. */
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance(cr, 0.3);
  for (int i = 0; i < scene->n_effects; i++)
    mw_draw_effect(cr, &scene->effects[i]);
  for (int i = 0; i < scene->n_particles; i++)
    mw_draw_particle(cr, &scene->particles[i]);
  end_in_cells(cr);

  for (int i = 0; i < scene->n_labels; i++)
    draw_label(painter, cr, viewport, &scene->labels[i]);
}

void mw_painter_draw_mark(MwPainter *painter, cairo_t *cr, const MwViewport *viewport, MwMask cells,
                          MwMark mark) {
  begin_in_cells(cr, viewport);
  mw_draw_mark(cr, cells, mark, painter->scheme);
  end_in_cells(cr);
}
