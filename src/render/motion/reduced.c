#include "render/motion/reduced.h"

/* What would grow from nothing fades in instead, and the reverse. */
static void reduce_pose(MwActor *pose) {
  if (pose->scale == 0)
    pose->opacity = 0;
  pose->scale = 1;
  pose->angle = pose->squash = 0;
}

static void reduce_motion(MwMotion *motion) {
  reduce_pose(&motion->from);
  reduce_pose(&motion->to);
  motion->swell = motion->bend = motion->easing.tension = 0;
  motion->swims = false;
}

/* A still mark is left of the effects that tell why something was hit. */
static bool reduce_effect(MwEffect *effect) {
  switch (effect->kind) {
  case MW_EFFECT_BEAM:
  case MW_EFFECT_RAY:
    effect->kind = MW_EFFECT_TRACE;
    return true;
  case MW_EFFECT_RING:
  case MW_EFFECT_RIPPLE:
  case MW_EFFECT_EXPLOSION:
    effect->kind = MW_EFFECT_RING;
    return true;
  default:
    return false;
  }
}

bool mw_reduce_cue(MwCue *cue) {
  switch (cue->kind) {
  case MW_CUE_MOTION:
    reduce_motion(&cue->motion);
    return true;
  case MW_CUE_EFFECT:
    return reduce_effect(&cue->effect);
  case MW_CUE_JOLT:
  case MW_CUE_DEBRIS:
  case MW_CUE_FLIGHT:
    return false;
  default:
    return true;
  }
}
