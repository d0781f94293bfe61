/* The layers of a Juicy Match level, each a character a place, as a layout. */
#pragma once

#include "engine/layout.h"
#include "pack/json/field.h"

/* The game's fruits, as the colors nearest to them. */
#define MW_JUICY_CHERRY MW_PURPLE
#define MW_JUICY_STRAWBERRY MW_RED
#define MW_JUICY_LEMON MW_YELLOW
#define MW_JUICY_COCONUT MW_ORANGE
#define MW_JUICY_BANANA MW_WHITE

/* What a level's layers say that a layout cannot. */
typedef struct {
  MwMask honey_area;     /* where honey is or may spread */
  MwMask tutorial_cells; /* those that stay lit */
  gboolean lost_sand;    /* it shared a cell with ice */
  gboolean lost_shell;   /* it overlapped another, or there were too many */
  gboolean lost_generator;
} MwJuicyExtras;

/* The layout keeps its table of things, and adds to it those that the level has. */
MwJuicyExtras mw_juicy_read_board(const MwField *level, MwLayout *layout);

/* Adds it to the layout's table, unless it is there. */
MwThing mw_juicy_candy(MwLayout *layout);
