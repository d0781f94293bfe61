/* What the Analysis panel says of its figures. */
#pragma once

#include "app/analysis/figures.h"

/* What a heat map shows, or why it is bare. */
const char *mw_describe_heat(const MwHeatMap *map, const MwStudy *study, MwHeatKind kind);

/* Such as "Skilled: 62% (59–65)". */
char *mw_describe_bot_rate(const MwBot *bot, MwWinRate wins);

/* Such as "30 moves". */
char *mw_describe_limit(MwLimit limit);

/* A few words, such as "Could be noise: −2 points"; and its 95% interval. */
char *mw_describe_difference(const MwDifference *difference);
char *mw_explain_difference(const MwDifference *difference);

/* Why games are lost, to follow a bot's name: such as "96% of losses miss “Jelly”". */
char *mw_describe_main_cause(const MwStudy *study);

/* A line for each goal that a lost game left unmet. */
char *mw_describe_misses(const MwStudy *study);

/* A sentence on the verdict that leaves the win rate and the problems to others. */
char *mw_explain_verdict(const MwReport *report);

/* The checker's own explanation, and what to try if it found no win. */
char *mw_explain_report(const MwReport *report);
