#include "app/player/board-cursor.h"

#include "app/editor/speech.h"

#include <glib/gi18n.h>

struct _MwBoardCursor {
  MwCellFocus parent_instance;
  MwBoardView *board;
  MwCell placed;
};

G_DEFINE_FINAL_TYPE(MwBoardCursor, mw_board_cursor, MW_TYPE_CELL_FOCUS)

void mw_board_cursor_place(MwBoardCursor *self) {
  const MwGrip *grip = mw_board_view_get_grip(self->board);
  MwViewport viewport = grip ? mw_board_view_get_viewport(self->board) : (MwViewport){0};
  int size = viewport.cell_size;
  self->placed = grip ? grip->cursor : 0;
  mw_cell_focus_place(MW_CELL_FOCUS(self),
                      (GdkRectangle){viewport.x + mw_col(self->placed) * size,
                                     viewport.y + mw_row(self->placed) * size, size, size});
}

void mw_board_cursor_hide(MwBoardCursor *self) {
  gtk_widget_remove_css_class(GTK_WIDGET(self), "leading");
}

static void come_into_sight(MwBoardCursor *self) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "leading");
}

static void follow_grip(MwBoardCursor *self) {
  const MwGrip *grip = mw_board_view_get_grip(self->board);
  if (!grip)
    return;
  mw_widget_set_class(GTK_WIDGET(self), "useless", !mw_grip_has_a_say(grip));
  if (grip->cursor != self->placed)
    gtk_widget_queue_allocate(GTK_WIDGET(self->board));
  /* Not everything that falls through its cell is worth reading out. */
  if (!mw_play_takes_input(grip->play) && !mw_play_is_over(grip->play))
    return;
  MwMask selected = mw_grip_get_selected(grip);
  mw_cell_focus_say(MW_CELL_FOCUS(self),
                    mw_speak_place(&mw_play_get_scene(grip->play)->board, 0, grip->cursor,
                                   mw_mask_has(&selected, grip->cursor)));
}

static gboolean on_key_pressed(MwBoardCursor *self, guint key, guint code, GdkModifierType held) {
  MwDirection direction = mw_direction_of_key(key);
  held &= gtk_accelerator_get_default_mod_mask();
  if ((direction == MW_N_DIRECTIONS && !mw_key_activates(key)) || held & ~GDK_SHIFT_MASK ||
      !mw_board_view_get_grip(self->board))
    return GDK_EVENT_PROPAGATE;
  MwGrip *grip = mw_board_view_reach_grip(self->board);
  double nudge = mw_board_view_get_nudge(self->board);
  if (direction == MW_N_DIRECTIONS)
    mw_grip_click(grip, grip->cursor, nudge);
  else
    mw_grip_step(grip, direction, held == GDK_SHIFT_MASK, nudge);
  come_into_sight(self);
  return GDK_EVENT_STOP;
}

/* Tab has come here, or is leaving. */
static gboolean mw_board_cursor_focus(GtkWidget *widget, GtkDirectionType direction) {
  gboolean arrives = GTK_WIDGET_CLASS(mw_board_cursor_parent_class)->focus(widget, direction);
  if (arrives)
    come_into_sight(MW_BOARD_CURSOR(widget));
  return arrives;
}

GtkWidget *mw_board_cursor_new(MwBoardView *board) {
  MwBoardCursor *self = g_object_new(MW_TYPE_BOARD_CURSOR, NULL);
  self->board = board;
  mw_listen(board, "advanced", follow_grip, self);
  return GTK_WIDGET(self);
}

static void mw_board_cursor_class_init(MwBoardCursorClass *klass) {
  GTK_WIDGET_CLASS(klass)->focus = mw_board_cursor_focus;
  MW_CELL_FOCUS_CLASS(klass)->usage =
      N_("The arrow keys move. Space selects, and an arrow then swaps");
  mw_class_set_template(klass, "board-cursor");
  mw_class_bind_callback(klass, on_key_pressed);
}

static void mw_board_cursor_init(MwBoardCursor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
