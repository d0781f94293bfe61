#include "app/map/map-view.h"

#include "app/map/panning.h"
#include "app/map/pin.h"
#include "app/map/stop-button.h"
#include "app/map/strips.h"
#include "app/widgets/appearance.h"

/* No more levels than this are ever in sight: a still wider window shows them larger. */
enum { MOST_IN_SIGHT = 40, N_BUTTONS = MOST_IN_SIGHT + 8, PAGE_STEP = 10 };

struct _MwMapView {
  MwScrollable parent_instance;
  const MwCampaign *campaign;
  guint current;        /* see mw_campaign_find_current() */
  guint cursor;         /* it keeps its button even out of sight, and with that the keyboard */
  gboolean must_center; /* on the cursor, at the next allocation */
  double zoom;
  int left;
  MwStopButton *buttons[N_BUTTONS]; /* those that are not child-visible are spare */
  MwStrips *strips;
  MwPanning *panning;
  MwPin *pin;
};

G_DEFINE_FINAL_TYPE(MwMapView, mw_map_view, MW_TYPE_SCROLLABLE)

static guint count_levels(MwMapView *self) {
  return mw_campaign_count_levels(self->campaign);
}

static gboolean is_in_use(MwStopButton *button) {
  return gtk_widget_get_child_visible(GTK_WIDGET(button));
}

/* A screen reader would otherwise find a spare button, with its last level's label. */
static void set_in_use(MwStopButton *button, gboolean in_use) {
  if (in_use == is_in_use(button))
    return;
  gtk_widget_set_child_visible(GTK_WIDGET(button), in_use);
  gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_HIDDEN, !in_use, -1);
}

static GtkWidget *button_for(MwMapView *self, guint position) {
  MwStopButton *spare = NULL;
  for (int i = N_BUTTONS - 1; i >= 0; i--) {
    if (!is_in_use(self->buttons[i]))
      spare = self->buttons[i];
    else if (mw_stop_button_get_position(self->buttons[i]) == position)
      return GTK_WIDGET(self->buttons[i]);
  }
  mw_stop_button_show(spare, self->campaign, position);
  set_in_use(spare, TRUE);
  return GTK_WIDGET(spare);
}

static MwStretch levels_in_sight(MwMapView *self) {
  int right = self->left + gtk_widget_get_width(GTK_WIDGET(self));
  MwStretch stretch = mw_trail_between(self->left / self->zoom, right / self->zoom);
  return (MwStretch){MAX(stretch.first, 0), MIN(stretch.last, (int)count_levels(self) - 1)};
}

static void release_buttons(MwMapView *self) {
  MwStretch kept = levels_in_sight(self);
  for (int i = 0; i < N_BUTTONS; i++) {
    int position = (int)mw_stop_button_get_position(self->buttons[i]);
    if (position != (int)self->cursor && (position < kept.first || position > kept.last))
      set_in_use(self->buttons[i], FALSE);
  }
}

void mw_map_view_show(MwMapView *self, const MwCampaign *campaign) {
  self->campaign = campaign;
  self->current = mw_campaign_find_current(campaign);
  self->cursor = MIN(self->cursor, count_levels(self) - 1);
  release_buttons(self);
  for (int i = 0; i < N_BUTTONS; i++)
    if (is_in_use(self->buttons[i]))
      mw_stop_button_show(self->buttons[i], campaign,
                          mw_stop_button_get_position(self->buttons[i]));
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    mw_pin_place(self->pin, self->current);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static int offset_to_center(MwMapView *self, guint position) {
  return (int)(mw_trail_point(position).x * self->zoom) -
         gtk_widget_get_width(GTK_WIDGET(self)) / 2;
}

static gboolean mw_map_view_grab_focus(GtkWidget *widget) {
  MwMapView *self = MW_MAP_VIEW(widget);
  return self->campaign && gtk_widget_grab_focus(button_for(self, self->cursor));
}

void mw_map_view_go_to(MwMapView *self, guint position) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->cursor = MIN(position, count_levels(self) - 1);
  gtk_widget_grab_focus(widget);
  release_buttons(self);
  self->must_center = !gtk_widget_get_mapped(widget) || gtk_widget_get_width(widget) == 0;
  int offset = offset_to_center(self, self->cursor);
  if (!self->must_center &&
      fabs(offset - mw_panning_get_destination(self->panning)) > gtk_widget_get_width(widget) / 4.0)
    mw_panning_glide_to(self->panning, offset);
  gtk_widget_queue_allocate(widget);
}

static void allocate_button(MwMapView *self, guint position) {
  MwPoint anchor = mw_trail_point(position);
  GtkWidget *button = button_for(self, position);
  GtkAllocation box = {(int)lround((anchor.x - MW_STOP_WIDTH / 2.0) * self->zoom) - self->left,
                       (int)lround((anchor.y - MW_STOP_ANCHOR) * self->zoom),
                       (int)ceil(MW_STOP_WIDTH * self->zoom),
                       (int)ceil(MW_STOP_HEIGHT * self->zoom)};
  /* Far out of sight, it would be past what Cairo's coordinates hold. */
  box.x = CLAMP(box.x, -2 * box.width, gtk_widget_get_width(GTK_WIDGET(self)) + box.width);
  gtk_widget_get_preferred_size(button, NULL, NULL);
  gtk_widget_size_allocate(button, &box, -1);
}

/* A map that is narrower than the window lies in its middle. */
static void place_view(MwMapView *self, int width, int height) {
  double zoom =
      fmax((double)height / MW_MAP_HEIGHT, (double)width / (MOST_IN_SIGHT * MW_TRAIL_STEP));
  int offset = mw_scrollable_get_offset(self, GTK_ORIENTATION_HORIZONTAL);
  if (zoom != self->zoom)
    offset = (int)((offset + width / 2.0) * zoom / self->zoom - width / 2.0);
  self->zoom = zoom;
  if (self->must_center)
    offset = offset_to_center(self, self->cursor);
  self->must_center = FALSE;
  int whole = (int)(mw_trail_width(count_levels(self)) * zoom);
  self->left = mw_scrollable_configure(self, GTK_ORIENTATION_HORIZONTAL, offset, whole, width) -
               MAX(width - whole, 0) / 2;
  mw_scrollable_configure(self, GTK_ORIENTATION_VERTICAL, 0, height, height);
}

static void mw_map_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  MwMapView *self = MW_MAP_VIEW(widget);
  if (!self->campaign || width == 0 || height == 0)
    return;
  place_view(self, width, height);
  release_buttons(self);
  MwStretch in_sight = levels_in_sight(self);
  for (int position = in_sight.first; position <= in_sight.last; position++)
    allocate_button(self, position);
  allocate_button(self, self->cursor);
  gtk_widget_queue_draw(widget);
}

static void mw_map_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MwMapView *self = MW_MAP_VIEW(widget);
  if (!self->campaign || gtk_widget_get_height(widget) == 0)
    return;
  mw_strips_snapshot(self->strips, widget, snapshot, count_levels(self), self->current, self->zoom,
                     self->left);
  GTK_WIDGET_CLASS(mw_map_view_parent_class)->snapshot(widget, snapshot);
  if (self->current < count_levels(self))
    mw_pin_snapshot(self->pin, snapshot, self->zoom, self->left);
}

/* So the pin walks on when the player is back from a win, and not unseen. */
static void mw_map_view_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_map_view_parent_class)->map(widget);
  mw_pin_place(MW_MAP_VIEW(widget)->pin, MW_MAP_VIEW(widget)->current);
}

static gboolean mw_map_view_focus(GtkWidget *widget, GtkDirectionType direction) {
  return !gtk_widget_get_focus_child(widget) && gtk_widget_grab_focus(widget);
}

static void on_clicked(MwMapView *self, MwStopButton *button) {
  self->cursor = mw_stop_button_get_position(button);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_widget_activate_action(GTK_WIDGET(self), "map.choose", "u", self->cursor);
}

static gboolean on_step(GtkWidget *widget, GVariant *steps, gpointer unused) {
  MwMapView *self = MW_MAP_VIEW(widget);
  mw_map_view_go_to(self, MAX((int)self->cursor + g_variant_get_int32(steps), 0));
  return GDK_EVENT_STOP;
}

static void add_keys(GtkWidgetClass *klass) {
  static const int keys[][2] = {
      {GDK_KEY_Left, -1},
      {GDK_KEY_Right, 1},
      {GDK_KEY_Up, -1},
      {GDK_KEY_Down, 1},
      {GDK_KEY_Page_Up, -PAGE_STEP},
      {GDK_KEY_Page_Down, PAGE_STEP},
      {GDK_KEY_Home, -G_MAXINT / 2},
      {GDK_KEY_End, G_MAXINT / 2},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    gtk_widget_class_add_binding(klass, keys[i][0], 0, on_step, "i", keys[i][1]);
}

static void mw_map_view_dispose(GObject *object) {
  MwMapView *self = MW_MAP_VIEW(object);
  mw_widget_unparent_children(GTK_WIDGET(self));
  g_clear_pointer(&self->strips, mw_strips_free);
  g_clear_pointer(&self->pin, mw_pin_free);
  G_OBJECT_CLASS(mw_map_view_parent_class)->dispose(object);
}

static void mw_map_view_class_init(MwMapViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = mw_map_view_dispose;
  widget_class->size_allocate = mw_map_view_size_allocate;
  widget_class->snapshot = mw_map_view_snapshot;
  widget_class->map = mw_map_view_map;
  widget_class->focus = mw_map_view_focus;
  widget_class->grab_focus = mw_map_view_grab_focus;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  add_keys(widget_class);
}

static void mw_map_view_init(MwMapView *self) {
  gtk_widget_set_direction(GTK_WIDGET(self), GTK_TEXT_DIR_LTR); /* as the landscape is drawn */
  self->zoom = 1;
  self->strips = mw_strips_new();
  self->panning = mw_panning_attach(GTK_WIDGET(self));
  self->pin = mw_pin_new(GTK_WIDGET(self));
  for (int i = 0; i < N_BUTTONS; i++) {
    self->buttons[i] = g_object_new(MW_TYPE_STOP_BUTTON, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->buttons[i]), GTK_WIDGET(self));
    set_in_use(self->buttons[i], FALSE);
    mw_listen(self->buttons[i], "clicked", on_clicked, self);
  }
  mw_widget_follow_lighting(self);
}
