/* What lies under the pieces, and the dab of it that shows when something hides the rest. */
#include "render/art/badges.h"
#include "render/art/sprites.h"
#include "render/art/text.h"

/* One layer is a pale film, and more are a deep slab in a bright frame. */
void mw_draw_jelly(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const MwTint *tint = &look->tint;
  bool thick = look->layers > 1;
  mw_path_tile(cr, 0.95, 0.15);
  if (thick)
    mw_fill_down(cr, -0.5, 0.5, mw_shade(tint, -0.25), mw_shade(tint, -0.7));
  else
    mw_fill_down(cr, -0.5, 0.5, mw_fade(mw_shade(tint, 0.85), 0.88),
                 mw_fade(mw_shade(tint, 0.45), 0.85));
  mw_stroke(cr, mw_shade(tint, thick ? -0.6 : 0.55), 0.02);
  if (thick) {
    mw_path_tile(cr, 0.89, 0.125);
    mw_stroke(cr, mw_shade(tint, 0.55), 0.04);
  }
  mw_path_box(cr, (MwPoint){0, -0.24}, 0.82, 0.36, 0.1);
  mw_fill_down(cr, -0.42, -0.08, mw_fade(MW_INK_WHITE, 0.35), mw_fade(MW_INK_WHITE, 0));
  mw_path_oval(cr, (MwPoint){-0.35, -0.36}, 0.13, 0.06, -G_PI_4);
  mw_fill(cr, mw_fade(MW_INK_WHITE, 0.85));
  mw_path_circle(cr, (MwPoint){0.36, 0.36}, 0.026);
  mw_fill(cr, mw_fade(MW_INK_WHITE, 0.5));
}

/* Pips, or an own thing's emblem and number, on a lozenge in the lower left corner. Its weakness
 * follows. */
void mw_draw_jelly_dab(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const MwTint *tint = &look->tint;
  const MwTint pearl = {mw_edge_ink(tint), mw_shade(tint, 1.5), MW_INK_WHITE};
  bool has_marks = mw_look_has_marks(look);
  bool has_number = has_marks && look->max_layers > 1;
  int slots = has_marks ? MAX(1, has_number + (look->emblem != MW_EMBLEM_NONE)) : look->layers;
  double pitch = has_marks ? 0.23 : 0.17, width = 0.1 + pitch * slots, height = 0.08 + pitch;
  MwPoint center = {width / 2 - 0.47, 0.47 - height / 2};
  mw_path_box(cr, center, width, height, 0.12);
  mw_stroke(cr, mw_edge_ink(tint), 0.06);
  mw_stroke(cr, tint->light, 0.032);
  mw_fill_down(cr, 0.2, 0.5, mw_shade(tint, has_marks ? -0.4 : 0.1), mw_shade(tint, -0.75));
  if (!has_marks)
    mw_draw_pips(cr, look->layers, center, 0.058, &pearl);
  double spread = (slots - 1) * pitch / 2;
  mw_draw_emblem(cr, look->emblem, (MwPoint){center.x + spread, center.y}, 0.22, tint);
  if (has_number)
    mw_draw_number(cr, look->layers, (MwPoint){center.x - spread, center.y}, 0.2, 0.23,
                   MW_INK_WHITE);
  if (mw_look_has_weakness(look))
    mw_draw_weakness(cr, look->hurt_by, (MwPoint){center.x + width / 2 + 0.11, center.y}, 0.15,
                     tint);
}

/* A splash with eight lobes. `squareness` from 0 to 1 pushes four of them out into the corners. */
static void draw_splash(cairo_t *cr, MwPoint center, double radius, double squareness,
                        const MwTint *tint) {
  MwPolygon splash = mw_star_polygon(center, 8, radius * 1.1, radius * (0.76 + 0.1 * squareness));
  for (int i = 2; i < splash.n; i += 4)
    splash.corners[i] = mw_between(center, splash.corners[i], 1 + 0.36 * squareness);
  mw_path_polygon(cr, &splash, 1);
  mw_stroke(cr, tint->deep, 0.056);
  mw_fill_radial(cr, center, radius * 1.4, mw_shade(tint, -0.45), mw_shade(tint, 0.45));
  mw_stroke(cr, mw_shade(tint, 1.25), 0.03);
}

static void draw_seed(cairo_t *cr, MwPoint at, double angle) {
  mw_path_oval(cr, at, 0.075, 0.042, angle);
  mw_fill(cr, mw_gold.light);
}

void mw_draw_jam(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  draw_splash(cr, MW_ORIGIN, 0.455, 1, &look->tint);
  for (int i = 0; i < 4; i++) {
    double angle = G_PI_4 + i * G_PI_2;
    draw_seed(cr, mw_polar(MW_ORIGIN, angle, 0.51), angle);
    draw_seed(cr, mw_polar(MW_ORIGIN, angle + 0.7, 0.33), angle + 1);
    draw_seed(cr, mw_polar(MW_ORIGIN, angle + 0.2, 0.14 + 0.06 * (i % 2)), angle - 0.5);
  }
  mw_draw_gleam(cr, (MwPoint){-0.25, -0.24}, 0.17, 0.6);
}

/* In the lower right corner. */
void mw_draw_jam_dab(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const MwPoint center = {0.305, 0.305};
  draw_splash(cr, center, 0.17, 0, &look->tint);
  for (int i = 0; i < 3; i++) {
    double angle = 0.5 + i * 2 * G_PI / 3;
    draw_seed(cr, mw_polar(center, angle, 0.07), angle);
  }
}

static const MwTint enamel = {0x04303aff, 0x0f7d80ff, 0x7fe3d0ff};

/* Dark and light, so that it shows on jelly of any tint. */
void mw_draw_treasure_outline(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  mw_path_box(cr, MW_ORIGIN, look->cols - 0.13, look->rows - 0.13, 0.14);
  mw_stroke(cr, enamel.deep, 0.11);
  mw_stroke(cr, enamel.light, 0.05);
  cairo_new_path(cr);
}

static void draw_strap(cairo_t *cr, MwPoint center, double width, double height) {
  mw_path_box(cr, center, width, height, 0);
  mw_emboss(cr, &mw_gold, 0.3);
}

static void draw_clasp(cairo_t *cr, MwPoint center, double size) {
  static const MwPolygon shield = {5, {{-.45, -.5}, {.45, -.5}, {.45, .2}, {0, .6}, {-.45, .2}}};
  cairo_translate(cr, center.x, center.y);
  MwPolygon plate = mw_polygon_scaled(&shield, MW_ORIGIN, size);
  mw_path_polygon(cr, &plate, 0.12 * size);
  mw_drop_shadow(cr, 0.4);
  mw_emboss(cr, &mw_gold, 0.5);
  mw_draw_bead(cr, MW_ORIGIN, size * 0.22, &mw_cherry);
}

/* A chest of any size. Its gold runs along the edges of cells, where pieces leave it in sight. */
void mw_draw_treasure(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const double frame = MIN(look->rows, look->cols) > 1 ? 0.15 : 0.11;
  double width = look->cols - 0.08, height = look->rows - 0.08, top = -height / 2;
  double seam = look->rows > 1 ? floor(look->rows / 2.0) - look->rows / 2.0 : -0.07;
  mw_path_box(cr, MW_ORIGIN, width, height, 0.16);
  mw_emboss(cr, &mw_gold, 0.35);
  mw_path_box(cr, MW_ORIGIN, width - 2 * frame, height - 2 * frame, 0.07);
  mw_stroke(cr, mw_edge_ink(&mw_gold), 0.036);
  mw_fill_down(cr, top, -top, mw_shade(&enamel, 0.35), mw_shade(&enamel, -0.5));
  cairo_save(cr);
  cairo_clip(cr);
  for (int i = 1; i < 4 * look->rows; i++) {
    mw_path_box(cr, (MwPoint){0, i / 4.0 - look->rows / 2.0}, width, 0.016, 0);
    mw_fill(cr, mw_fade(enamel.deep, 0.55));
  }
  for (int col = 1; col < look->cols; col++)
    draw_strap(cr, (MwPoint){col - look->cols / 2.0, 0}, frame, height);
  draw_strap(cr, (MwPoint){0, seam}, width, frame);
  cairo_restore(cr);
  for (int col = 0; col <= look->cols; col++)
    for (int end = -1; end <= 1; end += 2) {
      double reach = width / 2 - frame * 0.7, x = CLAMP(col - look->cols / 2.0, -reach, reach);
      mw_draw_bead(cr, (MwPoint){x, end * (top + frame * 0.7)}, frame * 0.3, &mw_gold);
    }
  draw_clasp(cr, (MwPoint){0, seam + 0.04}, MIN(look->rows, look->cols) > 1 ? 0.5 : 0.32);
}
