/* Changes to the files of one folder that happen all together, or not at all.
 *
 * New contents are written to a hidden folder inside it. A commit then only renames, and moves each
 * old file aside so that a failure can put it back. */
#pragma once

#include <gio/gio.h>

typedef struct MwTransaction MwTransaction;

/* Makes the folder if need be, and waits for any other transaction on it or in this program. The
 * thread that begins one must free it. */
MwTransaction *mw_transaction_begin(GFile *folder, GError **error);

/* A name has no folder in it. A link of that name is itself replaced or deleted, never followed. */
gboolean mw_transaction_write(MwTransaction *self, const char *name, GBytes *bytes, GError **error);
void mw_transaction_delete(MwTransaction *self, const char *name);

/* Makes the changes in the order in which they were given. */
gboolean mw_transaction_commit(MwTransaction *self, GError **error);

/* Without a commit, it leaves no trace: a folder that it made goes too. */
void mw_transaction_free(MwTransaction *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwTransaction, mw_transaction_free)
