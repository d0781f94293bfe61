/* The figures of the charts as text, a line for each, for those who cannot see them. */
#pragma once

#include "app/analysis/figures.h"

/* Such as "2,000 to 2,999 points: 12 won, 3 lost". */
char *mw_spell_bin(const MwHistogram *histogram, int bin);

/* The heading, and then the bins that have games. */
char *mw_spell_histogram(const char *heading, const MwHistogram *histogram);

/* The heading, and then the win rate at about ten limits of up to `reach` moves. */
char *mw_spell_curve(const char *heading, const MwStudy *study, int reach);

/* The heading, and then each row of the board, with a dash where there is no cell. */
char *mw_spell_heat_map(const char *heading, const MwHeatMap *map);
