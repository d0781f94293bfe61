#include "app/editor/canvas.h"

#include <math.h>

#define PREVIEW_OPACITY 0.65

struct _MwCanvas {
  MwDrawing parent_instance;
  MwLayout layout;
  MwCell hovered;
  gboolean has_preview;
  MwItem preview;
  MwMask marked;
  MwMark mark;

  gboolean stroking;
  graphene_point_t stroke_tip;
  MwMask stroked;
};

G_DEFINE_FINAL_TYPE(MwCanvas, mw_canvas, MW_TYPE_DRAWING)

enum { STROKED, STROKE_ENDED, PICKED, HOVERED, N_SIGNALS };
static guint signals[N_SIGNALS];

static MwCell cell_at(MwCanvas *self, double x, double y) {
  MwViewport viewport = mw_drawing_fit(self, &self->layout);
  return mw_viewport_cell_at(&viewport, x, y);
}

static void hover(MwCanvas *self, MwCell cell) {
  if (cell == self->hovered)
    return;
  self->hovered = cell;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, signals[HOVERED], 0);
}

static void on_motion(MwCanvas *self, double x, double y) {
  hover(self, cell_at(self, x, y));
}

static void on_leave(MwCanvas *self) {
  hover(self, MW_NO_CELL);
}

/* Goes a pixel at a time, so that a fast drag skips no cell. */
static void stroke_to(MwCanvas *self, double x, double y) {
  graphene_point_t from = self->stroke_tip;
  int steps = (int)fmax(fabs(x - from.x), fabs(y - from.y)) + 1;
  graphene_point_init(&self->stroke_tip, (float)x, (float)y);
  for (int step = 1; step <= steps && self->stroking; step++) {
    MwCell cell =
        cell_at(self, from.x + (x - from.x) * step / steps, from.y + (y - from.y) * step / steps);
    if (cell == MW_NO_CELL || mw_mask_has(&self->stroked, cell))
      continue;
    mw_mask_add(&self->stroked, cell);
    g_signal_emit(self, signals[STROKED], 0, cell);
  }
}

static void on_drag_begin(MwCanvas *self, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->stroking = TRUE;
  self->stroked = MW_NO_CELLS;
  graphene_point_init(&self->stroke_tip, (float)x, (float)y);
  stroke_to(self, x, y);
}

static void on_drag_update(MwCanvas *self, double dx, double dy, GtkGestureDrag *drag) {
  double x, y;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  stroke_to(self, x + dx, y + dy);
}

void mw_canvas_stop_stroke(MwCanvas *self) {
  if (!self->stroking)
    return;
  self->stroking = FALSE;
  g_signal_emit(self, signals[STROKE_ENDED], 0);
}

static void on_second_button(MwCanvas *self, int n_presses, double x, double y) {
  MwCell cell = cell_at(self, x, y);
  if (cell != MW_NO_CELL)
    g_signal_emit(self, signals[PICKED], 0, cell);
}

void mw_canvas_set_layout(MwCanvas *self, const MwLayout *layout) {
  self->layout = *layout;
  if (!mw_layout_contains(layout, self->hovered))
    hover(self, MW_NO_CELL);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void mw_canvas_set_preview(MwCanvas *self, const MwItem *item) {
  self->has_preview = item != NULL;
  if (item)
    self->preview = *item;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void mw_canvas_set_marked(MwCanvas *self, const MwProblem *problem) {
  self->marked = problem ? problem->cells : MW_NO_CELLS;
  self->mark = problem && problem->severity == MW_ERROR ? MW_MARK_ERROR : MW_MARK_WARNING;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

MwCell mw_canvas_get_hovered(MwCanvas *self) {
  return self->hovered;
}

static gboolean shows_preview(MwCanvas *self) {
  MwLayer layer = mw_built_ins.rows[self->preview.thing].layer;
  return self->has_preview && self->hovered != MW_NO_CELL &&
         !mw_item_equal(self->layout.items[layer][self->hovered], self->preview);
}

/* The layout without what the preview would replace, so that the two do not show through each
 * other. */
static MwLayout layout_under_preview(MwCanvas *self) {
  MwLayout layout = self->layout;
  if (shows_preview(self) && mw_layout_is_cell(&layout, self->hovered))
    layout.items[mw_built_ins.rows[self->preview.thing].layer][self->hovered] = mw_item(MW_NOTHING);
  return layout;
}

static void draw_preview(MwCanvas *self, MwPainter *painter, cairo_t *cr,
                         const MwViewport *viewport) {
  int size = viewport->cell_size;
  int x = viewport->x + mw_col(self->hovered) * size;
  int y = viewport->y + mw_row(self->hovered) * size;
  cairo_save(cr);
  cairo_rectangle(cr, x, y, size, size);
  cairo_clip(cr);
  cairo_push_group(cr);
  GdkRGBA behind;
  if (self->preview.thing == MW_HOLE &&
      gtk_style_context_lookup_color(gtk_widget_get_style_context(GTK_WIDGET(self)),
                                     "window_bg_color", &behind)) {
    gdk_cairo_set_source_rgba(cr, &behind);
    cairo_paint(cr);
  }
  mw_painter_draw_icon(painter, cr, self->layout.things, self->preview, x, y, size);
  cairo_pop_group_to_source(cr);
  cairo_paint_with_alpha(cr, PREVIEW_OPACITY);
  cairo_restore(cr);
}

static void mw_canvas_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                           int height) {
  MwCanvas *self = MW_CANVAS(drawing);
  MwViewport viewport = mw_drawing_fit(self, &self->layout);
  MwMask places = mw_layout_places(&self->layout);
  MwLayout layout = layout_under_preview(self);
  mw_painter_draw_layout(painter, cr, &viewport, &layout);
  mw_painter_draw_mark(painter, cr, &viewport, mw_layout_holes(&self->layout), MW_MARK_GRID);
  mw_painter_draw_mark(painter, cr, &viewport, mw_mask_and(places, self->marked), self->mark);
  if (shows_preview(self))
    draw_preview(self, painter, cr, &viewport);
  if (self->hovered != MW_NO_CELL)
    mw_painter_draw_mark(painter, cr, &viewport, mw_mask_of(self->hovered), MW_MARK_HOVER);
}

static guint cell_signal_new(MwCanvasClass *klass, const char *name) {
  return g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 1, G_TYPE_INT);
}

static void mw_canvas_class_init(MwCanvasClass *klass) {
  MW_DRAWING_CLASS(klass)->draw = mw_canvas_draw;
  signals[STROKED] = cell_signal_new(klass, "stroked");
  signals[STROKE_ENDED] = mw_signal_new(klass, "stroke-ended");
  signals[PICKED] = cell_signal_new(klass, "picked");
  signals[HOVERED] = mw_signal_new(klass, "hovered");
  mw_class_set_template(klass, "canvas");
  mw_class_bind_callback(klass, on_motion);
  mw_class_bind_callback(klass, on_leave);
  mw_class_bind_callback(klass, on_drag_begin);
  mw_class_bind_callback(klass, on_drag_update);
  mw_class_bind_callback(klass, mw_canvas_stop_stroke);
  mw_class_bind_callback(klass, on_second_button);
}

static void mw_canvas_init(MwCanvas *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_layout_init(&self->layout, 1, 1);
  self->hovered = MW_NO_CELL;
}
