/* Packs in and out of files. Every function here is safe on any thread, and every message is
 * translated plain text that names the file. */
#pragma once

#include "pack/pack.h"

#include <gio/gio.h>

/* Where one level came from. */
typedef struct {
  char *source;           /* the file, as it would be shown */
  GPtrArray *differences; /* messages: how the source game's rules differ from the level's */
} MwOrigin;

/* What was read, and what the user should hear about it. */
typedef struct {
  MwPack *pack;
  GPtrArray *origins;  /* MwOrigin, one a level */
  GPtrArray *warnings; /* messages: unknown keys, and files that an import skipped */
  gboolean native;     /* it came from one pack file, which may therefore be saved over */
  gboolean had_comments;
} MwLoaded;

void mw_loaded_free(MwLoaded *loaded);

/* Reads one file of any known format, told by its content. */
MwLoaded *mw_load(GFile *file, GError **error);

/* Reads files and folders into one pack. `format` is NULL to tell each by its content. A file that
 * cannot be read is named in the warnings and skipped; it is an error if that leaves no level. */
MwLoaded *mw_import(GFile *const *sources, guint n_sources, const char *format, GError **error);

/* Writes a pack file whole, or leaves the old one as it was. */
gboolean mw_save(const MwPack *pack, GFile *file, GError **error);

/* Writes levels into a folder, which is made if need be, and returns the files (GFile). `format` is
 * NULL for the portable JSON; `only_id` is NULL for all levels. */
GPtrArray *mw_export(const MwPack *pack, const char *only_id, GFile *folder, const char *format,
                     GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwLoaded, mw_loaded_free)
