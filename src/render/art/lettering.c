#include "render/art/lettering.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

/* Text is set at one size and scaled as a path, so that only one font is ever loaded. */
#define FONT "Cantarell, Sans Ultra-Bold 64px"

MwPoint mw_label_size(MwLabelKind kind) {
  if (kind == MW_LABEL_BONUS_POINTS)
    return (MwPoint){3.6, 1};
  return kind == MW_LABEL_SCORE ? (MwPoint){1.8, 0.7} : (MwPoint){4.8, 1.4};
}

static char *text_of(MwLabelKind kind, int64_t amount) {
  if (kind == MW_LABEL_SHUFFLE)
    return g_strdup(_("Shuffle!"));
  if (kind == MW_LABEL_BONUS)
    /* Translators: shown over the board when a level is won with moves to spare. */
    return g_strdup(_("Bonus!"));
  if (kind == MW_LABEL_BONUS_POINTS)
    return g_strdup_printf("+%" G_GINT64_FORMAT, amount);
  if (kind == MW_LABEL_COMBO)
    /* Translators: shown over the board during a cascade. The number counts its waves. */
    return g_strdup_printf(_("Combo ×%d"), (int)amount);
  return g_strdup_printf("%" G_GINT64_FORMAT, amount);
}

/* The text's outline, as large as fits in a box around the origin. */
static void path_text(cairo_t *cr, const char *text, double width, double height) {
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  g_autoptr(PangoLayout) layout = pango_layout_new(context);
  g_object_unref(context);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string(FONT);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, text, -1);
  PangoRectangle ink;
  pango_layout_get_pixel_extents(layout, &ink, NULL);
  double scale = MIN(width / MAX(ink.width, 1), height / MAX(ink.height, 1));

  cairo_save(cr);
  cairo_scale(cr, scale, scale);
  cairo_new_path(cr);
  cairo_move_to(cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path(cr, layout);
  cairo_restore(cr);
}

void mw_draw_label(cairo_t *cr, MwLabelKind kind, int64_t amount, const MwTint *tint) {
  g_autofree char *text = text_of(kind, amount);
  MwPoint room = mw_label_size(kind);
  double height = room.y * 0.48, edge = room.y * 0.16;
  MwInk dark = mw_mix(tint->deep, MW_INK_SHADOW, 0.55);

  cairo_translate(cr, 0, edge * 0.25);
  path_text(cr, text, room.x - 2 * edge, height);
  mw_stroke(cr, mw_fade(MW_INK_SHADOW, 0.6), edge * 1.15);
  cairo_translate(cr, 0, -edge * 0.25);
  path_text(cr, text, room.x - 2 * edge, height);
  mw_stroke(cr, dark, edge);
  mw_fill_down(cr, -height / 2, height / 2, mw_shade(tint, 1.9),
               mw_shade(tint, kind == MW_LABEL_SCORE ? 0.8 : 0));
}
