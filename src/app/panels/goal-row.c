#include "app/panels/goal-row.h"

#include "analysis/outcome.h"
#include "app/panels/section.h"
#include "app/widgets/icon.h"

#include <glib/gi18n.h>

enum { USUAL_SCORE = 10000, USUAL_PIECES = 30, USUAL_THINGS = 3, SCORE_STEP = 500 };

/* The kinds of goal, each with its usual amount. */
typedef struct {
  int count;
  MwGoal items[2 + MW_N_COLORS + MW_N_BUILT_INS];
} Choices;

struct _MwGoalRow {
  GtkBox parent_instance;
  MwIcon *icon;
  GtkWidget *what, *amount, *remove;
  GtkStringList *labels;
  Choices choices;
};

G_DEFINE_FINAL_TYPE(MwGoalRow, mw_goal_row, GTK_TYPE_BOX)

static void add_things(Choices *choices, gboolean specials) {
  for (MwThing thing = 0; thing < MW_N_BUILT_INS; thing++)
    if (mw_built_ins.rows[thing].goal_name && thing != MW_JELLY &&
        !mw_thing_is(&mw_built_ins, thing, MW_IMMUNE) &&
        mw_thing_is(&mw_built_ins, thing, MW_SPECIAL) == specials)
      choices->items[choices->count++] = mw_thing_goal(thing, USUAL_THINGS);
}

static Choices list_choices(void) {
  Choices choices = {
      3, {mw_score_goal(USUAL_SCORE), mw_jelly_goal(MW_ALL), mw_jelly_goal(USUAL_THINGS)}};
  add_things(&choices, FALSE);
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    choices.items[choices.count++] = mw_color_goal(color, USUAL_PIECES);
  add_things(&choices, TRUE);
  return choices;
}

static gboolean ask_for_the_same(const MwGoal *a, const MwGoal *b) {
  return a->family == b->family && a->color == b->color;
}

static int count_placed(const MwGoal *goal, const MwLevel *level) {
  gboolean placed_only = goal->kind != MW_GOAL_SCORE &&
                         !mw_thing_is(&mw_built_ins, goal->family, MW_PLAIN | MW_SPECIAL);
  return placed_only ? mw_mask_count(mw_layout_find_family(&level->layout, goal->family)) : 0;
}

/* An obstacle's goal starts out as all that the board has. */
static MwGoal fit_to_board(MwGoal goal, const MwLevel *level) {
  if (goal.amount != MW_ALL && count_placed(&goal, level) > 0)
    goal.amount = count_placed(&goal, level);
  return goal;
}

static gboolean has_goal_like(const MwLevel *level, const MwGoal *goal) {
  for (int i = 0; i < level->n_goals; i++)
    if (ask_for_the_same(goal, &level->goals[i]))
      return TRUE;
  return FALSE;
}

static int aptness(const MwGoal *goal, const MwLevel *level) {
  enum { TAKEN, ABSENT, POSSIBLE, IN_PLAY };
  if (has_goal_like(level, goal))
    return TAKEN;
  if (goal->family == MW_PIECE)
    return level->settings.weights[goal->color] > 0 ? IN_PLAY : ABSENT;
  if (goal->kind == MW_GOAL_SCORE || mw_thing_is(&mw_built_ins, goal->family, MW_SPECIAL))
    return POSSIBLE;
  return count_placed(goal, level) > 0 ? IN_PLAY : ABSENT;
}

MwGoal mw_suggest_goal(const MwLevel *level) {
  Choices choices = list_choices();
  int best = 0;
  for (int i = 1; i < choices.count; i++)
    if (aptness(&choices.items[i], level) > aptness(&choices.items[best], level))
      best = i;
  return fit_to_board(choices.items[best], level);
}

static void offer(MwGoalRow *self, const MwGoal *goal) {
  gtk_string_list_append(self->labels, goal->amount == MW_ALL ? _("All jelly")
                                                              : mw_goal_label(&mw_built_ins, goal));
}

/* A file may name what the list does not offer, such as stone. That joins the list. */
static int find_choice(MwGoalRow *self, const MwGoal *goal) {
  Choices *choices = &self->choices;
  for (int i = 0; i < choices->count; i++)
    if (ask_for_the_same(goal, &choices->items[i]) &&
        (goal->amount == MW_ALL) == (choices->items[i].amount == MW_ALL))
      return i;
  choices->items[choices->count] = *goal;
  offer(self, goal);
  return choices->count++;
}

void mw_goal_row_show(MwGoalRow *self, const MwGoal *goal) {
  int step = goal->kind == MW_GOAL_SCORE ? SCORE_STEP : 1;
  mw_icon_show_goal(self->icon, &mw_built_ins, goal);
  mw_control_set(self->what, find_choice(self, goal));
  mw_control_set(self->amount, goal->amount);
  gtk_spin_button_set_increments(GTK_SPIN_BUTTON(self->amount), step, 10 * step);
  int digits = goal->kind == MW_GOAL_SCORE ? 7 : 3;
  g_object_set(self->amount, "width-chars", digits, "max-width-chars", digits, NULL);
  gtk_widget_set_visible(self->amount, goal->amount != MW_ALL);
}

void mw_goal_row_edit(MwGoalRow *self, GtkWidget *control, MwLevel *level, int index) {
  MwGoal *goal = &level->goals[index];
  if (control == self->remove) {
    level->n_goals--;
    memmove(goal, goal + 1, (level->n_goals - index) * sizeof *goal);
  } else if (control == self->what) {
    MwGoal chosen = fit_to_board(self->choices.items[mw_control_get(control)], level);
    if (chosen.family == MW_PIECE && goal->family == MW_PIECE)
      chosen.amount = goal->amount;
    *goal = chosen;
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
  mw_class_bind_child(klass, MwGoalRow, amount);
  mw_class_bind_child(klass, MwGoalRow, remove);
}

static void mw_goal_row_init(MwGoalRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->choices = list_choices();
  for (int i = 0; i < self->choices.count; i++)
    offer(self, &self->choices.items[i]);
}
