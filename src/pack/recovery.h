/* Copies of unsaved work in the user's state folder. docs/files.md describes what is stored.
 *
 * Whoever has an MwRecovery holds a lock on its copy, which the system lifts however the process
 * ends. A copy that nobody holds was therefore left behind. All of this is safe on any thread. */
#pragma once

#include "pack/files-ties.h"
#include "pack/pack.h"

#define MW_TYPE_RECOVERY (mw_recovery_get_type())
G_DECLARE_FINAL_TYPE(MwRecovery, mw_recovery, MW, RECOVERY, GObject)

/* What is kept beside the pack. */
typedef struct {
  char *name;  /* the pack's */
  char *level; /* the id of the one in view, or NULL */
  MwTies *ties;
  MwThemeLink theme; /* the pack's, since the copy may have no way to say where that lies */
} MwRecoveryNote;

/* It copies all three, and has no theme yet. */
MwRecoveryNote *mw_recovery_note_new(const char *name, const char *level, const MwTies *ties);
void mw_recovery_note_free(MwRecoveryNote *note);

GBytes *mw_recovery_note_print(const MwRecoveryNote *note);

/* NULL if the file is missing or damaged, or its version is a later one. */
MwRecoveryNote *mw_recovery_note_load(const char *path);

/* For a pack that was read from a copy: links it to its theme as its own file did. The note may be
 * NULL. */
void mw_recovery_note_relink(const MwRecoveryNote *note, MwPack *pack);

/* A copy that is not on the disk until it is written. */
MwRecovery *mw_recovery_new(void);

/* The copies (MwRecovery) that were left behind, the newest first. */
GPtrArray *mw_recovery_claim_abandoned(void);

/* An ordinary pack file. */
GFile *mw_recovery_get_file(MwRecovery *self);

/* When the pack was written, or NULL if it was not. */
GDateTime *mw_recovery_read_time(MwRecovery *self);
MwRecoveryNote *mw_recovery_read_note(MwRecovery *self);

/* Replaces the note, and the pack unless that is NULL. After a failure the old pack is whole. */
gboolean mw_recovery_write(MwRecovery *self, const MwPack *pack, const MwRecoveryNote *note,
                           GError **error);

/* These two end the copy's life in this process: a write that is under way on another thread comes
 * to nothing. The first leaves it for the next start, after a last write unless `pack` is NULL. */
gboolean mw_recovery_abandon(MwRecovery *self, const MwPack *pack, const MwRecoveryNote *note,
                             GError **error);
void mw_recovery_discard(MwRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwRecoveryNote, mw_recovery_note_free)
