#include "app/editor/canvas/cell-cursor.h"

#include "app/editor/captions.h"
#include "app/editor/desk/keying.h"

#include <glib/gi18n.h>

typedef enum {
  SPACE_UP,
  SPACE_HELD,     /* letting go is a click */
  SPACE_DRAGGING, /* letting go ends the drag, if nothing else has */
  SPACE_PANNING,
} Space;

struct _MwCellCursor {
  MwCellFocus parent_instance;
  MwCanvas *canvas;
  MwDesk *desk;
  Space space;
};

G_DEFINE_FINAL_TYPE(MwCellCursor, mw_cell_cursor, MW_TYPE_CELL_FOCUS)

static void show_desk(MwCellCursor *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  mw_widget_set_class(widget, "leading", self->desk->by_keys);
  mw_widget_set_class(widget, "dragging", self->desk->press != MW_PRESS_NONE);
  g_autofree char *contents = mw_speak_cell(self->desk, self->desk->cursor);
  GString *text = g_string_new(contents);
  g_signal_emit_by_name(self->canvas, "speaking", text);
  mw_cell_focus_say(MW_CELL_FOCUS(self), g_string_free(text, FALSE));
}

void mw_cell_cursor_hold_space(MwCellCursor *self) {
  if (self->space == SPACE_UP)
    self->space = SPACE_HELD;
}

gboolean mw_cell_cursor_use_space(MwCellCursor *self) {
  if (self->space != SPACE_UP)
    self->space = SPACE_PANNING;
  return self->space != SPACE_UP;
}

static gboolean on_arrow(MwCellCursor *self, MwDirection direction, GdkModifierType held) {
  if (held == GDK_ALT_MASK) {
    mw_desk_key_wall(self->desk, direction);
  } else if (held == GDK_CONTROL_MASK && self->desk->press == MW_PRESS_NONE) {
    mw_desk_nudge(self->desk, direction);
  } else if (held == 0 || held == GDK_SHIFT_MASK || held == GDK_CONTROL_MASK) {
    if (self->space == SPACE_HELD && self->desk->press == MW_PRESS_NONE) {
      self->space = SPACE_DRAGGING;
      mw_desk_key_drag(self->desk, mw_modifier_of(held));
    }
    mw_desk_key_step(self->desk, direction, 1);
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static gboolean act_on(MwCellCursor *self, guint key, GdkModifierType held) {
  if (mw_direction_of_key(key) != MW_N_DIRECTIONS)
    return on_arrow(self, mw_direction_of_key(key), held);
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    mw_desk_key_apply(self->desk, mw_modifier_of(held));
  else if (key == GDK_KEY_d && !(held & ~GDK_SHIFT_MASK))
    mw_desk_key_drag(self->desk, mw_modifier_of(held));
  else if (key == GDK_KEY_Home)
    mw_desk_key_step(self->desk, held & GDK_CONTROL_MASK ? MW_UP : MW_LEFT, MW_MAX_SIZE);
  else if (key == GDK_KEY_End)
    mw_desk_key_step(self->desk, held & GDK_CONTROL_MASK ? MW_DOWN : MW_RIGHT, MW_MAX_SIZE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean on_key_pressed(MwCellCursor *self, guint key, guint code, GdkModifierType held) {
  if (key == GDK_KEY_space) {
    mw_cell_cursor_hold_space(self);
    return GDK_EVENT_STOP;
  }
  if (!act_on(self, gdk_keyval_to_lower(key), held & gtk_accelerator_get_default_mod_mask()))
    return GDK_EVENT_PROPAGATE;
  if (self->desk->by_keys)
    mw_canvas_reveal(self->canvas, self->desk->cursor);
  return GDK_EVENT_STOP;
}

static void on_key_released(MwCellCursor *self, guint key, guint code, GdkModifierType held) {
  if (key != GDK_KEY_space)
    return;
  gboolean applies = self->space == SPACE_HELD ||
                     (self->space == SPACE_DRAGGING && self->desk->press == MW_PRESS_HELD);
  self->space = SPACE_UP;
  if (applies)
    mw_desk_key_apply(self->desk, mw_modifier_of(held));
}

static void on_focus_left(MwCellCursor *self) {
  self->space = SPACE_UP;
}

/* A menu or a popover is about the cursor's cell, so for those it stays in sight. */
static void on_focus_moved(MwCellCursor *self, GParamSpec *unused, GtkRoot *window) {
  GtkWidget *focus = gtk_root_get_focus(window);
  if (focus && focus != GTK_WIDGET(self) && !gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) &&
      self->desk->by_keys && self->desk->press == MW_PRESS_NONE)
    mw_desk_point(self->desk, MW_OFF_THE_BOARD);
}

static void watch_window(GtkWidget *self) {
  if (gtk_widget_get_root(self))
    mw_listen(gtk_widget_get_root(self), "notify::focus-widget", on_focus_moved, self);
}

/* Tab has come here, or is leaving. */
static gboolean mw_cell_cursor_focus(GtkWidget *widget, GtkDirectionType direction) {
  MwCellCursor *self = MW_CELL_CURSOR(widget);
  gboolean arrives = GTK_WIDGET_CLASS(mw_cell_cursor_parent_class)->focus(widget, direction);
  if (arrives) {
    mw_desk_put_cursor(self->desk, self->desk->cursor);
    mw_canvas_reveal(self->canvas, self->desk->cursor);
  }
  return arrives;
}

GtkWidget *mw_cell_cursor_new(MwCanvas *canvas) {
  MwCellCursor *self = g_object_new(MW_TYPE_CELL_CURSOR, NULL);
  self->canvas = canvas;
  self->desk = mw_canvas_get_desk(canvas);
  mw_listen(self->desk, "changed", show_desk, self);
  return GTK_WIDGET(self);
}

static void mw_cell_cursor_class_init(MwCellCursorClass *klass) {
  GTK_WIDGET_CLASS(klass)->focus = mw_cell_cursor_focus;
  MW_CELL_FOCUS_CLASS(klass)->usage = N_("The arrow keys move, Enter applies the tool, D begins a "
                                         "drag, and Alt with an arrow places a wall");
  mw_class_set_template(klass, "cell-cursor");
  mw_class_bind_callback(klass, on_key_pressed);
  mw_class_bind_callback(klass, on_key_released);
  mw_class_bind_callback(klass, on_focus_left);
}

static void mw_cell_cursor_init(MwCellCursor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "notify::root", G_CALLBACK(watch_window), NULL);
}
