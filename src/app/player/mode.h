/* What a player is told of a level's mode, its match rule and its limit. It needs no display. */
#pragma once

#include "app/player/play.h"
#include "engine/mode.h"

/* Translated. The first is NULL for the usual one. */
const char *mw_mode_label(MwMode mode);
const char *mw_limit_caption(MwLimitKind kind);

/* Such as "20 moves", "Puzzle: 6 moves" or "Endless". */
char *mw_describe_mode_and_limit(const MwLevel *level);

/* A translated sentence on what matches, or NULL where only lines do, as everyone expects. */
const char *mw_match_rule_note(const MwRules *rules);

/* What to play for in a level without goals. */
char *mw_describe_aim(const MwLevel *level);

/* As a clock shows them: a second that has begun counts. */
static inline int mw_whole_seconds(int32_t milliseconds) {
  return (milliseconds + 999) / 1000;
}

typedef struct {
  char text[16];   /* the moves left, the time left, or else the moves made */
  double fraction; /* of the limit that is left */
  gboolean is_urgent;
} MwLimitReading;

MwLimitReading mw_limit_reading(const MwPlay *play);
