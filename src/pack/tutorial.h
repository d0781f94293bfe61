/* A level's tutorial: a line of text and a swap for each of its first moves. The rules know nothing
 * of it. */
#pragma once

#include "pack/reshape/place-map.h"

#include <json-glib/json-glib.h>

enum { MW_MAX_TUTORIAL_STEPS = 50 };

/* The swap of a step at which any move will do. */
#define MW_ANY_SWAP ((MwEdge){MW_NO_CELL, MW_NO_CELL})

typedef struct {
  char *text;          /* never NULL */
  MwEdge swap;         /* from `a` into its neighbor `b`, within the board; or MW_ANY_SWAP */
  JsonObject *unknown; /* see pack/unknown.h */
} MwTutorialStep;

/* All zeros is an empty one. */
typedef struct {
  int n_steps;
  MwTutorialStep *steps;
} MwTutorial;

static inline bool mw_tutorial_step_has_swap(const MwTutorialStep *step) {
  return step->swap.a != MW_NO_CELL;
}

MwTutorial mw_tutorial_copy(const MwTutorial *tutorial);
void mw_tutorial_clear(MwTutorial *tutorial);

/* But for their unknown keys. */
gboolean mw_tutorial_equal(const MwTutorial *a, const MwTutorial *b);

/* There must be room. Returns the new step. */
MwTutorialStep *mw_tutorial_add(MwTutorial *tutorial, const char *text, MwEdge swap);
void mw_tutorial_remove(MwTutorial *tutorial, int index);

/* Returns how many there are: one for each step. */
int mw_tutorial_list_swaps(const MwTutorial *tutorial, MwEdge swaps[MW_MAX_TUTORIAL_STEPS]);

/* Takes its swaps to a reshaped layout. A step whose cells are cut off or parted keeps only its
 * text. `moved` is NULL if the places stay where they are. */
void mw_tutorial_carry(MwTutorial *tutorial, const MwPlaceMap *moved, const MwLayout *layout);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwTutorial, mw_tutorial_clear)
