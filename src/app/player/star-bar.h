/* The score's way from one star to the next. */
#pragma once

#include "app/boilerplate.h"
#include "engine/level.h"

#define MW_TYPE_STAR_BAR (mw_star_bar_get_type())
G_DECLARE_FINAL_TYPE(MwStarBar, mw_star_bar, MW, STAR_BAR, GtkGrid)

/* It hides itself for a level without stars. */
void mw_star_bar_prepare(MwStarBar *self, const MwLevel *level);

/* A win earns the first star, whatever its score. */
void mw_star_bar_show(MwStarBar *self, gint64 score, gboolean has_won);
