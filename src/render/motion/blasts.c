#include "render/motion/blasts.h"

typedef struct {
  MwScript *script;
  MwArrivals *arrivals;
  MwItem source;
  double start;
  MwMask cells; /* all that it reaches */
} Shot;

static bool has_trait(const MwLayout *board, MwCell cell, MwTrait trait) {
  return mw_thing_is(board->things, board->items[MW_LAYER_CONTENT][cell].thing, trait) ||
         mw_thing_is(board->things, board->items[MW_LAYER_COVER][cell].thing, trait);
}

void mw_arrivals_reset(MwArrivals *arrivals) {
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    arrivals->at[cell] = INFINITY;
}

void mw_arrivals_add(MwArrivals *arrivals, MwCell cell, double time) {
  arrivals->at[cell] = MIN(arrivals->at[cell], time);
}

void mw_arrivals_add_match(MwArrivals *arrivals, const MwLayout *board, MwMask cells, double time) {
  MW_FOR_EACH_CELL(cell, cells)
    mw_arrivals_add(arrivals, cell, time);
  MW_FOR_EACH_CELL(cell, mw_mask_minus(mw_mask_neighbors(cells), cells))
    if (has_trait(board, cell, MW_BLOCKER))
      mw_arrivals_add(arrivals, cell, time);
}

double mw_arrivals_time(const MwArrivals *arrivals, MwCell cell, double otherwise) {
  return isfinite(arrivals->at[cell]) ? arrivals->at[cell] : otherwise;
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

/* It runs off the board, unless it ends on the face of what stops it. */
static void send_beam(const Shot *shot, MwCell origin, MwDirection direction) {
  MwMask cells = MW_NO_CELLS;
  MwCell last = origin;
  for (MwCell cell = origin; cell != MW_NO_CELL && mw_mask_has(&shot->cells, cell);
       cell = mw_cell_step(cell, direction)) {
    mw_mask_add(&cells, cell);
    last = cell;
  }
  bool stopped = last != origin && has_trait(&shot->script->after, last, MW_STOPS_BEAM);
  send(shot, MW_EFFECT_BEAM, mw_cell_center(origin),
       mw_toward(mw_cell_center(last), direction, stopped ? -0.2 : 0.6),
       shot->script->timings->beam_speed, cells);
}

static void send_beams(const Shot *shot, MwCell center, int reach, MwDirection direction) {
  bool sideways = mw_is_sideways(direction);
  MwMask origins = mw_mask_around(center, sideways ? reach : 0, sideways ? 0 : reach);
  MW_FOR_EACH_CELL(origin, mw_mask_and(origins, shot->cells)) {
    send_beam(shot, origin, direction);
    send_beam(shot, origin, mw_opposite(direction));
  }
}

static void send_ripple(const Shot *shot, MwCell center, double radius) {
  MwPoint from = mw_cell_center(center);
  send(shot, MW_EFFECT_RIPPLE, from, mw_polar(from, 0, radius), shot->script->timings->ripple_speed,
       shot->cells);
}

static double distance_to_far_corner(const MwLayout *layout, MwCell cell) {
  return hypot(MAX(mw_row(cell), layout->rows - 1 - mw_row(cell)),
               MAX(mw_col(cell), layout->cols - 1 - mw_col(cell)));
}

static const MwNoiseKind noises[] = {
    [MW_BLAST_ROWS] = MW_NOISE_STRIPED,     [MW_BLAST_COLUMNS] = MW_NOISE_STRIPED,
    [MW_BLAST_SQUARE] = MW_NOISE_WRAPPED,   [MW_BLAST_CROSS] = MW_NOISE_WRAPPED,
    [MW_BLAST_COLOR] = MW_NOISE_COLOR_BOMB, [MW_BLAST_BOARD] = MW_NOISE_COLOR_BOMB,
};

void mw_fire_blast(MwScript *script, double start, const MwEvent *blast, MwArrivals *arrivals) {
  Shot shot = {script, arrivals, blast->item, start, blast->cells};
  int reach = (int)blast->amount;
  mw_script_noise(script, start, noises[blast->blast]);
  switch (blast->blast) {
  case MW_BLAST_ROWS:
    send_beams(&shot, blast->cell, reach, MW_RIGHT);
    break;
  case MW_BLAST_COLUMNS:
    send_beams(&shot, blast->cell, reach, MW_DOWN);
    break;
  case MW_BLAST_SQUARE:
    send_ripple(&shot, blast->cell, reach + 0.5);
    break;
  case MW_BLAST_CROSS:
    send_ripple(&shot, blast->cell, 1.1);
    break;
  case MW_BLAST_COLOR:
    mw_arrivals_add(arrivals, blast->cell, start);
    break;
  case MW_BLAST_BOARD:
    send_ripple(&shot, blast->cell, distance_to_far_corner(&script->after, blast->cell));
    break;
  }
}

void mw_fire_ray(MwScript *script, double start, const MwEvent *ray, MwArrivals *arrivals) {
  MwPoint from = mw_cell_center(ray->from), to = mw_cell_center(ray->cell);
  double turn = mw_direction(from, to) / (2 * G_PI) + 0.5;
  Shot shot = {script, arrivals, ray->item, start + turn * script->timings->ray_sweep};
  send(&shot, MW_EFFECT_RAY, from, to, script->timings->ray_speed, mw_mask_of(ray->cell));
  mw_arrivals_add_match(arrivals, &script->after, mw_mask_of(ray->cell), arrivals->at[ray->cell]);
}
