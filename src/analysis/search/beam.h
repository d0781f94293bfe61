/* A search for a win that may use the seed. It plays real games, refills and all, and after each
 * move keeps only the most promising. So it wins what no player could, and proves nothing when it
 * fails. */
#pragma once

#include "engine/stage.h"

#include <gio/gio.h>

enum { MW_BEAM_EFFORT = 24000000 };

typedef struct {
  bool won;
  MwSeed seed;
  int64_t positions; /* different ones that it kept */
} MwBeamResult;

/* If it wins, `moves` (MwMove) is set to the win. */
MwBeamResult mw_beam_search(const MwStage *stage, int64_t effort, GArray *moves,
                            GCancellable *cancellable);
