/* A pack that is being edited. Every change, which edits.h makes, is a step that can be undone. */
#pragma once

#include "pack/files-ties.h"
#include "pack/loaded.h"

#include <gio/gio.h>

/* One level of a document. It stays the same object through edits, moves, deletion and undo, so
 * views can hold on to it. It emits "changed" when its entry is replaced. */
#define MW_TYPE_SHEET (mw_sheet_get_type())
G_DECLARE_FINAL_TYPE(MwSheet, mw_sheet, MW, SHEET, GObject)

const MwEntry *mw_sheet_get_entry(MwSheet *self);

/* An array that holds references to sheets. It starts with `first`, unless that is NULL. */
GPtrArray *mw_sheets_new(MwSheet *first);
gboolean mw_sheets_equal(const GPtrArray *a, const GPtrArray *b);

/* What a step is about. */
typedef enum {
  MW_TOPIC_LEVEL,    /* one level, as it is played */
  MW_TOPIC_BATCH,    /* the same of any number */
  MW_TOPIC_DETAILS,  /* their ids, seeds, notes, tags, statuses, tutorials or properties */
  MW_TOPIC_LIST,     /* which levels there are, their order, their names or the pack's */
  MW_TOPIC_DEFAULTS, /* or the theme */
  MW_TOPIC_CURVE,
  MW_TOPIC_THINGS,
} MwTopic;

typedef struct {
  MwTopic topic;
  GPtrArray *sheets; /* that changed, came or moved; or a neighbor of those that went */

  /* What differs in those sheets, or in the defaults. Both are 0 for the list's own changes. */
  MwAspects aspects;
  MwSettingsMask settings; /* in value, or else in whether they are overridden */
} MwChange;

/* A GListModel of MwSheet.
 *
 * It emits "changed" after every edit, undo, redo and save, and with news of its file; "saved"
 * before that, whenever it has been written to its file or reloaded; and "reveal"
 * (const MwChange *) after an undo or redo, with what the window should then show. */
#define MW_TYPE_DOCUMENT (mw_document_get_type())
G_DECLARE_FINAL_TYPE(MwDocument, mw_document, MW, DOCUMENT, GObject)

/* Takes the pack. `file` is where it is saved, or NULL for none yet. `modified` says that it holds
 * work which is in no pack file, as after an import. */
MwDocument *mw_document_new(MwPack *pack, GFile *file, gboolean modified);

/* The same, with a copy of all that is known of its file. */
MwDocument *mw_document_new_tied(MwPack *pack, const MwTies *ties, gboolean modified);

/* The pack as it stands, until the next change. */
const MwPack *mw_document_get_pack(MwDocument *self);
GFile *mw_document_get_file(MwDocument *self);
const MwTies *mw_document_get_ties(MwDocument *self);

/* Whether it holds work that is in no file. So it does once its file is gone, or has changed and
 * the designer keeps this version. */
gboolean mw_document_is_modified(MwDocument *self);

/* Whether this is the document's file, under this name or another. */
gboolean mw_document_is_in(MwDocument *self, GFile *file);

guint mw_document_count_levels(MwDocument *self);

/* NULL past the end. The document owns it. */
MwSheet *mw_document_get_sheet(MwDocument *self, guint position);

/* GTK_INVALID_LIST_POSITION, which is G_MAXUINT, if it is not in the document. */
guint mw_document_find(MwDocument *self, MwSheet *sheet);

/* NULL if no level has this id, which may be NULL. */
MwSheet *mw_document_find_id(MwDocument *self, const char *id);

/* No save will overwrite these files (GFile), unless one is the document's own. */
void mw_document_protect_sources(MwDocument *self, const GPtrArray *sources);

/* On success the file becomes the document's, and the modified mark clears. Its own file is
 * refused, with G_IO_ERROR_WRONG_ETAG, if another program has changed that. */
gboolean mw_document_save(MwDocument *self, GFile *file, GError **error);

/* The same, but the version with this fingerprint is overwritten. */
gboolean mw_document_save_over(MwDocument *self, GFile *file, const char *expendable,
                               GError **error);

/* Takes on what its file holds now, as one step to undo, and is then saved. Returns the rest of
 * what was read, without the pack. On an error nothing has changed. Once it is undone, the file
 * counts as changed again for a save. */
MwLoaded *mw_document_reload(MwDocument *self, GError **error);

/* What has become of the file that the designer has yet to answer. */
typedef enum { MW_FILE_NO_NEWS, MW_FILE_CHANGED, MW_FILE_GONE } MwFileNews;

MwFileNews mw_document_get_file_news(MwDocument *self);

/* Tells the document what mw_fingerprint_file() has found. */
void mw_document_notice_file(MwDocument *self, const char *fingerprint);

/* Answers the news. A save over a changed file is still refused. */
void mw_document_keep_mine(MwDocument *self);

/* The next edit joins no earlier one. */
void mw_document_end_gesture(MwDocument *self);

/* The steps that can be undone. An edit that joins the last one leaves their number as it is. */
guint mw_document_count_steps(MwDocument *self);

gboolean mw_document_can_undo(MwDocument *self);
gboolean mw_document_can_redo(MwDocument *self);
void mw_document_undo(MwDocument *self);
void mw_document_redo(MwDocument *self);
