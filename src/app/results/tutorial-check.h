/* Rehearses a level's tutorial in the background. A tutorial is no part of its level, so this goes
 * apart from the level's check and is not cached. */
#pragma once

#include "analysis/rehearsal.h"
#include "analysis/workers.h"
#include "pack/document.h"

/* It must not move while it is at work. */
typedef struct {
  void (*on_done)(gpointer owner);
  gpointer owner;

  MwRehearsal latest; /* about an earlier state while it `is_due` */
  gboolean is_due;
  GCancellable *rehearsing;
} MwTutorialCheck;

/* For another state of the level or of its tutorial. */
void mw_tutorial_check_reopen(MwTutorialCheck *self, const MwEntry *entry);

/* Does nothing unless it is due, and not yet under way. */
void mw_tutorial_check_start(MwTutorialCheck *self, const MwEntry *entry, MwWorkers *workers,
                             MwLane lane, int priority);

/* It stays due, if it was. */
void mw_tutorial_check_cancel(MwTutorialCheck *self);
