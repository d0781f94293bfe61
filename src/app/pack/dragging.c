#include "app/pack/dragging.h"

#include "app/widgets/toasts.h"
#include "app/window.h"

#include <glib/gi18n.h>

/* Within EDGE pixels of the top or the bottom it scrolls, the faster the further it goes. */
enum { EDGE = 36, PIXELS_A_SECOND_PER_PIXEL = 25, BADGE_MARGIN = 14 };

typedef struct {
  MwLevelArea *area;
  MwWorkspace *workspace;
  MwListing *listing;
  GtkGesture *gesture;
  GtkWidget *marks; /* a GtkFixed over the area, with these two in it */
  GtkWidget *seam, *badge;

  MwSheet *grabbed; /* under the pointer as it was pressed; only compared */
  double x, y;
  guint ticking; /* while levels are being dragged */
  gint64 last_tick;
} Dragging;

static MwSeam find_seam(const Dragging *self) {
  MwSlots slots = mw_level_area_get_slots(self->area);
  GdkRectangle sight = mw_level_area_get_sight(self->area);
  return mw_slots_find_seam(&slots, self->x, CLAMP(self->y, sight.y, sight.y + sight.height));
}

/* On the seam, where it hides no name: between the thumbnails of two cards, or at the far end of
 * two rows. */
static void place_badge(const Dragging *self, GdkRectangle line) {
  GdkRectangle sight = mw_level_area_get_sight(self->area);
  GtkRequisition badge;
  gtk_widget_get_preferred_size(self->badge, NULL, &badge);
  int x = line.x + (line.width - badge.width) / 2, y = line.y + BADGE_MARGIN;
  if (line.width > line.height) {
    gboolean is_turned = gtk_widget_get_direction(self->marks) == GTK_TEXT_DIR_RTL;
    x = is_turned ? BADGE_MARGIN : sight.width - badge.width - BADGE_MARGIN;
    y = line.y + (line.height - badge.height) / 2;
  }
  gtk_fixed_move(GTK_FIXED(self->marks), self->badge, CLAMP(x, 0, sight.width - badge.width),
                 CLAMP(y, 0, sight.y + sight.height - badge.height));
}

static void show_marks(const Dragging *self) {
  GdkRectangle line = find_seam(self).line;
  gtk_widget_set_size_request(self->seam, line.width, line.height);
  gtk_fixed_move(GTK_FIXED(self->marks), self->seam, line.x, line.y);
  place_badge(self, line);
}

static void stop(Dragging *self) {
  if (!self->ticking)
    return;
  gtk_widget_remove_tick_callback(GTK_WIDGET(self->area), self->ticking);
  self->ticking = 0;
  g_signal_handlers_disconnect_by_data(self->listing, self);
  gtk_widget_set_visible(self->marks, FALSE);
  gtk_widget_set_cursor(GTK_WIDGET(self->area), NULL);
  gtk_widget_remove_css_class(GTK_WIDGET(self->area), "dragging");
}

static void cancel(Dragging *self) {
  if (!self->ticking)
    return;
  stop(self);
  gtk_gesture_set_state(self->gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static gboolean on_tick(GtkWidget *area, GdkFrameClock *clock, gpointer data) {
  Dragging *self = data;
  GdkRectangle sight = mw_level_area_get_sight(self->area);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(area));
  double depth = MIN(self->y - sight.y - EDGE, 0) + MAX(self->y - sight.y - sight.height + EDGE, 0);
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  double seconds = self->last_tick ? (double)(now - self->last_tick) / G_USEC_PER_SEC : 0;
  self->last_tick = now;
  gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) +
                                           depth * PIXELS_A_SECOND_PER_PIXEL * seconds);
  show_marks(self);
  return G_SOURCE_CONTINUE;
}

static void unsort(MwListing *listing) {
  mw_listing_set_sort(listing, (MwSort){0});
}

/* In any other order, a place between two rows is no place in the pack. */
static void refuse(Dragging *self) {
  AdwToast *toast = mw_toast_new(_("Levels can be dragged only in the pack’s own order"));
  adw_toast_set_button_label(toast, _("Sort by _Number"));
  mw_listen(toast, "button-clicked", unsort, self->listing);
  mw_window_show_toast(MW_WINDOW(gtk_widget_get_root(GTK_WIDGET(self->area))), toast);
  gtk_gesture_set_state(self->gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void start(Dragging *self) {
  const GPtrArray *selection = mw_workspace_get_selection(self->workspace);
  guint count = selection->len;
  gtk_gesture_set_state(self->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (!mw_sort_equal(mw_listing_get_sort(self->listing), (MwSort){0})) {
    refuse(self);
    return;
  }
  mw_label_printf(GTK_LABEL(self->badge), ngettext("Move %u level", "Move %u levels", count),
                  count);
  gtk_widget_set_visible(self->marks, TRUE);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self->area), "grabbing");
  gtk_widget_add_css_class(GTK_WIDGET(self->area), "dragging");
  self->last_tick = 0;
  self->ticking = gtk_widget_add_tick_callback(GTK_WIDGET(self->area), on_tick, self, NULL);
  /* After an undo, or with the file read again, the selection is no longer what was taken. */
  g_signal_connect_swapped(self->listing, "changed", G_CALLBACK(cancel), self);
}

static void on_begin(Dragging *self, double x, double y) {
  MwSlots slots = mw_level_area_get_slots(self->area);
  guint row = mw_slots_find(&slots, x, y);
  if (y < mw_level_area_get_sight(self->area).y || row == MW_NO_ROW)
    gtk_gesture_set_state(self->gesture, GTK_EVENT_SEQUENCE_DENIED);
  else
    self->grabbed = mw_listing_get_rows(self->listing)->pdata[row];
}

static void on_update(Dragging *self, double offset_x, double offset_y) {
  gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(self->gesture), &self->x, &self->y);
  self->x += offset_x;
  self->y += offset_y;
  if (!self->ticking && mw_level_area_is_selected(self->area, self->grabbed) &&
      gtk_drag_check_threshold(GTK_WIDGET(self->area), 0, 0, (int)offset_x, (int)offset_y))
    start(self);
}

static void on_end(Dragging *self) {
  if (!self->ticking)
    return;
  stop(self);
  mw_listing_move_selection(self->listing, find_seam(self).before);
}

static gboolean on_key(Dragging *self, guint key) {
  gboolean is_dragging = self->ticking != 0;
  if (key == GDK_KEY_Escape)
    cancel(self);
  return is_dragging;
}

static void add_marks(Dragging *self, GtkOverlay *overlay) {
  self->marks = g_object_new(GTK_TYPE_FIXED, "can-target", FALSE, "visible", FALSE, NULL);
  self->seam = adw_bin_new();
  self->badge = gtk_label_new(NULL);
  gtk_widget_add_css_class(self->seam, "drop-seam");
  gtk_widget_add_css_class(self->badge, "drag-badge");
  gtk_fixed_put(GTK_FIXED(self->marks), self->seam, 0, 0);
  gtk_fixed_put(GTK_FIXED(self->marks), self->badge, 0, 0);
  gtk_overlay_add_overlay(overlay, self->marks);
  gtk_overlay_set_clip_overlay(overlay, self->marks, TRUE);
}

void mw_dragging_add(MwLevelArea *area, GtkOverlay *overlay) {
  MwWorkspace *workspace = mw_level_area_get_workspace(area);
  Dragging *self = g_new(Dragging, 1);
  *self = (Dragging){area, workspace, mw_listing_of(workspace), gtk_gesture_drag_new()};
  g_object_set_data_full(G_OBJECT(area), "dragging", self, g_free);
  add_marks(self, overlay);

  /* A heading keeps the release of its click from bubbling up, and a gesture that misses a release
   * ignores the next drag. */
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(self->gesture),
                                             GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(self->gesture, "drag-begin", G_CALLBACK(on_begin), self);
  g_signal_connect_swapped(self->gesture, "drag-update", G_CALLBACK(on_update), self);
  g_signal_connect_swapped(self->gesture, "drag-end", G_CALLBACK(on_end), self);
  g_signal_connect_swapped(self->gesture, "cancel", G_CALLBACK(stop), self);
  g_signal_connect_swapped(area, "unmap", G_CALLBACK(cancel), self);
  gtk_widget_add_controller(GTK_WIDGET(area), GTK_EVENT_CONTROLLER(self->gesture));

  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(area), keys);
}
