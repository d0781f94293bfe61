/* What is known of a level, as a plain value for tables and charts. */
#pragma once

#include "analysis/report.h"
#include "pack/curve.h"

typedef struct {
  bool is_known; /* if not, all the rest is zero */
  MwVerdict verdict;
  int errors, warnings;
  MwTargetBot bot;
  int games, wins; /* of that bot. An impossible level has none */
} MwResult;

static inline const MwBot *mw_bot_for_target(MwTargetBot bot) {
  return mw_bot_by_name(mw_target_bot_name(bot));
}

MwResult mw_result_from_report(const MwReport *report, MwTargetBot bot);

/* For a result with games. */
MwWinRate mw_result_win_rate(MwResult result);

/* A win rate that is nearer than this to its target is never off it. */
#define MW_OUTLIER_MARGIN 0.10

/* Whether it is an outlier: all of its 95% interval is further than the margin from the target,
 * which is from 0 to 1. A result without games is not. */
bool mw_result_is_off(MwResult result, double target);
