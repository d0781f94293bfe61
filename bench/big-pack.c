/* The real window on a pack of 10,000 different levels: how long it takes to open and in how much
 * memory, how long the frames of its three lists take while they scroll, and what a stroke costs
 * beside one in a pack of ten. */
#include "engine/paint.h"
#include "pack/files.h"
#include "rounds.h"
#include "window/driver.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { FEW = 10, MANY = 10000, MOST_SECONDS = 2, MOST_MEGABYTES = 500, MOST_MILLISECONDS = 16 };
enum { GLIDING_FRAMES = 300, PIXELS_A_FRAME = 60, JUMPING_FRAMES = 200, STROKES_A_ROUND = 8 };

/* What two runs of the same strokes can differ by. */
static const double stroke_tolerance = 1.1;

static void check(const GError *error) {
  if (error)
    g_error("%s", error->message);
}

/* The sample pack's levels over and over, each with other crates and holes. */
static void write_pack(const char *sample, guint n_levels, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) source = g_file_new_for_path(sample), file = g_file_new_for_path(path);
  g_autoptr(MwLoaded) loaded = mw_load(source, &error);
  check(error);
  g_autoptr(MwPack) pack = mw_pack_snapshot(loaded->pack);
  g_ptr_array_set_size(pack->entries, 0);
  for (guint i = 0; i < n_levels; i++) {
    MwEntry *entry = mw_entry_copy(mw_pack_entry(loaded->pack, i % loaded->pack->entries->len));
    g_autofree char *id = g_strdup_printf("%s-%u", entry->id, i);
    g_autofree char *name = g_strdup_printf("%s %u", entry->name, i);
    mw_set_text(&entry->id, id);
    mw_set_text(&entry->name, name);
    MwLayout *layout = &entry->level.layout;
    guint bits = i;
    MW_FOR_EACH_CELL(cell, mw_layout_find_traits(layout, MW_PLAIN)) {
      if (bits % 4 == 1 || bits % 4 == 2)
        mw_layout_paint(layout, cell, MW_LAYER_CONTENT, mw_layered(MW_CRATE, (int)bits % 4));
      else if (bits % 4 == 3)
        mw_layout_paint(layout, cell, MW_LAYER_CONTENT, mw_item(MW_HOLE));
      bits /= 4;
    }
    g_ptr_array_add(pack->entries, entry);
  }
  mw_save(pack, file, &error);
  check(error);
}

/* In a process of its own, whose memory does not count. */
static char *provide_pack(char **argv, const char *folder, guint n_levels) {
  g_autofree char *count = g_strdup_printf("%u", n_levels);
  char *path = g_strdup_printf("%s/%u.mwpack", folder, n_levels);
  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocess) writer = g_subprocess_new(0, &error, argv[0], argv[1], count, path, NULL);
  check(error);
  g_subprocess_wait_check(writer, NULL, &error);
  check(error);
  return path;
}

/* Frames */

typedef struct {
  double elapsed, busy; /* milliseconds: by the clock, and of this thread's processor time */
} Time;

static Time now(void) {
  struct timespec busy;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &busy);
  return (Time){(double)g_get_monotonic_time() / 1e3,
                (double)busy.tv_sec * 1e3 + (double)busy.tv_nsec / 1e6};
}

static Time between(Time start, Time end) {
  return (Time){end.elapsed - start.elapsed, end.busy - start.busy};
}

static void note_time(Time *time) {
  *time = now();
}

/* From the frame clock's next before-paint to its after-paint, which holds the layout and the
 * rendering. */
static Time time_a_frame(gpointer widget) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  Time start = {0}, end = {0};
  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(note_time), &start);
  g_signal_connect_data(clock, "after-paint", G_CALLBACK(note_time), &end, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  while (end.elapsed == 0)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handlers_disconnect_by_data(clock, &start);
  g_signal_handlers_disconnect_by_data(clock, &end);
  return between(start, end);
}

static gboolean report(gboolean is_met, const char *target) {
  if (!is_met)
    printf("    MISSED: %s\n", target);
  return is_met;
}

static double percentile(double *values, int count, int percent) {
  qsort(values, count, sizeof *values, compare_doubles);
  return values[(count * percent + 99) / 100 - 1];
}

/* First as a quick wheel does, and then as a drag of the scrollbar, where every row is new at every
 * frame. A frame's time includes all that the window's thread has done since the frame before. */
static gboolean measure_scrolling(const char *name, GtkScrollable *list) {
  enum { FRAMES = GLIDING_FRAMES + JUMPING_FRAMES };
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(list);
  double elapsed[FRAMES], busy[FRAMES];
  for (int i = 0; i < FRAMES; i++) {
    double step =
        i < GLIDING_FRAMES ? PIXELS_A_FRAME : gtk_adjustment_get_upper(adjustment) / FRAMES;
    Time start = now();
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + step);
    Time frame = time_a_frame(list);
    busy[i] = between(start, now()).busy;
    elapsed[i] = frame.elapsed + busy[i] - frame.busy;
  }
  printf("  %s: median frame %.1f ms, 99th percentile %.1f ms (processor time %.1f and %.1f)\n",
         name, percentile(elapsed, FRAMES, 50), percentile(elapsed, FRAMES, 99),
         percentile(busy, FRAMES, 50), percentile(busy, FRAMES, 99));
  return report(percentile(elapsed, FRAMES, 99) < MOST_MILLISECONDS, "the target is 16 ms");
}

static void show_mode(MwWindow *window, const char *mode) {
  gtk_widget_activate_action(GTK_WIDGET(window), "view.show", "s", mode);
  time_a_frame(window);
}

static gboolean measure_lists(MwWindow *window) {
  gboolean is_met =
      measure_scrolling("the level list", await(await(window, "MwLevelList"), "GtkListView"));
  Time start = now();
  show_mode(window, "pack");
  printf("  the Pack view opens in %.0f ms\n", between(start, now()).elapsed);
  is_met &= measure_scrolling("the grid", await(window, "MwLevelArea"));
  click(window, "show_table");
  return is_met & measure_scrolling("the table", await(window, "MwLevelArea"));
}

/* Strokes */

/* The processor time of the window's thread from an edit to 30 ms after its frame, so that
 * work which is put off counts too. Every edit gives
 * a level that neither window has seen, so that no result is in a cache. */
static double time_strokes(MwWindow *window) {
  static guint strokes;
  MwWorkspace *workspace = mw_window_get_workspace(window);
  double total = 0;
  gtk_window_present(GTK_WINDOW(window));
  driver_pause(300);
  for (int i = 0; i < STROKES_A_ROUND; i++) {
    MwLevel level = *mw_workspace_get_level(workspace);
    strokes++;
    for (int bit = 0; bit < 8; bit++)
      mw_layout_paint(&level.layout, mw_cell(2 + bit / 4, bit % 4), MW_LAYER_FLOOR,
                      mw_layered(MW_JELLY, 1 + (int)(strokes >> bit & 1)));
    Time start = now();
    mw_workspace_edit(workspace, &level, NULL);
    time_a_frame(window);
    driver_pause(30);
    total += between(start, now()).busy;
  }
  return total / STROKES_A_ROUND;
}

static void prepare_for_strokes(MwWindow *window) {
  show_mode(window, "pack");
  show_mode(window, "edit");
  GtkScrollable *list = await(await(window, "MwLevelList"), "GtkListView");
  gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(list), 0);
  time_strokes(window);
}

static gboolean measure_strokes(MwWindow *big, MwWindow *small) {
  double many[ROUNDS], few[ROUNDS], ratios[ROUNDS];
  prepare_for_strokes(big);
  prepare_for_strokes(small);
  for (int round = 0; round < ROUNDS; round++) {
    many[round] = time_strokes(big);
    few[round] = time_strokes(small);
    ratios[round] = many[round] / few[round];
  }
  printf("  a stroke and its frame: %.2f ms, and %.2f ms in a pack of %d; ratio %.2f\n",
         median(many), median(few), FEW, median(ratios));
  return report(median(ratios) <= stroke_tolerance, "the target is the same cost, within a tenth");
}

/* Opening */

static double peak_megabytes(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return (double)usage.ru_maxrss * 1024 / 1e6;
}

/* The driver's frames and its call for the keyboard come after the first frame, and count too. */
static MwWindow *open_pack(const char *path) {
  MwWindow *window = driver_open(path);
  await(window, "MwLevelRow");
  return window;
}

static gboolean measure(const char *many, const char *few) {
  Time start = now();
  MwWindow *window = open_pack(many);
  Time opening = between(start, now());
  printf("A pack of %u levels, %dx%d window, %s\n",
         mw_document_count_levels(mw_window_get_document(window)),
         gtk_widget_get_width(GTK_WIDGET(window)), gtk_widget_get_height(GTK_WIDGET(window)),
         G_OBJECT_TYPE_NAME(gtk_native_get_renderer(GTK_NATIVE(window))));
  printf("  opens in %.2f s (processor time %.2f) and %.0f MB\n", opening.elapsed / 1e3,
         opening.busy / 1e3, peak_megabytes());
  gboolean is_met = report(opening.elapsed < MOST_SECONDS * 1e3, "the target is 2 seconds");
  is_met &= measure_lists(window);
  printf("  %.0f MB at the most so far\n", peak_megabytes());
  is_met &= report(peak_megabytes() < MOST_MEGABYTES, "the target is 500 MB");
  return is_met & measure_strokes(window, open_pack(few));
}

int main(int argc, char **argv) {
  if (argc == 4) {
    write_pack(argv[1], (guint)g_ascii_strtoull(argv[2], NULL, 10), argv[3]);
    return 0;
  }
  if (argc != 2) {
    g_printerr("Usage: %s SAMPLE_PACK\n", argv[0]);
    return 2;
  }
  g_autoptr(GError) error = NULL;
  g_autofree char *folder = g_dir_make_tmp("matchwright-bench-XXXXXX", &error);
  check(error);
  g_autofree char *many = provide_pack(argv, folder, MANY), *few = provide_pack(argv, folder, FEW);
  gboolean is_met = measure(many, few);
  g_remove(many);
  g_remove(few);
  g_rmdir(folder);
  return !is_met;
}
