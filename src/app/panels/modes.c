#include "app/panels/modes.h"

enum { USUAL_MOVES = 20, USUAL_SECONDS = 60 };

MwMode mw_level_mode(const MwLevel *level) {
  if (level->limit.kind == MW_LIMIT_SECONDS)
    return MW_MODE_TIMED;
  if (level->settings.rules.refill == MW_REFILL_NONE)
    return MW_MODE_PUZZLE;
  return level->limit.kind == MW_LIMIT_NONE ? MW_MODE_ENDLESS : MW_MODE_MOVES;
}

static bool ends_at_a_deadlock(MwMode mode) {
  return mode == MW_MODE_ENDLESS || mode == MW_MODE_PUZZLE;
}

MwModeMemory mw_mode_memory_new(void) {
  return (MwModeMemory){{[MW_LIMIT_MOVES] = USUAL_MOVES, [MW_LIMIT_SECONDS] = USUAL_SECONDS},
                        MW_REFILL_RANDOM,
                        MW_DEADLOCK_SHUFFLE};
}

void mw_mode_memory_note(MwModeMemory *memory, const MwLevel *level) {
  const MwRules *rules = &level->settings.rules;
  memory->amounts[level->limit.kind] = level->limit.amount;
  if (rules->refill != MW_REFILL_NONE)
    memory->refill = rules->refill;
  if (!ends_at_a_deadlock(mw_level_mode(level)))
    memory->deadlock = rules->deadlock;
}

void mw_level_set_mode(MwLevel *level, MwMode mode, const MwModeMemory *memory) {
  static const MwLimitKind limits[MW_N_MODES] = {[MW_MODE_MOVES] = MW_LIMIT_MOVES,
                                                 [MW_MODE_TIMED] = MW_LIMIT_SECONDS,
                                                 [MW_MODE_ENDLESS] = MW_LIMIT_NONE,
                                                 [MW_MODE_PUZZLE] = MW_LIMIT_MOVES};
  MwRules *rules = &level->settings.rules;
  level->limit = (MwLimit){limits[mode], memory->amounts[limits[mode]]};
  rules->refill = mode == MW_MODE_PUZZLE ? MW_REFILL_NONE : memory->refill;
  rules->deadlock = ends_at_a_deadlock(mode) ? MW_DEADLOCK_END : memory->deadlock;
}
