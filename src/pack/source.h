/* A file that is about to be read: decoded and parsed, but of no particular format yet. */
#pragma once

#include "pack/json/guard.h"

#include <gio/gio.h>

typedef struct {
  GFile *file;
  char *name;  /* as messages show it */
  MwJson json; /* its root is an object, or NULL if the file is other text */
  char *text;  /* that text, in UTF-8 and without a byte-order mark; NULL if it is JSON */
} MwSource;

MwSource *mw_source_load(GFile *file, GError **error);

/* Stops just past the size that a source may have. */
GBytes *mw_load_bytes(GFile *file, GError **error);

/* False if mw_load_bytes() stopped there. The error does not name the file. */
gboolean mw_check_file_size(GBytes *bytes, GError **error);

/* As if the file held these bytes. */
MwSource *mw_source_new(GFile *file, GBytes *bytes, GError **error);

void mw_source_free(MwSource *source);

/* For telling formats apart: a member of the root, whatever the case of its key, or NULL. */
JsonNode *mw_source_member(const MwSource *source, const char *key);

/* A file's own name, without its folder or its extension. */
char *mw_file_stem(GFile *file);

/* Without symbolic links, in as much of its path as exists. */
GFile *mw_file_resolve(GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwSource, mw_source_free)
