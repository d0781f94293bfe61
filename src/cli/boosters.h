/* The --boosters option of `simulate`: the specials that each game begins with. */
#pragma once

#include "cli/command.h"

typedef struct {
  gboolean all;              /* whatever each level allows */
  int counts[MW_N_BOOSTERS]; /* otherwise */
} MwBoosterChoice;

/* The option, whose value goes to `text`. */
GOptionEntry mw_boosters_option(char **text);

/* Reads that value, which may be NULL. */
gboolean mw_booster_choice_read(const char *text, MwBoosterChoice *choice, GError **error);

/* How many of each a game of the level begins with. */
void mw_booster_choice_count(const MwBoosterChoice *choice, const MwLevel *level,
                             int counts[MW_N_BOOSTERS]);

/* Those as a list for the option, which is empty for none. */
char *mw_booster_choice_describe(const MwBoosterChoice *choice, const MwLevel *level);

/* Warns once if some of the levels (MwEntry) do not allow what was chosen. */
void mw_booster_choice_warn(const MwBoosterChoice *choice, const GPtrArray *levels);
