#include "window/driver.h"

#include "app/application.h"
#include "app/editor/canvas/canvas.h"
#include "app/player/board-view.h"
#include "app/widgets/scrolling.h"

#include <gdk/x11/gdkx.h>

enum { MOST_TRIES = 10, PAUSES_BEFORE_A_RETRY = 400 };

static gboolean is_up(gpointer window) {
  return window && gtk_widget_get_mapped(window);
}

static void set_flag(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

void driver_pause(int milliseconds) {
  gboolean over = FALSE;
  g_timeout_add_once(milliseconds, set_flag, &over);
  while (!over)
    g_main_context_iteration(NULL, TRUE);
}

/* The limit is only there to turn a hang into a failure. */
void driver_keep_waiting(int pauses, const char *what_for) {
  enum { MOST_PAUSES = 6000 };
  if (pauses == MOST_PAUSES)
    g_error("Waited in vain for %s", what_for);
  driver_pause(10);
}

/* Motion is held back until a frame, and so is layout. */
static void await_frame(GtkWidget *window) {
  if (!gtk_widget_get_mapped(window))
    return;
  g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
  gint64 frame = gdk_frame_clock_get_frame_counter(clock);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
  wait_until(!gtk_widget_get_mapped(window) || gdk_frame_clock_get_frame_counter(clock) > frame);
}

/* Once the server has answered, it has sent every event that came before. The second round is for
 * what the first one's events set off. */
static void deliver_events(void) {
  for (int round = 0; round < 2; round++) {
    gdk_display_sync(gdk_display_get_default());
    driver_pause(1);
    g_autolist(GObject) windows = gtk_window_list_toplevels();
    for (GList *link = windows; link; link = link->next)
      g_object_ref(link->data);
    for (GList *link = windows; link; link = link->next)
      await_frame(link->data);
  }
}

static void on_exited(GObject *process, GAsyncResult *result, gpointer done) {
  g_assert_true(g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, NULL));
  set_flag(done);
}

static void run_xdotool(const char *const *argv) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocess) process = g_subprocess_newv(argv, G_SUBPROCESS_FLAGS_NONE, &error);
  g_assert_no_error(error);
  gboolean done = FALSE;
  g_subprocess_wait_check_async(process, NULL, on_exited, &done);
  while (!done)
    g_main_context_iteration(NULL, TRUE);
  deliver_events();
}

G_GNUC_PRINTF(1, 2) static void xdotool(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *command = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *line = g_strconcat("xdotool ", command, NULL);
  g_auto(GStrv) argv = g_strsplit(line, " ", -1);
  run_xdotool((const char *const *)argv);
}

static unsigned long xid_of(gpointer widget) {
  return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

/* A popover has keys of its own, and what is within a file chooser is GTK's. A stack that is
 * turning still shows its last page. */
static gboolean shares_keys_with_parent(GtkWidget *widget) {
  gpointer parent = gtk_widget_get_parent(widget);
  return gtk_widget_get_mapped(widget) && !GTK_IS_NATIVE(widget) &&
         !GTK_IS_FILE_CHOOSER_WIDGET(widget) &&
         (!GTK_IS_STACK(parent) || gtk_stack_get_visible_child(parent) == widget);
}

static void gather_mnemonics(GtkWidget *widget, GHashTable *taken) {
  gunichar key = GTK_IS_LABEL(widget)
                     ? gdk_keyval_to_unicode(gtk_label_get_mnemonic_keyval(GTK_LABEL(widget)))
                     : 0;
  const char *other = g_hash_table_lookup(taken, GUINT_TO_POINTER(key));
  if (other)
    g_error("“%s” has the key of “%s”", gtk_label_get_label(GTK_LABEL(widget)), other);
  if (key)
    g_hash_table_insert(taken, GUINT_TO_POINTER(key),
                        (gpointer)gtk_label_get_label(GTK_LABEL(widget)));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (shares_keys_with_parent(child))
      gather_mnemonics(child, taken);
}

static void assert_mnemonics_differ(gpointer widget) {
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  gather_mnemonics(GTK_WIDGET(gtk_widget_get_native(widget)), taken);
}

void focus_window(gpointer window) {
  wait_until(gtk_widget_get_mapped(window) && gtk_widget_get_width(window) > 0);
  deliver_events();
  assert_mnemonics_differ(window);
  xdotool("windowfocus --sync %lu", xid_of(window));
}

static gboolean a_chooser_is_up(void) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *link = windows; link; link = link->next)
    if (GTK_IS_FILE_CHOOSER(link->data) && is_up(link->data))
      return TRUE;
  return FALSE;
}

/* Warnings are fatal, but this one is GTK 4.8's own. The path bar of its file chooser gives its two
 * arrows no place until another thread has read a path, and on a busy machine a frame comes first.
 */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  gpointer unused) {
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal(fields[i].key, "MESSAGE") &&
        g_str_has_prefix(fields[i].value, "Trying to snapshot GtkButton ") && a_chooser_is_up())
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default(level, fields, n_fields, NULL);
}

/* One for the whole program, since GTK cannot be started twice. */
static GApplication *application(void) {
  if (!g_application_get_default()) {
    g_log_set_writer_func(write_log, NULL, NULL);
    GApplication *created = G_APPLICATION(mw_application_new());
    g_assert_true(g_application_register(created, NULL, NULL));
    g_application_hold(created);
  }
  return g_application_get_default();
}

MwWindow *driver_open(const char *path) {
  g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
  if (file)
    g_application_open(application(), &file, 1, "");
  else
    g_application_activate(application());
  MwWindow *window = MW_WINDOW(gtk_application_get_windows(GTK_APPLICATION(application()))->data);
  wait_until(gtk_widget_get_width(GTK_WIDGET(window)) > 0 && !look_for(window, "opening"));
  focus_window(window);
  return window;
}

void driver_close(MwWindow *window) {
  gtk_window_destroy(GTK_WINDOW(window));
  deliver_events();
}

static const char *text_of(GtkWidget *widget) {
  if (GTK_IS_LABEL(widget))
    return gtk_label_get_text(GTK_LABEL(widget));
  return GTK_IS_INSCRIPTION(widget) ? gtk_inscription_get_text(GTK_INSCRIPTION(widget)) : NULL;
}

static gboolean goes_by(GtkWidget *widget, const char *name) {
  const char *text = text_of(widget);
  const char *tooltip = gtk_widget_get_tooltip_text(widget);
  return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0 ||
         g_str_equal(G_OBJECT_TYPE_NAME(widget), name) ||
         (tooltip && g_str_has_prefix(tooltip, name)) || (text && g_str_has_prefix(text, name));
}

gpointer look_for(gpointer within, const char *name) {
  if (!gtk_widget_get_mapped(within))
    return NULL;
  GtkWidget *found = goes_by(within, name) && gtk_widget_get_width(within) > 0 ? within : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(within); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = look_for(child, name);
  return found;
}

gpointer await(gpointer within, const char *name) {
  for (int pauses = 0; !look_for(within, name); pauses++)
    driver_keep_waiting(pauses, name);
  return look_for(within, name);
}

GtkWindow *current_dialog(gpointer window) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *link = windows; link; link = link->next)
    if (gtk_window_get_transient_for(link->data) == GTK_WINDOW(window) &&
        gtk_widget_get_mapped(link->data))
      return link->data;
  return NULL;
}

GtkWindow *await_dialog(gpointer window) {
  wait_until(current_dialog(window));
  focus_window(current_dialog(window));
  return current_dialog(window);
}

void press(const char *keys) {
  xdotool("key %s", keys);
}

void type_text(const char *text) {
  run_xdotool((const char *[]){"xdotool", "type", "--", text, NULL});
}

static GdkClipboard *clipboard(void) {
  return gdk_display_get_clipboard(gdk_display_get_default());
}

void put_on_clipboard(const char *text) {
  gdk_clipboard_set_text(clipboard(), text);
}

static void on_clipboard_read(GObject *source, GAsyncResult *result, gpointer text) {
  *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(source), result, NULL);
}

char *read_clipboard(void) {
  char *text = NULL;
  gdk_clipboard_read_text_async(clipboard(), NULL, on_clipboard_read, &text);
  wait_until(text);
  return text;
}

void point_at(gpointer widget, double x, double y) {
  GtkNative *native = gtk_widget_get_native(widget);
  double border_x, border_y;
  gtk_native_get_surface_transform(native, &border_x, &border_y);
  g_assert_true(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &x, &y));
  xdotool("mousemove --window %lu %d %d", xid_of(widget), (int)(x + border_x), (int)(y + border_y));
}

void mouse(const char *command) {
  xdotool("%s", command);
}

static graphene_rect_t bounds_of(GtkWidget *widget) {
  graphene_rect_t bounds;
  g_assert_true(
      gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &bounds));
  return bounds;
}

/* A toast slides in, and a click at where its button was would miss. */
static gboolean stands_still(GtkWidget *widget) {
  graphene_rect_t before = bounds_of(widget);
  deliver_events();
  graphene_rect_t after = bounds_of(widget);
  return graphene_rect_equal(&before, &after);
}

static void point_at_middle(gpointer widget, double lower_by) {
  mw_scroll_into_view(widget);
  wait_until(stands_still(widget));
  point_at(widget, gtk_widget_get_width(widget) / 2.0,
           gtk_widget_get_height(widget) / 2.0 + lower_by);
}

void click(gpointer within, const char *name) {
  GtkWidget *widget = await(within, name);
  assert_mnemonics_differ(widget);
  /* By way of another spot: GTK only sees what has scrolled under the pointer when that moves. */
  point_at_middle(widget, 1);
  point_at_middle(widget, 0);
  mouse("click 1");
}

void set_number(gpointer within, const char *spin_button, const char *text) {
  click(await(within, spin_button), "GtkText");
  press("ctrl+a");
  type_text(text);
  press("Return");
}

/* Under Xvfb, GTK 4.8 now and then loses a click soon after a popover has closed. */
void click_to_show(gpointer within, const char *name, gpointer place, const char *shown) {
  for (int tries = 0; tries < MOST_TRIES && !look_for(place, shown); tries++) {
    click(within, name);
    for (int pauses = 0; pauses < PAUSES_BEFORE_A_RETRY && !look_for(place, shown); pauses++)
      driver_pause(10);
  }
}

void choose_last(gpointer within, const char *drop_down) {
  GtkWidget *widget = await(within, drop_down);
  click_to_show(within, drop_down, widget, "GtkPopover");
  press("End Return");
  wait_until(!look_for(widget, "GtkPopover"));
}

void drag_widget(gpointer from, gpointer to) {
  enum { PAST_THE_THRESHOLD = 20, UNTIL_A_DRAG_MAY_BEGIN = 200 };
  point_at_middle(from, 0);
  mouse("mousedown 1");
  driver_pause(UNTIL_A_DRAG_MAY_BEGIN);
  point_at_middle(from, PAST_THE_THRESHOLD);
  point_at_middle(to, 1);
  point_at_middle(to, 0);
  mouse("mouseup 1");
}

static void point_at_spot(gpointer board, double row, double col) {
  MwWindow *window = MW_WINDOW(gtk_widget_get_root(board));
  MwViewport viewport =
      MW_IS_CANVAS(board) ? mw_canvas_get_viewport(board)
      : MW_IS_BOARD_VIEW(board)
          ? mw_board_view_get_viewport(board)
          : mw_drawing_fit(board, &mw_workspace_get_level(mw_window_get_workspace(window))->layout);
  point_at(board, viewport.x + (col + 0.5) * viewport.cell_size,
           viewport.y + (row + 0.5) * viewport.cell_size);
}

void point_at_cell(gpointer board, MwCell cell) {
  point_at_spot(board, mw_row(cell), mw_col(cell));
}

void hold_through(gpointer board, const char *spots) {
  g_auto(GStrv) numbers = g_strsplit_set(spots, " ,", -1);
  for (int i = 0; numbers[i]; i += 2) {
    point_at_spot(board, g_ascii_strtod(numbers[i], NULL), g_ascii_strtod(numbers[i + 1], NULL));
    if (i == 0)
      mouse("mousedown 1");
  }
}

void drag_through(gpointer board, const char *spots) {
  hold_through(board, spots);
  mouse("mouseup 1");
}

void click_cell(gpointer board, MwCell cell) {
  point_at_cell(board, cell);
  mouse("click 1");
}

void drag_cells(gpointer board, MwCell from, MwCell to) {
  point_at_cell(board, from);
  mouse("mousedown 1");
  point_at_cell(board, to);
  mouse("mouseup 1");
}

/* Nothing here holds a reference: one would hide faults in the order in which windows go. */
static void await_closing(gpointer *window, GtkWindow **dialog) {
  wait_until(!is_up(*dialog));
  if (is_up(*window) && !current_dialog(*window))
    focus_window(*window);
  g_clear_weak_pointer(window);
  g_clear_weak_pointer(dialog);
}

static GtkWindow *watch_dialog(gpointer *window, GtkWindow **dialog) {
  g_object_add_weak_pointer(G_OBJECT(*window), window);
  g_set_weak_pointer(dialog, await_dialog(*window));
  return *dialog;
}

static gboolean matches_nothing(GtkEntryCompletion *completion, const char *key, GtkTreeIter *row,
                                gpointer unused) {
  return FALSE;
}

void choose_path(gpointer window, const char *path) {
  enum { UNTIL_THE_CHOOSER_HAS_READ_THE_FOLDER = 400 };
  GtkWindow *chooser = NULL;
  g_assert_true(GTK_IS_FILE_CHOOSER(watch_dialog(&window, &chooser)));
  press("ctrl+l");
  /* The chooser's completion would lengthen the path, and races with fast typing. */
  gtk_entry_completion_set_match_func(
      gtk_entry_get_completion(await(chooser, "GtkFileChooserEntry")), matches_nothing, NULL, NULL);
  put_on_clipboard(path);
  press("ctrl+a ctrl+v");
  /* It ignores Return until it has read the folder. One too many would answer the next dialog. */
  for (int tries = 0; tries < MOST_TRIES && is_up(chooser); tries++) {
    driver_pause(UNTIL_THE_CHOOSER_HAS_READ_THE_FOLDER);
    if (is_up(chooser))
      press("Return");
    for (int pauses = 0; pauses < PAUSES_BEFORE_A_RETRY && is_up(chooser); pauses++)
      driver_pause(10);
  }
  await_closing(&window, &chooser);
}

/* Not just any label, since a heading may begin with the same word. */
static GtkWidget *find_button(GtkWidget *within, const char *text) {
  GtkLabel *label = GTK_IS_BUTTON(within) ? look_for(within, text) : NULL;
  GtkWidget *found = label ? within : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(within); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_button(child, text);
  return found;
}

void answer(gpointer window, const char *button) {
  GtkWindow *dialog = NULL;
  g_assert_true(ADW_IS_MESSAGE_DIALOG(watch_dialog(&window, &dialog)));
  click(find_button(GTK_WIDGET(dialog), button), button);
  await_closing(&window, &dialog);
}

void accept_dialog(gpointer window) {
  GtkWindow *dialog = NULL;
  click(watch_dialog(&window, &dialog), "accept");
  await_closing(&window, &dialog);
}
