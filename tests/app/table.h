/* A play with a player's hand on it, moved on by made-up times. Each test begins with the puzzle.
 */
#pragma once

#include "app/player/idle-hint.h"
#include "app/player/transport.h"
#include "support/sketch.h"

#define SECOND G_TIME_SPAN_SECOND
#define NUDGE 0.1

typedef struct {
  MwPlay *play;
  MwGrip grip;
  MwIdleHint idle;
  gint64 now;
} Table;

/* Returns whether the idle hint moves. */
static inline gboolean pass(Table *t, gint64 time) {
  mw_play_advance(t->play, t->now += time);
  return mw_idle_hint_advance(&t->idle, &t->grip, TRUE, t->now);
}

static inline void settle(Table *t) {
  pass(t, 30 * SECOND);
}

static inline void deal(Table *t, const MwLevel *level, MwSeed seed) {
  g_clear_pointer(&t->play, mw_play_free);
  *t = (Table){mw_play_new(level, seed, NULL, &mw_default_timings, 0)};
  t->grip = mw_grip_on(t->play);
  pass(t, 2 * SECOND);
}

/* Red matches by 0,0-0,1 and blue by 1,2-1,3. */
static inline MwLevel puzzle(void) {
  MwLevel level = sketch_level("r g r r X / b b y b X");
  level.settings.rules.refill = MW_REFILL_NONE;
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  level.goals[level.n_goals++] = mw_color_goal(MW_RED, 3);
  level.goals[level.n_goals++] = mw_color_goal(MW_BLUE, 3);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    level.settings.boosters[booster] = 1;
  return level;
}

static inline void set_up(Table *t, gconstpointer unused) {
  MwLevel level = puzzle();
  deal(t, &level, 1);
}

static inline void tear_down(Table *t, gconstpointer unused) {
  mw_play_free(t->play);
}

static inline void add(const char *name, void (*test)(Table *, gconstpointer)) {
  g_test_add(name, Table, NULL, set_up, test, tear_down);
}
