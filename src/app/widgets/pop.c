#include "app/widgets/pop.h"

#include "render/motion/easing.h"

#include <math.h>

enum { BUMP_MILLISECONDS = 240, ENTRANCE_MILLISECONDS = 340 };
#define BUMP_SWELL 0.18
#define ENTRANCE_PIXELS 16.0 /* how far past its size it grows, so that a large thing is calm */

struct _MwPop {
  AdwBin parent_instance;
  AdwAnimation *animation; /* of a progress, which is negative during a delay */
  gboolean is_entering;
  double progress;
};

G_DEFINE_FINAL_TYPE(MwPop, mw_pop, ADW_TYPE_BIN)

static void on_progress(double progress, gpointer self) {
  MW_POP(self)->progress = progress;
  gtk_widget_queue_draw(self);
}

static void play(MwPop *self, gboolean is_entering, guint delay, guint duration) {
  self->is_entering = is_entering;
  /* A frame may be drawn before the animation's first step. */
  self->progress = -(double)delay / duration;
  g_object_set(self->animation, "value-from", self->progress, "duration", delay + duration, NULL);
  adw_animation_play(self->animation);
}

void mw_pop_bump(MwPop *self) {
  if (self->progress >= 0.5)
    play(self, FALSE, 0, BUMP_MILLISECONDS);
}

void mw_pop_set_shown(MwPop *self, gboolean is_shown, guint delay) {
  if (is_shown == gtk_widget_get_visible(GTK_WIDGET(self)))
    return;
  gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
  if (is_shown)
    play(self, TRUE, delay, ENTRANCE_MILLISECONDS);
}

static double scale_of(MwPop *self) {
  if (self->progress >= 1)
    return 1;
  if (!self->is_entering)
    return 1 + BUMP_SWELL * sin(G_PI * self->progress);
  double overshoot = fmin(ENTRANCE_PIXELS / gtk_widget_get_width(GTK_WIDGET(self)), 0.4);
  return self->progress > 0 ? mw_ease(mw_ease_out_back(overshoot), self->progress) : 0;
}

static void mw_pop_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  float scale = (float)scale_of(MW_POP(widget));
  float width = (float)gtk_widget_get_width(widget), height = (float)gtk_widget_get_height(widget);
  if (scale < 0.05F)
    return;
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot,
                         &GRAPHENE_POINT_INIT(width * (1 - scale) / 2, height * (1 - scale) / 2));
  gtk_snapshot_scale(snapshot, scale, scale);
  GTK_WIDGET_CLASS(mw_pop_parent_class)->snapshot(widget, snapshot);
  gtk_snapshot_restore(snapshot);
}

static void mw_pop_dispose(GObject *object) {
  g_clear_object(&MW_POP(object)->animation);
  G_OBJECT_CLASS(mw_pop_parent_class)->dispose(object);
}

static void mw_pop_class_init(MwPopClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_pop_dispose;
  GTK_WIDGET_CLASS(klass)->snapshot = mw_pop_snapshot;
}

static void mw_pop_init(MwPop *self) {
  self->progress = 1;
  self->animation = adw_timed_animation_new(
      GTK_WIDGET(self), 0, 1, 0, adw_callback_animation_target_new(on_progress, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
}
