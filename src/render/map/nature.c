/* The props that grow or lie about. */
#include "render/art/scheme.h"
#include "render/map/props.h"

void mw_draw_ground_shadow(cairo_t *cr, double width) {
  mw_path_oval(cr, (MwPoint){width * 0.06, 0}, width, width * 0.26, 0);
  mw_fill(cr, mw_fade(MW_INK_SHADOW, 0.16));
}

void mw_fill_lit(cairo_t *cr, MwInk ink) {
  MwPoint from, to;
  cairo_path_extents(cr, &from.x, &from.y, &to.x, &to.y);
  mw_stroke(cr, mw_mix(ink, MW_INK_SHADOW, 0.4), 2.4);
  mw_fill_linear(cr, from, to, mw_mix(ink, 0xffffe0ff, 0.22), mw_mix(ink, MW_INK_SHADOW, 0.22));
}

/* Each is an x, a y and a radius. */
static void draw_foliage(cairo_t *cr, const double (*balls)[3], int count, MwInk leaf) {
  cairo_new_path(cr);
  for (int i = 0; i < count; i++) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, balls[i][0], balls[i][1], balls[i][2], 0, 2 * G_PI);
  }
  mw_fill_lit(cr, leaf);
  for (int i = 0; i < count; i++) {
    double radius = balls[i][2];
    mw_path_oval(cr, (MwPoint){balls[i][0] - radius * 0.25, balls[i][1] - radius * 0.42},
                 radius * 0.9, radius * 0.55, -0.5);
    mw_fill(cr, 0xffffe022);
  }
}

static MwInk leaf_ink(const MwVista *vista, double x, double variety) {
  return mw_mix(mw_vista_pure_ink(vista, MW_LAND_LEAF, x), mw_vista_light(vista, 0xffe45cff),
                variety * 0.3);
}

static void draw_leafy_tree(const MwVista *vista, double x, double variety) {
  static const double crown[][3] = {{-17, -36, 16}, {17, -36, 16}, {0, -54, 20}, {0, -33, 16}};
  static const MwPolygon trunk = {4, {{-3.5, -26}, {3.5, -26}, {5.5, 1}, {-5.5, 1}}};
  cairo_t *cr = vista->cr;
  mw_path_polygon(cr, &trunk, 2);
  mw_fill_lit(cr, mw_vista_light(vista, 0x96602fff));
  draw_foliage(cr, crown, G_N_ELEMENTS(crown), leaf_ink(vista, x, variety));
  gboolean bears = variety < 0.3 || mw_land_at(x)->flora == MW_FLORA_FRUIT;
  for (int i = 0; bears && i < 5; i++) {
    mw_path_circle(cr, mw_polar((MwPoint){0, -42}, i * 1.3, 12 + i % 2 * 7), 3);
    mw_fill(cr, mw_vista_pure_ink(vista, MW_LAND_BLOOM, x));
  }
}

static void draw_fir(const MwVista *vista, double x, double variety) {
  cairo_t *cr = vista->cr;
  mw_path_box(cr, (MwPoint){0, -6}, 8, 14, 2);
  mw_fill_lit(cr, mw_vista_light(vista, 0x7c4e2aff));
  for (int tier = 0; tier < 3; tier++) {
    double half = 29 - 6.5 * tier, foot = -10 - 18 * tier;
    MwPolygon boughs = {3, {{0, foot - 36}, {half, foot}, {-half, foot}}};
    mw_path_polygon(cr, &boughs, 5);
    mw_fill_lit(cr, leaf_ink(vista, x, variety * 0.5));
    MwPolygon snow = mw_polygon_scaled(&boughs, boughs.corners[0], tier == 2 ? 0.5 : 0.7);
    mw_path_polygon(cr, &snow, 5);
    mw_fill(cr, mw_vista_light(vista, 0xf8fcffff));
  }
}

static void draw_palm(const MwVista *vista, double x, double variety) {
  cairo_t *cr = vista->cr;
  MwPoint top = {mw_lerp(-10, 10, variety), -54};
  MwPolygon trunk = {4, {{top.x - 2.5, top.y}, {top.x + 2.5, top.y}, {5, 1}, {-5, 1}}};
  mw_path_polygon(cr, &trunk, 2);
  mw_fill_lit(cr, mw_vista_light(vista, 0xb88448ff));
  for (int frond = 0; frond < 6; frond++) {
    double side = frond % 2 ? 1 : -1, rise = 18 - 8 * (frond - frond % 2);
    MwPoint tip = {top.x + side * (34 - fabs(rise) / 2), top.y - rise};
    MwPoint middle = mw_between(top, tip, 0.5);
    cairo_new_path(cr);
    cairo_move_to(cr, top.x, top.y);
    cairo_curve_to(cr, middle.x - side * 6, middle.y - 16, tip.x, tip.y - 12, tip.x, tip.y);
    cairo_curve_to(cr, middle.x, middle.y - 2, middle.x, middle.y - 2, top.x, top.y);
    mw_fill_lit(cr, leaf_ink(vista, x, variety));
  }
}

void mw_draw_tree(const MwVista *vista, double x, double variety) {
  static MwProp *const trees[] = {[MW_FLORA_LEAFY] = draw_leafy_tree,
                                  [MW_FLORA_FRUIT] = draw_leafy_tree,
                                  [MW_FLORA_FIRS] = draw_fir,
                                  [MW_FLORA_PALMS] = draw_palm};
  mw_draw_ground_shadow(vista->cr, 52);
  trees[mw_land_at(x)->flora](vista, x, variety);
}

void mw_draw_bush(const MwVista *vista, double x, double variety) {
  static const double balls[][3] = {{-12, -7, 8}, {12, -7, 8}, {0, -11, 12}};
  mw_draw_ground_shadow(vista->cr, 46);
  draw_foliage(vista->cr, balls, G_N_ELEMENTS(balls), leaf_ink(vista, x, variety));
}

/* By night they are fireflies. */
void mw_draw_flowers(const MwVista *vista, double x, double variety) {
  cairo_t *cr = vista->cr;
  for (int i = 0; i < 3; i++) {
    MwPoint head = {(i - 1) * 13, -8 + 6 * sin(i * 2 + variety * 9)};
    if (mw_vista_has_night_sky(vista, x)) {
      mw_draw_glow(cr, head, 4 + 2 * i, 0xf4ff9070);
      mw_draw_sparkle(cr, head, 1.5 + i, 0xffffd0ff);
      continue;
    }
    MwPolygon petals = mw_star_polygon(head, 5, 7.5, 3);
    mw_path_polygon(cr, &petals, 3);
    mw_fill(cr, variety < 0.5 ? mw_vista_pure_ink(vista, MW_LAND_BLOOM, x) : MW_INK_WHITE);
    mw_path_circle(cr, head, 1.9);
    mw_fill(cr, mw_gold.base);
  }
}

void mw_draw_rocks(const MwVista *vista, double x, double variety) {
  static const MwPolygon rock = {5, {{-16, 1}, {-12, -13}, {1, -19}, {13, -11}, {16, 1}}};
  cairo_t *cr = vista->cr;
  MwInk stone =
      mw_mix(mw_vista_light(vista, 0xb4b4bcff), mw_vista_ink(vista, MW_LAND_PEAK, x), 0.3);
  MwPolygon pebble = mw_polygon_scaled(&rock, (MwPoint){variety < 0.5 ? -28 : 28, 4}, 0.5);
  mw_draw_ground_shadow(cr, 42);
  mw_path_polygon(cr, &rock, 4);
  mw_fill_lit(cr, stone);
  mw_path_polygon(cr, &pebble, 3);
  mw_fill_lit(cr, stone);
}

static void draw_crystal(cairo_t *cr, const MwTint *tint, double lean, double size) {
  static const MwPolygon whole = {5, {{-5, 0}, {-8, -28}, {0, -40}, {8, -28}, {5, 0}}};
  static const MwPolygon face = {4, {{-5, 0}, {-8, -28}, {0, -40}, {0, 0}}};
  cairo_save(cr);
  cairo_translate(cr, lean * 12, 0);
  cairo_rotate(cr, lean);
  cairo_scale(cr, size, size);
  mw_path_polygon(cr, &whole, 1);
  mw_stroke(cr, tint->deep, 2.4);
  mw_fill_down(cr, -40, 0, tint->base, mw_shade(tint, -0.5));
  mw_path_polygon(cr, &face, 1);
  mw_fill_down(cr, -40, 0, mw_shade(tint, 1.2), tint->base);
  cairo_restore(cr);
}

/* They shine by their own light. */
void mw_draw_crystals(const MwVista *vista, double x, double variety) {
  static const MwColor colors[] = {MW_PURPLE, MW_CYAN, MW_RED, MW_BLUE};
  const MwTint *tint = mw_gem_tint(colors[(int)(variety * G_N_ELEMENTS(colors))]);
  cairo_t *cr = vista->cr;
  mw_draw_ground_shadow(cr, 40);
  if (vista->landscape->dark)
    mw_draw_glow(cr, (MwPoint){0, -16}, 44, mw_fade(tint->light, 0.35));
  draw_crystal(cr, tint, -0.55, 0.65);
  draw_crystal(cr, tint, 0.5, 0.75);
  draw_crystal(cr, tint, 0, 1);
  mw_draw_sparkle(cr, (MwPoint){-4, -30}, 6, MW_INK_WHITE);
}

void mw_draw_pond(const MwVista *vista, double x, double variety) {
  enum { CORNERS = 9 };
  cairo_t *cr = vista->cr;
  MwInk water = mw_vista_ink(vista, MW_LAND_WATER, x);
  MwPolygon shore = {.n = CORNERS};
  for (int i = 0; i < CORNERS; i++) {
    MwPoint corner =
        mw_polar(MW_ORIGIN, i * 2 * G_PI / CORNERS, 1 + 0.16 * sin(i * 2.6 + variety * 9));
    shore.corners[i] = (MwPoint){corner.x * 98, corner.y * 40};
  }
  mw_path_polygon(cr, &shore, 60);
  mw_stroke(cr, mw_fade(MW_INK_SHADOW, 0.08), 20);
  mw_stroke(cr, mw_vista_light(vista, 0xf4e4b4ff), 13);
  mw_stroke(cr, mw_mix(water, MW_INK_WHITE, 0.45), 4);
  mw_fill_down(cr, -40, 40, mw_mix(water, MW_INK_SHADOW, 0.2), mw_mix(water, MW_INK_WHITE, 0.2));
  for (int i = 0; i < 5; i++) {
    mw_path_box(cr, (MwPoint){46 * sin(i * 2.4 + variety * 6), i * 10 - 20}, 20 + i % 3 * 9, 3,
                1.5);
    mw_fill(cr, mw_fade(MW_INK_WHITE, 0.42));
  }
}
