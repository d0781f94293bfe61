#include "app/panels/modes.h"

#include "app/panels/usual.h"

#include <string.h>

static bool ends_at_a_deadlock(MwMode mode) {
  return mode == MW_MODE_ENDLESS || mode == MW_MODE_PUZZLE;
}

MwModeMemory mw_mode_memory_new(void) {
  return (MwModeMemory){{[MW_LIMIT_MOVES] = MW_USUAL_MOVES, [MW_LIMIT_SECONDS] = MW_USUAL_SECONDS},
                        MW_REFILL_RANDOM,
                        MW_DEADLOCK_SHUFFLE};
}

static void note_goals(MwModeMemory *memory, const MwLevel *level) {
  if (mw_mode_of(level) == MW_MODE_ENDLESS && memory->things == level->layout.things)
    return;
  memory->n_goals = level->n_goals;
  memcpy(memory->goals, level->goals, sizeof memory->goals);
  memory->things = level->layout.things;
}

void mw_mode_memory_note(MwModeMemory *memory, const MwLevel *level) {
  const MwRules *rules = &level->settings.rules;
  memory->amounts[level->limit.kind] = level->limit.amount;
  if (rules->refill != MW_REFILL_NONE)
    memory->refill = rules->refill;
  if (!ends_at_a_deadlock(mw_mode_of(level)))
    memory->deadlock = rules->deadlock;
  note_goals(memory, level);
}

static void set_goals(MwLevel *level, MwMode mode, const MwModeMemory *memory) {
  level->n_goals = mode == MW_MODE_ENDLESS ? 0 : memory->n_goals;
  memcpy(level->goals, memory->goals, sizeof level->goals);
  if (mode == MW_MODE_RELAXED && level->n_goals == 0)
    level->goals[level->n_goals++] =
        mw_score_goal(level->stars[0] > 0 ? level->stars[0] : MW_USUAL_SCORE);
}

void mw_level_set_mode(MwLevel *level, MwMode mode, const MwModeMemory *memory) {
  static const MwLimitKind limits[MW_N_MODES] = {[MW_MODE_MOVES] = MW_LIMIT_MOVES,
                                                 [MW_MODE_TIMED] = MW_LIMIT_SECONDS,
                                                 [MW_MODE_RELAXED] = MW_LIMIT_NONE,
                                                 [MW_MODE_ENDLESS] = MW_LIMIT_NONE,
                                                 [MW_MODE_PUZZLE] = MW_LIMIT_MOVES};
  MwRules *rules = &level->settings.rules;
  level->limit = (MwLimit){limits[mode], memory->amounts[limits[mode]]};
  rules->refill = mode == MW_MODE_PUZZLE ? MW_REFILL_NONE : memory->refill;
  rules->deadlock = ends_at_a_deadlock(mode) ? MW_DEADLOCK_END : memory->deadlock;
  set_goals(level, mode, memory);
}
