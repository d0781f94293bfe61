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

/* Takes the entry. It costs the same in a pack of any size. */
MwStep *mw_step_replace_entry(MwTopic topic, MwSheet *sheet, MwEntry *entry);

/* Takes a changed snapshot of the pack, and the sheets that are to run parallel to it, or NULL if
 * those stay. It also takes `subjects`, the sheets that the change is about, which may be NULL. */
MwStep *mw_step_replace_pack(MwTopic topic, MwPack *pack, GPtrArray *sheets, GPtrArray *subjects);

/* It keeps no entries, of which it may replace thousands. */
MwStep *mw_step_set_defaults(const MwPack *pack, const MwSettings *defaults);

void mw_step_free(MwStep *step);

void mw_step_apply(MwStep *step, MwContents *contents);

/* What the step did when it was last applied. Free the change's sheets. */
MwChange mw_step_describe(const MwStep *step, const MwContents *contents, gboolean was_undone);

/* Whether the two change the same thing, so that undoing the first would undo both. */
gboolean mw_step_covers(const MwStep *first, const MwStep *second);

/* Takes a step that the first covers, once it is applied. */
void mw_step_absorb(MwStep *first, MwStep *second);

/* Takes the step, applies it and puts it in the document's history. */
void mw_document_perform(MwDocument *self, MwStep *step, const char *gesture);
