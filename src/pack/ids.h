/* The ids of levels. An id names a file in an export, so it is safe as a file name anywhere. */
#pragma once

#include <glib.h>

enum { MW_MAX_ID_LENGTH = 64 };

gboolean mw_id_is_valid(const char *id);

/* The same, with an error that gives the rule. */
gboolean mw_check_id(const char *id, GError **error);

/* The ids that are taken. */
typedef GHashTable MwIds;

/* Starts with those of `entries` (MwEntry), which may be NULL. */
MwIds *mw_ids_new(const GPtrArray *entries);

guint mw_ids_count(MwIds *ids);

/* Takes this very id. False if it was taken already. */
gboolean mw_ids_claim(MwIds *ids, const char *id);

/* Takes and returns a free id that resembles `text`, or else one for a level at `position`. A valid
 * id that is free comes back as it is. */
char *mw_ids_make(MwIds *ids, const char *text, guint position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwIds, g_hash_table_unref)
