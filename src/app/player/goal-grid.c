#include "app/player/goal-grid.h"

#include "app/widgets/appearance.h"
#include "app/widgets/direction.h"

enum { MOST_COLUMNS = 4, COLUMN_GAP = 4 };

/* From one row to the next. Only the most columns make do with less than is snug. */
enum { ROOMY_PITCH = 42, SNUG_PITCH = 32, LEAST_PITCH = 24 };

struct _MwGoalGrid {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(MwGoalGrid, mw_goal_grid, GTK_TYPE_WIDGET)

static int count_rows(GtkWidget *grid, int columns) {
  int meters = 0;
  for (GtkWidget *meter = gtk_widget_get_first_child(grid); meter;
       meter = gtk_widget_get_next_sibling(meter))
    meters++;
  return (meters + columns - 1) / columns;
}

static void mw_goal_grid_measure(GtkWidget *grid, GtkOrientation orientation, int for_size,
                                 int *least, int *natural, int *least_baseline,
                                 int *natural_baseline) {
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;
  *least = is_height ? count_rows(grid, MOST_COLUMNS) * mw_widget_grow(grid, LEAST_PITCH) : 0;
  *natural = is_height ? count_rows(grid, 1) * mw_widget_grow(grid, ROOMY_PITCH) : 0;
}

static void mw_goal_grid_size_allocate(GtkWidget *grid, int width, int height, int baseline) {
  int columns = 1, i = 0;
  while (columns < MOST_COLUMNS &&
         count_rows(grid, columns) * mw_widget_grow(grid, SNUG_PITCH) > height)
    columns++;
  int across = (width + COLUMN_GAP) / columns, down = height / MAX(count_rows(grid, columns), 1);
  for (GtkWidget *meter = gtk_widget_get_first_child(grid); meter;
       meter = gtk_widget_get_next_sibling(meter), i++) {
    mw_widget_place(
        meter, (GdkRectangle){i % columns * across, i / columns * down, across - COLUMN_GAP, down});
  }
}

static void mw_goal_grid_dispose(GObject *object) {
  mw_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(mw_goal_grid_parent_class)->dispose(object);
}

static void mw_goal_grid_class_init(MwGoalGridClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_goal_grid_dispose;
  GTK_WIDGET_CLASS(klass)->measure = mw_goal_grid_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = mw_goal_grid_size_allocate;
}

static void mw_goal_grid_init(MwGoalGrid *self) {}
