/* The selected places, and what they carry. Once lifted, their contents stay apart from the board
 * under them through any number of moves and turns, so that they destroy nothing on the way. */
#pragma once

#include "app/editor/spot.h"
#include "pack/reshape/clip.h"
#include "pack/reshape/place-map.h"

typedef enum {
  MW_RESTING, /* it is only places */
  MW_LIFTED,  /* it has been moved or turned, and each time the level was edited */
  MW_PASTED,  /* the same, but its moves and turns are part of the step that pasted it */
} MwSelectionState;

typedef enum { MW_PLAINLY, MW_WITH_SHIFT, MW_WITH_CONTROL } MwModifier;

/* What the select tool found at its press. */
typedef struct {
  MwSpot spot;
  MwModifier modifier;
  MwMask places;
  int row, col;
  bool carries, has_moved;
} MwGrasp;

typedef struct {
  MwMask places;
  MwSelectionState state;

  /* Unless it rests. The clip's row and column are where it lies now. */
  MwClip clip;
  MwLayout origin;      /* the board before it was lifted or pasted */
  MwLayout under;       /* the same without it */
  bool is_whole_board;  /* it was lifted with every cell */
  MwPlaceMap into_clip; /* then from the board as it was last edited */

  MwGrasp grasp;
} MwSelection;

bool mw_selection_exists(const MwSelection *self);

/* Lets go of what it carried. */
void mw_selection_set(MwSelection *self, MwMask places);

/* Does nothing unless it rests. */
void mw_selection_lift(MwSelection *self, const MwLayout *layout);

void mw_selection_paste(MwSelection *self, const MwLayout *layout, const MwClip *clip, int row,
                        int col);

/* These three are for one that carries something. It stays on the board as far as it fits. */
void mw_selection_move_to(MwSelection *self, int row, int col);
void mw_selection_turn(MwSelection *self, MwTurn turn);

/* The board with it where it lies. Its table is `things`, and after those the own things that came
 * with a paste. Returns the misfits. */
unsigned mw_selection_stamp(const MwSelection *self, const MwThings *things, MwLayout *layout);

/* For the whole board, which is being put down: how it has moved since the last time. */
MwPlaceMap mw_selection_take_moves(MwSelection *self);

/* Shift adds to a selection and Control takes from it. */
MwMask mw_selection_combine(MwMask old, MwMask places, MwModifier modifier);
