#include "app/analysis/cards.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

struct _MwProblemList {
  MwView parent_instance;
  GtkScrolledWindow *scroller;
  GtkListBox *problems;
};

G_DEFINE_FINAL_TYPE(MwProblemList, mw_problem_list, MW_TYPE_VIEW)

static GtkWidget *new_problem_row(const MwProblem *problem) {
  GtkWidget *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), problem->message);
  GtkWidget *icon = gtk_image_new();
  mw_image_show_severity(GTK_IMAGE(icon), problem->severity);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), icon);
  if (mw_mask_any(problem->cells))
    gtk_widget_set_tooltip_text(row, _("Mark its cells on the board"));
  return row;
}

/* Left to itself, a scrolled window would not count the lines that wrap. */
static void fit_height(MwProblemList *self) {
  enum { LEAST_WIDTH = 320, MOST_HEIGHT = 200 };
  int width = MAX(gtk_widget_get_width(GTK_WIDGET(self)), LEAST_WIDTH), height;
  gtk_widget_measure(GTK_WIDGET(self->problems), GTK_ORIENTATION_VERTICAL, width, NULL, &height,
                     NULL, NULL);
  gtk_scrolled_window_set_min_content_height(self->scroller, MIN(height, MOST_HEIGHT));
}

static void show_report(MwView *view) {
  MwProblemList *self = MW_PROBLEM_LIST(view);
  const MwReport *report = mw_view_get_report(self);
  guint count = report ? report->problems->len : 0;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->problems, 0));)
    gtk_list_box_remove(self->problems, GTK_WIDGET(row));
  for (guint i = 0; i < count; i++)
    gtk_list_box_append(self->problems, new_problem_row(mw_report_problem(report, i)));
  gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
  fit_height(self);
  mw_widget_set_class(GTK_WIDGET(self->problems), "stale", mw_view_report_is_stale(self));
}

static void show_marks(MwView *view) {
  MwProblemList *self = MW_PROBLEM_LIST(view);
  const MwProblem *marked = mw_workspace_get_marked(mw_view_get_workspace(self));
  GtkListBoxRow *row;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->problems, i)); i++)
    mw_widget_set_class(GTK_WIDGET(row), "marked",
                        mw_report_problem(mw_view_get_report(self), i) == marked);
}

/* A second click takes the marks away again. */
static void on_problem_activated(MwProblemList *self, GtkListBoxRow *row) {
  MwWorkspace *workspace = mw_view_get_workspace(self);
  const MwProblem *problem =
      mw_report_problem(mw_view_get_report(self), gtk_list_box_row_get_index(row));
  mw_workspace_mark(workspace, problem == mw_workspace_get_marked(workspace) ? NULL : problem);
}

static void mw_problem_list_class_init(MwProblemListClass *klass) {
  MW_VIEW_CLASS(klass)->report_changed = show_report;
  MW_VIEW_CLASS(klass)->marks_changed = show_marks;
  mw_class_set_template(klass, "problem-list");
  mw_class_bind_child(klass, MwProblemList, scroller);
  mw_class_bind_child(klass, MwProblemList, problems);
  mw_class_bind_callback(klass, on_problem_activated);
}

static void mw_problem_list_init(MwProblemList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
