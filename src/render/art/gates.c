/* What stands on the edge of a cell, and lets things in, out or not at all. */
#include "render/art/fittings.h"
#include "render/art/text.h"

const MwTint *mw_portal_tint(int pair) {
  static const MwColor colors[] = {MW_CYAN, MW_ORANGE, MW_PURPLE, MW_GREEN,
                                   MW_RED,  MW_BLUE,   MW_YELLOW};
  return mw_gem_tint(colors[pair % G_N_ELEMENTS(colors)]);
}

/* A, B and so on to Z, then AA: numbers would be taken for layers. */
static void draw_pair_name(cairo_t *cr, int pair, MwPoint center, MwInk ink) {
  const int letters = 26;
  char name[] = {(char)('A' + pair / letters - 1), (char)('A' + pair % letters), '\0'};
  mw_draw_text(cr, pair < letters ? name + 1 : name, center, 0.23, 0.22, ink);
}

/* Each end keeps to its own cell, which lies `inward` of the edge, since two can share an edge. */
static void draw_portal(cairo_t *cr, const MwFitting *fitting, int inward, MwInk depths,
                        MwInk ink) {
  const MwTint *tint = mw_portal_tint(fitting->number);
  MwPoint mouth = {0, inward * 0.06};
  cairo_save(cr);
  cairo_rotate(cr, mw_heading_turn(fitting->heading));
  mw_path_box(cr, (MwPoint){0, inward * 0.25}, 0.86, 0.38, 0);
  mw_fill_down(cr, mouth.y, inward * 0.44, mw_fade(tint->base, 0.6), mw_fade(tint->base, 0));
  mw_path_oval(cr, mouth, 0.88, 0.17, 0);
  mw_stroke(cr, mw_edge_ink(tint), 0.1);
  mw_stroke(cr, mw_shade(tint, 0.3), 0.064);
  mw_fill(cr, depths);
  mw_path_polygon(
      cr, &(MwPolygon){3, {{-0.09, mouth.y - 0.05}, {0.09, mouth.y - 0.05}, {0, mouth.y + 0.065}}},
      0);
  mw_fill(cr, ink);
  cairo_restore(cr);

  MwPoint tag = mw_headed(fitting->heading, MW_ORIGIN, inward * -0.32, inward * 0.12);
  mw_path_box(cr, tag, 0.29, 0.29, 0.08);
  mw_stroke(cr, mw_edge_ink(tint), 0.08);
  mw_stroke(cr, mw_shade(tint, 0.3), 0.048);
  mw_fill(cr, depths);
  draw_pair_name(cr, fitting->number, tag, ink);
}

/* Things go into the dark, and come out of the light. */
void mw_draw_portal_entry(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  draw_portal(cr, fitting, -1, MW_INK_SHADOW, MW_INK_WHITE);
}

void mw_draw_portal_exit(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  draw_portal(cr, fitting, 1, MW_INK_WHITE, MW_INK_SHADOW);
}

void mw_draw_exit(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  static const MwPolygon arrow = {
      7, {{-.05, -.05}, {.05, -.05}, {.05, .05}, {.135, .05}, {0, .21}, {-.135, .05}, {-.05, .05}}};
  const MwTint *green = mw_gem_tint(MW_GREEN);
  cairo_rotate(cr, mw_heading_turn(fitting->heading));
  mw_path_box(cr, MW_ORIGIN, 0.8, 0.09, 0.045);
  mw_emboss(cr, green, 0.3);
  mw_path_circle(cr, (MwPoint){0, 0.07}, 0.19);
  mw_stroke(cr, mw_edge_ink(green), 0.08);
  mw_stroke(cr, green->light, 0.044);
  mw_fill_down(cr, -0.12, 0.26, mw_shade(green, -0.15), mw_shade(green, -0.7));
  mw_path_polygon(cr, &arrow, 0.012);
  mw_fill(cr, MW_INK_WHITE);
}

void mw_draw_wall(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  static const MwTint sandstone = {0x5c3a22ff, 0xe6c79aff, 0xfff8e6ff};
  const int blocks = 3;
  bool upright = mw_is_sideways(fitting->heading);
  mw_path_box(cr, MW_ORIGIN, upright ? 0.14 : 1, upright ? 1 : 0.14, 0.03);
  mw_drop_shadow(cr, 0.6);
  for (int i = 0; i < blocks; i++) {
    MwPoint center = mw_headed(fitting->heading, MW_ORIGIN, (i - 1) * 0.3, 0);
    mw_path_box(cr, center, upright ? 0.13 : 0.28, upright ? 0.28 : 0.13, 0.02);
    mw_emboss(cr, &sandstone, 0.3);
  }
  for (int end = -1; end <= 1; end += 2) {
    mw_path_box(cr, mw_headed(fitting->heading, MW_ORIGIN, end * 0.5, 0), 0.17, 0.17, 0.04);
    mw_emboss(cr, &sandstone, 0.55);
  }
}

/* A hopper. The painter puts what it adds in its window. */
void mw_draw_spawner(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  static const MwPolygon spout = {4, {{-.34, .05}, {.34, .05}, {.2, .17}, {-.2, .17}}};
  const MwPoint window = {0, -MW_WINDOW_SETBACK};
  cairo_rotate(cr, mw_heading_turn(fitting->heading));
  mw_path_polygon(cr, &spout, 0.02);
  mw_emboss(cr, &mw_gold, 0.1);
  mw_path_box(cr, window, 0.92, 0.42, 0.12);
  mw_emboss(cr, &mw_steel, 0.2);
  mw_path_box(cr, window, 0.82, 0.34, 0.085);
  mw_stroke(cr, mw_steel.deep, 0.02);
  mw_fill_down(cr, -0.28, 0.08, 0xd5def5ff, 0xfafcffff);
}

/* A scroll with three entries. The editor's guides lay the real ones over them. */
void mw_draw_script(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  static const MwTint parchment = {0x7a4d1cff, 0xf5deaaff, 0xfffbeaff};
  cairo_rotate(cr, mw_heading_turn(fitting->heading));
  mw_path_box(cr, (MwPoint){0, -MW_WINDOW_SETBACK}, 0.84, 0.29, 0);
  mw_emboss(cr, &parchment, 0.4);
  for (int end = -1; end <= 1; end += 2) {
    mw_path_box(cr, (MwPoint){end * 0.43, -MW_WINDOW_SETBACK}, 0.07, 0.39, 0.035);
    mw_emboss(cr, &mw_wood, 0);
  }
  for (int i = -1; i <= 1; i++) {
    mw_path_circle(cr, (MwPoint){i * MW_WINDOW_PITCH, -MW_WINDOW_SETBACK}, 0.055);
    mw_fill(cr, parchment.deep);
  }
}

void mw_draw_more(cairo_t *cr, const MwFitting *fitting, const MwScheme *scheme) {
  g_autofree char *text = g_strdup_printf("+%d", fitting->number);
  mw_draw_text(cr, text, MW_ORIGIN, 0.25, 0.19, mw_steel.deep);
}
