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
  MW_PHASE_CONVEYING,
  MW_PHASE_UPKEEP, /* chocolate grows, and countdowns tick */
  MW_PHASE_SHUFFLING,
  MW_PHASE_BONUS,
  MW_PHASE_BOOSTING,
} MwPhase;

/* An item that is moving, growing or fading. */
typedef struct {
  MwItem item;
  MwPoint at; /* its center */
  double scale, opacity;
  MwCell window;  /* the one cell that it shows in as it comes or goes, or MW_NO_CELL */
  int rows, cols; /* more than 1 for a whole cake or a treasure */
  double angle;
  double squash; /* it is wider by this share, and as much lower */
  bool is_mirrored;
  bool is_aloft;  /* above the whole board, and not in its item's layer */
  bool is_hammer; /* it shows the hammer, held at `at`, and has no item */
} MwActor;

/* An item at its full size, as if at rest there. */
static inline MwActor mw_pose(MwItem item, MwPoint at) {
  return (MwActor){item, at, .scale = 1, .opacity = 1, .window = MW_NO_CELL, .rows = 1, .cols = 1};
}

typedef enum {
  MW_EFFECT_FLASH,     /* light wells up at `from` */
  MW_EFFECT_CRACK,     /* splinters shoot out at `from` */
  MW_EFFECT_UNWIND,    /* a coil springs open at `from` */
  MW_EFFECT_SPLASH,    /* liquid lands at `from` */
  MW_EFFECT_BEAM,      /* a streak travels from `from` to `to` */
  MW_EFFECT_RAY,       /* lightning reaches from `from` to `to` */
  MW_EFFECT_OOZE,      /* a thick tongue creeps from `from` to `to` */
  MW_EFFECT_RIPPLE,    /* a ring spreads from `from` as far as `to` */
  MW_EFFECT_SHINE,     /* a sunburst turns around `from`, as far as `to` */
  MW_EFFECT_EXPLOSION, /* a ball of fire swells from `from` as far as `to` */
  MW_EFFECT_SHIMMER,   /* the edge at `from` glitters, on the side of `to` */
  MW_EFFECT_PUFF,      /* steam blows from the edge at `from` toward `to` */
  MW_EFFECT_BUBBLES,   /* a fish has just swum past `from` */
  MW_EFFECT_TRACE,     /* a still line from `from` to `to`, for reduced motion */
  MW_EFFECT_RING,      /* a still ring around `from`, through `to` */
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

typedef enum {
  MW_PARTICLE_SHARD,
  MW_PARTICLE_SPARK,
  MW_PARTICLE_SPLINTER,
  MW_PARTICLE_CRUMB,
  MW_PARTICLE_DROP,
  MW_N_PARTICLE_KINDS,
} MwParticleKind;

typedef struct {
  MwItem item; /* what it broke off */
  MwParticleKind kind;
  MwPoint at;
  double radius, angle;
} MwParticle;

typedef enum {
  MW_LABEL_SCORE,
  MW_LABEL_COMBO,
  MW_LABEL_SHUFFLE,
  MW_LABEL_BONUS,
  MW_LABEL_BONUS_POINTS,
  MW_N_LABEL_KINDS,
} MwLabelKind;

typedef struct {
  MwLabelKind kind;
  int64_t amount; /* the points, or the number of the wave */
  MwItem item;    /* lends its color */
  MwPoint at;
  double scale, opacity;
} MwLabel;

/* A collected thing on its way to its goal, whose place only the scene's host knows. */
typedef struct {
  MwItem item;
  int goal;
  MwPoint from;
  double progress; /* from 0 to 1, evenly */
} MwFlight;

/* Decoration that does not fit its pool is left out. What is on the board always fits: at worst,
 * every content and every cover shows at both ends of a conveyor. */
enum {
  MW_MAX_BOARD_ACTORS = 4 * MW_MAX_CELLS,
  MW_MAX_FLOURISHES = 3 * MW_MAX_CELLS, /* actors that are aloft, or under the contents */
  MW_MAX_ACTORS = MW_MAX_BOARD_ACTORS + MW_MAX_FLOURISHES,
  MW_MAX_EFFECTS = 192,
  MW_MAX_PARTICLES = 256,
  MW_MAX_LABELS = 32,
  MW_MAX_FLIGHTS = 32,
};

typedef struct {
  MwPhase phase;                       /* MW_PHASE_WAITING once the board is still */
  int64_t points;                      /* won so far in this move, counting up smoothly */
  int64_t goal_progress[MW_MAX_GOALS]; /* -1 for a goal that this move has not advanced yet */
  int bonus_moves;                     /* the spare moves that the bonus has spent so far */

  MwLayout board; /* what is at rest; an actor is in no cell */
  MwMask running; /* the conveyors that are advancing */
  double tread;   /* how far they have come, from 0 to 1 */
  int n_actors, n_effects, n_particles, n_labels, n_flights;
  MwActor actors[MW_MAX_ACTORS];
  MwEffect effects[MW_MAX_EFFECTS];
  MwParticle particles[MW_MAX_PARTICLES];
  MwLabel labels[MW_MAX_LABELS];
  MwFlight flights[MW_MAX_FLIGHTS];
} MwScene;
