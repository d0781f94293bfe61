#include "app/player/board-pointer.h"

/* A drag also ends when a second finger lands, and begins again when that lifts. Only the event at
 * hand tells these from a release and a press. */
static gboolean is_at(GtkGesture *gesture, GdkEventType by_mouse, GdkEventType by_touch) {
  GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
  return event && (gdk_event_get_event_type(event) == by_mouse ||
                   gdk_event_get_event_type(event) == by_touch);
}

static MwPoint in_cells(MwBoardView *board, double dx, double dy) {
  int size = mw_board_view_get_viewport(board).cell_size;
  return (MwPoint){dx / size, dy / size};
}

static void on_begin(MwBoardView *board, double x, double y, GtkGesture *gesture) {
  gtk_widget_grab_focus(GTK_WIDGET(board));
  MwGrip *grip = mw_board_view_reach_grip(board);
  if (!grip || !is_at(gesture, GDK_BUTTON_PRESS, GDK_TOUCH_BEGIN))
    return;
  MwViewport viewport = mw_board_view_get_viewport(board);
  mw_grip_press(grip, mw_viewport_cell_at(&viewport, x, y));
}

static void on_update(MwBoardView *board, double dx, double dy) {
  const MwGrip *grip = mw_board_view_get_grip(board);
  if (grip && grip->pressed != MW_NO_CELL)
    mw_grip_drag(mw_board_view_reach_grip(board), in_cells(board, dx, dy),
                 mw_board_view_get_nudge(board));
}

static void on_cancel(MwBoardView *board) {
  if (mw_board_view_get_grip(board))
    mw_grip_cancel_press(mw_board_view_reach_grip(board));
}

static void on_end(MwBoardView *board, double dx, double dy, GtkGesture *gesture) {
  if (mw_board_view_get_grip(board) && is_at(gesture, GDK_BUTTON_RELEASE, GDK_TOUCH_END))
    mw_grip_release(mw_board_view_reach_grip(board), in_cells(board, dx, dy),
                    mw_board_view_get_nudge(board));
  else
    on_cancel(board);
}

void mw_board_view_add_pointing(MwBoardView *board, MwBoardCursor *cursor) {
  GtkGesture *drag = gtk_gesture_drag_new();
  mw_listen(drag, "drag-begin", mw_board_cursor_hide, cursor);
  mw_listen(drag, "drag-begin", on_begin, board);
  mw_listen(drag, "drag-update", on_update, board);
  mw_listen(drag, "drag-end", on_end, board);
  mw_listen(drag, "cancel", on_cancel, board);
  gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(drag));
}
