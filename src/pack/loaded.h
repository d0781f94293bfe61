/* The result of reading: a pack, where its levels came from, and what to tell the user. */
#pragma once

#include "pack/causes.h"
#include "pack/pack.h"

#include <gio/gio.h>

/* Where one level came from. */
typedef struct {
  char *source;           /* the file, as it would be shown */
  GPtrArray *differences; /* messages: how the source game's rules differ from the level's */
} MwOrigin;

typedef struct {
  MwPack *pack;
  GPtrArray *origins;  /* MwOrigin, one a level */
  GPtrArray *warnings; /* messages: unknown keys, and files that an import skipped */
  GPtrArray *skipped;  /* GError: why each of those files was skipped */
  GPtrArray *sources;  /* GFile: every file that was read or skipped */
  gboolean native;     /* mw_load() read one pack file, which may therefore be saved over */
  gboolean had_comments;
  MwIds *ids; /* those that the levels have taken */
} MwLoaded;

MwLoaded *mw_loaded_new(void);
void mw_loaded_free(MwLoaded *loaded);

/* Appends a level, which it takes, and returns its origin. */
MwOrigin *mw_loaded_add(MwLoaded *loaded, MwEntry *entry, const char *source);

/* Appends a level of another game, with an id and a name made of `title`, such as "Level_3". The
 * pack takes its table of things, which must begin with that of the levels before. */
MwEntry *mw_loaded_add_foreign(MwLoaded *loaded, const MwLevel *level, const char *title,
                               const char *source);

/* Says of the last level how the source game's rules differ from its own. See mw_note(). */
void mw_loaded_differs(MwLoaded *loaded, const char *message);

/* Those of all levels. */
MwCauses *mw_loaded_differences(const MwLoaded *loaded);

/* Notes that a file could not be read. */
void mw_loaded_skip(MwLoaded *loaded, GFile *file, const GError *why);

/* Appends the levels and messages of `part`, and frees it. A part for whose things there is no
 * room is skipped. */
void mw_loaded_merge(MwLoaded *loaded, MwLoaded *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwLoaded, mw_loaded_free)
