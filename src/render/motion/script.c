#include "render/motion/script.h"

#include "render/motion/reduced.h"

void mw_script_init(MwScript *script, const MwLayout *before, const MwTimings *timings) {
  *script = (MwScript){
      .timings = timings,
      .before = *before,
      .after = *before,
      .cues = g_array_new(FALSE, FALSE, sizeof(MwCue)),
      .catches = g_array_new(FALSE, FALSE, sizeof(MwCatch)),
  };
}

void mw_script_clear(MwScript *script) {
  g_clear_pointer(&script->cues, g_array_unref);
  g_clear_pointer(&script->catches, g_array_unref);
}

static bool moves_board(const MwCue *cue) {
  return cue->kind == MW_CUE_PUT || cue->kind == MW_CUE_MOTION || cue->kind == MW_CUE_JOLT;
}

static bool holds_up(const MwScript *script, const MwCue *cue) {
  if (cue->kind == MW_CUE_MOTION)
    return !mw_script_is_flourish(script, &cue->motion.from);
  return cue->kind == MW_CUE_HOLD || (cue->kind == MW_CUE_PUT && cue->put.layer != MW_LAYER_GROUND);
}

static void make_time_for(MwScript *script, const MwCue *cue) {
  if (holds_up(script, cue))
    script->ready_at = MAX(script->ready_at, cue->end);
  script->still_at = MAX(script->still_at, moves_board(cue) ? cue->end : script->ready_at);
  script->duration = MAX(script->duration, cue->end);
}

void mw_script_add(MwScript *script, MwCue cue) {
  if (script->timings->is_reduced && !mw_reduce_cue(&cue))
    return;
  g_array_append_val(script->cues, cue);
  make_time_for(script, &cue);
}

void mw_script_hold(MwScript *script, double time) {
  mw_script_add(script, (MwCue){MW_CUE_HOLD, time, time});
}

MwBookmark mw_script_bookmark(const MwScript *script) {
  return (MwBookmark){script->cues->len, script->ready_at, script->still_at, script->duration};
}

void mw_script_hasten(MwScript *script, MwBookmark since, double start, double end, double most) {
  if (end - start <= most)
    return;
  double factor = most / (end - start);
  script->ready_at = since.ready_at;
  script->still_at = since.still_at;
  script->duration = since.duration;
  for (guint i = since.first_cue; i < script->cues->len; i++) {
    MwCue *cue = mw_script_cue(script, i);
    cue->start = MIN(cue->start, mw_lerp(start, cue->start, factor));
    cue->end = MIN(cue->end, mw_lerp(start, cue->end, factor));
    make_time_for(script, cue);
  }
}

void mw_script_phase(MwScript *script, double time, MwPhase phase) {
  mw_script_add(script, (MwCue){MW_CUE_PHASE, time, time, .phase = phase});
}

void mw_script_put(MwScript *script, double time, MwCell cell, MwLayer layer, MwItem item) {
  mw_script_add(script, (MwCue){MW_CUE_PUT, time, time, .put = {cell, layer, item}});
  script->after.items[layer][cell] = item;
}

void mw_script_move(MwScript *script, double start, double end, MwMotion motion) {
  if (end > start)
    mw_script_add(script, (MwCue){MW_CUE_MOTION, start, end, .motion = motion});
}

void mw_script_effect(MwScript *script, double start, double end, MwEffect effect) {
  mw_script_add(script, (MwCue){MW_CUE_EFFECT, start, end, .effect = effect});
}

void mw_script_jolt(MwScript *script, double start, double end, MwJolt jolt) {
  mw_script_add(script, (MwCue){MW_CUE_JOLT, start, end, .jolt = jolt});
}

void mw_script_shake(MwScript *script, double start, MwCell cell) {
  MwJolt jolt = {mw_layout_content(&script->after, cell).thing, mw_mask_of(cell), .wobble = 0.16};
  mw_script_jolt(script, start, start + script->timings->wobble, jolt);
}

void mw_script_debris(MwScript *script, double start, MwDebris debris) {
  mw_script_add(script,
                (MwCue){MW_CUE_DEBRIS, start, start + script->timings->debris, .debris = debris});
}

void mw_script_noise(MwScript *script, double time, MwNoiseKind kind) {
  mw_script_add(script, (MwCue){MW_CUE_NOISE, time, time, .noise = {kind}});
}

static int compare_starts(const void *first, const void *second) {
  const MwCue *a = first, *b = second;
  return (a->start > b->start) - (a->start < b->start);
}

GArray *mw_script_list(const MwScript *script, MwCueKind kind) {
  GArray *list = g_array_new(FALSE, FALSE, sizeof(MwCue));
  for (guint i = 0; i < script->cues->len; i++)
    if (mw_script_cue(script, i)->kind == kind)
      g_array_append_vals(list, mw_script_cue(script, i), 1);
  g_array_sort(list, compare_starts);
  return list;
}

void mw_script_arrive(MwScript *script, double start, double end, MwCell cell, MwMotion motion) {
  MwLayer layer = mw_script_thing(script, motion.to.item)->layer;
  mw_script_put(script, start, cell, layer, mw_item(MW_NOTHING));
  mw_script_move(script, start, end, motion);
  mw_script_put(script, end, cell, layer, motion.to.item);
}

void mw_script_end_announcement(MwScript *script, double time) {
  for (guint i = script->cues->len; i-- > 0;) {
    MwCue *cue = mw_script_cue(script, i);
    if (cue->kind == MW_CUE_LABEL && cue->label.kind != MW_LABEL_SCORE) {
      cue->end = CLAMP(time, cue->start, cue->end);
      return;
    }
  }
}

void mw_script_announce(MwScript *script, double time, MwLabelKind kind, int64_t amount) {
  MwLabel label = {kind, amount, .at = {script->before.cols / 2.0, -0.04}};
  mw_script_end_announcement(script, time);
  mw_script_add(script, (MwCue){MW_CUE_LABEL, time, time + script->timings->label, .label = label});
}

MwActor mw_pose_over(MwItem item, MwMask rectangle) {
  MwCell first = mw_mask_first(&rectangle), last = first;
  MW_FOR_EACH_CELL(cell, rectangle)
    last = cell;
  MwActor actor = mw_pose(item, mw_between(mw_cell_center(first), mw_cell_center(last), 0.5));
  actor.rows = mw_row(last) - mw_row(first) + 1;
  actor.cols = mw_col(last) - mw_col(first) + 1;
  return actor;
}

MwMotion mw_grow(MwItem item, MwCell cell) {
  MwMotion motion = mw_travel(item, cell, cell);
  motion.from.scale = 0;
  motion.swell = 0.45;
  return motion;
}

MwMotion mw_shrink(MwItem item, MwCell from, MwCell to) {
  MwMotion motion = mw_travel(item, from, to);
  motion.to.scale = 0;
  motion.easing.kind = MW_EASE_IN;
  motion.swell = 0.2;
  return motion;
}

MwPoint mw_point_on_path(const MwMotion *motion, double way) {
  MwPoint from = motion->from.at, to = motion->to.at, at = mw_between(from, to, way);
  double bow = motion->bend * sin(way * G_PI);
  return (MwPoint){at.x + bow * (to.y - from.y), at.y - bow * (to.x - from.x)};
}

int mw_inward(const MwLayout *layout, const MwMotion *motion) {
  MwPoint from = motion->from.at, middle = {layout->cols / 2.0, layout->rows / 2.0};
  return sin(mw_direction(from, middle) - mw_direction(from, motion->to.at)) < 0 ? 1 : -1;
}
