/* The props that were built. Their windows are lit at night. */
#include "render/art/scheme.h"
#include "render/map/props.h"

#define PLASTER 0xfff4dcff
#define TIMBER 0x96602fff
#define TILES 0xe8503cff

static void draw_part(const MwVista *vista, MwPolygon shape, MwInk ink) {
  mw_path_polygon(vista->cr, &shape, 2.5);
  mw_fill_lit(vista->cr, mw_mix(mw_vista_light(vista, ink), ink, 0.15));
}

static void draw_wall(const MwVista *vista, MwPoint foot, double width, double height, MwInk ink) {
  double left = foot.x - width / 2, right = left + width, top = foot.y - height;
  draw_part(vista, (MwPolygon){4, {{left, top}, {right, top}, {right, foot.y}, {left, foot.y}}},
            ink);
}

static void draw_roof(const MwVista *vista, MwPoint foot, double width, double height, MwInk ink) {
  MwPoint left = {foot.x - width / 2, foot.y}, right = {foot.x + width / 2, foot.y};
  draw_part(vista, (MwPolygon){3, {{foot.x, foot.y - height}, right, left}}, ink);
}

static void path_arch(cairo_t *cr, MwPoint foot, double width, double height) {
  cairo_new_path(cr);
  cairo_arc(cr, foot.x, foot.y - height + width / 2, width / 2, G_PI, 0);
  cairo_line_to(cr, foot.x + width / 2, foot.y);
  cairo_line_to(cr, foot.x - width / 2, foot.y);
  cairo_close_path(cr);
}

static void draw_window(const MwVista *vista, MwPoint foot) {
  gboolean dark = vista->landscape->dark;
  if (dark)
    mw_draw_glow(vista->cr, (MwPoint){foot.x, foot.y - 7}, 22, 0xffc85070);
  path_arch(vista->cr, foot, 10, 14);
  mw_fill_lit(vista->cr, dark ? 0xffd868ff : 0x5c9ce0ff);
}

static void draw_door(const MwVista *vista, double width, double height) {
  path_arch(vista->cr, MW_ORIGIN, width, height);
  mw_fill_lit(vista->cr, mw_vista_light(vista, TIMBER));
}

void mw_draw_cottage(const MwVista *vista, double x, double variety) {
  mw_draw_ground_shadow(vista->cr, 112);
  draw_wall(vista, (MwPoint){22, -58}, 11, 28, 0xb4a8a0ff);
  draw_wall(vista, MW_ORIGIN, 76, 44, PLASTER);
  draw_part(vista, (MwPolygon){4, {{-28, -76}, {28, -76}, {48, -40}, {-48, -40}}},
            variety < 0.5 ? TILES : 0x4c7ce0ff);
  draw_door(vista, 18, 28);
  draw_window(vista, (MwPoint){-24, -14});
  draw_window(vista, (MwPoint){24, -14});
}

void mw_draw_windmill(const MwVista *vista, double x, double variety) {
  cairo_t *cr = vista->cr;
  mw_draw_ground_shadow(cr, 80);
  draw_part(vista, (MwPolygon){4, {{-15, -68}, {15, -68}, {26, 0}, {-26, 0}}}, PLASTER);
  draw_roof(vista, (MwPoint){0, -66}, 44, 26, TILES);
  draw_door(vista, 15, 22);
  cairo_save(cr);
  cairo_translate(cr, 0, -68);
  cairo_rotate(cr, 0.4 + variety * 0.7);
  for (int sail = 0; sail < 4; sail++) {
    draw_wall(vista, (MwPoint){7, -12}, 13, 36, MW_INK_WHITE);
    draw_wall(vista, MW_ORIGIN, 2.5, 50, TIMBER);
    cairo_rotate(cr, G_PI_2);
  }
  mw_draw_bead(cr, MW_ORIGIN, 4, &mw_wood);
  cairo_restore(cr);
}

static void draw_tower(const MwVista *vista, MwPoint foot, double width, double height) {
  MwPoint eaves = {foot.x, foot.y - height};
  double tip = eaves.y - width * 1.2;
  draw_wall(vista, (MwPoint){foot.x, tip + 6}, 1, 24, TIMBER);
  draw_part(vista, (MwPolygon){3, {{foot.x, tip - 19}, {foot.x + 22, tip - 12}, {foot.x, tip - 6}}},
            mw_gold.base);
  draw_wall(vista, foot, width, height, 0xf4eefcff);
  draw_roof(vista, eaves, width + 14, width * 1.2, 0xa850e8ff);
  draw_window(vista, (MwPoint){foot.x, eaves.y + 26});
}

static void draw_firework(cairo_t *cr, MwPoint center, double radius, MwInk ink) {
  enum { SPARKS = 12 };
  mw_draw_glow(cr, center, radius * 1.3, mw_fade(MW_INK_WHITE, 0.45));
  cairo_new_path(cr);
  for (int spark = 0; spark < SPARKS; spark++) {
    double angle = 2 * G_PI * spark / SPARKS, reach = spark % 2 ? radius * 0.75 : radius;
    MwPoint from = mw_polar(center, angle, 0.4 * reach), to = mw_polar(center, angle, reach);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
  }
  mw_stroke(cr, MW_INK_WHITE, 6);
  mw_stroke(cr, ink, 3.5);
  cairo_new_path(cr);
}

/* It celebrates once the player has reached it. */
void mw_draw_castle(const MwVista *vista, double x, double variety) {
  const MwInk stone = 0xe0d8f0ff;
  if (vista->landscape->reached == vista->landscape->n_levels) {
    draw_firework(vista->cr, (MwPoint){-72, -186}, 34, 0xff4f7bff);
    draw_firework(vista->cr, (MwPoint){6, -228}, 42, 0xffb81fff);
    draw_firework(vista->cr, (MwPoint){80, -176}, 30, 0x2fa8f0ff);
  }
  mw_draw_ground_shadow(vista->cr, 180);
  draw_tower(vista, (MwPoint){0, -40}, 38, 66);
  for (int merlon = -1; merlon <= 1; merlon++)
    draw_wall(vista, (MwPoint){merlon * 23, -52}, 13, 13, stone);
  draw_wall(vista, MW_ORIGIN, 96, 56, stone);
  draw_tower(vista, (MwPoint){-54, 3}, 30, 78);
  draw_tower(vista, (MwPoint){54, 3}, 30, 78);
  draw_door(vista, 32, 40);
}
