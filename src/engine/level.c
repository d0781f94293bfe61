#include "engine/level.h"

#include <string.h>

MwSettings mw_default_settings(void) {
  return (MwSettings){
      .rules = {.specials = true, .diagonal = true, .multiplier = true},
      .scoring = {.base = 100, .extra = 50, .blast = 50, .layer = 100, .bonus = 500},
      .weights =
          {[MW_RED] = 100, [MW_YELLOW] = 100, [MW_GREEN] = 100, [MW_BLUE] = 100, [MW_PURPLE] = 100},
  };
}

bool mw_settings_allow_opening_specials(const MwSettings *settings) {
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    if (mw_booster_is_opening(booster) && settings->boosters[booster] > 0)
      return true;
  return false;
}

void mw_level_init(MwLevel *level, int rows, int cols) {
  *level = (MwLevel){
      .settings = mw_default_settings(),
      .limit = {MW_LIMIT_MOVES, 30},
      .seed = MW_NO_SEED,
  };
  mw_layout_init(&level->layout, rows, cols);
}

bool mw_level_equal(const MwLevel *a, const MwLevel *b) {
  return mw_layout_equal(&a->layout, &b->layout) &&
         memcmp(&a->settings, &b->settings, sizeof a->settings) == 0 &&
         a->limit.kind == b->limit.kind && a->limit.amount == b->limit.amount &&
         a->n_goals == b->n_goals &&
         memcmp(a->goals, b->goals, a->n_goals * sizeof *a->goals) == 0 &&
         memcmp(a->stars, b->stars, sizeof a->stars) == 0 && a->seed == b->seed;
}

MwColorSet mw_level_colors(const MwLevel *level) {
  MwColorSet colors = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (level->settings.weights[color] > 0)
      colors |= 1U << color;
  return colors;
}

static MwMask find_room_for_jam(const MwLayout *layout) {
  MwMask stones = mw_mask_minus(mw_layout_find_traits(layout, MW_IMMUNE),
                                mw_layout_find_traits(layout, MW_LEAVES));
  return mw_mask_minus(mw_mask_minus(mw_layout_cells(layout), stones),
                       mw_layout_find_family(layout, MW_JAM));
}

int mw_level_goal_target(const MwLevel *level, int goal) {
  const MwGoal *wanted = &level->goals[goal];
  if (wanted->amount != MW_ALL)
    return wanted->amount;
  if (wanted->family == MW_JAM)
    return mw_mask_count(find_room_for_jam(&level->layout));
  return mw_layout_count(&level->layout, wanted->family);
}

int mw_level_stars_for(const MwLevel *level, int64_t score) {
  int stars = 0;
  while (mw_level_has_stars(level) && stars < MW_N_STARS && score >= level->stars[stars])
    stars++;
  return stars;
}
