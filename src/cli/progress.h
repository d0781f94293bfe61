/* A bar on standard error, if that is a terminal, for work that goes through levels. */
#pragma once

#include <glib.h>

/* Zeros but for `n_levels` to begin with. */
typedef struct {
  guint n_levels;
  guint level; /* the one in hand, from 0 */
  gint64 drawn_at;
} MwProgressBar;

/* `done` is the share of the level in hand. */
void mw_progress_bar_show(MwProgressBar *bar, double done);
void mw_progress_bar_hide(MwProgressBar *bar);
