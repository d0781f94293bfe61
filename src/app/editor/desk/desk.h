/* A level as it is being painted: the tool, the pointer, the selection and the gesture under way.
 * It has no widget. A gesture works on a draft, so it can be dropped at any time, and ends in one
 * edit. */
#pragma once

#include "app/editor/desk/selection.h"
#include "app/editor/hand.h"
#include "app/editor/tools/tools.h"
#include "engine/level.h"
#include "pack/reshape/place-map.h"
#include "pack/reshape/symmetry.h"

#include <glib-object.h>

/* Signals:
 *   "changed"                      anything that is shown may be different
 *   "edited" (const MwLayout *)    the level is to have this layout, as one step. After a paste,
 *                                  its table may have more things, which the pack is to gain
 *   "asked" (const MwStroke *)     a stroke has led to a popover, which is to end it
 *   "picked" (const MwSwatch *)    this is to be taken in hand
 *   "told" (const char *)          a translated notice, such as why something was not done */
#define MW_TYPE_DESK (mw_desk_get_type())
G_DECLARE_FINAL_TYPE(MwDesk, mw_desk, MW, DESK, GObject)

typedef enum { MW_PRESS_NONE, MW_PRESS_HELD, MW_PRESS_BETWEEN_CLICKS } MwPress;

/* Anyone may read it. Only desk/ and tools/ change it. */
struct _MwDesk {
  GObject parent_instance;
  MwLevel level;
  MwLayout draft; /* the level's layout, with what is not yet an edit */
  MwMask marked;  /* what a gesture or a popover is at work on */

  const MwTool *tool;
  const MwTool *painting_tool; /* the last that placed what is in hand */
  MwSwatch in_hand;
  const MwThings *hand_things; /* its table, which changes a moment before or after the level's */
  MwSymmetry symmetry;
  MwStrata hidden, locked;
  MwSeed deal; /* of the preview, or MW_NO_SEED for none */

  MwSpot pointer;
  MwAim aim;
  MwCell cursor; /* the keyboard's, which a click moves too */
  bool by_keys;  /* the pointer is the cursor */

  MwPress press;
  MwStroke stroke;
  MwSelection selection;

  /* While an edit of the whole board is announced, where it takes each place. Else NULL. */
  const MwPlaceMap *moved;
};

MwDesk *mw_desk_new(void);

/* Another layout than it has drops the gesture. Clear it first for another level. */
void mw_desk_set_level(MwDesk *self, const MwLevel *level);
void mw_desk_clear(MwDesk *self);

/* The `gesture` of edits.h for the edit that is being announced. */
const char *mw_desk_get_joining(MwDesk *self);

void mw_desk_set_tool(MwDesk *self, const MwTool *tool);
void mw_desk_set_hand(MwDesk *self, const MwHand *hand);
void mw_desk_set_symmetry(MwDesk *self, MwSymmetry symmetry);
void mw_desk_set_strata(MwDesk *self, MwStrata hidden, MwStrata locked);
void mw_desk_set_deal(MwDesk *self, MwSeed seed);

/* The draft as it is to be drawn: dealt if there is a preview, and without what is hidden. */
MwLayout mw_desk_get_shown(MwDesk *self);

/* The cell under the pointer, or MW_NO_CELL. */
MwCell mw_desk_get_hovered(MwDesk *self);

/* What a command is aimed at: that cell, or else the cursor's. */
MwCell mw_desk_get_place(MwDesk *self);

/* Gestures, in gestures.c. A press is where the pointer is. */

void mw_desk_point(MwDesk *self, MwSpot spot);
void mw_desk_put_cursor(MwDesk *self, MwCell cell);
void mw_desk_press(MwDesk *self, MwModifier modifier);
void mw_desk_release(MwDesk *self);

/* Drops the gesture, and returns whether there was one. */
bool mw_desk_cancel(MwDesk *self);

/* Ends a drag where it is. It opens no popover, since the level is about to be used. */
void mw_desk_end_gesture(MwDesk *self);

/* The same, and ends a paste. */
void mw_desk_finish(MwDesk *self);

/* For tools and commands. */

void mw_desk_changed(MwDesk *self);

/* NULL tells nothing. */
void mw_desk_tell(MwDesk *self, const char *notice);

/* Shows a change of the layout `before`, less what it does to hidden and locked layers. */
void mw_desk_show_draft(MwDesk *self, const MwLayout *before, const MwLayout *after, MwMask marked);

/* Makes the same an edit, and tells of what was held back. */
void mw_desk_keep(MwDesk *self, const MwLayout *before, const MwLayout *after);

/* Makes any layout an edit. */
void mw_desk_commit(MwDesk *self, const MwLayout *layout);

/* The same for one that moves the whole board's places. */
void mw_desk_commit_moved(MwDesk *self, const MwLayout *layout, MwPlaceMap moved);
