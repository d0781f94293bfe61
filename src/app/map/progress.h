/* A player's progress in one pack. Each change reads the file afresh and writes it whole, so that
 * windows and processes add to each other's wins. What cannot be written still counts here, and
 * goes with the next write. */
#pragma once

#include "app/map/scorecard.h"
#include "pack/pack.h"

/* It emits "changed" when the scorecard may be another. */
#define MW_TYPE_PROGRESS (mw_progress_get_type())
G_DECLARE_FINAL_TYPE(MwProgress, mw_progress, MW, PROGRESS, GObject)

/* It is empty until it is loaded. `source` is the file or folder that the pack was read from, or
 * NULL for none. */
MwProgress *mw_progress_new(const MwPack *pack, GFile *source);

/* That of the built-in starter pack. Nothing that is won in a copy of it counts here. */
MwProgress *mw_progress_new_of_starter(const MwPack *starter_pack);

/* One that is never stored. */
MwProgress *mw_progress_new_unstored(void);

/* Call whenever the pack may have changed. It emits nothing. */
void mw_progress_load(MwProgress *self, const MwPack *pack);

/* The progress of a pack that this one seems to be a copy of, until that is answered. Or NULL. */
const MwScorecard *mw_progress_get_offer(MwProgress *self);
void mw_progress_answer_offer(MwProgress *self, gboolean accepts);

/* "" for a pack that was never saved. */
const char *mw_progress_get_pack_uri(MwProgress *self);

gboolean mw_progress_is_same(MwProgress *self, MwProgress *other);

/* NULL for a level that the player is not past. It lasts until the next change. */
const MwBest *mw_progress_get_best(MwProgress *self, const char *id);
gboolean mw_progress_is_all_unlocked(MwProgress *self);

/* Takes in what others have written. */
void mw_progress_refresh(MwProgress *self);

/* Returns whether the score beats an earlier one. */
gboolean mw_progress_add(MwProgress *self, const char *id, MwBest result);
void mw_progress_set_all_unlocked(MwProgress *self, gboolean all_unlocked);

/* If this cannot be stored, nothing changes. */
void mw_progress_reset(MwProgress *self);

typedef struct {
  const char *heading, *consequence; /* for the player */
  char *cause;                       /* for whoever mends it, with the file's path */
  char *aside;                       /* what became of a damaged file, or NULL */
} MwProgressTrouble;

/* What the player should be told of the file, or NULL. A lasting fault is given only once. It lasts
 * until the next change. */
const MwProgressTrouble *mw_progress_take_trouble(MwProgress *self);
