/* A move's animation as a list of cues, each of which adds something to the scene for a time. The
 * files beside this one write cues from events, and sample.c reads them. */
#pragma once

#include "render/motion/easing.h"
#include "render/motion/timings.h"
#include "render/noise.h"
#include "render/scene.h"

#include <glib.h>

/* An actor, from one pose to another. */
typedef struct {
  MwActor from, to;
  MwEasing easing;
  double skip_head, skip_tail; /* shares of the easing's time that this motion leaves to others */
  double swell;                /* added to the scale, halfway */
  double bend;                 /* how far the path bows to its left, as a share of its length */
  bool swims;                  /* it faces its way */
} MwMotion;

/* Shakes what rests in a rectangle of cells, for as long as that is `thing`. Nothing waits for it.
 */
typedef struct {
  MwThing thing;
  MwMask cells;
  double swell, wobble;
} MwJolt;

typedef struct {
  MwItem item;
  MwParticleKind kind;
  MwCell cell;
  int count;
} MwDebris;

/* A thing that a goal may count. */
typedef struct {
  MwItem item;
  MwPoint at;
  double time;
} MwCatch;

typedef enum {
  /* These last from their start on. Where two disagree, the one written later counts. */
  MW_CUE_PUT,
  MW_CUE_UNEARTH,
  MW_CUE_PHASE,
  MW_CUE_GOAL, /* counts only at its end */
  MW_CUE_POINTS,
  MW_CUE_SPEND,
  /* These take no time, and so never show. */
  MW_CUE_HOLD,
  MW_CUE_NOISE,
  MW_CUE_CATCH, /* becomes a flight once the whole move is known */
  /* These are gone at their end. */
  MW_CUE_MOTION,
  MW_CUE_JOLT,
  MW_CUE_TREAD,
  MW_CUE_EFFECT,
  MW_CUE_DEBRIS,
  MW_CUE_LABEL,
  MW_CUE_FLIGHT,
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
    MwMask cells; /* of a treasure, or of conveyors */
    MwPhase phase;
    struct {
      int index;
      int64_t progress;
    } goal;
    int64_t points;
    int spare_moves;
    MwNoise noise;
    MwFlight flight;
    MwMotion motion;
    MwEffect effect;
    MwJolt jolt;
    MwDebris debris;
    MwLabel label;
  };
} MwCue;

/* How far a script had got when a part of it began. */
typedef struct {
  guint first_cue;
  double ready_at, still_at, duration;
} MwBookmark;

typedef struct {
  const MwTimings *timings;
  MwLayout before;
  GArray *cues;

  /* As of the cues written so far. */
  MwLayout after;
  MwMask swapped; /* until the board settles */
  bool is_swap_free;
  GArray *catches; /* MwCatch, of the step or the exits under way */
  struct {
    int64_t progress, target;
    int uncounted; /* its catches that have not landed */
  } goals[MW_MAX_GOALS];
  double next_wave; /* its earliest start */
  double ready_at;  /* the next act may begin */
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
void mw_script_jolt(MwScript *script, double start, double end, MwJolt jolt);
void mw_script_shake(MwScript *script, double start, MwCell cell);
void mw_script_debris(MwScript *script, double start, MwDebris debris);
void mw_script_noise(MwScript *script, double time, MwNoiseKind kind);

/* A copy of the cues of one kind, the earliest first. */
GArray *mw_script_list(const MwScript *script, MwCueKind kind);

/* Keeps the next act from beginning before this time. */
void mw_script_hold(MwScript *script, double time);

MwBookmark mw_script_bookmark(const MwScript *script);

/* Speeds up the cues since the bookmark, so that what they do from `start` to `end` takes no more
 * than `most` seconds. */
void mw_script_hasten(MwScript *script, MwBookmark since, double start, double end, double most);

/* The cell is empty while the motion lasts, and then holds its item. */
void mw_script_arrive(MwScript *script, double start, double end, MwCell cell, MwMotion motion);

/* A label on the top rim, where it hides no piece. It takes over from the one before. */
void mw_script_announce(MwScript *script, double time, MwLabelKind kind, int64_t amount);
void mw_script_end_announcement(MwScript *script, double time);

static inline const MwThingInfo *mw_script_thing(const MwScript *script, MwItem item) {
  return mw_thing(script->before.things, item.thing);
}

static inline bool mw_script_is(const MwScript *script, MwItem item, unsigned any_of_traits) {
  return mw_thing_is(script->before.things, item.thing, any_of_traits);
}

/* An actor that is in nobody's way, so that the move goes on around it. */
static inline bool mw_script_is_flourish(const MwScript *script, const MwActor *actor) {
  return actor->is_aloft || mw_script_thing(script, actor->item)->layer < MW_LAYER_CONTENT;
}

/* An item that covers a rectangle of cells, at rest there. */
MwActor mw_pose_over(MwItem item, MwMask rectangle);

static inline MwMotion mw_travel(MwItem item, MwCell from, MwCell to) {
  return (MwMotion){mw_pose(item, mw_cell_center(from)), mw_pose(item, mw_cell_center(to))};
}

/* From nothing to its full size, and the reverse. */
MwMotion mw_grow(MwItem item, MwCell cell);
MwMotion mw_shrink(MwItem item, MwCell from, MwCell to);

/* Where a motion is when it has come that share of its way. */
MwPoint mw_point_on_path(const MwMotion *motion, double way);

/* The sign of the bend that bows a path toward the middle, so that it stays on the board. */
int mw_inward(const MwLayout *layout, const MwMotion *motion);

void mw_script_sample(const MwScript *script, double time, MwScene *scene);
