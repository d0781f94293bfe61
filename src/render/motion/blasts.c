#include "render/motion/blasts.h"

typedef struct {
  MwScript *script;
  MwArrivals *arrivals;
  MwItem source;
  double start;
} Shot;

void mw_arrivals_reset(MwArrivals *arrivals) {
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    arrivals->at[cell] = INFINITY;
}

void mw_arrivals_add(MwArrivals *arrivals, MwCell cell, double time) {
  arrivals->at[cell] = MIN(arrivals->at[cell], time);
}

double mw_arrivals_time(const MwArrivals *arrivals, MwCell cell, double otherwise) {
  if (isfinite(arrivals->at[cell]))
    return arrivals->at[cell];
  double first = INFINITY;
  MW_FOR_EACH_CELL(neighbor, mw_mask_neighbors(mw_mask_of(cell)))
    first = MIN(first, arrivals->at[neighbor]);
  return isfinite(first) ? first : otherwise;
}

/* The effect reaches each of `cells` on its way, and the rest of them as it arrives. */
static void send(const Shot *shot, MwEffectKind kind, MwPoint from, MwPoint to, double speed,
                 MwMask cells) {
  double length = mw_distance(from, to);
  double flight = shot->script->timings->wind_up + length / speed;
  mw_script_effect(shot->script, shot->start, shot->start + flight / MW_EFFECT_ARRIVAL,
                   (MwEffect){kind, shot->source, from, to});
  MW_FOR_EACH_CELL(cell, cells) {
    double distance = mw_distance(from, mw_cell_center(cell));
    double share = distance < length ? distance / length : 1;
    mw_arrivals_add(shot->arrivals, cell, shot->start + flight * share);
  }
}

static void send_beam(const Shot *shot, MwCell origin, int down, int right) {
  MwMask cells = MW_NO_CELLS;
  MwPoint edge = MW_ORIGIN;
  for (MwCell cell = origin; mw_layout_contains(&shot->script->after, cell);
       cell = mw_cell_offset(cell, down, right)) {
    mw_mask_add(&cells, cell);
    edge = (MwPoint){mw_cell_center(cell).x + right * 0.6, mw_cell_center(cell).y + down * 0.6};
  }
  send(shot, MW_EFFECT_BEAM, mw_cell_center(origin), edge, shot->script->timings->beam_speed,
       cells);
}

static void send_beams(const Shot *shot, MwCell center, int reach, int down, int right) {
  for (int lane = -reach; lane <= reach; lane++) {
    MwCell origin = mw_cell_offset(center, lane * right, lane * down);
    if (mw_layout_contains(&shot->script->after, origin)) {
      send_beam(shot, origin, down, right);
      send_beam(shot, origin, -down, -right);
    }
  }
}

static void send_ripple(const Shot *shot, MwCell center, int reach, double radius) {
  MwPoint from = mw_cell_center(center);
  send(shot, MW_EFFECT_RIPPLE, from, mw_polar(from, 0, radius), shot->script->timings->ripple_speed,
       mw_mask_around(center, reach, reach));
}

static double distance_to_far_corner(const MwLayout *layout, MwCell cell) {
  return hypot(MAX(mw_row(cell), layout->rows - 1 - mw_row(cell)),
               MAX(mw_col(cell), layout->cols - 1 - mw_col(cell)));
}

void mw_fire_blast(MwScript *script, double start, const MwEvent *blast, MwArrivals *arrivals) {
  Shot shot = {script, arrivals, blast->item, start};
  int reach = (int)blast->amount;
  switch (blast->blast) {
  case MW_BLAST_ROWS:
    send_beams(&shot, blast->cell, reach, 0, 1);
    break;
  case MW_BLAST_COLUMNS:
    send_beams(&shot, blast->cell, reach, 1, 0);
    break;
  case MW_BLAST_SQUARE:
    send_ripple(&shot, blast->cell, reach, reach + 0.5);
    break;
  case MW_BLAST_CROSS:
    send_ripple(&shot, blast->cell, 1, 1.1);
    break;
  case MW_BLAST_COLOR:
    mw_arrivals_add(arrivals, blast->cell, start);
    break;
  case MW_BLAST_BOARD:
    send_ripple(&shot, blast->cell, MW_MAX_SIZE,
                distance_to_far_corner(&script->after, blast->cell));
    break;
  }
}

void mw_fire_ray(MwScript *script, double start, const MwEvent *ray, MwArrivals *arrivals) {
  MwPoint from = mw_cell_center(ray->from), to = mw_cell_center(ray->cell);
  double turn = mw_direction(from, to) / (2 * G_PI) + 0.5;
  Shot shot = {script, arrivals, ray->item, start + turn * script->timings->ray_sweep};
  send(&shot, MW_EFFECT_RAY, from, to, script->timings->ray_speed, mw_mask_of(ray->cell));
}
