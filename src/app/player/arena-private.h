/* Private to the arena's files. */
#pragma once

#include "app/player/arena.h"
#include "app/player/board-view.h"
#include "app/player/booster-bar.h"
#include "app/player/end-panel.h"
#include "app/player/flights.h"
#include "app/tutorial/tutor.h"
#include "app/widgets/pop.h"

struct _MwArena {
  AdwBin parent_instance;
  MwBoardView *board;
  MwScoreboard *scoreboard;
  MwBoosterBar *boosters;
  MwFlights *flights;
  MwTutor *tutor;
  MwEndPanel *end_panel;
  MwPop *end_pop;
  GtkLabel *title, *subtitle, *advice, *pause_chip;
  GtkWidget *heading, *paused, *hint, *shuffle, *result;
  AdwBin *controls;

  MwEntry *entry;
  gboolean end_told; /* the panel may have been put away since */
  guint end_changes; /* of the play, by then */
};

/* arena-end.c */

/* Shows or hides the end panel as the play stands, and emits "ended". */
void mw_arena_follow_end(MwArena *self);
void mw_arena_forget_end(MwArena *self);

/* The action that puts the panel away, or brings it back. */
void mw_arena_toggle_end(GtkWidget *widget, const char *name, GVariant *unused);

/* For the outer overlay's "get-child-position". */
gboolean mw_arena_place_end(MwArena *self, GtkWidget *child, GdkRectangle *area);
