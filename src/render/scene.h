/* One frame of a board in motion, as plain data. */
#pragma once

#include "engine/level.h"
#include "render/point.h"

typedef enum {
  MW_PHASE_WAITING,
  MW_PHASE_SWAPPING,
  MW_PHASE_MATCHING,
  MW_PHASE_REMOVING,
  MW_PHASE_FALLING,
  MW_PHASE_REFILLING,
  MW_PHASE_SHUFFLING,
} MwPhase;

/* An item that is moving, growing or fading. */
typedef struct {
  MwItem item;
  MwPoint at; /* its center */
  double scale, opacity;
  int ceiling; /* it shows only from this row down, since new pieces enter from out of sight */
} MwActor;

enum { MW_NO_CEILING = -MW_MAX_SIZE };

typedef enum {
  MW_EFFECT_FLASH,  /* light wells up at `from` */
  MW_EFFECT_CRACK,  /* splinters shoot out at `from` */
  MW_EFFECT_BEAM,   /* a streak travels from `from` to `to` */
  MW_EFFECT_RIPPLE, /* a ring spreads from `from` as far as `to` */
  MW_EFFECT_RAY,    /* lightning reaches from `from` to `to` */
  MW_N_EFFECTS,
} MwEffectKind;

/* An effect that travels does so evenly, and arrives at this progress. Then it fades. */
#define MW_EFFECT_ARRIVAL 0.6

typedef struct {
  MwEffectKind kind;
  MwItem item; /* lends its color */
  MwPoint from, to;
  double progress; /* from 0 to 1 */
} MwEffect;

typedef struct {
  MwItem item; /* what it broke off */
  bool is_spark;
  MwPoint at;
  double radius, angle;
} MwParticle;

typedef enum { MW_LABEL_SCORE, MW_LABEL_COMBO, MW_LABEL_SHUFFLE } MwLabelKind;

typedef struct {
  MwLabelKind kind;
  int64_t amount; /* the points, or the number of the wave */
  MwItem item;    /* lends its color */
  MwPoint at;
  double scale, opacity;
} MwLabel;

/* Decoration that does not fit its pool is left out. Actors always fit. */
enum {
  MW_MAX_ACTORS = (MW_N_LAYERS + 1) * MW_MAX_CELLS,
  MW_MAX_EFFECTS = 192,
  MW_MAX_PARTICLES = 256,
  MW_MAX_LABELS = 32,
};

typedef struct {
  MwPhase phase;                       /* MW_PHASE_WAITING once the board is still */
  int64_t points;                      /* won so far in this move, counting up smoothly */
  int64_t goal_progress[MW_MAX_GOALS]; /* -1 for a goal that this move has not advanced yet */

  MwLayout board; /* what is at rest; an actor is in no cell */
  int n_actors, n_effects, n_particles, n_labels;
  MwActor actors[MW_MAX_ACTORS];
  MwEffect effects[MW_MAX_EFFECTS];
  MwParticle particles[MW_MAX_PARTICLES];
  MwLabel labels[MW_MAX_LABELS];
} MwScene;
