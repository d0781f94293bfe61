/* A board in motion. */
#include "render/art/boosters.h"
#include "render/art/effects.h"
#include "render/art/lettering.h"
#include "render/easel.h"

static void deform(const MwEasel *easel, const MwActor *actor) {
  MwPoint center = mw_easel_to_pixels(easel, actor->at);
  cairo_translate(easel->cr, center.x, center.y);
  cairo_rotate(easel->cr, actor->angle);
  cairo_scale(easel->cr, (actor->is_mirrored ? -1 : 1) * (1 + actor->squash), 1 - actor->squash);
  cairo_translate(easel->cr, -center.x, -center.y);
}

static void stamp_hammer(cairo_t *cr, const void *subject, const MwScheme *scheme) {
  cairo_translate(cr, MW_HAMMER_REACH, MW_HAMMER_REACH);
  mw_draw_hammer(cr);
}

static void draw_hammer(const MwEasel *easel, MwPose pose) {
  int unit = easel->viewport->cell_size, side = (int)ceil(2 * MW_HAMMER_REACH * unit);
  mw_easel_press(easel, MW_SHELF_SPRITES, &(MwStamp){stamp_hammer, "", 1, side, side, unit}, pose);
}

static void draw_actor(const MwEasel *easel, const MwActor *actor) {
  MwLook look = mw_look(easel->layout->things, actor->item);
  look.rows = actor->rows;
  look.cols = actor->cols;
  cairo_save(easel->cr);
  if (actor->window != MW_NO_CELL)
    mw_easel_clip(easel, mw_mask_of(actor->window));
  if (actor->angle != 0 || actor->squash != 0 || actor->is_mirrored)
    deform(easel, actor);
  MwPose pose = {actor->at, actor->scale, actor->opacity};
  if (actor->is_hammer)
    draw_hammer(easel, pose);
  else
    mw_easel_draw_look(easel, &look, pose);
  cairo_restore(easel->cr);
}

/* Where an actor is drawn: in its item's layer, or in one above them all. */
#define ALOFT MW_N_LAYERS

static void draw_actors(const MwEasel *easel, const MwScene *scene, MwLayer layer) {
  for (const MwActor *actor = scene->actors; actor < scene->actors + scene->n_actors; actor++) {
    MwLayer own = mw_thing(scene->board.things, actor->item.thing)->layer;
    if (layer == (actor->is_aloft ? ALOFT : own))
      draw_actor(easel, actor);
  }
}

/* Nobody can see the edges of what moves this fast. */
static void begin_rough(const MwEasel *easel) {
  mw_begin_in_cells(easel->cr, easel->viewport);
  cairo_set_antialias(easel->cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance(easel->cr, 0.3);
}

static MwTint tint_of(const MwEasel *easel, MwItem item) {
  return mw_theme_get_tint(easel->painter->theme, easel->layout->things, item);
}

static void draw_effects(const MwEasel *easel, const MwScene *scene) {
  begin_rough(easel);
  for (int i = 0; i < scene->n_effects; i++) {
    MwTint tint = tint_of(easel, scene->effects[i].item);
    mw_draw_effect(easel->cr, &scene->effects[i], &tint);
  }
  mw_end_in_cells(easel->cr);
}

static void draw_particles(const MwEasel *easel, const MwScene *scene) {
  begin_rough(easel);
  for (int i = 0; i < scene->n_particles; i++) {
    MwTint tint = tint_of(easel, scene->particles[i].item);
    mw_draw_particle(easel->cr, &scene->particles[i], &tint);
  }
  mw_end_in_cells(easel->cr);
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
  Lettering lettering = {label->amount, label->kind, tint_of(easel, label->item)};
  MwStamp stamp = {
      stamp_label, &lettering, sizeof lettering, (int)ceil(size.x * unit), (int)ceil(size.y * unit),
      unit};
  mw_easel_press(easel, MW_SHELF_LABELS, &stamp, (MwPose){label->at, label->scale, label->opacity});
}

static void draw_labels(const MwEasel *easel, const MwScene *scene, bool banners) {
  for (int i = 0; i < scene->n_labels; i++)
    if ((scene->labels[i].kind != MW_LABEL_SCORE) == banners)
      draw_label(easel, &scene->labels[i]);
}

void mw_painter_draw_scene(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                           const MwScene *scene) {
  MwEasel easel = {painter, cr, viewport, &scene->board, scene->running, scene->tread};
  mw_easel_draw_base(&easel);
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++) {
    if (layer == MW_LAYER_CONTENT)
      mw_easel_draw_underlay(&easel);
    mw_easel_draw_layer(&easel, layer);
    draw_actors(&easel, scene, layer);
  }
  mw_easel_draw_overlay(&easel);

  draw_effects(&easel, scene);
  draw_actors(&easel, scene, ALOFT);
  draw_particles(&easel, scene);
  draw_labels(&easel, scene, false);
  draw_labels(&easel, scene, true);
}
