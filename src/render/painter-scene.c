/* A board in motion. */
#include "render/art/effects.h"
#include "render/art/lettering.h"
#include "render/easel.h"

static void draw_actor(const MwEasel *easel, const MwActor *actor) {
  int size = easel->viewport->cell_size;
  cairo_save(easel->cr);
  if (actor->at.y - 0.5 < actor->ceiling) {
    MwPoint top = mw_easel_to_pixels(easel, (MwPoint){actor->at.x, actor->ceiling});
    cairo_rectangle(easel->cr, floor(top.x) - size, top.y, 2 * size, 2 * size);
    cairo_clip(easel->cr);
  }
  mw_easel_draw_item(easel, actor->item, (MwPose){actor->at, actor->scale, actor->opacity});
  cairo_restore(easel->cr);
}

typedef struct {
  int64_t amount;
  int32_t kind;
  MwTint tint;
} Lettering;

static void stamp_label(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  const Lettering *lettering = subject;
  MwPoint size = mw_label_size(lettering->kind);
  cairo_translate(cr, size.x / 2, size.y / 2);
  mw_draw_label(cr, lettering->kind, lettering->amount, &lettering->tint);
}

static void draw_label(const MwEasel *easel, const MwLabel *label) {
  const MwViewport *viewport = easel->viewport;
  MwPoint size = mw_label_size(label->kind);
  /* A banner shrinks to fit a narrow board. */
  int unit = (int)ceil(viewport->cell_size * MIN(1, (viewport->cols + 1) / size.x));
  Lettering lettering = {label->amount, label->kind,
                         mw_item_tint(easel->layout->things, label->item)};
  MwStamp stamp = {
      stamp_label, &lettering, sizeof lettering, (int)ceil(size.x * unit), (int)ceil(size.y * unit),
      unit};
  mw_easel_press(easel, MW_SHELF_LABELS, &stamp, (MwPose){label->at, label->scale, label->opacity});
}

void mw_painter_draw_scene(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                           const MwScene *scene) {
  const MwThings *things = scene->board.things;
  MwEasel easel = {painter, cr, viewport, &scene->board};
  mw_easel_draw_base(&easel);
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++) {
    if (layer == MW_LAYER_CONTENT)
      mw_easel_draw_underlay(&easel);
    mw_easel_draw_layer(&easel, layer);
    for (int i = 0; i < scene->n_actors; i++)
      if (mw_thing(things, scene->actors[i].item.thing)->layer == layer)
        draw_actor(&easel, &scene->actors[i]);
  }
  mw_easel_draw_overlay(&easel);

  mw_easel_begin_in_cells(&easel);
  /* Nobody can see the edges of what moves this fast. */
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance(cr, 0.3);
  for (int i = 0; i < scene->n_effects; i++)
    mw_draw_effect(cr, things, &scene->effects[i]);
  for (int i = 0; i < scene->n_particles; i++)
    mw_draw_particle(cr, things, &scene->particles[i]);
  mw_easel_end_in_cells(&easel);

  for (int i = 0; i < scene->n_labels; i++)
    draw_label(&easel, &scene->labels[i]);
}
