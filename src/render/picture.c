#include "render/picture.h"

#include "render/art/scheme.h"
#include "render/painter.h"
#include "render/stream.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <pango/pangocairo.h>
#include <string.h>

enum {
  MAX_SIDE = 32767,               /* of a Cairo image */
  MAX_PIXELS = 128 * 1024 * 1024, /* of a PNG, which takes four bytes each while it is drawn */
  MIN_TITLE_SIZE = 11,
  MIN_TITLE_WIDTH = 120,
};

/* Figures in a grid of equal slots, each with room for the largest. Sizes are in pixels. */
typedef struct {
  const MwFigure *figures;
  guint n_figures, columns;
  double margin, title_size, title_height;
  double slot_width, slot_height;
  double width, height;
} Sheet;

gboolean mw_picture_format_for_name(const char *name, MwPictureFormat *format) {
  static const char *const extensions[] = {
      [MW_PICTURE_PNG] = ".png", [MW_PICTURE_SVG] = ".svg", [MW_PICTURE_PDF] = ".pdf"};
  const char *extension = strrchr(name, '.');
  for (guint i = 0; extension && i < G_N_ELEMENTS(extensions); i++)
    if (g_ascii_strcasecmp(extension, extensions[i]) == 0) {
      *format = i;
      return TRUE;
    }
  return FALSE;
}

static Sheet plan_sheet(const MwFigure *figures, guint n_figures, double cell_size) {
  Sheet sheet = {
      .figures = figures,
      .n_figures = n_figures,
      .columns = (guint)ceil(sqrt(n_figures)),
      .margin = ceil(cell_size / 2),
      .title_size = MAX(MIN_TITLE_SIZE, round(cell_size * 0.4)),
  };
  for (guint i = 0; i < n_figures; i++) {
    sheet.slot_width = MAX(sheet.slot_width, figures[i].layout->cols * cell_size);
    sheet.slot_height = MAX(sheet.slot_height, figures[i].layout->rows * cell_size);
    if (figures[i].title) {
      sheet.title_height = round(sheet.title_size * 1.9);
      sheet.slot_width = MAX(sheet.slot_width, MIN_TITLE_WIDTH);
    }
  }
  sheet.slot_width += 2 * sheet.margin;
  sheet.slot_height += 2 * sheet.margin + sheet.title_height;
  sheet.width = sheet.slot_width * sheet.columns;
  sheet.height = sheet.slot_height * ceil((double)n_figures / sheet.columns);
  return sheet;
}

static gboolean check_size(const Sheet *sheet, MwPictureFormat format, GError **error) {
  bool too_many_pixels = format == MW_PICTURE_PNG && sheet->width * sheet->height > MAX_PIXELS;
  if (MAX(sheet->width, sheet->height) <= MAX_SIDE && !too_many_pixels)
    return TRUE;
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
              sheet->n_figures > 1
                  ? _("The contact sheet would be %.0f × %.0f pixels, which is too large. Use "
                      "smaller cells, fewer levels, or PDF, which has a page for each level.")
                  : _("The picture would be %.0f × %.0f pixels, which is too large. Use smaller "
                      "cells."),
              sheet->width, sheet->height);
  return FALSE;
}

static void draw_title(cairo_t *cr, const Sheet *sheet, const char *title, MwPoint slot) {
  g_autofree char *text = g_utf8_make_valid(title, -1);
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Cantarell, Sans Bold");
  pango_font_description_set_absolute_size(font, sheet->title_size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_width(layout, pango_units_from_double(sheet->slot_width - sheet->margin));
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_text(layout, text, -1);
  cairo_move_to(cr, slot.x + sheet->margin / 2, slot.y + sheet->margin * 0.7);
  pango_cairo_show_layout(cr, layout);
}

static void draw_sheet(cairo_t *cr, MwPainter *painter, const Sheet *sheet,
                       MwPictureOptions options) {
  const MwScheme *scheme = mw_scheme(options.dark ? MW_DARK : MW_LIGHT);
  mw_set_ink(cr, scheme->paper);
  cairo_paint(cr);
  mw_set_ink(cr, scheme->text);
  for (guint i = 0; i < sheet->n_figures; i++) {
    const MwFigure *figure = &sheet->figures[i];
    guint row = i / sheet->columns, column = i % sheet->columns;
    MwPoint slot = {column * sheet->slot_width, row * sheet->slot_height};
    MwViewport viewport = {
        .rows = figure->layout->rows,
        .cols = figure->layout->cols,
        .x = (int)(slot.x + (sheet->slot_width - figure->layout->cols * options.cell_size) / 2),
        .y = (int)(slot.y + sheet->margin + sheet->title_height),
        .cell_size = options.cell_size,
    };
    if (figure->title)
      draw_title(cr, sheet, figure->title, slot);
    mw_painter_draw_layout(painter, cr, &viewport, figure->layout);
  }
}

static cairo_surface_t *open_surface(MwPictureFormat format, const Sheet *sheet, GByteArray *file) {
  if (format == MW_PICTURE_PNG)
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)sheet->width, (int)sheet->height);
  if (format == MW_PICTURE_PDF) {
    cairo_surface_t *pdf =
        cairo_pdf_surface_create_for_stream(mw_append_bytes, file, sheet->width, sheet->height);
    /* The default differs from one Cairo to the next. */
    cairo_pdf_surface_restrict_to_version(pdf, CAIRO_PDF_VERSION_1_4);
    return pdf;
  }
  cairo_surface_t *svg =
      cairo_svg_surface_create_for_stream(mw_append_bytes, file, sheet->width, sheet->height);
  cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
  return svg;
}

static cairo_status_t write_pages(const Sheet *pages, guint n_pages, MwPictureOptions options,
                                  GByteArray *file) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  mw_painter_set_style(painter, options.dark ? MW_DARK : MW_LIGHT,
                       options.format == MW_PICTURE_PNG ? 1 : 0);
  mw_painter_set_theme(painter, options.theme);
  cairo_surface_t *surface = open_surface(options.format, &pages[0], file);
  cairo_t *cr = cairo_create(surface);
  for (guint i = 0; i < n_pages; i++) {
    if (options.format == MW_PICTURE_PDF)
      cairo_pdf_surface_set_size(surface, pages[i].width, pages[i].height);
    draw_sheet(cr, painter, &pages[i], options);
    cairo_show_page(cr);
  }
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);

  if (status == CAIRO_STATUS_SUCCESS && options.format == MW_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream(surface, mw_append_bytes, file);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  return status;
}

GBytes *mw_picture_render(const MwFigure *figures, guint n_figures, MwPictureOptions options,
                          GError **error) {
  g_return_val_if_fail(options.cell_size > 0, NULL);
  if (n_figures == 0) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _("There is no level to draw."));
    return NULL;
  }

  guint n_pages = options.format == MW_PICTURE_PDF ? n_figures : 1;
  g_autofree Sheet *pages = g_new(Sheet, n_pages);
  for (guint i = 0; i < n_pages; i++) {
    pages[i] = plan_sheet(&figures[i], n_figures / n_pages, options.cell_size);
    if (!check_size(&pages[i], options.format, error))
      return NULL;
  }

  g_autoptr(GByteArray) file = g_byte_array_new();
  cairo_status_t status = write_pages(pages, n_pages, options, file);
  if (status != CAIRO_STATUS_SUCCESS) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The picture could not be drawn: %s"),
                cairo_status_to_string(status));
    return NULL;
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&file));
}
