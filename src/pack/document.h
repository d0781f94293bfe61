/* A pack that is being edited. Every change is a step that can be undone. */
#pragma once

#include "pack/pack.h"

#include <gio/gio.h>

/* One level of a document. It stays the same object through edits, moves, deletion and undo, so
 * views can hold on to it. It emits "changed" when its entry is replaced. */
#define MW_TYPE_SHEET (mw_sheet_get_type())
G_DECLARE_FINAL_TYPE(MwSheet, mw_sheet, MW, SHEET, GObject)

const MwEntry *mw_sheet_get_entry(MwSheet *self);

/* A GListModel of MwSheet.
 *
 * It emits "changed" after every edit, undo, redo and save; and "reveal" (MwSheet) after an undo or
 * redo that changed, restored or moved a level, which the window should then show. */
#define MW_TYPE_DOCUMENT (mw_document_get_type())
G_DECLARE_FINAL_TYPE(MwDocument, mw_document, MW, DOCUMENT, GObject)

/* Takes the pack. `file` is where it is saved, or NULL for none yet. `modified` says that it holds
 * work which is in no pack file, as after an import. */
MwDocument *mw_document_new(MwPack *pack, GFile *file, gboolean modified);

/* The pack as it stands, until the next change. */
const MwPack *mw_document_get_pack(MwDocument *self);
GFile *mw_document_get_file(MwDocument *self);
gboolean mw_document_is_modified(MwDocument *self);

/* Whether this is the document's file, under this name or another. */
gboolean mw_document_is_in(MwDocument *self, GFile *file);

/* GTK_INVALID_LIST_POSITION, which is G_MAXUINT, if it is not in the document. */
guint mw_document_find(MwDocument *self, MwSheet *sheet);

/* No save will overwrite these files (GFile), unless one is the document's own. */
void mw_document_protect_sources(MwDocument *self, const GPtrArray *sources);

/* On success the file becomes the document's, and the modified mark clears. */
gboolean mw_document_save(MwDocument *self, GFile *file, GError **error);

/* Edits. One that changes nothing is no step. Successive edits of the same thing with the same
 * `gesture`, such as a stroke or a slider's drag, are one step, until mw_document_end_gesture(), a
 * save or an undo; NULL never joins. A setting that an edit changes becomes one the level states.
 */
void mw_document_set_level(MwDocument *self, MwSheet *sheet, const MwLevel *level,
                           const char *gesture);
void mw_document_rename_level(MwDocument *self, MwSheet *sheet, const char *name,
                              const char *gesture);
void mw_document_rename_pack(MwDocument *self, const char *name, const char *gesture);
void mw_document_end_gesture(MwDocument *self);

typedef struct {
  MwSheet *sheet;
  const MwLevel *level;
} MwLevelEdit;

/* One step for any number of levels, each named once. Its undo reveals a level only if it changed
 * no other. */
void mw_document_set_levels(MwDocument *self, const MwLevelEdit *edits, guint count);

/* These three return the (first) new level, which the document owns. A new level inherits all of
 * the pack's defaults and its table of things, whatever `level` has. */
MwSheet *mw_document_add(MwDocument *self, guint position, const MwLevel *level, const char *name);
MwSheet *mw_document_duplicate(MwDocument *self, MwSheet *sheet);

/* The other pack's things come too, and messages in `notes`, which may be NULL, tell of those that
 * were renamed. NULL if it has no levels; or, with an error, if there is no room for its things. */
MwSheet *mw_document_append_pack(MwDocument *self, const MwPack *other, GPtrArray *notes,
                                 GError **error);

void mw_document_delete(MwDocument *self, MwSheet *sheet);

/* `position` is where the level ends up. */
void mw_document_move(MwDocument *self, MwSheet *sheet, guint position);

/* The pack's own things. Each of these is one step, which changes every level as mw_map_level()
 * says. A recipe that mw_check_recipe() refuses changes nothing, and gives MW_NOTHING or false.
 * When a thing is removed, those after it move up a row. */
MwThing mw_document_add_thing(MwDocument *self, const MwRecipe *recipe, GError **error);
gboolean mw_document_set_thing(MwDocument *self, MwThing thing, const MwRecipe *recipe,
                               const char *gesture, GError **error);
void mw_document_remove_thing(MwDocument *self, MwThing thing);

/* The steps that can be undone. An edit that joins the last one leaves their number as it is. */
guint mw_document_count_steps(MwDocument *self);

gboolean mw_document_can_undo(MwDocument *self);
gboolean mw_document_can_redo(MwDocument *self);
void mw_document_undo(MwDocument *self);
void mw_document_redo(MwDocument *self);
