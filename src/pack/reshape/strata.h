/* The layers that a designer hides or locks. They are not the engine's: holes share a layer with
 * the pieces there, and jelly and jam have one each. */
#pragma once

#include "pack/reshape/parts.h"

/* From the bottom up. */
typedef enum {
  MW_STRATUM_SHAPE,    /* holes and gaps */
  MW_STRATUM_FLOOR,    /* jelly, jam and treasures */
  MW_STRATUM_PIECES,   /* all other contents */
  MW_STRATUM_COVERS,   /* locks and marmalade */
  MW_STRATUM_FIXTURES, /* flows, conveyors, portals, walls, spawners, scripts and exits */
  MW_N_STRATA,
} MwStratum;

/* A set of them. */
typedef unsigned MwStrata;

#define MW_STRATUM_BIT(stratum) (1U << (stratum))

/* Translated. */
const char *mw_stratum_label(MwStratum stratum);

MwStratum mw_stratum_of_thing(const MwThings *things, MwThing thing);

/* For drawing. A hidden piece or hole is an empty cell. */
MwLayout mw_strata_hide(const MwLayout *layout, MwStrata hidden);

/* `after`, less what an edit did to the locked strata. No hole is made or filled at the cost
 * or for the sake of something locked. An edit that changed the board's size is left as it is. */
MwLayout mw_strata_protect(const MwLayout *before, const MwLayout *after, MwStrata locked);

/* The places that this puts back whole, since their change of shape cannot stand, with the cakes
 * that depend on them. */
MwMask mw_strata_find_refused(const MwLayout *before, const MwLayout *after, MwStrata locked);

/* Takes what is locked off the cells that an edit makes, so that they are made without it. */
void mw_strata_unburden(const MwLayout *before, MwLayout *after, MwStrata locked);
