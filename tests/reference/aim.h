/* "Waves" and "Swirls": what a step hits. Each function adds to the hits of a step. */
#pragma once

#include "reference/matches.h"
#include "reference/step.h"

/* One cause of hits: a group, a charge, a special or a swap effect. */
typedef struct {
  RefGame *game;
  RefStep *step;
  bool starts_on_jam;
} RefAim;

/* For a charge or a special in that cell. */
RefAim ref_aim_from(RefGame *game, RefStep *step, RefPos at);

void ref_aim_at_group(RefGame *game, RefStep *step, const RefGroup *group);

/* The rest are blasts. A reach counts the places to each side of the center. */
void ref_aim_at_cell(RefAim aim, RefPos at);
void ref_aim_at_rows(RefAim aim, RefPos center, int reach);
void ref_aim_at_columns(RefAim aim, RefPos center, int reach);
void ref_aim_at_square(RefAim aim, RefPos center, int reach);

/* Every piece of the color, with match hits beside them. */
void ref_aim_at_color(RefAim aim, MwColor color);

/* What any special but a fish would fire at from there. */
void ref_aim_special(RefAim aim, MwThing special, RefPos at);
