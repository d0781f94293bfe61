#include "app/editor/canvas.h"

#include "app/editor/overlay.h"
#include "app/editor/placers/placers.h"

typedef enum { IDLE, DRAGGING, BETWEEN_CLICKS } State;

struct _MwCanvas {
  MwDrawing parent_instance;
  MwLayout layout;
  MwMask selected, problem;
  MwMark problem_mark;
  const MwTool *tool;
  MwSwatch in_hand;

  MwSpot pointer;
  State state;
  MwStroke stroke;
};

G_DEFINE_FINAL_TYPE(MwCanvas, mw_canvas, MW_TYPE_DRAWING)

enum { STROKED, PICKED, HOVERED, N_SIGNALS };
static guint signals[N_SIGNALS];

/* NULL for the picker. */
static const MwPlacer *current_placer(MwCanvas *self) {
  if (self->state != IDLE)
    return self->stroke.placer;
  return self->tool->placer_for ? self->tool->placer_for(self->layout.things, self->in_hand) : NULL;
}

/* Where a point is to a placer, or with NULL to the picker. */
static MwSpot spot_for(MwCanvas *self, const MwPlacer *placer, double x, double y) {
  MwViewport viewport = mw_drawing_fit(self, &self->layout);
  MwSpot spot = {(y - viewport.y) / viewport.cell_size, (x - viewport.x) / viewport.cell_size};
  return !placer || placer->takes_jutting_parts ? mw_spot_drawn_in(&self->layout, spot) : spot;
}

static MwSpot spot_at(MwCanvas *self, double x, double y) {
  return spot_for(self, current_placer(self), x, y);
}

static MwEdge aimed_edge(MwCanvas *self) {
  const MwPlacer *placer = current_placer(self);
  if (!placer)
    return mw_wall_at(&self->layout, self->pointer);
  return placer->aim_at_edge ? placer->aim_at_edge(&self->layout, self->pointer) : MW_NO_EDGE;
}

static void point_at(MwCanvas *self, MwSpot spot) {
  MwCell cell = mw_canvas_get_hovered(self);
  MwEdge edge = aimed_edge(self);
  self->pointer = spot;
  gboolean elsewhere = cell != mw_canvas_get_hovered(self);
  if (elsewhere || self->state != IDLE || !mw_edge_equal(edge, aimed_edge(self)))
    gtk_widget_queue_draw(GTK_WIDGET(self));
  if (elsewhere)
    g_signal_emit(self, signals[HOVERED], 0);
}

static void move_stroke(MwCanvas *self, MwSpot spot) {
  if (self->state != IDLE)
    mw_stroke_move(&self->stroke, spot);
  point_at(self, spot);
}

static void on_motion(MwCanvas *self, double x, double y) {
  if (self->state != DRAGGING)
    move_stroke(self, spot_at(self, x, y));
}

static void on_leave(MwCanvas *self) {
  if (self->state != DRAGGING)
    move_stroke(self, MW_OFF_THE_BOARD);
}

/* Returns whether there was one. */
static gboolean cancel_stroke(MwCanvas *self) {
  gboolean was_stroking = self->state != IDLE;
  self->state = IDLE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  return was_stroking;
}

static void pick(MwCanvas *self, MwSpot spot) {
  if (mw_cell_at(&self->layout, spot) == MW_NO_CELL)
    return;
  MwSwatch swatch = mw_swatch_on_top(&self->layout, spot);
  g_signal_emit(self, signals[PICKED], 0, &swatch);
}

static void on_drag_begin(MwCanvas *self, double x, double y, GtkEventController *drag) {
  /* First, since leaving a field may change the level or what is in hand. */
  gtk_widget_grab_focus(GTK_WIDGET(self));
  MwSpot spot = spot_at(self, x, y);
  const MwPlacer *placer = current_placer(self);
  if (!placer) {
    pick(self, spot);
    return;
  }
  if (gtk_event_controller_get_current_event_state(drag) & GDK_SHIFT_MASK)
    placer = mw_remover_for(self->in_hand);
  if (self->state == IDLE)
    mw_stroke_begin(&self->stroke, placer, self->in_hand, &self->layout, spot);
  self->state = DRAGGING;
  move_stroke(self, spot);
}

static void on_drag_update(MwCanvas *self, double dx, double dy, GtkGestureDrag *drag) {
  double x, y;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  move_stroke(self, spot_at(self, x + dx, y + dy));
}

static void on_drag_end(MwCanvas *self) {
  if (self->state != DRAGGING)
    return;
  self->state = mw_stroke_release(&self->stroke) ? IDLE : BETWEEN_CLICKS;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (self->state == IDLE)
    g_signal_emit(self, signals[STROKED], 0, &self->stroke);
}

void mw_canvas_finish_stroke(MwCanvas *self) {
  on_drag_end(self);
  cancel_stroke(self);
}

static void on_second_button(MwCanvas *self, int n_presses, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (!cancel_stroke(self))
    pick(self, spot_for(self, NULL, x, y));
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer unused) {
  return cancel_stroke(MW_CANVAS(widget));
}

void mw_canvas_set_layout(MwCanvas *self, const MwLayout *layout, MwMask selected) {
  self->layout = *layout;
  self->selected = selected;
  cancel_stroke(self);
}

void mw_canvas_set_tool(MwCanvas *self, const MwTool *tool, MwSwatch in_hand) {
  self->tool = tool;
  self->in_hand = in_hand;
  cancel_stroke(self);
}

void mw_canvas_set_marked(MwCanvas *self, MwMask cells, MwMark mark) {
  self->problem = cells;
  self->problem_mark = mark;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

const MwLayout *mw_canvas_get_layout(MwCanvas *self) {
  return self->state == IDLE ? &self->layout : &self->stroke.layout;
}

MwCell mw_canvas_get_hovered(MwCanvas *self) {
  return mw_cell_at(&self->layout, self->pointer);
}

GdkRectangle mw_canvas_get_cell_area(MwCanvas *self, MwCell cell) {
  MwViewport viewport = mw_drawing_fit(self, &self->layout);
  int size = viewport.cell_size;
  return (GdkRectangle){viewport.x + mw_col(cell) * size, viewport.y + mw_row(cell) * size, size,
                        size};
}

static void aim(MwCanvas *self, MwOverlay *overlay) {
  const MwPlacer *placer = current_placer(self);
  MwCell cell = mw_canvas_get_hovered(self);
  if (cell == MW_NO_CELL || mw_edge_exists(overlay->edge))
    return;
  gboolean before_a_click = placer && self->state == IDLE;
  overlay->aimed =
      before_a_click && placer->aim ? placer->aim(&self->layout, cell) : mw_mask_of(cell);
  overlay->has_preview = before_a_click && placer->previews_item && !mw_mask_any(self->selected);
}

static void mw_canvas_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                           int height) {
  MwCanvas *self = MW_CANVAS(drawing);
  MwViewport viewport = mw_drawing_fit(self, &self->layout);
  MwOverlay overlay = {
      .problem = self->problem,
      .problem_mark = self->problem_mark,
      .selected = self->state == IDLE ? self->selected : self->stroke.marked,
      .edge = aimed_edge(self),
      .preview = self->in_hand.item,
  };
  aim(self, &overlay);
  gtk_style_context_lookup_color(gtk_widget_get_style_context(GTK_WIDGET(self)), "window_bg_color",
                                 &overlay.background);
  mw_overlay_draw_board(&overlay, painter, cr, &viewport, mw_canvas_get_layout(self));
}

static void mw_canvas_class_init(MwCanvasClass *klass) {
  MW_DRAWING_CLASS(klass)->draw = mw_canvas_draw;
  signals[STROKED] = mw_pointer_signal_new(klass, "stroked");
  signals[PICKED] = mw_pointer_signal_new(klass, "picked");
  signals[HOVERED] = mw_signal_new(klass, "hovered");
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, on_escape, NULL);
  mw_class_set_template(klass, "canvas");
  mw_class_bind_callback(klass, on_motion);
  mw_class_bind_callback(klass, on_leave);
  mw_class_bind_callback(klass, on_drag_begin);
  mw_class_bind_callback(klass, on_drag_update);
  mw_class_bind_callback(klass, on_drag_end);
  mw_class_bind_callback(klass, on_second_button);
}

static void mw_canvas_init(MwCanvas *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_layout_init(&self->layout, 1, 1);
  self->tool = &mw_brush;
  self->pointer = MW_OFF_THE_BOARD;
}
