/* Reads a script at one time. */
#include "render/motion/debris.h"
#include "render/motion/script.h"

typedef struct {
  const MwScript *script;
  const MwCue *cue;
  double elapsed;
  double progress; /* from 0 to 1 */
} Moment;

typedef void PlayCue(const Moment *moment, MwScene *scene);

static void play_put(const Moment *moment, MwScene *scene) {
  scene->board.items[moment->cue->put.layer][moment->cue->put.cell] = moment->cue->put.item;
}

static void play_unearth(const Moment *moment, MwScene *scene) {
  mw_fixtures_remove_treasures(&scene->board.fixtures, moment->cue->cells);
}

static void play_phase(const Moment *moment, MwScene *scene) {
  scene->phase = moment->cue->phase;
}

static void play_goal(const Moment *moment, MwScene *scene) {
  int64_t *progress = &scene->goal_progress[moment->cue->goal.index];
  if (moment->progress == 1)
    *progress = MAX(*progress, moment->cue->goal.progress);
}

static void play_points(const Moment *moment, MwScene *scene) {
  scene->points += (int64_t)((double)moment->cue->points * moment->progress);
}

/* The first move goes as the cue begins. */
static void play_spend(const Moment *moment, MwScene *scene) {
  int all = moment->cue->spare_moves;
  scene->bonus_moves = MIN(all, 1 + (int)(all * moment->progress));
}

/* A sprite faces right. One that swims left is mirrored, so that it stays belly down. */
static void face_way(MwActor *actor, const MwMotion *motion, double time, double way) {
  double heading = mw_direction(actor->at, mw_point_on_path(motion, way + 0.01));
  double turned = MIN(1, 6 * time), wriggle = 0.18 * sin(8 * G_PI * time);
  actor->is_mirrored = motion->to.at.x < motion->from.at.x;
  actor->angle = turned * (remainder(heading - actor->is_mirrored * G_PI, 2 * G_PI) + wriggle);
}

static void play_motion(const Moment *moment, MwScene *scene) {
  const MwMotion *motion = &moment->cue->motion;
  const MwActor *from = &motion->from, *to = &motion->to;
  if (scene->n_actors >= MW_MAX_FLOURISHES && mw_script_is_flourish(moment->script, from))
    return;
  double time = mw_lerp(motion->skip_head, 1 - motion->skip_tail, moment->progress);
  double way = mw_ease(motion->easing, time);

  MwActor actor = *from;
  actor.at = mw_point_on_path(motion, way);
  actor.scale = mw_lerp(from->scale, to->scale, way) + motion->swell * sin(time * G_PI);
  actor.opacity = mw_lerp(from->opacity, to->opacity, way);
  actor.angle = mw_lerp(from->angle, to->angle, way);
  actor.squash = mw_lerp(from->squash, to->squash, way);
  if (motion->swims)
    face_way(&actor, motion, time, way);
  g_return_if_fail(scene->n_actors < MW_MAX_ACTORS);
  scene->actors[scene->n_actors++] = actor;
}

static void play_jolt(const Moment *moment, MwScene *scene) {
  const MwJolt *jolt = &moment->cue->jolt;
  MwItem item = mw_layout_content(&scene->board, mw_mask_first(&jolt->cells));
  if (item.thing != jolt->thing)
    return;
  double progress = moment->progress, wobble = jolt->wobble * (1 - progress);
  MwActor actor = mw_pose_over(item, jolt->cells);
  actor.scale += jolt->swell * sin(progress * G_PI);
  actor.squash = wobble * sin(progress * 4 * G_PI);
  actor.angle = wobble * 0.6 * sin(progress * 3 * G_PI);
  g_return_if_fail(scene->n_actors < MW_MAX_ACTORS);
  scene->actors[scene->n_actors++] = actor;
  MW_FOR_EACH_CELL(cell, jolt->cells)
    scene->board.items[MW_LAYER_CONTENT][cell] = mw_item(MW_NOTHING);
}

static void play_tread(const Moment *moment, MwScene *scene) {
  scene->running = moment->cue->cells;
  scene->tread = mw_ease((MwEasing){MW_EASE_IN_OUT}, moment->progress);
}

/* Glints leave room for the effects that tell why something is hit. */
static int room_for(MwEffectKind kind) {
  bool is_glint = kind == MW_EFFECT_FLASH || kind == MW_EFFECT_BUBBLES;
  return is_glint ? MW_MAX_EFFECTS * 2 / 3 : MW_MAX_EFFECTS;
}

static void play_effect(const Moment *moment, MwScene *scene) {
  MwEffect effect = moment->cue->effect;
  effect.progress = moment->progress;
  if (scene->n_effects < room_for(effect.kind))
    scene->effects[scene->n_effects++] = effect;
}

static void play_debris(const Moment *moment, MwScene *scene) {
  mw_debris_sample(&moment->cue->debris, moment->cue->start, moment->progress, scene);
}

static void play_flight(const Moment *moment, MwScene *scene) {
  MwFlight flight = moment->cue->flight;
  flight.progress = moment->progress;
  if (scene->n_flights < MW_MAX_FLIGHTS)
    scene->flights[scene->n_flights++] = flight;
}

static double share_of(double part, double whole) {
  return part < whole ? part / whole : 1;
}

static void play_label(const Moment *moment, MwScene *scene) {
  const MwTimings *timings = moment->script->timings;
  double remaining = moment->cue->end - moment->cue->start - moment->elapsed;
  MwLabel label = moment->cue->label;
  label.scale =
      mw_ease((MwEasing){MW_EASE_OUT, 1.7}, share_of(moment->elapsed, timings->label_pop));
  label.opacity = share_of(remaining, timings->label_fade);
  if (label.kind == MW_LABEL_SCORE && !timings->is_reduced)
    label.at.y -=
        0.5 * moment->elapsed / MAX(timings->label, moment->cue->end - moment->cue->start);
  if (scene->n_labels < MW_MAX_LABELS)
    scene->labels[scene->n_labels++] = label;
}

static PlayCue *const players[MW_N_CUES] = {
    [MW_CUE_PUT] = play_put,       [MW_CUE_UNEARTH] = play_unearth, [MW_CUE_PHASE] = play_phase,
    [MW_CUE_GOAL] = play_goal,     [MW_CUE_POINTS] = play_points,   [MW_CUE_MOTION] = play_motion,
    [MW_CUE_JOLT] = play_jolt,     [MW_CUE_TREAD] = play_tread,     [MW_CUE_EFFECT] = play_effect,
    [MW_CUE_DEBRIS] = play_debris, [MW_CUE_LABEL] = play_label,     [MW_CUE_SPEND] = play_spend,
    [MW_CUE_FLIGHT] = play_flight,
};

static void play_cues(const MwScript *script, double time, bool lasting, MwScene *scene) {
  for (guint i = 0; i < script->cues->len; i++) {
    const MwCue *cue = mw_script_cue(script, i);
    bool over = time >= cue->end;
    if ((cue->kind < MW_CUE_HOLD) != lasting || time < cue->start || (over && !lasting))
      continue;
    double elapsed = time - cue->start;
    Moment moment = {script, cue, elapsed, over ? 1 : elapsed / (cue->end - cue->start)};
    players[cue->kind](&moment, scene);
  }
}

void mw_script_sample(const MwScript *script, double time, MwScene *scene) {
  scene->board = script->before;
  scene->phase = MW_PHASE_WAITING;
  scene->points = 0;
  scene->bonus_moves = 0;
  scene->running = MW_NO_CELLS;
  scene->tread = 0;
  scene->n_actors = scene->n_effects = scene->n_particles = scene->n_labels = scene->n_flights = 0;
  for (int goal = 0; goal < MW_MAX_GOALS; goal++)
    scene->goal_progress[goal] = -1;

  /* What lasts comes first, since a jolt needs to know what is at rest. */
  play_cues(script, time, true, scene);
  play_cues(script, time, false, scene);
}
