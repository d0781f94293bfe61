/* Blasts take time to spread, and a cell is hit when the first of them gets there. */
#pragma once

#include "engine/event.h"
#include "render/motion/script.h"

typedef struct {
  double at[MW_MAX_CELLS]; /* INFINITY where nothing arrives */
} MwArrivals;

void mw_arrivals_reset(MwArrivals *arrivals);
void mw_arrivals_add(MwArrivals *arrivals, MwCell cell, double time);

/* A match hits its cells and the blockers beside them at once. */
void mw_arrivals_add_match(MwArrivals *arrivals, const MwLayout *board, MwMask cells, double time);

/* A cell that nothing reaches is hit at `otherwise`. */
double mw_arrivals_time(const MwArrivals *arrivals, MwCell cell, double otherwise);

/* Each writes the effects of its event, and adds when they arrive where. */
void mw_fire_blast(MwScript *script, double start, const MwEvent *blast, MwArrivals *arrivals);
void mw_fire_ray(MwScript *script, double start, const MwEvent *ray, MwArrivals *arrivals);
