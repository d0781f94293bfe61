#include "app/player/goal-meter.h"

#include "analysis/outcome.h"
#include "app/player/meter-bar.h"
#include "app/widgets/describe.h"
#include "app/widgets/icon.h"
#include "app/widgets/pop.h"

#include <glib/gi18n.h>

/* A count of more characters than this would crowd out the name, and goes under it. */
enum { SHORT_COUNT = 11 };

struct _MwGoalMeter {
  GtkBox parent_instance;
  MwIcon *icon;
  MwPop *icon_pop, *tick;
  GtkOrientable *words;
  GtkLabel *name;
  GtkInscription *count;
  MwMeterBar *bar;
  gint64 progress, target; /* as shown */
  gboolean counts_things;
};

G_DEFINE_FINAL_TYPE(MwGoalMeter, mw_goal_meter, GTK_TYPE_BOX)

static char *describe_progress(gint64 progress, gint64 target) {
  g_autofree char *done = mw_describe_number(progress);
  g_autofree char *wanted = mw_describe_number(target);
  /* Translators: a goal's progress and its target. */
  return g_strdup_printf(_("%s / %s"), done, wanted);
}

MwGoalMeter *mw_goal_meter_new(const MwThings *things, const MwGoal *goal) {
  MwGoalMeter *self = g_object_new(MW_TYPE_GOAL_METER, NULL);
  self->target = -1;
  self->counts_things = goal->kind != MW_GOAL_SCORE;
  mw_icon_show_goal(self->icon, things, goal);
  gtk_label_set_text(self->name, mw_goal_label(things, goal));
  return self;
}

GtkWidget *mw_goal_meter_get_icon(MwGoalMeter *self) {
  return GTK_WIDGET(self->icon);
}

static void make_room(MwGoalMeter *self, gint64 target) {
  g_autofree char *longest = describe_progress(target, target);
  glong length = g_utf8_strlen(longest, -1);
  gboolean is_short = length <= SHORT_COUNT;
  gtk_orientable_set_orientation(self->words,
                                 is_short ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_inscription_set_nat_chars(self->count, is_short ? length : 0);
  gtk_inscription_set_xalign(self->count, is_short ? 1 : 0);
}

void mw_goal_meter_show(MwGoalMeter *self, gint64 progress, gint64 target) {
  progress = MIN(progress, target);
  if (progress == self->progress && target == self->target)
    return;
  if (target != self->target)
    make_room(self, target);
  if (progress > self->progress && self->counts_things)
    mw_pop_bump(self->icon_pop);
  self->progress = progress;
  self->target = target;
  g_autofree char *count = describe_progress(progress, target);
  gboolean met = progress == target;
  gtk_inscription_set_text(self->count, count);
  mw_meter_bar_set_fraction(self->bar, met ? 1 : mw_ratio(progress, target));
  mw_widget_set_class(GTK_WIDGET(self), "met", met);
  mw_pop_set_shown(self->tick, met, 0);
}

static void mw_goal_meter_class_init(MwGoalMeterClass *klass) {
  mw_ensure_types(MW_TYPE_ICON, MW_TYPE_METER_BAR, MW_TYPE_POP);
  mw_class_set_template(klass, "goal-meter");
  mw_class_bind_child(klass, MwGoalMeter, icon);
  mw_class_bind_child(klass, MwGoalMeter, icon_pop);
  mw_class_bind_child(klass, MwGoalMeter, tick);
  mw_class_bind_child(klass, MwGoalMeter, words);
  mw_class_bind_child(klass, MwGoalMeter, name);
  mw_class_bind_child(klass, MwGoalMeter, count);
  mw_class_bind_child(klass, MwGoalMeter, bar);
}

static void mw_goal_meter_init(MwGoalMeter *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
