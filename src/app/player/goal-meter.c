#include "app/player/goal-meter.h"

#include "analysis/outcome.h"
#include "app/player/meter-bar.h"
#include "app/widgets/appearance.h"
#include "app/widgets/describe.h"
#include "app/widgets/direction.h"
#include "app/widgets/icon.h"
#include "app/widgets/pop.h"

#include <glib/gi18n.h>

/* Two numbers as long as this one would crowd out the name. */
enum { HUGE_TARGET = 1000000 };

enum { NARROW = 160, ICON_SIZE = 36, NUMBER_WIDTH = 34 };

struct _MwGoalMeter {
  GtkWidget parent_instance;
  GtkWidget *badge;
  MwIcon *icon;
  MwPop *icon_pop, *tick;
  GtkLabel *name;
  GtkInscription *count, *to_go;
  MwMeterBar *bar;
  gint64 progress, target; /* as shown */
  gboolean counts_things;
};

G_DEFINE_FINAL_TYPE(MwGoalMeter, mw_goal_meter, GTK_TYPE_WIDGET)

static char *describe_progress(gint64 progress, gint64 target) {
  g_autofree char *done = mw_describe_number(progress);
  g_autofree char *wanted = mw_describe_number(target);
  g_autofree char *missing = mw_describe_number_briefly(target - progress);
  if (target >= HUGE_TARGET)
    /* Translators: how much of a goal is missing. */
    return g_strdup_printf(_("%s to go"), missing);
  /* Translators: a goal's progress and its target. */
  return g_strdup_printf(_("%s / %s"), done, wanted);
}

MwGoalMeter *mw_goal_meter_new(const MwThings *things, const MwGoal *goal) {
  MwGoalMeter *self = g_object_new(MW_TYPE_GOAL_METER, NULL);
  self->target = -1;
  self->counts_things = goal->kind != MW_GOAL_SCORE;
  mw_icon_show_goal(self->icon, things, goal);
  gtk_label_set_text(self->name, mw_goal_label(things, goal));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), mw_goal_label(things, goal));
  return self;
}

GtkWidget *mw_goal_meter_get_icon(MwGoalMeter *self) {
  return GTK_WIDGET(self->icon);
}

void mw_goal_meter_show(MwGoalMeter *self, gint64 progress, gint64 target) {
  progress = MIN(progress, target);
  if (progress == self->progress && target == self->target)
    return;
  if (target != self->target)
    gtk_widget_queue_allocate(GTK_WIDGET(self));
  if (progress > self->progress && self->counts_things)
    mw_pop_bump(self->icon_pop);
  self->progress = progress;
  self->target = target;
  g_autofree char *count = describe_progress(progress, target);
  g_autofree char *to_go = mw_describe_number_briefly(target - progress);
  gboolean met = progress == target;
  gtk_inscription_set_text(self->count, count);
  gtk_inscription_set_text(self->to_go, to_go);
  mw_meter_bar_set_fraction(self->bar, met ? 1 : mw_ratio(progress, target));
  mw_widget_set_class(GTK_WIDGET(self), "met", met);
  mw_pop_set_shown(self->tick, met, 0);
}

/* That of its longest text, so that counting needs no layout. */
static int count_width(MwGoalMeter *self) {
  g_autofree char *longest = self->target < HUGE_TARGET
                                 ? describe_progress(self->target, self->target)
                                 : describe_progress(0, 999 * (gint64)HUGE_TARGET);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self->count), longest);
  int width;
  pango_layout_get_pixel_size(layout, &width, NULL);
  return width + 1;
}

static int least_size(gpointer part, GtkOrientation orientation) {
  int size;
  gtk_widget_measure(part, orientation, -1, &size, NULL, NULL, NULL);
  return size;
}

static void place(gpointer part, int x, int y, int width, int height) {
  GtkAllocation area = {x, y, MAX(width, least_size(part, GTK_ORIENTATION_HORIZONTAL)),
                        MAX(height, least_size(part, GTK_ORIENTATION_VERTICAL))};
  mw_widget_place(part, area);
}

static void mw_goal_meter_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  MwGoalMeter *self = MW_GOAL_METER(widget);
  gboolean is_narrow = width < mw_widget_grow(self, NARROW);
  gtk_widget_set_child_visible(GTK_WIDGET(self->name), !is_narrow);
  gtk_widget_set_child_visible(GTK_WIDGET(self->count), !is_narrow);
  gtk_widget_set_child_visible(GTK_WIDGET(self->to_go), is_narrow);

  int icon = MIN(MIN(height - 2, width - mw_widget_grow(self, NUMBER_WIDTH) - 2), ICON_SIZE);
  int left = icon + (is_narrow ? 2 : 8), room = width - left, bar = is_narrow ? 4 : 8;
  int line = least_size(is_narrow ? self->to_go : self->count, GTK_ORIENTATION_VERTICAL);
  int top = (height - line - bar - 2) / 2, count = count_width(self);
  place(self->badge, 0, (height - icon) / 2, icon, icon);
  place(self->name, left, top, room - count - 4, line);
  place(self->count, width - count, top, count, line);
  place(self->to_go, left, top, room, line);
  place(self->bar, left, top + line + 2, room, bar);
}

static void mw_goal_meter_dispose(GObject *object) {
  mw_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(mw_goal_meter_parent_class)->dispose(object);
}

static void mw_goal_meter_class_init(MwGoalMeterClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_goal_meter_dispose;
  GTK_WIDGET_CLASS(klass)->size_allocate = mw_goal_meter_size_allocate;
  mw_ensure_types(MW_TYPE_ICON, MW_TYPE_METER_BAR, MW_TYPE_POP);
  mw_class_set_template(klass, "goal-meter");
  mw_class_bind_child(klass, MwGoalMeter, icon);
  mw_class_bind_child(klass, MwGoalMeter, icon_pop);
  mw_class_bind_child(klass, MwGoalMeter, tick);
  mw_class_bind_child(klass, MwGoalMeter, badge);
  mw_class_bind_child(klass, MwGoalMeter, name);
  mw_class_bind_child(klass, MwGoalMeter, count);
  mw_class_bind_child(klass, MwGoalMeter, to_go);
  mw_class_bind_child(klass, MwGoalMeter, bar);
}

static void mw_goal_meter_init(MwGoalMeter *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
