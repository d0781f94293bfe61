/* Bringing a folder up to date with a pack, wholly or not at all. Safe on any thread. */
#pragma once

#include "export/options.h"

typedef struct {
  GPtrArray *files;    /* GFile: what was asked for, with the index last */
  GPtrArray *removed;  /* GFile: what an earlier export wrote, and this one has no use for */
  GPtrArray *foreign;  /* GFile: what was in the way, and `replace` got past */
  GPtrArray *warnings; /* messages */
} MwExported;

/* Makes the folder if need be. A file that only `replace` would get past fails it with
 * MW_PACK_ERROR_IN_THE_WAY. */
MwExported *mw_export(const MwPack *pack, GFile *folder, const MwExportOptions *options,
                      GCancellable *cancellable, GError **error);

void mw_exported_free(MwExported *exported);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwExported, mw_exported_free)
