/* What the files of a play share. */
#pragma once

#include "app/player/history.h"
#include "app/player/pilot.h"
#include "app/player/transport.h"
#include "app/player/tutoring.h"

struct MwPlay {
  char *id;
  MwHistory history;
  MwGame before;                 /* the move that is being shown */
  int64_t counted[MW_MAX_GOALS]; /* what each goal showed as that began */
  int64_t bonus;
  guint changes;
  MwAssists assists;
  MwTutoring tutoring;

  MwTimings timings;
  MwReel reel;
  gboolean is_dealing;   /* the reel has the deal */
  gboolean owes_fanfare; /* a move has ended the game, and that is yet to be heard */

  gint64 now;
  gint64 clock; /* a timed level's, in microseconds */
  gboolean is_away;

  /* What makes the next move, if the player does not. */
  gboolean follows; /* the moves that lie ahead */
  MwPilot pilot;
  gboolean owes_move; /* a step has asked for it, though the play is paused */
};

/* play-moves.c: each of these begins to show what it did. */
void mw_play_show_deal(MwPlay *play);
gboolean mw_play_begin_move(MwPlay *play, MwMove move, double nudge);
void mw_play_begin_next(MwPlay *play);

/* play-time.c: milliseconds that have passed in a timed level, or else MW_NO_TIME. */
int32_t mw_play_read_clock(const MwPlay *play);

/* The move that the script or the bot is about to make, if that is known yet. */
const MwMove *mw_play_foresee(const MwPlay *play);

static inline gboolean mw_play_is_timed(const MwPlay *play) {
  return play->history.stage.level.limit.kind == MW_LIMIT_SECONDS;
}

static inline gboolean mw_play_is_on_the_clock(const MwPlay *play) {
  return mw_play_is_timed(play) && play->history.game.status == MW_PLAYING;
}
