/* Packs in and out of files. Every function here is safe on any thread, and every message is
 * translated plain text that names the file. */
#pragma once

#include "pack/error.h"
#include "pack/files-ties.h"
#include "pack/loaded.h"

#include <gio/gio.h>

/* Reads one file of any known format, told by its content. A folder is imported. */
MwLoaded *mw_load(GFile *file, GError **error);

/* The same, and ties the pack to the file if that is a pack file, and else protects its sources. */
MwLoaded *mw_load_tied(GFile *file, MwTies *ties, GError **error);

/* Reads files and folders into one pack. `format` is NULL to tell each by its content. A file that
 * cannot be read is named in the warnings and skipped; it is an error if that leaves no level. */
MwLoaded *mw_import(GFile *const *sources, guint n_sources, const char *format, GError **error);

/* Writes a pack file whole, or leaves the old one as it was. A pack that could not be opened again,
 * such as one whose stars do not rise, is refused. */
gboolean mw_save(const MwPack *pack, GFile *file, GError **error);

/* Saves for good, and ties the pack to the file. It refuses the sources, and with
 * G_IO_ERROR_WRONG_ETAG the pack's own file if that has changed, unless its fingerprint is now
 * `expendable`, which may be NULL. */
gboolean mw_save_tied(const MwPack *pack, GFile *file, MwTies *ties, const char *expendable,
                      GError **error);

/* Refuses a file to save to that is one of an import's sources (GFile), under any name. */
gboolean mw_spares_sources(GFile *file, const GPtrArray *sources, GError **error);
