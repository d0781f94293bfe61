#include "render/motion/script.h"

void mw_script_init(MwScript *script, const MwLayout *before, const MwTimings *timings) {
  *script = (MwScript){
      .timings = timings,
      .before = *before,
      .after = *before,
      .cues = g_array_new(FALSE, FALSE, sizeof(MwCue)),
  };
}

void mw_script_clear(MwScript *script) {
  g_clear_pointer(&script->cues, g_array_unref);
}

void mw_script_add(MwScript *script, MwCue cue) {
  g_array_append_val(script->cues, cue);
  script->duration = MAX(script->duration, cue.end);
  if (cue.kind == MW_CUE_PUT || cue.kind == MW_CUE_MOTION)
    script->still_at = MAX(script->still_at, cue.end);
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

void mw_script_arrive(MwScript *script, double start, double end, MwCell cell, MwMotion motion) {
  mw_script_put(script, start, cell, MW_LAYER_CONTENT, mw_item(MW_NOTHING));
  mw_script_move(script, start, end, motion);
  mw_script_put(script, end, cell, MW_LAYER_CONTENT, motion.to.item);
}

static void end_last_announcement(MwScript *script, double time) {
  for (guint i = script->cues->len; i-- > 0;) {
    MwCue *cue = mw_script_cue(script, i);
    if (cue->kind == MW_CUE_LABEL && cue->label.kind != MW_LABEL_SCORE) {
      cue->end = MIN(cue->end, time);
      return;
    }
  }
}

void mw_script_announce(MwScript *script, double time, MwLabelKind kind, int64_t amount) {
  MwLabel label = {kind, amount, .at = {script->before.cols * 0.5, script->before.rows * 0.35}};
  end_last_announcement(script, time);
  mw_script_add(script, (MwCue){MW_CUE_LABEL, time, time + script->timings->label, .label = label});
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
