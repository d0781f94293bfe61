#include "render/map/vista.h"

enum {
  LAND_WIDTH = 8 * MW_TRAIL_STEP,
  BORDER_WIDTH = 2 * MW_TRAIL_STEP,
  GRADIENT_SPACING = MW_TRAIL_STEP / 2,   /* every border begins and ends on a multiple of it */
  FIRST_LAND_LEFT = 3 * GRADIENT_SPACING, /* which puts each border between two levels */
};

/* One for each chapter of the starter pack, in its order. */
static const MwLand lands[] = {
    /* candy floss */
    {1,
     MW_FLORA_LEAFY,
     {0x9c9cf4, 0xffe6f4, 0xb48ce0, 0x7cc4b0, 0xb4ecb0, 0x5cc096, 0xff8fc4, 0xffe066, 0x62c8f4,
      0xfff0dc}},
    /* snow */
    {1,
     MW_FLORA_FIRS,
     {0x6f9fe8, 0xeef4ff, 0x7f94d4, 0xa9c4ee, 0xf6faff, 0xbcd4f4, 0x24917f, 0x8fd4ff, 0x86d6f6,
      0xdcc8b0}},
    /* orchards */
    {0.8,
     MW_FLORA_FRUIT,
     {0x6cb4f0, 0xf4f8dc, 0x8c9cd4, 0x6cac58, 0xc4dc68, 0x78ac40, 0x2c9440, 0xe8303c, 0x44b0d8,
      0xfbe6b0}},
    /* a beach, whose hills are the waves */
    {0,
     MW_FLORA_PALMS,
     {0x4cbce8, 0xe4f8ff, 0x7fb4d0, 0x0c9ce0, 0xfceab0, 0xecc47c, 0x30a858, 0xff7c6c, 0x28c8d0,
      0xfffaec}},
    /* wheat fields in autumn */
    {0.7,
     MW_FLORA_LEAFY,
     {0x7fb0ee, 0xffecd0, 0xb08ac4, 0xd98a4a, 0xf0d068, 0xc99a3a, 0xee6a26, 0xd8343c, 0x44b0d8,
      0xfff0cc}},
    /* slate and copper */
    {1,
     MW_FLORA_LEAFY,
     {0x78a4cc, 0xf0e8dc, 0x74809c, 0x9c8478, 0xc4c4bc, 0x8890a0, 0x3c9c8c, 0xf09838, 0x4ca8c8,
      0xf4dcb4}},
    /* meadows */
    {0.8,
     MW_FLORA_LEAFY,
     {0x58b2f5, 0xdcf4ff, 0x7f9be0, 0x4fb784, 0xa4de62, 0x4cad4c, 0x35a847, 0xff6f91, 0x3dbcf0,
      0xfbe6b0}},
    /* under the stars */
    {1,
     MW_FLORA_LEAFY,
     {0x181850, 0x8468c4, 0x4c4898, 0x5450a4, 0x8884cc, 0x504c9c, 0x5c64d0, 0xffe066, 0x58a0f0,
      0xe8e0f8},
     .is_starlit = TRUE},
};

/* How far x is from the left of the first land, which also covers all that lies before it. */
static double inland(double x) {
  return fmax(x - FIRST_LAND_LEFT, 0);
}

const MwLand *mw_land_at(double x) {
  return &lands[(size_t)(inland(x) / LAND_WIDTH) % G_N_ELEMENTS(lands)];
}

gboolean mw_vista_has_night_sky(const MwVista *vista, double x) {
  return vista->landscape->dark || mw_land_at(x)->is_starlit;
}

/* Moonlight takes the most from red, and the least from blue. */
MwInk mw_vista_light(const MwVista *vista, MwInk ink) {
  if (!vista->landscape->dark)
    return ink;
  MwInk red = (ink >> 24) * 25 / 100 + 8, green = (ink >> 16 & 0xff) * 36 / 100 + 12,
        blue = (ink >> 8 & 0xff) * 36 / 100 + 72;
  return red << 24 | green << 16 | blue << 8 | (ink & 0xff);
}

MwInk mw_vista_pure_ink(const MwVista *vista, MwLandInk ink, double x) {
  MwInk by_day = mw_land_at(x)->rgb[ink] << 8 | 0xff;
  if (!vista->landscape->dark)
    return by_day;
  if (ink == MW_LAND_SKY)
    return mw_mix(0x0a0c28ff, by_day, 0.04);
  if (ink == MW_LAND_HAZE)
    return mw_mix(0x453a8cff, by_day, 0.1);
  /* These keep some of their color, or every land would be the same gray. */
  double kept = ink == MW_LAND_ROAD ? 0.4 : ink == MW_LAND_LEAF || ink == MW_LAND_BLOOM ? 0.22 : 0;
  return mw_mix(mw_vista_light(vista, by_day), by_day, kept);
}

MwInk mw_vista_ink(const MwVista *vista, MwLandInk ink, double x) {
  double ahead = x + BORDER_WIDTH / 2.0;
  return mw_mix(mw_vista_pure_ink(vista, ink, ahead - BORDER_WIDTH),
                mw_vista_pure_ink(vista, ink, ahead),
                fmod(inland(ahead), LAND_WIDTH) / BORDER_WIDTH);
}

void mw_vista_set_source(const MwVista *vista, MwLandInk ink, MwLandInk other, double share) {
  const double spacing = GRADIENT_SPACING;
  MwStretch stops = mw_vista_columns(vista, spacing, spacing);
  cairo_pattern_t *gradient = cairo_pattern_create_linear(stops.first * spacing - vista->left, 0,
                                                          stops.last * spacing - vista->left, 0);
  for (int i = stops.first; i <= stops.last; i++) {
    MwInk mixed = mw_mix(mw_vista_ink(vista, ink, i * spacing),
                         mw_vista_ink(vista, other, i * spacing), share);
    cairo_pattern_add_color_stop_rgb(
        gradient, (double)(i - stops.first) / (stops.last - stops.first), (mixed >> 24) / 255.0,
        (mixed >> 16 & 0xff) / 255.0, (mixed >> 8 & 0xff) / 255.0);
  }
  cairo_set_source(vista->cr, gradient);
  cairo_pattern_destroy(gradient);
}

void mw_vista_enter(const MwVista *vista, MwPoint place, double scale) {
  cairo_save(vista->cr);
  cairo_translate(vista->cr, place.x - vista->left, place.y);
  cairo_scale(vista->cr, scale, scale);
}

MwStretch mw_vista_columns(const MwVista *vista, double spacing, double reach) {
  return (MwStretch){(int)floor((vista->left - reach) / spacing),
                     (int)floor((vista->right + reach) / spacing)};
}

double mw_vista_chance(int column, int purpose) {
  guint32 bits = (guint32)column * 0x9e3779b1U + (guint32)purpose * 0x85ebca77U + 0x165667b1U;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
  bits = (bits ^ bits >> 12) * 0x297a2d39U;
  return (bits ^ bits >> 15) / 4294967296.0;
}
