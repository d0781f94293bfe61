/* All that the Pack view shows of one level, and filters and sorts by. */
#pragma once

#include "app/pack/mechanics.h"
#include "app/results/result.h"

/* It borrows from the document, and holds until that changes. */
typedef struct {
  MwSheet *sheet;
  const MwEntry *entry;
  guint position;
  MwResult result;
  bool has_target, is_off;
  double target;
  MwMechanicSet mechanics, introduced;
  const MwPack *pack;
} MwFacts;

MwFacts mw_facts_at(MwDocument *document, const MwMechanicIndex *index, guint position);
bool mw_facts_equal(const MwFacts *a, const MwFacts *b);

/* Such as "62%", or NULL if no game was played. */
char *mw_describe_win_rate(const MwFacts *facts);

/* Its win rate, and how that stands to any target. NULL if no game was played. */
char *mw_explain_win_rate(const MwFacts *facts);

/* Such as "Jelly: 24". */
char *mw_describe_goal(const MwLevel *level, int goal);

/* Everything in a few lines, for a tooltip and a screen reader. */
char *mw_describe_facts(const MwFacts *facts);
