/* The kinds of game that a level can be, and how each shows its limit. It needs no display. */
#pragma once

#include "app/player/play.h"

typedef enum {
  MW_MODE_MOVES,
  MW_MODE_TIMED,
  MW_MODE_ENDLESS, /* no limit and no goals */
  MW_MODE_RELAXED, /* goals, and no limit */
  MW_MODE_PUZZLE,  /* goals, no clock, and no random pieces to come */
} MwMode;

MwMode mw_mode_of(const MwLevel *level);

/* Translated. The first is NULL for the usual one. */
const char *mw_mode_label(MwMode mode);
const char *mw_limit_caption(MwLimitKind kind);

/* What to play for in a level without goals. */
char *mw_describe_aim(const MwLevel *level);

typedef struct {
  char text[16];   /* the moves left, the time left, or else the moves made */
  double fraction; /* of the limit that is left */
  gboolean is_urgent;
} MwLimitReading;

MwLimitReading mw_limit_reading(const MwPlay *play);
