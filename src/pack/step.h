/* The changes that a document can undergo.
 *
 * A step holds the other state of whatever it changes, and applying it exchanges the two. So every
 * step is its own inverse, and one function does, undoes and redoes it. */
#pragma once

#include "pack/document.h"

/* What steps act on. `sheets` (MwSheet) runs parallel to the pack's entries. */
typedef struct {
  MwPack *pack;
  GPtrArray *sheets;
  GListModel *model; /* is told when sheets come, go or move */
} MwContents;

typedef struct MwStep MwStep;

/* These two take the entry, and the array of sheets (which owns them). */
MwStep *mw_step_replace_entry(MwSheet *sheet, MwEntry *entry);
MwStep *mw_step_insert(guint position, GPtrArray *sheets);

MwStep *mw_step_remove(guint position);
MwStep *mw_step_move(MwSheet *sheet, guint position);
MwStep *mw_step_rename_pack(const char *name);

/* Gives the pack, as it stands, and all its levels another table of things. */
MwStep *mw_step_map_things(const MwPack *pack, const MwMapping *mapping);

/* Takes two steps, and makes one of them. */
MwStep *mw_step_both(MwStep *first, MwStep *second);

/* Takes an array that owns some steps, whose order does not matter, and makes one of them. */
MwStep *mw_step_all(GPtrArray *steps);

void mw_step_free(MwStep *step);

/* Returns the level that it changed, brought in or moved, if any. */
MwSheet *mw_step_apply(MwStep *step, MwContents *contents);

/* Takes the step, applies it and puts it in the document's history. */
MwSheet *mw_document_perform(MwDocument *self, MwStep *step, const char *gesture);

/* Whether the two change the same thing, so that undoing the first would undo both. */
gboolean mw_step_covers(const MwStep *first, const MwStep *second);
