#include "app/panels/goal-row.h"
#include "app/panels/revealing.h"
#include "app/panels/sections.h"

struct _MwGoalsSection {
  MwSection parent_instance;
  GtkBox *list;
  GtkWidget *add_goal, *no_goals;
  /* Made when first needed, and then only hidden: a row may be in the middle of its own signal. */
  GtkWidget *rows[MW_MAX_GOALS];
};

G_DEFINE_FINAL_TYPE(MwGoalsSection, mw_goals_section, MW_TYPE_SECTION)

static MwGoalRow *ensure_row(MwGoalsSection *self, int index) {
  if (!self->rows[index]) {
    self->rows[index] = g_object_new(MW_TYPE_GOAL_ROW, NULL);
    gtk_box_append(self->list, self->rows[index]);
    mw_section_watch(self, self->rows[index]);
  }
  return MW_GOAL_ROW(self->rows[index]);
}

static void show(MwSection *section, const MwLevel *level) {
  MwGoalsSection *self = MW_GOALS_SECTION(section);
  MwGoalChoices choices = mw_goal_choices(level);
  for (int i = 0; i < level->n_goals; i++)
    mw_goal_row_show(ensure_row(self, i), level->layout.things, &choices, &level->goals[i]);
  for (int i = 0; i < MW_MAX_GOALS && self->rows[i]; i++)
    gtk_widget_set_visible(self->rows[i], i < level->n_goals);
  gtk_widget_set_visible(self->no_goals, level->n_goals == 0);
  gtk_widget_set_sensitive(self->add_goal, level->n_goals < MW_MAX_GOALS);
}

static void edit(MwSection *section, GtkWidget *control, MwLevel *level) {
  MwGoalsSection *self = MW_GOALS_SECTION(section);
  if (control == self->add_goal) {
    level->goals[level->n_goals] = mw_suggest_goal(level);
    level->n_goals++;
    return;
  }
  for (int i = 0; i < level->n_goals; i++)
    if (gtk_widget_is_ancestor(control, self->rows[i]))
      mw_goal_row_edit(MW_GOAL_ROW(self->rows[i]), control, level, i);
}

static void mw_goals_section_class_init(MwGoalsSectionClass *klass) {
  MW_SECTION_CLASS(klass)->show = show;
  MW_SECTION_CLASS(klass)->edit = edit;
  mw_class_set_template(klass, "goals-section");
  mw_class_bind_child(klass, MwGoalsSection, list);
  mw_class_bind_child(klass, MwGoalsSection, add_goal);
  mw_class_bind_child(klass, MwGoalsSection, no_goals);
}

static void mw_goals_section_init(MwGoalsSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_widget_shows_aspects(self, MW_ASPECT_GOALS);
}
