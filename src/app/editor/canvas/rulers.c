#include "app/editor/canvas/rulers.h"

#include "app/editor/board-menu.h"
#include "app/editor/canvas/cell-cursor.h"
#include "app/editor/desk/commands.h"
#include "app/widgets/appearance.h"
#include "render/art/board.h"

#include <math.h>

#define QUIET_OPACITY 0.6F

enum { CORNER_RADIUS = 5 };

struct _MwRulers {
  GtkWidget parent_instance;
  MwCanvas *canvas;
  GtkWidget *menu;
};

G_DEFINE_FINAL_TYPE(MwRulers, mw_rulers, GTK_TYPE_WIDGET)

static MwDesk *desk_of(MwRulers *self) {
  return mw_canvas_get_desk(self->canvas);
}

static int count_lines(MwRulers *self, MwAxis axis) {
  return mw_count_lines(&desk_of(self)->level.layout, axis);
}

graphene_rect_t mw_rulers_get_area(MwRulers *self, MwAxis axis, int line) {
  MwViewport view = mw_canvas_get_viewport(self->canvas);
  int ruler = mw_canvas_get_ruler_size(self->canvas);
  int size = view.cell_size, away = (int)(MW_BOARD_MARGIN * size) + ruler;
  if (axis == MW_ROWS)
    return GRAPHENE_RECT_INIT(MAX(0, view.x - away), view.y + line * size, ruler, size);
  return GRAPHENE_RECT_INIT(view.x + line * size, MAX(0, view.y - away), size, ruler);
}

/* -1 if the point is not on that ruler. */
static int line_at(MwRulers *self, MwAxis axis, double x, double y) {
  for (int line = 0; line < count_lines(self, axis); line++) {
    graphene_rect_t area = mw_rulers_get_area(self, axis, line);
    if (graphene_rect_contains_point(&area, &GRAPHENE_POINT_INIT(x, y)))
      return line;
  }
  return -1;
}

static gboolean mw_rulers_contains(GtkWidget *widget, double x, double y) {
  MwRulers *self = MW_RULERS(widget);
  return GTK_WIDGET_CLASS(mw_rulers_parent_class)->contains(widget, x, y) &&
         (line_at(self, MW_ROWS, x, y) >= 0 || line_at(self, MW_COLUMNS, x, y) >= 0);
}

/* Drawing */

static GdkRGBA named_color(MwRulers *self, const char *name) {
  GdkRGBA color;
  gtk_style_context_lookup_color(gtk_widget_get_style_context(GTK_WIDGET(self)), name, &color);
  return color;
}

static void draw_number(MwRulers *self, GtkSnapshot *snapshot, const graphene_rect_t *area,
                        int line, GdkRGBA color) {
  g_autofree char *text = g_strdup_printf("%d", line);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
  int width, height;
  pango_layout_get_pixel_size(layout, &width, &height);
  graphene_point_t middle;
  graphene_rect_get_center(area, &middle);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(round(middle.x - width / 2.0),
                                                        round(middle.y - height / 2.0)));
  gtk_snapshot_append_layout(snapshot, layout, &color);
  gtk_snapshot_restore(snapshot);
}

static void highlight(MwRulers *self, GtkSnapshot *snapshot, const graphene_rect_t *area,
                      int line) {
  GdkRGBA accent = named_color(self, "accent_bg_color");
  GskRoundedRect pill;
  gtk_snapshot_push_rounded_clip(snapshot,
                                 gsk_rounded_rect_init_from_rect(&pill, area, CORNER_RADIUS));
  gtk_snapshot_append_color(snapshot, &accent, area);
  gtk_snapshot_pop(snapshot);
  draw_number(self, snapshot, area, line, named_color(self, "accent_fg_color"));
}

static void draw_ruler(MwRulers *self, GtkSnapshot *snapshot, MwAxis axis) {
  GdkRGBA paper = named_color(self, "window_bg_color"), ink = named_color(self, "window_fg_color");
  ink.alpha *= mw_dim_opacity(QUIET_OPACITY);
  MwCell hovered = mw_desk_get_hovered(desk_of(self));
  /* Where a cell is too small for a number, only some lines have theirs. */
  int cell_size = MAX(mw_canvas_get_viewport(self->canvas).cell_size, 1);
  int every = (mw_canvas_get_ruler_size(self->canvas) + cell_size - 1) / cell_size;
  for (int line = 0; line < count_lines(self, axis); line++) {
    graphene_rect_t area = mw_rulers_get_area(self, axis, line);
    gtk_snapshot_append_color(snapshot, &paper, &area);
    if (hovered != MW_NO_CELL && line == mw_line_of(hovered, axis))
      highlight(self, snapshot, &area, line);
    else if (line % every == 0)
      draw_number(self, snapshot, &area, line, ink);
  }
}

static void mw_rulers_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MwRulers *self = MW_RULERS(widget);
  draw_ruler(self, snapshot, MW_ROWS);
  draw_ruler(self, snapshot, MW_COLUMNS);
  /* Where the two meet, when both are at the edge. */
  int ruler = mw_canvas_get_ruler_size(self->canvas);
  GdkRGBA paper = named_color(self, "window_bg_color");
  gtk_snapshot_append_color(snapshot, &paper, &GRAPHENE_RECT_INIT(0, 0, ruler, ruler));
}

/* Clicks */

static void offer_menu(MwRulers *self, MwAxis axis, int line, double x, double y) {
  MwDesk *desk = desk_of(self);
  MwCell cursor = desk->cursor;
  mw_desk_put_cursor(desk, axis == MW_ROWS ? mw_cell(line, mw_col(cursor))
                                           : mw_cell(mw_row(cursor), line));
  g_autoptr(GMenuModel) model = mw_line_menu_new(axis, line);
  gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), model);
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void on_pressed(MwRulers *self, int n_presses, double x, double y, GtkGestureSingle *click) {
  MwAxis axis = line_at(self, MW_ROWS, x, y) >= 0 ? MW_ROWS : MW_COLUMNS;
  int line = line_at(self, axis, x, y);
  GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(click));
  if (line < 0)
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  if (gdk_event_triggers_context_menu(event)) {
    offer_menu(self, axis, line, x, y);
  } else if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_PRIMARY) {
    MwMask cells = axis == MW_ROWS ? mw_mask_rectangle(mw_cell(line, 0), 1, MW_MAX_SIZE)
                                   : mw_mask_rectangle(mw_cell(0, line), MW_MAX_SIZE, 1);
    mw_desk_select(desk_of(self), cells, mw_modifier_of(gdk_event_get_modifier_state(event)));
  }
}

void mw_rulers_follow(MwRulers *self, MwCanvas *canvas) {
  self->canvas = canvas;
  mw_listen(canvas, "moved", gtk_widget_queue_draw, self);
  mw_listen(desk_of(self), "changed", gtk_widget_queue_draw, self);
}

static void mw_rulers_dispose(GObject *object) {
  g_clear_pointer(&MW_RULERS(object)->menu, gtk_widget_unparent);
  G_OBJECT_CLASS(mw_rulers_parent_class)->dispose(object);
}

static void mw_rulers_class_init(MwRulersClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = mw_rulers_dispose;
  widget_class->snapshot = mw_rulers_snapshot;
  widget_class->contains = mw_rulers_contains;
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name(widget_class, "rulers");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
  mw_class_set_template(klass, "rulers");
  mw_class_bind_child(klass, MwRulers, menu);
  mw_class_bind_callback(klass, on_pressed);
}

static void mw_rulers_init(MwRulers *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_widget_follow_lighting(self);
}
