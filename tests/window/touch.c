#include "window/touch.h"

#include <X11/extensions/XInput2.h>
#include <gdk/x11/gdkx.h>

typedef struct {
  int finger, type;
} Touch;

/* Returns whether the event is dropped. */
static gboolean relabel(GdkDisplay *display, XEvent *event, const Touch *touch) {
  XIDeviceEvent *input = event->type == GenericEvent ? event->xcookie.data : NULL;
  if (!input)
    return FALSE;
  if (input->evtype != XI_ButtonPress)
    return input->evtype == XI_ButtonRelease || input->evtype == XI_Motion;
  event->xcookie.evtype = input->evtype = touch->type;
  input->detail = touch->finger;
  return FALSE;
}

void touch_cell(gpointer board, int finger, TouchPhase phase, MwCell cell) {
  static const int types[] = {[FINGER_LANDS] = XI_TouchBegin,
                              [FINGER_MOVES] = XI_TouchUpdate,
                              [FINGER_LIFTS] = XI_TouchEnd};
  Touch touch = {finger, types[phase]};
  GdkDisplay *display = gtk_widget_get_display(board);
  gulong handler = g_signal_connect(display, "xevent", G_CALLBACK(relabel), &touch);
  point_at_cell(board, cell);
  mouse("click 1");
  g_signal_handler_disconnect(display, handler);
}
