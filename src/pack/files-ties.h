/* What ties a pack in memory to the disk, and how a change there is told. */
#pragma once

#include <gio/gio.h>

/* A fingerprint stands for a file's bytes. Times and sizes would miss a rewrite within one tick of
 * the disk's clock, and take a touch for a change. */
char *mw_fingerprint_bytes(GBytes *bytes);

/* NULL if no regular file is there. One that cannot be read matches no bytes. */
char *mw_fingerprint_file(GFile *file);

typedef struct {
  GFile *file;           /* where the pack is saved; NULL for nowhere yet */
  char *fingerprint;     /* of that file, when the pack was last read from it or written to it */
  gboolean has_comments; /* that file has, and a save would drop them */
  GPtrArray *sources;    /* GFile: what levels were imported from, which no save may overwrite */
} MwTies;

/* `file` may be NULL. */
MwTies *mw_ties_new(GFile *file);
MwTies *mw_ties_copy(const MwTies *ties);
void mw_ties_free(MwTies *ties);

void mw_ties_set_file(MwTies *ties, GFile *file, const char *fingerprint, gboolean has_comments);
void mw_ties_add_sources(MwTies *ties, const GPtrArray *sources);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwTies, mw_ties_free)
