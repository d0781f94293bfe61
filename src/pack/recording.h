/* A game as one line of text that can be pasted into a chat. docs/play-testing.md has the format.
 */
#pragma once

#include "engine/move.h"
#include "pack/fingerprint.h"
#include "pack/pack.h"

typedef struct {
  int rules_version;
  char *level_id;
  MwFingerprint fingerprint;
  MwSeed seed;
  GArray *moves; /* MwMove */
} MwRecording;

void mw_recording_free(MwRecording *recording);

/* The text of a game. `moves` are MwMove. */
char *mw_recording_print(const MwEntry *entry, MwSeed seed, const GArray *moves);

/* Whether a text has the beginning of one, whole or not. */
gboolean mw_recording_is_in(const char *text);

/* Reads the first whole one in a text, which may have anything around it, and anything but ASCII
 * letters and digits within it. */
MwRecording *mw_recording_read(const char *text, GError **error);

/* The level of its id or, as ids can be changed, the first that plays as that did. NULL, with an
 * error that names the id, if there is neither. */
const MwEntry *mw_recording_find_level(const MwRecording *recording, const MwPack *pack,
                                       GError **error);

/* A sentence on why the game may now go otherwise, or NULL if it will go the same. */
const char *mw_recording_caveat(const MwRecording *recording, const MwLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwRecording, mw_recording_free)
