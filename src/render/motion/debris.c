#include "render/motion/debris.h"

#include "engine/random.h"

/* Distances are in cells, and turns in radians, over the whole flight. */
static const struct {
  double origin, range, drop, radius, spin;
  bool glitters; /* every third is a spark */
} flights[MW_N_PARTICLE_KINDS] = {
    [MW_PARTICLE_SHARD] = {0, 1.15, 0.7, 0.15, 9, .glitters = true},
    [MW_PARTICLE_SPARK] = {0.2, 0.8, 0, 0.13, 0},
    [MW_PARTICLE_SPLINTER] = {0.15, 1.1, 1, 0.3, 9},
    [MW_PARTICLE_CRUMB] = {0.25, 0.4, 1.1, 0.17, 4},
    [MW_PARTICLE_DROP] = {0.3, 0.15, 0.9, 0.11, 0},
};

static double random_between(MwRandom *random, double least, double most) {
  return mw_lerp(least, most, mw_random_next(random) / (double)UINT32_MAX);
}

void mw_debris_sample(const MwDebris *debris, double start, double progress, MwScene *scene) {
  MwRandom random = mw_random_stream((uint32_t)(start * 1000) + debris->item.layers, debris->cell);
  MwParticleKind kind = debris->kind;
  double thrown = mw_ease((MwEasing){MW_EASE_OUT}, progress);
  double turn = random_between(&random, 0, 1);
  for (int i = 0; i < debris->count && scene->n_particles < MW_MAX_PARTICLES; i++) {
    double heading = 2 * G_PI * (turn + (i + random_between(&random, 0, 0.7)) / debris->count);
    double range = flights[kind].range * random_between(&random, 0.45, 1);
    double radius = flights[kind].radius * random_between(&random, 0.55, 1);
    double spin = flights[kind].spin * random_between(&random, -1, 1);
    MwPoint at =
        mw_polar(mw_cell_center(debris->cell), heading, flights[kind].origin + range * thrown);
    at.y += flights[kind].drop * progress * progress;
    scene->particles[scene->n_particles++] = (MwParticle){
        .item = debris->item,
        .kind = flights[kind].glitters && i % 3 == 2 ? MW_PARTICLE_SPARK : kind,
        .at = at,
        .radius = radius * (1 - progress * progress),
        .angle = heading + spin * progress,
    };
  }
}
