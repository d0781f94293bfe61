/* The edits of a document. Each is one step to undo, or none if it changes nothing.
 *
 * Successive edits of the same thing with the same `gesture`, such as a slider's drag, are one
 * step, until mw_document_end_gesture(), a save or an undo; NULL never joins. An array of `sheets`
 * names each once, in any order. */
#pragma once

#include "pack/document.h"

/* What levels hold. A setting that an edit changes becomes one that the level states. */

void mw_document_set_level(MwDocument *self, MwSheet *sheet, const MwLevel *level,
                           const char *gesture);

/* The same for a board that was reshaped, with the tutorial that was carried along. */
void mw_document_reshape_level(MwDocument *self, MwSheet *sheet, const MwLevel *level,
                               const MwTutorial *tutorial, const char *gesture);

void mw_document_rename_level(MwDocument *self, MwSheet *sheet, const char *name,
                              const char *gesture);

/* Refuses an id that is not valid, or is another level's. */
gboolean mw_document_set_id(MwDocument *self, MwSheet *sheet, const char *id, GError **error);

typedef struct {
  MwSheet *sheet;
  const MwLevel *level;
} MwLevelEdit;

void mw_document_set_levels(MwDocument *self, const MwLevelEdit *edits, guint count);

/* `edit` is given a copy of each entry. It may change anything but the id and the table of things.
 */
typedef void (*MwEntryEdit)(MwEntry *entry, gconstpointer data);
void mw_document_edit_entries(MwDocument *self, const GPtrArray *sheets, MwEntryEdit edit,
                              gconstpointer data, const char *gesture);

/* Which levels there are */

/* Returns the new level, which the document owns. It inherits all of the pack's defaults and its
 * table of things, whatever `level` has. */
MwSheet *mw_document_add(MwDocument *self, guint position, const MwLevel *level, const char *name);

/* Adds it last, named by its number in the user's language. Its id is the same in any. */
MwSheet *mw_document_append(MwDocument *self, const MwLevel *level);

/* The copies go after the last of the originals. Returns them. */
GPtrArray *mw_document_duplicate(MwDocument *self, const GPtrArray *sheets);

/* Returns the new levels. The other pack's things come too, and messages in `notes`, which may be
 * NULL, tell of those that were renamed. NULL, with an error, if there is no room. */
GPtrArray *mw_document_insert_pack(MwDocument *self, guint position, const MwPack *other,
                                   GPtrArray *notes, GError **error);

void mw_document_delete(MwDocument *self, const GPtrArray *sheets);

/* They end up together and in their old order, with the first at `position` or as near as fits. */
void mw_document_move(MwDocument *self, const GPtrArray *sheets, guint position);

/* No edit: a pack of just these levels, with the document's defaults and things. */
MwPack *mw_document_extract(MwDocument *self, const GPtrArray *sheets);

/* The pack itself */

/* Takes the pack, such as the file that was read again, in place of all that the document holds.
 * Levels keep their sheets by id. This is always a step. */
void mw_document_replace(MwDocument *self, MwPack *pack);

void mw_document_rename_pack(MwDocument *self, const char *name, const char *gesture);
void mw_document_set_defaults(MwDocument *self, const MwSettings *defaults, const char *gesture);

/* It keeps a reference to the curve, which may be NULL. */
void mw_document_set_curve(MwDocument *self, MwTargetCurve *curve, const char *gesture);
void mw_document_set_target_bot(MwDocument *self, MwTargetBot bot);

/* `index` is that of a sprite sheet, or NULL for the built-in art. */
void mw_document_set_theme(MwDocument *self, GFile *index);

/* These change every level as mw_map_level() says. A recipe that mw_check_recipe() refuses changes
 * nothing, and gives MW_NOTHING or false. When a thing is removed, those after it move up a row. */
MwThing mw_document_add_thing(MwDocument *self, const MwRecipe *recipe, GError **error);
gboolean mw_document_set_thing(MwDocument *self, MwThing thing, const MwRecipe *recipe,
                               const char *gesture, GError **error);
void mw_document_remove_thing(MwDocument *self, MwThing thing);

/* As mw_document_set_level(), for a level whose table is the pack's with any number of rows added.
 * The pack gains those in the same step. */
void mw_document_set_level_adding_things(MwDocument *self, MwSheet *sheet, const MwLevel *level,
                                         const char *gesture);
