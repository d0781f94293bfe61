#include "render/art/text.h"

#include <pango/pangocairo.h>

/* Text is set at one size and scaled as a path, so that only one font is ever loaded. */
#define FONT "Cantarell, Sans Ultra-Bold 64px"

/* `narrowing` is how many times narrower than its natural shape the text may become. */
static void path_fitted(cairo_t *cr, const char *text, MwPoint center, MwPoint room,
                        double narrowing) {
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  g_autoptr(PangoLayout) layout = pango_layout_new(context);
  g_object_unref(context);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string(FONT);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, text, -1);
  PangoRectangle ink;
  pango_layout_get_pixel_extents(layout, &ink, NULL);
  double across = room.x / MAX(ink.width, 1);
  double down = MIN(across * narrowing, room.y / MAX(ink.height, 1));

  cairo_save(cr);
  cairo_translate(cr, center.x, center.y);
  cairo_scale(cr, MIN(across, down), down);
  cairo_new_path(cr);
  cairo_move_to(cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path(cr, layout);
  cairo_restore(cr);
}

void mw_path_text(cairo_t *cr, const char *text, MwPoint center, double width, double height) {
  path_fitted(cr, text, center, (MwPoint){width, height}, 1);
}

void mw_draw_text(cairo_t *cr, const char *text, MwPoint center, double width, double height,
                  MwInk ink) {
  path_fitted(cr, text, center, (MwPoint){width, height}, 2);
  mw_fill(cr, ink);
}

void mw_draw_number(cairo_t *cr, int number, MwPoint center, double width, double height,
                    MwInk ink) {
  g_autofree char *text = g_strdup_printf("%d", number);
  mw_draw_text(cr, text, center, width, height, ink);
}
