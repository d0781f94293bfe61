#include "app/pack/picking.h"

typedef struct {
  MwLevelArea *area;
  MwWorkspace *workspace;
  MwListing *listing;
  MwMenuFunc show_menu;
  gpointer menu_data;
  MwSheet *anchor;  /* where a range begins; only compared */
  MwSheet *pressed; /* one of several selected, which a drag may be about to take; likewise */
} Picking;

static const GPtrArray *rows_of(const Picking *self) {
  return mw_listing_get_rows(self->listing);
}

static guint find_anchor(const Picking *self, guint row) {
  guint anchor = mw_level_area_is_selected(self->area, self->anchor)
                     ? mw_listing_find(self->listing, self->anchor)
                     : mw_level_area_get_cursor(self->area);
  return anchor == MW_NO_ROW ? row : anchor;
}

/* Shift takes a range. Ctrl keeps the others, and on its own turns one level on or off. */
static void pick(Picking *self, guint row, GdkModifierType modifiers) {
  const GPtrArray *rows = rows_of(self), *selection = mw_workspace_get_selection(self->workspace);
  guint from = modifiers & GDK_SHIFT_MASK ? find_anchor(self, row) : row;
  g_autoptr(GHashTable) picked = g_hash_table_new(NULL, NULL);
  for (guint i = 0; modifiers & GDK_CONTROL_MASK && i < selection->len; i++)
    g_hash_table_add(picked, selection->pdata[i]);
  for (guint i = MIN(from, row); i <= MAX(from, row); i++)
    if (!g_hash_table_add(picked, rows->pdata[i]) && !(modifiers & GDK_SHIFT_MASK))
      g_hash_table_remove(picked, rows->pdata[i]);

  g_autoptr(GPtrArray) sheets = g_ptr_array_new();
  for (guint i = 0; i < rows->len; i++)
    if (g_hash_table_contains(picked, rows->pdata[i]))
      g_ptr_array_add(sheets, rows->pdata[i]);
  self->anchor = rows->pdata[from];
  mw_workspace_select_many(self->workspace, sheets);
  mw_level_area_set_cursor(self->area, row);
}

static void open_level(Picking *self, guint row) {
  pick(self, row, 0);
  gtk_widget_activate_action(GTK_WIDGET(self->area), "levels.open", NULL);
}

/* The pointer */

static void on_pressed(Picking *self, int n_presses, double x, double y, GtkGesture *click) {
  GtkEventController *controller = GTK_EVENT_CONTROLLER(click);
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state(controller) &
                              (GDK_SHIFT_MASK | GDK_CONTROL_MASK);
  gboolean wants_menu =
      gdk_event_triggers_context_menu(gtk_event_controller_get_current_event(controller));
  MwSlots slots = mw_level_area_get_slots(self->area);
  guint row = mw_slots_find(&slots, x, y);
  self->pressed = NULL;
  if (y < mw_level_area_get_sight(self->area).y)
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self->area));
  MwSheet *sheet = row == MW_NO_ROW ? NULL : rows_of(self)->pdata[row];
  if (!sheet && !modifiers)
    gtk_widget_activate_action(GTK_WIDGET(self->area), "levels.select-none", NULL);
  else if (sheet && (modifiers || !mw_level_area_is_selected(self->area, sheet)))
    pick(self, row, modifiers);
  else if (sheet && !wants_menu && n_presses == 2)
    open_level(self, row);
  else if (!wants_menu)
    self->pressed = sheet;
  if (wants_menu)
    self->show_menu(self->menu_data, &(GdkRectangle){(int)x, (int)y, 1, 1});
}

static void on_released(Picking *self) {
  guint row = mw_listing_find(self->listing, g_steal_pointer(&self->pressed));
  if (row != MW_NO_ROW)
    pick(self, row, 0);
}

/* The keyboard */

/* How many rows a key moves the cursor by; 0 if it is no such key. */
static int find_step(const Picking *self, guint key) {
  MwSlots slots = mw_level_area_get_slots(self->area);
  int lines = MAX(mw_level_area_get_sight(self->area).height / (slots.height + slots.gap), 1);
  int sideways = (slots.per_line > 1) * (slots.turned_in ? -1 : 1);
  const struct {
    guint back, on;
    int rows;
  } steps[] = {
      {GDK_KEY_Left, GDK_KEY_Right, sideways},
      {GDK_KEY_Up, GDK_KEY_Down, slots.per_line},
      {GDK_KEY_Page_Up, GDK_KEY_Page_Down, lines * slots.per_line},
      {GDK_KEY_Home, GDK_KEY_End, (int)slots.count},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
    if (key == steps[i].back || key == steps[i].on)
      return key == steps[i].on ? steps[i].rows : -steps[i].rows;
  return 0;
}

static void move_cursor(Picking *self, int step, GdkModifierType modifiers) {
  guint cursor = mw_level_area_get_cursor(self->area);
  int last = (int)rows_of(self)->len - 1;
  int row = cursor == MW_NO_ROW && step <= last ? 0 : CLAMP((int)cursor + step, 0, last);
  if (modifiers == GDK_CONTROL_MASK)
    mw_level_area_set_cursor(self->area, row);
  else
    pick(self, row, modifiers);
}

static void show_menu_at_cursor(Picking *self, guint cursor) {
  MwSlots slots = mw_level_area_get_slots(self->area);
  GdkRectangle sight = mw_level_area_get_sight(self->area), at = mw_slots_place(&slots, cursor);
  if (!gdk_rectangle_intersect(&at, &sight, &at))
    at = (GdkRectangle){sight.x, sight.y, 1, 1};
  self->show_menu(self->menu_data, &at);
}

static gboolean on_key(Picking *self, guint key, guint code, GdkModifierType state) {
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask();
  if (rows_of(self)->len == 0 || modifiers & ~(GDK_SHIFT_MASK | GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  guint cursor = mw_level_area_get_cursor(self->area), row = cursor == MW_NO_ROW ? 0 : cursor;
  if (find_step(self, key) != 0)
    move_cursor(self, find_step(self, key), modifiers);
  else if (key == GDK_KEY_space)
    pick(self, row, modifiers);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    open_level(self, row);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && modifiers == GDK_SHIFT_MASK))
    show_menu_at_cursor(self, row);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void mw_picking_add(MwLevelArea *area, MwMenuFunc show_menu, gpointer data) {
  MwWorkspace *workspace = mw_level_area_get_workspace(area);
  Picking *self = g_new(Picking, 1);
  *self = (Picking){area, workspace, mw_listing_of(workspace), show_menu, data};
  g_object_set_data_full(G_OBJECT(area), "picking", self, g_free);

  GtkGesture *click = gtk_gesture_click_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  gtk_widget_add_controller(GTK_WIDGET(area), GTK_EVENT_CONTROLLER(click));

  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(area), keys);
}
