#include "render/art/lettering.h"

#include "render/art/text.h"

#include <glib/gi18n.h>

MwPoint mw_label_size(MwLabelKind kind) {
  if (kind == MW_LABEL_BONUS_POINTS)
    return (MwPoint){3.6, 1};
  if (kind == MW_LABEL_COMBO || kind == MW_LABEL_SHUFFLE)
    return (MwPoint){3.2, 0.68};
  return kind == MW_LABEL_SCORE ? (MwPoint){1.8, 0.7} : (MwPoint){5.8, 1.4};
}

static char *text_of(MwLabelKind kind, int64_t amount) {
  if (kind == MW_LABEL_SHUFFLE)
    return g_strdup(_("Shuffle!"));
  if (kind == MW_LABEL_BONUS)
    /* Translators: shown over the board when a level is won with moves to spare. */
    return g_strdup(_("Bonus!"));
  if (kind == MW_LABEL_BONUS_POINTS)
    return g_strdup_printf("+%'" G_GINT64_FORMAT, amount);
  if (kind == MW_LABEL_COMBO)
    /* Translators: shown over the board during a cascade. The number counts its waves. */
    return g_strdup_printf(_("Combo ×%d"), (int)amount);
  return g_strdup_printf("%'" G_GINT64_FORMAT, amount);
}

/* It sets a banner off from the gems and the numbers under it, and fades out at both ends. */
static void draw_ribbon(cairo_t *cr, MwPoint room, const MwTint *tint) {
  const double height = 0.78 * room.y;
  const MwInk ground = mw_fade(0x1c0f3aff, 0.92), trim = mw_shade(tint, 0.3);
  const struct {
    double y, height;
    MwInk ink;
  } bands[] = {{0, height, ground}, {-height / 2, 0.04, trim}, {height / 2, 0.04, trim}};
  for (gsize i = 0; i < G_N_ELEMENTS(bands); i++) {
    mw_path_box(cr, (MwPoint){0, bands[i].y}, room.x, bands[i].height, 0);
    mw_fill_across(cr, room.x / 2, 0.16, bands[i].ink);
  }
}

void mw_draw_label(cairo_t *cr, MwLabelKind kind, int64_t amount, const MwTint *tint) {
  g_autofree char *text = text_of(kind, amount);
  MwPoint room = mw_label_size(kind);
  double height = room.y * 0.48, edge = room.y * 0.16;
  MwInk dark = mw_mix(tint->deep, MW_INK_SHADOW, 0.55);

  if (kind != MW_LABEL_SCORE)
    draw_ribbon(cr, room, tint);
  cairo_translate(cr, 0, edge * 0.25);
  mw_path_text(cr, text, MW_ORIGIN, room.x - 2 * edge, height);
  mw_stroke(cr, mw_fade(MW_INK_SHADOW, 0.6), edge * 1.15);
  cairo_translate(cr, 0, -edge * 0.25);
  mw_path_text(cr, text, MW_ORIGIN, room.x - 2 * edge, height);
  mw_stroke(cr, dark, edge);
  mw_fill_down(cr, -height / 2, height / 2, mw_shade(tint, 1.9),
               mw_shade(tint, kind == MW_LABEL_SCORE ? 0.8 : 0));
}
