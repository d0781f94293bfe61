#include "app/panels/goal-row.h"

#include "analysis/outcome.h"
#include "app/access/naming.h"
#include "app/panels/section.h"
#include "app/widgets/icon.h"

#include <glib/gi18n.h>

enum { SCORE_STEP = 500, ICON_SIZE = 24, LONGEST_LABEL = 24 };

struct _MwGoalRow {
  GtkBox parent_instance;
  MwIcon *icon;
  GtkWidget *what, *all, *amount, *remove;
  GtkStringList *labels;

  /* What the drop-down lists. */
  const MwThings *things;
  MwGoalChoices choices;
};

G_DEFINE_FINAL_TYPE(MwGoalRow, mw_goal_row, GTK_TYPE_BOX)

static void set_up_choice(MwGoalRow *self, GtkListItem *item) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
  gtk_box_append(box, mw_icon_new(ICON_SIZE));
  gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0,
                                   "width-chars", 16, "max-width-chars", LONGEST_LABEL, NULL));
  gtk_list_item_set_child(item, GTK_WIDGET(box));
}

static void bind_choice(MwGoalRow *self, GtkListItem *item) {
  int position = (int)gtk_list_item_get_position(item);
  const MwGoal *goal = &self->choices.goals[position];
  GtkWidget *box = gtk_list_item_get_child(item);
  mw_icon_show_goal(MW_ICON(gtk_widget_get_first_child(box)), self->things, goal);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), mw_goal_label(self->things, goal));
  mw_widget_set_class(box, "dim-label", position >= self->choices.n_present);
}

static gboolean list_the_same(const MwGoalChoices *a, const MwGoalChoices *b) {
  gboolean same = a->count == b->count && a->n_present == b->n_present;
  for (int i = 0; same && i < a->count; i++)
    same = mw_goal_choices_find(b, &a->goals[i]) == i;
  return same;
}

static void list_labels(MwGoalRow *self) {
  const char *labels[G_N_ELEMENTS(self->choices.goals) + 1] = {NULL};
  for (int i = 0; i < self->choices.count; i++)
    labels[i] = mw_goal_label(self->things, &self->choices.goals[i]);
  gtk_string_list_splice(self->labels, 0, g_list_model_get_n_items(G_LIST_MODEL(self->labels)),
                         labels);
}

static void offer(MwGoalRow *self, const MwThings *things, MwGoalChoices choices,
                  const MwGoal *goal) {
  /* A file may name what is not offered, such as stone. That joins the list. */
  if (mw_goal_choices_find(&choices, goal) < 0)
    choices.goals[choices.count++] = *goal;
  gboolean listed = things == self->things && list_the_same(&choices, &self->choices);
  self->things = things;
  self->choices = choices;
  if (!listed)
    list_labels(self);
}

static void show_amount(MwGoalRow *self, const MwGoal *goal) {
  int step = goal->kind == MW_GOAL_SCORE ? SCORE_STEP : 1;
  int digits = goal->kind == MW_GOAL_SCORE ? 7 : 3;
  mw_control_set(self->amount, goal->amount);
  gtk_spin_button_set_increments(GTK_SPIN_BUTTON(self->amount), step, 10 * step);
  g_object_set(self->amount, "width-chars", digits, "max-width-chars", digits, NULL);
  gtk_widget_set_visible(self->amount, goal->amount != MW_ALL);
  gtk_widget_set_visible(self->all, mw_goal_may_ask_all(self->things, goal->family));
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->all), goal->amount == MW_ALL);
}

static void name_controls(MwGoalRow *self, const char *goal) {
  mw_widget_name_for(self->all, _("All"), goal);
  mw_widget_name_for(self->amount, _("Amount of the goal"), goal);
  mw_widget_name_for(self->remove, _("Remove the Goal"), goal);
}

void mw_goal_row_show(MwGoalRow *self, const MwThings *things, const MwGoalChoices *choices,
                      const MwGoal *goal) {
  offer(self, things, *choices, goal);
  mw_icon_show_goal(self->icon, things, goal);
  mw_control_set(self->what, mw_goal_choices_find(&self->choices, goal));
  gtk_widget_set_tooltip_text(self->what, mw_goal_label(things, goal));
  show_amount(self, goal);
  name_controls(self, mw_goal_label(things, goal));
}

void mw_goal_row_edit(MwGoalRow *self, GtkWidget *control, MwLevel *level, int index) {
  MwGoal *goal = &level->goals[index];
  if (control == self->remove) {
    level->n_goals--;
    memmove(goal, goal + 1, (level->n_goals - index) * sizeof *goal);
  } else if (control == self->what) {
    MwGoal chosen = self->choices.goals[mw_control_get(control)];
    if (chosen.family == MW_PIECE && goal->family == MW_PIECE)
      chosen.amount = goal->amount;
    *goal = chosen;
  } else if (control == self->all) {
    goal->amount = goal->amount == MW_ALL ? MAX(1, mw_level_goal_target(level, index)) : MW_ALL;
  } else if (goal->amount != MW_ALL) {
    goal->amount = mw_control_get(control);
  }
}

static void mw_goal_row_class_init(MwGoalRowClass *klass) {
  g_type_ensure(MW_TYPE_ICON);
  mw_class_set_template(klass, "goal-row");
  mw_class_bind_child(klass, MwGoalRow, icon);
  mw_class_bind_child(klass, MwGoalRow, what);
  mw_class_bind_child(klass, MwGoalRow, labels);
  mw_class_bind_child(klass, MwGoalRow, all);
  mw_class_bind_child(klass, MwGoalRow, amount);
  mw_class_bind_child(klass, MwGoalRow, remove);
  mw_class_bind_callback(klass, set_up_choice);
  mw_class_bind_callback(klass, bind_choice);
}

static void mw_goal_row_init(MwGoalRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The name of the goal needs their room. */
  mw_spin_button_hide_steppers(self->amount);
}
