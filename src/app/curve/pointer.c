#include "app/curve/pointer.h"

#include "app/boilerplate.h"
#include "app/curve/points.h"
#include "app/curve/selecting.h"
#include "app/widgets/chart-area.h"

#include <glib/gi18n.h>

enum { PIXELS_OF_A_CLICK = 4 };

typedef enum { IDLE, PRESSED, DRAGGING } Phase;

typedef struct {
  MwCurveModel *model;
  GtkWidget *chart;
  GtkPopoverMenu *menu;
  MwPoint last; /* where it was at its last move */

  Phase phase;
  MwPoint start;
  int origin;        /* the position at which it was pressed */
  gboolean on_curve; /* there; if so a drag moves a point, and else it selects */
} Pointer;

static gboolean has_levels(const Pointer *self) {
  return mw_curve_model_get_chart(self->model)->n_levels > 0;
}

static MwDifficultyMap map_of(const Pointer *self) {
  MwChart chart = mw_chart_area_get_chart(self->chart);
  return mw_difficulty_map(&chart, mw_curve_model_get_chart(self->model));
}

/* The position of the handle that is there, or else of the level. */
static int pick(const Pointer *self, MwPoint at) {
  MwDifficultyMap map = map_of(self);
  int handle = mw_difficulty_pick_handle(&map, at);
  return handle >= 0 ? map.difficulty->handles[handle].position
                     : mw_difficulty_pick_level(&map, at);
}

static gboolean is_on_curve(const Pointer *self, MwPoint at) {
  MwDifficultyMap map = map_of(self);
  return mw_difficulty_pick_handle(&map, at) >= 0 || mw_difficulty_is_on_target(&map, at);
}

static MwTargetPoint point_under(const Pointer *self, MwPoint at) {
  MwDifficultyMap map = map_of(self);
  return (MwTargetPoint){mw_difficulty_position_at(&map, at.x) + 1,
                         (int)lround(100 * mw_difficulty_rate_at(&map, at.y))};
}

static gboolean is_held(gpointer controller, GdkModifierType modifier) {
  return (gtk_event_controller_get_current_event_state(controller) & modifier) != 0;
}

/* Dragging. The pack and the selection change only when the button is let go. */

static void on_press(Pointer *self, double x, double y) {
  if (!has_levels(self))
    return;
  gtk_widget_grab_focus(self->chart);
  mw_document_end_gesture(mw_workspace_get_document(mw_curve_model_get_workspace(self->model)));
  self->phase = PRESSED;
  self->start = (MwPoint){x, y};
  self->origin = pick(self, self->start);
  self->on_curve = is_on_curve(self, self->start);
}

static MwTargetCurve *move_point(const Pointer *self, MwTargetPoint *to) {
  return mw_curve_moved(mw_curve_model_get_curve(self->model), self->origin + 1, to,
                        mw_curve_model_get_chart(self->model)->n_levels);
}

/* Where levels are narrower than a pixel, a drag straight up must not change the point's level. */
static MwTargetPoint dragged_to(const Pointer *self, double dx, double dy) {
  MwTargetPoint to = point_under(self, (MwPoint){self->start.x + dx, self->start.y + dy});
  return fabs(dx) < PIXELS_OF_A_CLICK ? (MwTargetPoint){self->origin + 1, to.percent} : to;
}

static void on_drag(Pointer *self, double dx, double dy) {
  if (self->phase == IDLE || (self->phase == PRESSED && hypot(dx, dy) < PIXELS_OF_A_CLICK))
    return;
  self->phase = DRAGGING;
  MwTargetPoint to = dragged_to(self, dx, dy);
  if (self->on_curve)
    mw_curve_model_set_draft(self->model, move_point(self, &to), (MwStretch){0});
  else
    mw_curve_model_set_draft(self->model, NULL, mw_stretch_between(self->origin, to.level - 1));
  mw_curve_model_set_hovered(self->model, to.level - 1);
}

/* Returns whether there was a drag to drop. */
static gboolean drop_drag(Pointer *self) {
  gboolean was_dragging = self->phase == DRAGGING;
  self->phase = IDLE;
  if (was_dragging)
    mw_curve_model_set_draft(self->model, NULL, (MwStretch){0});
  return was_dragging;
}

static void finish_drag(Pointer *self, MwTargetPoint to, gboolean adds) {
  if (self->on_curve)
    mw_curve_model_set_curve(self->model, move_point(self, &to), NULL);
  else
    mw_curve_select(self->model, mw_stretch_between(self->origin, to.level - 1), adds);
  mw_curve_model_set_cursor(self->model, to.level - 1);
}

static void on_release(Pointer *self, double dx, double dy, GtkGesture *drag) {
  gboolean adds = is_held(drag, GDK_CONTROL_MASK);
  if (self->phase == IDLE)
    return;
  if (drop_drag(self))
    finish_drag(self, dragged_to(self, dx, dy), adds);
  else if (adds)
    mw_curve_toggle(self->model, self->origin);
  else
    mw_curve_go_to(self->model, self->origin, is_held(drag, GDK_SHIFT_MASK));
}

static gboolean on_key(Pointer *self, guint key) {
  return key == GDK_KEY_Escape && drop_drag(self);
}

/* Clicking */

static void show_menu(Pointer *self, MwPoint at) {
  mw_curve_model_set_cursor(self->model, pick(self, at));
  g_autofree char *add = g_strdup_printf("curve.add-point(%d)", point_under(self, at).percent);
  g_autoptr(GMenu) menu = g_menu_new();
  g_menu_append(menu, _("_Add Point Here"), add);
  g_menu_append(menu, _("_Remove Point"), "curve.remove-point");
  gtk_popover_menu_set_menu_model(self->menu, G_MENU_MODEL(menu));
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void on_click(Pointer *self, int n_presses, double x, double y, GtkGestureSingle *click) {
  guint button = gtk_gesture_single_get_current_button(click);
  if (!has_levels(self))
    return;
  if (button == GDK_BUTTON_SECONDARY) {
    show_menu(self, (MwPoint){x, y});
  } else if (button == GDK_BUTTON_PRIMARY && n_presses == 2 && !is_held(click, GDK_CONTROL_MASK)) {
    drop_drag(self);
    mw_curve_model_set_cursor(self->model, pick(self, (MwPoint){x, y}));
    gtk_widget_activate_action(self->chart, "chart.open", NULL);
  }
}

/* Hovering and scrolling */

/* GTK also reports a motion after each layout, which must not take over from the keys. */
static void on_motion(Pointer *self, double x, double y) {
  gboolean has_moved = x != self->last.x || y != self->last.y;
  self->last = (MwPoint){x, y};
  if (!has_moved || !has_levels(self) || self->phase == DRAGGING)
    return;
  mw_curve_model_set_hovered(self->model, pick(self, (MwPoint){x, y}));
  gtk_widget_set_cursor_from_name(self->chart, is_on_curve(self, (MwPoint){x, y}) ? "grab" : NULL);
}

static void on_leave(Pointer *self) {
  mw_curve_model_set_hovered(self->model, -1);
}

static gboolean on_scroll(Pointer *self, double dx, double dy, GtkEventControllerScroll *scroll) {
  const double zoom_of_a_notch = 1.4, pixels_of_a_notch = 40;
  if (!has_levels(self))
    return FALSE;
  gboolean is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
  double notches = (dx + dy) / (is_wheel ? 1 : pixels_of_a_notch);
  MwDifficultyMap map = map_of(self);
  GtkAdjustment *view = mw_curve_model_get_view(self->model);
  if (is_held(scroll, GDK_CONTROL_MASK))
    mw_curve_model_zoom(self->model, pow(zoom_of_a_notch, -notches),
                        mw_plot_share_at(&map.plot, self->last.x));
  else
    gtk_adjustment_set_value(view, gtk_adjustment_get_value(view) +
                                       notches * gtk_adjustment_get_step_increment(view));
  on_leave(self);
  return TRUE;
}

static gpointer add(Pointer *self, gpointer controller) {
  gtk_widget_add_controller(self->chart, controller);
  return controller;
}

static void hear(Pointer *self, gpointer source, const char *signal, GCallback handler) {
  g_signal_connect_swapped(source, signal, handler, self);
}

void mw_curve_pointer_add(MwCurveModel *model, GtkWidget *chart, GtkPopoverMenu *menu) {
  Pointer *self = g_memdup2(&(Pointer){model, chart, menu}, sizeof *self);
  g_object_set_data_full(G_OBJECT(model), "pointer", self, g_free);
  GtkGestureSingle *click = add(self, gtk_gesture_click_new());
  GtkGesture *drag = add(self, gtk_gesture_drag_new());
  GtkEventController *motion = add(self, gtk_event_controller_motion_new());
  gtk_gesture_single_set_button(click, 0);
  hear(self, click, "pressed", G_CALLBACK(on_click));
  hear(self, drag, "drag-begin", G_CALLBACK(on_press));
  hear(self, drag, "drag-update", G_CALLBACK(on_drag));
  hear(self, drag, "drag-end", G_CALLBACK(on_release));
  hear(self, drag, "cancel", G_CALLBACK(drop_drag));
  hear(self, motion, "motion", G_CALLBACK(on_motion));
  hear(self, motion, "leave", G_CALLBACK(on_leave));
  hear(self, add(self, gtk_event_controller_key_new()), "key-pressed", G_CALLBACK(on_key));
  hear(self, add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
       "scroll", G_CALLBACK(on_scroll));
  /* What was pressed may be gone after an undo, or with another pack. */
  hear(self, model, "pack-changed", G_CALLBACK(drop_drag));
}
