#include "app/editor/canvas/canvas.h"

#include "app/editor/canvas/camera.h"
#include "app/editor/canvas/cell-cursor.h"
#include "app/editor/canvas/overlay.h"
#include "app/widgets/appearance.h"

#include <math.h>

#define ZOOM_STEP 1.25

struct _MwCanvas {
  MwDrawing parent_instance;
  MwDesk *desk;
  GtkWidget *cursor;
  MwCamera camera;
  MwViewport announced;
  guint announcing; /* an idle source */
  MwMask problem;
  MwMark problem_mark;
};

G_DEFINE_FINAL_TYPE(MwCanvas, mw_canvas, MW_TYPE_DRAWING)

static guint moved_signal;

MwDesk *mw_canvas_get_desk(MwCanvas *self) {
  return self->desk;
}

void mw_canvas_set_marked(MwCanvas *self, MwMask cells, MwMark mark) {
  self->problem = cells;
  self->problem_mark = mark;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

int mw_canvas_get_ruler_size(MwCanvas *self) {
  return mw_widget_grow(self, 18);
}

static MwCamera *camera_of(MwCanvas *self) {
  int ruler = mw_canvas_get_ruler_size(self);
  const MwLayout *layout = &self->desk->level.layout;
  MwViewport *fitted = &self->camera.fitted;
  *fitted = mw_viewport_fit(layout->rows, layout->cols,
                            gtk_widget_get_width(GTK_WIDGET(self)) - 2 * ruler,
                            gtk_widget_get_height(GTK_WIDGET(self)) - ruler, MW_MAX_FITTED_CELL);
  fitted->x += ruler;
  fitted->y += ruler;
  return &self->camera;
}

MwViewport mw_canvas_get_viewport(MwCanvas *self) {
  return mw_camera_look(camera_of(self));
}

GdkRectangle mw_canvas_get_cell_area(MwCanvas *self, MwCell cell) {
  MwViewport view = mw_canvas_get_viewport(self);
  int size = view.cell_size;
  return (GdkRectangle){view.x + mw_col(cell) * size, view.y + mw_row(cell) * size, size, size};
}

double mw_canvas_get_zoom(MwCanvas *self) {
  return mw_camera_get_zoom(camera_of(self));
}

static void announce_move(MwCanvas *self) {
  MwViewport view = mw_canvas_get_viewport(self);
  if (memcmp(&view, &self->announced, sizeof view) == 0)
    return;
  self->announced = view;
  g_signal_emit(self, moved_signal, 0);
}

static void refresh(MwCanvas *self) {
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
  announce_move(self);
}

void mw_canvas_zoom(MwCanvas *self, double factor, double x, double y) {
  mw_camera_zoom(camera_of(self), factor, x, y);
  refresh(self);
}

void mw_canvas_zoom_by_steps(MwCanvas *self, double steps) {
  MwViewport view = mw_canvas_get_viewport(self);
  MwSpot spot = self->desk->pointer;
  double x = gtk_widget_get_width(GTK_WIDGET(self)) / 2.0;
  double y = gtk_widget_get_height(GTK_WIDGET(self)) / 2.0;
  if (mw_desk_get_hovered(self->desk) != MW_NO_CELL) {
    x = view.x + spot.col * view.cell_size;
    y = view.y + spot.row * view.cell_size;
  }
  mw_canvas_zoom(self, pow(ZOOM_STEP, steps), x, y);
}

void mw_canvas_fit(MwCanvas *self) {
  mw_camera_reset(&self->camera);
  refresh(self);
}

void mw_canvas_pan(MwCanvas *self, double dx, double dy) {
  mw_camera_pan(camera_of(self), dx, dy);
  refresh(self);
}

void mw_canvas_reveal(MwCanvas *self, MwCell cell) {
  mw_camera_reveal(camera_of(self), cell, gtk_widget_get_width(GTK_WIDGET(self)),
                   gtk_widget_get_height(GTK_WIDGET(self)));
  refresh(self);
}

static void mw_canvas_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                           int height) {
  MwCanvas *self = MW_CANVAS(drawing);
  MwViewport viewport = mw_canvas_get_viewport(self);
  MwOverlay overlay = {painter, cr, &viewport, self->problem, self->problem_mark};
  gtk_style_context_lookup_color(gtk_widget_get_style_context(GTK_WIDGET(self)), "window_bg_color",
                                 &overlay.background);
  mw_overlay_draw_desk(&overlay, self->desk);
}

static void mw_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  GTK_WIDGET_CLASS(mw_canvas_parent_class)->snapshot(widget, snapshot);
  gtk_widget_snapshot_child(widget, MW_CANVAS(widget)->cursor, snapshot);
}

static void on_idle(gpointer self) {
  MW_CANVAS(self)->announcing = 0;
  announce_move(self);
}

static void mw_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  MwCanvas *self = MW_CANVAS(widget);
  mw_cell_focus_place(MW_CELL_FOCUS(self->cursor),
                      mw_canvas_get_cell_area(self, self->desk->cursor));
  /* Those who listen may want another layout, which cannot be asked for in the middle of one. */
  if (!self->announcing)
    self->announcing = g_idle_add_once(on_idle, self);
}

static gboolean mw_canvas_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MW_CANVAS(widget)->cursor);
}

/* GTK's own would have Shift+Tab grab the focus for the canvas, and so never leave the cursor. */
static gboolean mw_canvas_focus(GtkWidget *widget, GtkDirectionType direction) {
  return gtk_widget_child_focus(MW_CANVAS(widget)->cursor, direction);
}

static void mw_canvas_dispose(GObject *object) {
  g_clear_handle_id(&MW_CANVAS(object)->announcing, g_source_remove);
  g_clear_pointer(&MW_CANVAS(object)->cursor, gtk_widget_unparent);
  G_OBJECT_CLASS(mw_canvas_parent_class)->dispose(object);
}

static void mw_canvas_finalize(GObject *object) {
  g_object_unref(MW_CANVAS(object)->desk);
  G_OBJECT_CLASS(mw_canvas_parent_class)->finalize(object);
}

static void mw_canvas_class_init(MwCanvasClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = mw_canvas_dispose;
  G_OBJECT_CLASS(klass)->finalize = mw_canvas_finalize;
  widget_class->snapshot = mw_canvas_snapshot;
  widget_class->size_allocate = mw_canvas_size_allocate;
  widget_class->focus = mw_canvas_focus;
  widget_class->grab_focus = mw_canvas_grab_focus;
  MW_DRAWING_CLASS(klass)->draw = mw_canvas_draw;
  moved_signal = mw_signal_new(klass, "moved");
  mw_pointer_signal_new(klass, "speaking");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  mw_class_set_template(klass, "canvas");
}

static void mw_canvas_init(MwCanvas *self) {
  self->desk = mw_desk_new();
  mw_camera_reset(&self->camera);
  gtk_widget_init_template(GTK_WIDGET(self));
  self->cursor = mw_cell_cursor_new(self);
  gtk_widget_set_parent(self->cursor, GTK_WIDGET(self));
  mw_listen(self->desk, "changed", refresh, self);
  mw_canvas_add_navigation(self);
  mw_canvas_add_pointing(self);
}
