#include "render/map/vista.h"

enum { LAND_WIDTH = 12 * MW_TRAIL_STEP, BORDER_WIDTH = 4 * MW_TRAIL_STEP };

static const struct {
  MwFlora flora;
  guint32 rgb[MW_N_LAND_INKS];
} lands[] = {
    {MW_FLORA_LEAFY, /* meadows */
     {0x58b2f5, 0xdcf4ff, 0x7f9be0, 0x4fb784, 0xa4de62, 0x4cad4c, 0x35a847, 0xff6f91, 0x3dbcf0,
      0xfbe6b0}},
    {MW_FLORA_LEAFY, /* autumn woods */
     {0x7fb0ee, 0xffecd0, 0xb08ac4, 0xd98a4a, 0xf0d068, 0xc99a3a, 0xee6a26, 0xd8343c, 0x44b0d8,
      0xfff0cc}},
    {MW_FLORA_FIRS, /* snow */
     {0x6f9fe8, 0xeef4ff, 0x7f94d4, 0xa9c4ee, 0xf6faff, 0xbcd4f4, 0x24917f, 0x8fd4ff, 0x86d6f6,
      0xdcc8b0}},
    {MW_FLORA_LEAFY, /* orchards in blossom */
     {0x9c9cf4, 0xffe6f4, 0xb48ce0, 0x7cc4b0, 0xb4ecb0, 0x5cc096, 0xff8fc4, 0xffe066, 0x62c8f4,
      0xfff0dc}},
    {MW_FLORA_CACTI, /* dunes */
     {0x4cbce8, 0xfff0d0, 0xe08c6c, 0xe8a458, 0xfadc90, 0xe8ac58, 0x48a85c, 0xff5c7c, 0x28c8d0,
      0xfff6e0}},
};

static size_t land_at(double x) {
  return (size_t)(fmax(x, 0) / LAND_WIDTH) % G_N_ELEMENTS(lands);
}

MwFlora mw_vista_flora(double x) {
  return lands[land_at(x)].flora;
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
  MwInk by_day = lands[land_at(x)].rgb[ink] << 8 | 0xff;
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
  double ahead = fmax(x, 0) + BORDER_WIDTH / 2.0;
  return mw_mix(mw_vista_pure_ink(vista, ink, ahead - BORDER_WIDTH),
                mw_vista_pure_ink(vista, ink, ahead), fmod(ahead, LAND_WIDTH) / BORDER_WIDTH);
}

void mw_vista_set_source(const MwVista *vista, MwLandInk ink, MwLandInk other, double share) {
  /* The borders begin and end on these columns, and between them an ink changes evenly. */
  const double spacing = BORDER_WIDTH / 2.0;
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
