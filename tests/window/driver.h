/* Runs the real window in this process, and works it from outside: every click and key comes from
 * xdotool through the X server. Being in the process only serves to find widgets and read results.
 */
#pragma once

#include "app/window.h"

/* Opens a window on a file, or with NULL on the welcome page. */
MwWindow *driver_open(const char *path);
void driver_close(MwWindow *window);

/* Lets the application run for a moment. */
void driver_pause(int milliseconds);

void driver_keep_waiting(int pauses, const char *what_for);

#define wait_until(condition)                                                                      \
  do {                                                                                             \
    int pauses = 0;                                                                                \
    while (!(condition))                                                                           \
      driver_keep_waiting(pauses++, G_STRLOC ": " #condition);                                     \
  } while (0)

/* These search what is on the screen. `name` is a widget's id in its template, its type, or the
 * beginning of its text or tooltip. */
gpointer look_for(gpointer within, const char *name);
gpointer await(gpointer within, const char *name);

/* The dialog that is up, or NULL; and waiting for one, which then gets the keyboard. */
GtkWindow *current_dialog(gpointer window);
GtkWindow *await_dialog(gpointer window);

void focus_window(gpointer window);
void press(const char *keys);
void type_text(const char *text);

void put_on_clipboard(const char *text);
char *read_clipboard(void);

/* Coordinates are the widget's own. */
void point_at(gpointer widget, double x, double y);
void mouse(const char *command);
void click(gpointer within, const char *name);
void set_number(gpointer within, const char *spin_button, const char *text);
void choose_last(gpointer within, const char *drop_down);
void drag_widget(gpointer from, gpointer to);

/* Clicks until `shown` is in `place`, so only for what may be clicked twice or not at all. */
void click_to_show(gpointer within, const char *name, gpointer place, const char *shown);

/* For the canvas and the board in play, which must show the level in view. */
void point_at_cell(gpointer board, MwCell cell);
void click_cell(gpointer board, MwCell cell);
void drag_cells(gpointer board, MwCell from, MwCell to);

/* Presses at the first of some spots and moves through the others; a drag then lets go. They are
 * written "ROW,COL ROW,COL", and a fraction is off the middle of a cell. */
void hold_through(gpointer board, const char *spots);
void drag_through(gpointer board, const char *spots);

/* Picks a path in the file chooser that is about to appear. */
void choose_path(gpointer window, const char *path);

/* Presses a button of the message that is about to appear. */
void answer(gpointer window, const char *button);

/* Presses the button called "accept" of the dialog that is up. */
void accept_dialog(gpointer window);
