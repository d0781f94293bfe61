#include "render/art/facets.h"

#define TOWARD_LIGHT (-0.66 * G_PI)

/* A shorter edge carries one facet, and a longer one three. */
#define SHORT_EDGE 0.2

typedef struct {
  const MwTint *tint;
  double fire;
} Material;

void mw_path_cut(cairo_t *cr, const MwCut *cut) {
  mw_path_polygon(cr, &cut->girdle, cut->rounding);
}

static MwPolygon table_of(const MwCut *cut) {
  return mw_polygon_scaled(&cut->girdle, cut->center, cut->table);
}

static double light_on(double facing, double fire) {
  double direct = cos(facing - TOWARD_LIGHT);
  double refracted = pow(MAX(0, cos(facing - TOWARD_LIGHT - 0.88 * G_PI)), 12);
  return 0.9 * direct - 0.04 + fire * 1.1 * refracted;
}

static void draw_facet(cairo_t *cr, const MwPolygon *facet, double facing, double lift,
                       Material material) {
  double light = light_on(facing, material.fire) + lift;
  double sheen = mw_lerp(0.06, 0.2, material.fire);
  MwPoint middle = mw_between(facet->corners[0], facet->corners[2], 0.5);
  mw_path_polygon(cr, facet, 0);
  mw_fill_linear(cr, mw_polar(middle, TOWARD_LIGHT, 0.1), mw_polar(middle, TOWARD_LIGHT, -0.1),
                 mw_shade(material.tint, light + sheen), mw_shade(material.tint, light - sheen));
  mw_stroke(cr, mw_fade(mw_shade(material.tint, light + 0.5), 0.5), 0.006);
}

/* The slope between one edge of the girdle and the table. */
static void draw_slope(cairo_t *cr, const MwCut *cut, int edge, Material material) {
  MwPoint a = mw_corner(&cut->girdle, edge), b = mw_corner(&cut->girdle, edge + 1);
  MwPoint top_a = mw_between(cut->center, a, cut->table);
  MwPoint top_b = mw_between(cut->center, b, cut->table);
  MwPoint middle = mw_between(a, b, 0.5);
  double facing = mw_direction(a, b) - G_PI_2;
  if (mw_distance(a, b) < SHORT_EDGE) {
    draw_facet(cr, &(MwPolygon){4, {a, b, top_b, top_a}}, facing, 0, material);
    return;
  }
  draw_facet(cr, &(MwPolygon){3, {a, middle, top_a}}, facing - 0.38, -0.14, material);
  draw_facet(cr, &(MwPolygon){3, {middle, b, top_b}}, facing + 0.38, -0.14, material);
  draw_facet(cr, &(MwPolygon){3, {top_a, middle, top_b}}, facing, 0.3 * material.fire, material);
}

/* Through the table of a clear stone one sees its back, lit from the other side. */
static void draw_table(cairo_t *cr, const MwCut *cut, Material material) {
  MwPolygon table = table_of(cut);
  mw_path_polygon(cr, &table, 0);
  mw_fill_linear(cr, mw_polar(cut->center, TOWARD_LIGHT, 0.2),
                 mw_polar(cut->center, TOWARD_LIGHT, -0.22),
                 mw_shade(material.tint, mw_lerp(0.35, -0.3, material.fire)),
                 mw_shade(material.tint, mw_lerp(0, 0.6, material.fire)));
  for (int i = 0; i < table.n; i += 2) {
    mw_path_wedge(cr, &table, cut->center, i);
    mw_fill(cr, mw_fade(material.tint->light, 0.16 * material.fire));
  }
  mw_path_polygon(cr, &table, 0);
  mw_stroke(cr, mw_fade(material.tint->light, mw_lerp(0.25, 0.75, material.fire)), 0.012);
}

void mw_draw_cut(cairo_t *cr, const MwCut *cut, const MwTint *tint, double fire) {
  Material material = {tint, fire};
  mw_path_cut(cr, cut);
  mw_drop_shadow(cr, mw_lerp(0.35, 0.55, fire));
  mw_stroke(cr, mw_edge_ink(tint), 0.04);
  mw_fill(cr, tint->base);
  cairo_save(cr);
  cairo_clip(cr);
  for (int edge = 0; edge < cut->girdle.n; edge++)
    draw_slope(cr, cut, edge, material);
  draw_table(cr, cut, material);
  mw_path_cut(cr, cut);
  mw_stroke(cr, mw_fade(tint->light, 0.3), 0.022);
  cairo_restore(cr);
}

static MwPoint corner_nearest_light(const MwPolygon *polygon) {
  MwPoint light = mw_polar(MW_ORIGIN, TOWARD_LIGHT - 0.2, 0.4);
  MwPoint nearest = polygon->corners[0];
  for (int i = 1; i < polygon->n; i++)
    if (mw_distance(polygon->corners[i], light) < mw_distance(nearest, light))
      nearest = polygon->corners[i];
  return nearest;
}

void mw_draw_polish(cairo_t *cr, const MwCut *cut) {
  MwPolygon table = table_of(cut);
  cairo_save(cr);
  mw_path_polygon(cr, &table, 0);
  cairo_clip(cr);
  mw_path_circle(cr, mw_polar(cut->center, TOWARD_LIGHT, 0.52), 0.5);
  mw_fill_linear(cr, mw_polar(cut->center, TOWARD_LIGHT, 0.25), cut->center,
                 mw_fade(MW_INK_WHITE, 0.6), mw_fade(MW_INK_WHITE, 0.1));
  cairo_restore(cr);

  MwPoint glint = corner_nearest_light(&table);
  mw_draw_glow(cr, glint, 0.09, mw_fade(MW_INK_WHITE, 0.7));
  mw_draw_sparkle(cr, glint, 0.095, MW_INK_WHITE);
}
