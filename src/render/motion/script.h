/* A move's animation as a list of cues, each of which adds something to the scene for a time. The
 * files beside this one write cues from events, and sample.c reads them. */
#pragma once

#include "render/motion/easing.h"
#include "render/motion/timings.h"
#include "render/scene.h"

#include <glib.h>

/* An actor, from one pose to another. */
typedef struct {
  MwActor from, to;
  MwEasing easing;
  double skip_head, skip_tail; /* shares of the easing's time that this motion leaves to others */
  double swell;                /* added to the scale, halfway */
  double bend;                 /* how far the path bows to its left, as a share of its length */
} MwMotion;

typedef enum {
  /* These last from their start on. Where two disagree, the one written later counts. */
  MW_CUE_PUT,
  MW_CUE_PHASE,
  MW_CUE_GOAL,
  MW_CUE_POINTS,
  /* These are gone at their end. */
  MW_CUE_MOTION,
  MW_CUE_EFFECT,
  MW_CUE_DEBRIS,
  MW_CUE_LABEL,
  MW_N_CUES,
} MwCueKind;

typedef struct {
  MwCueKind kind;
  double start, end;
  union {
    struct {
      MwCell cell;
      MwLayer layer;
      MwItem item;
    } put;
    MwPhase phase;
    struct {
      int index;
      int64_t progress;
    } goal;
    int64_t points;
    MwMotion motion;
    MwEffect effect;
    struct {
      MwItem item;
      MwCell cell;
      int count;
    } debris;
    MwLabel label;
  };
} MwCue;

typedef struct {
  const MwTimings *timings;
  MwLayout before;
  GArray *cues;

  /* As of the cues written so far. */
  MwLayout after;
  double still_at, duration;
} MwScript;

void mw_script_init(MwScript *script, const MwLayout *before, const MwTimings *timings);
void mw_script_clear(MwScript *script);

static inline MwCue *mw_script_cue(const MwScript *script, guint index) {
  return &g_array_index(script->cues, MwCue, index);
}

void mw_script_add(MwScript *script, MwCue cue);
void mw_script_phase(MwScript *script, double time, MwPhase phase);
void mw_script_put(MwScript *script, double time, MwCell cell, MwLayer layer, MwItem item);
void mw_script_move(MwScript *script, double start, double end, MwMotion motion);
void mw_script_effect(MwScript *script, double start, double end, MwEffect effect);

/* The cell is empty while the motion lasts, and then holds its item. */
void mw_script_arrive(MwScript *script, double start, double end, MwCell cell, MwMotion motion);

/* A label across the board, which takes over from the one before. */
void mw_script_announce(MwScript *script, double time, MwLabelKind kind, int64_t amount);

/* An item at its full size, as if at rest there. */
static inline MwActor mw_pose(MwItem item, MwPoint at) {
  return (MwActor){item, at, .scale = 1, .opacity = 1, .ceiling = MW_NO_CEILING};
}

static inline MwMotion mw_travel(MwItem item, MwCell from, MwCell to) {
  return (MwMotion){mw_pose(item, mw_cell_center(from)), mw_pose(item, mw_cell_center(to))};
}

/* From nothing to its full size, and the reverse. */
MwMotion mw_grow(MwItem item, MwCell cell);
MwMotion mw_shrink(MwItem item, MwCell from, MwCell to);

void mw_script_sample(const MwScript *script, double time, MwScene *scene);
