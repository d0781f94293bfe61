/* Tells whether a level still plays as it did when a replay or a record of it was made. */
#pragma once

#include "engine/level.h"

enum { MW_FINGERPRINT_DIGITS = 10 };

/* Lowercase hexadecimal digits. */
typedef struct {
  char text[MW_FINGERPRINT_DIGITS + 1];
} MwFingerprint;

/* A digest of all that decides play. Names and looks do not count, nor do stars, but for the first
 * where it wins a level without goals. Fingerprints are stored, so a level must keep its own in
 * every release. */
MwFingerprint mw_level_fingerprint(const MwLevel *level);
