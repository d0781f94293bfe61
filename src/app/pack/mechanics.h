/* Which mechanics a level uses, and where in a pack each first appears. */
#pragma once

#include "pack/document.h"

/* A row of the pack's table of things, or a fixture after those. Plain pieces, empty cells and
 * holes are no mechanics, and the two stripes are one. */
typedef int MwMechanic;

enum { MW_NO_MECHANIC = MW_NOTHING, MW_N_MECHANICS = MW_MAX_THINGS + MW_N_FIXTURES };

/* All zeros is empty. The things have a word to themselves, so it holds as many as the engine's
 * sets. */
typedef struct {
  guint64 things, fixtures;
} MwMechanicSet;

/* NOLINTBEGIN(bugprone-macro-parentheses): `mechanic` is the name of a variable. */
#define MW_FOR_EACH_MECHANIC(mechanic, set)                                                        \
  for (MwMechanic mechanic = mw_mechanic_after((set), MW_NO_MECHANIC); mechanic != MW_NO_MECHANIC; \
       mechanic = mw_mechanic_after((set), mechanic))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool mw_mechanic_is_fixture(MwMechanic mechanic) {
  return mechanic >= MW_MAX_THINGS;
}

static inline MwFixture mw_mechanic_fixture(MwMechanic mechanic) {
  return mechanic - MW_MAX_THINGS;
}

bool mw_mechanics_have(MwMechanicSet set, MwMechanic mechanic);
void mw_mechanics_add(MwMechanicSet *set, MwMechanic mechanic);
void mw_mechanics_remove(MwMechanicSet *set, MwMechanic mechanic);
int mw_mechanics_count(MwMechanicSet set);
bool mw_mechanics_equal(MwMechanicSet a, MwMechanicSet b);

/* The next in the set, or MW_NO_MECHANIC after the last. The first comes after that too. */
MwMechanic mw_mechanic_after(MwMechanicSet set, MwMechanic mechanic);

/* Translated, or the designer's own text. */
const char *mw_mechanic_label(const MwThings *things, MwMechanic mechanic);

/* What is on its board or can enter it, the specials that it has as goals, and fish if its rules
 * make them. Only a level that has changed is scanned again. */
MwMechanicSet mw_mechanics_of(MwSheet *sheet);

typedef struct {
  MwMechanicSet used;
  guint first[MW_N_MECHANICS]; /* a position in the pack */
  guint n_users[MW_N_MECHANICS];
} MwMechanicIndex;

MwMechanicIndex mw_index_mechanics(MwDocument *document);

/* Those of a level's `mechanics` that no level before its position has. */
MwMechanicSet mw_find_introduced(const MwMechanicIndex *index, MwMechanicSet mechanics,
                                 guint position);
