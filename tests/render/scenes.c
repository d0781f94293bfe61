#include "scenes.h"

const MwScene *scene_at(const MwTimeline *timeline, double seconds) {
  static MwScene scene;
  mw_timeline_sample(timeline, seconds, &scene);
  return &scene;
}

void assert_near(MwPoint point, double x, double y) {
  g_assert_cmpfloat_with_epsilon(point.x, x, 0.01);
  g_assert_cmpfloat_with_epsilon(point.y, y, 0.01);
}

const MwActor *find_actor(const MwScene *scene, MwThing thing, MwCell window) {
  for (int i = 0; i < scene->n_actors; i++)
    if (scene->actors[i].item.thing == thing && scene->actors[i].window == window)
      return &scene->actors[i];
  g_assert_not_reached();
}

int count_effects(const MwScene *scene, MwEffectKind kind) {
  int count = 0;
  for (int i = 0; i < scene->n_effects; i++)
    count += scene->effects[i].kind == kind;
  return count;
}

double time_gone(const MwTimeline *timeline, MwCell cell, MwThing thing) {
  int time = 0;
  for (; mw_layout_content(&scene_at(timeline, time / 1000.0)->board, cell).thing == thing; time++)
    g_assert_cmpfloat(time / 1000.0, <, mw_timeline_still_at(timeline));
  return time / 1000.0;
}
