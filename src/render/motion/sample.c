/* Reads a script at one time. */
#include "engine/random.h"
#include "render/motion/script.h"

typedef struct {
  const MwTimings *timings;
  const MwCue *cue;
  double elapsed;
  double progress; /* from 0 to 1 */
} Moment;

typedef void PlayCue(const Moment *moment, MwScene *scene);

static void play_put(const Moment *moment, MwScene *scene) {
  scene->board.items[moment->cue->put.layer][moment->cue->put.cell] = moment->cue->put.item;
}

static void play_phase(const Moment *moment, MwScene *scene) {
  scene->phase = moment->cue->phase;
}

static void play_goal(const Moment *moment, MwScene *scene) {
  scene->goal_progress[moment->cue->goal.index] = moment->cue->goal.progress;
}

static void play_points(const Moment *moment, MwScene *scene) {
  scene->points += (int64_t)((double)moment->cue->points * moment->progress);
}

static void play_motion(const Moment *moment, MwScene *scene) {
  const MwMotion *motion = &moment->cue->motion;
  const MwActor *from = &motion->from, *to = &motion->to;
  double time = mw_lerp(motion->skip_head, 1 - motion->skip_tail, moment->progress);
  double way = mw_ease(motion->easing, time);
  double bow = motion->bend * sin(way * G_PI);

  MwActor actor = *from;
  actor.at = mw_between(from->at, to->at, way);
  actor.at.x += bow * (to->at.y - from->at.y);
  actor.at.y -= bow * (to->at.x - from->at.x);
  actor.scale = mw_lerp(from->scale, to->scale, way) + motion->swell * sin(time * G_PI);
  actor.opacity = mw_lerp(from->opacity, to->opacity, way);
  g_return_if_fail(scene->n_actors < MW_MAX_ACTORS);
  scene->actors[scene->n_actors++] = actor;
}

static void play_effect(const Moment *moment, MwScene *scene) {
  MwEffect effect = moment->cue->effect;
  effect.progress = moment->progress;
  if (scene->n_effects < MW_MAX_EFFECTS)
    scene->effects[scene->n_effects++] = effect;
}

static double random_between(MwRandom *random, double least, double most) {
  return mw_lerp(least, most, mw_random_next(random) / (double)UINT32_MAX);
}

/* Each particle's flight follows from a seed, so nothing is kept from frame to frame. */
static void play_debris(const Moment *moment, MwScene *scene) {
  const MwCue *cue = moment->cue;
  MwRandom random = mw_random_stream((uint32_t)(cue->start * 1000), cue->debris.cell);
  double progress = moment->progress, thrown = mw_ease((MwEasing){MW_EASE_OUT}, progress);
  double turn = random_between(&random, 0, 1);
  for (int i = 0; i < cue->debris.count && scene->n_particles < MW_MAX_PARTICLES; i++) {
    double heading = 2 * G_PI * (turn + (i + random_between(&random, 0, 0.7)) / cue->debris.count);
    double range = random_between(&random, 0.5, 1.15);
    double radius = random_between(&random, 0.08, 0.15);
    double spin = random_between(&random, -9, 9);
    MwPoint at = mw_polar(mw_cell_center(cue->debris.cell), heading, range * thrown);
    at.y += 0.7 * progress * progress;
    scene->particles[scene->n_particles++] = (MwParticle){
        .item = cue->debris.item,
        .is_spark = i % 3 == 2,
        .at = at,
        .radius = radius * (1 - progress * progress),
        .angle = heading + spin * progress,
    };
  }
}

static void play_label(const Moment *moment, MwScene *scene) {
  const MwTimings *timings = moment->timings;
  double remaining = moment->cue->end - moment->cue->start - moment->elapsed;
  MwLabel label = moment->cue->label;
  label.scale = mw_ease((MwEasing){MW_EASE_OUT, 1.7}, MIN(1, moment->elapsed / timings->label_pop));
  label.opacity = MIN(1, remaining / timings->label_fade);
  label.at.y -= 0.5 * moment->elapsed / timings->label;
  if (scene->n_labels < MW_MAX_LABELS)
    scene->labels[scene->n_labels++] = label;
}

static const struct {
  PlayCue *play;
  bool lasts;
} players[MW_N_CUES] = {
    [MW_CUE_PUT] = {play_put, .lasts = true},
    [MW_CUE_PHASE] = {play_phase, .lasts = true},
    [MW_CUE_GOAL] = {play_goal, .lasts = true},
    [MW_CUE_POINTS] = {play_points, .lasts = true},
    [MW_CUE_MOTION] = {play_motion},
    [MW_CUE_EFFECT] = {play_effect},
    [MW_CUE_DEBRIS] = {play_debris},
    [MW_CUE_LABEL] = {play_label},
};

void mw_script_sample(const MwScript *script, double time, MwScene *scene) {
  scene->board = script->before;
  scene->phase = MW_PHASE_WAITING;
  scene->points = 0;
  scene->n_actors = scene->n_effects = scene->n_particles = scene->n_labels = 0;
  for (int goal = 0; goal < MW_MAX_GOALS; goal++)
    scene->goal_progress[goal] = -1;

  for (guint i = 0; i < script->cues->len; i++) {
    const MwCue *cue = mw_script_cue(script, i);
    bool over = time >= cue->end;
    if (time < cue->start || (over && !players[cue->kind].lasts))
      continue;
    double elapsed = time - cue->start;
    Moment moment = {script->timings, cue, elapsed, over ? 1 : elapsed / (cue->end - cue->start)};
    players[cue->kind].play(&moment, scene);
  }
}
