/* The dial of color weights. No color loses all its weight, and those that are not singled out
 * keep their proportions. */

#include "analysis/tuning/search.h"

/* Positions are percent. */
enum { WHOLE = 100, MOST_THINNING = 90 };

enum { LEAST_ROOM = 50 };

#define MW_FOR_EACH_COLOR(color, set)                                                              \
  for (MwColor color = 0; (color) < MW_N_COLORS; (color)++)                                        \
    if ((set) & (1U << (color)))

static MwColorSet goal_colors(const MwLevel *level) {
  MwColorSet colors = 0;
  for (int goal = 0; goal < level->n_goals; goal++)
    if (level->goals[goal].family == MW_PIECE)
      colors |= 1U << level->goals[goal].color;
  return colors;
}

/* Whether some colors in play are goals, and some are not. */
static bool has_favorites(const MwLevel *level) {
  MwColorSet colors = mw_level_colors(level), goals = goal_colors(level);
  return (colors & goals) && (colors & ~goals);
}

static int heaviest_weight(const MwLevel *level) {
  int heaviest = 1;
  MW_FOR_EACH_COLOR(color, mw_level_colors(level))
    heaviest = MAX(heaviest, level->settings.weights[color]);
  return heaviest;
}

/* The last of them, if several are as rare. */
static MwColor rarest_color(const MwLevel *level) {
  const int *weights = level->settings.weights;
  MwColor rarest = 0;
  MW_FOR_EACH_COLOR(color, mw_level_colors(level))
    if (weights[rarest] == 0 || weights[color] <= weights[rarest])
      rarest = color;
  return rarest;
}

/* The first that is neither in play nor a goal, or MW_NO_COLOR. */
static MwColor spare_color(const MwLevel *level) {
  MW_FOR_EACH_COLOR(color, ~(mw_level_colors(level) | goal_colors(level)))
    return color;
  return MW_NO_COLOR;
}

/* Weights such as 1, 1, 1 leave nothing to adjust. */
static void make_room(MwLevel *level) {
  while (heaviest_weight(level) < LEAST_ROOM)
    MW_FOR_EACH_COLOR(color, mw_level_colors(level))
      level->settings.weights[color] *= 10;
}

/* Takes a weight some percent of the way to another, and never to 0. */
static void shift(int *weight, int toward, int percent, MwGrain grain) {
  static const int steps[MW_N_GRAINS] = {10, 5, 1};
  int step = steps[grain];
  int exact = *weight * WHOLE + (toward - *weight) * percent;
  int rounded = (exact + step * WHOLE / 2) / (step * WHOLE) * step;
  *weight = MAX(1, CLAMP(rounded, MIN(*weight, toward), MAX(*weight, toward)));
}

/* Easier is less of the other colors, and harder is less of the goals' own. */
static void turn_favorites(MwLevel *level, int position, MwGrain grain) {
  MwColorSet thinned = position < 0 ? ~goal_colors(level) : goal_colors(level);
  make_room(level);
  MW_FOR_EACH_COLOR(color, mw_level_colors(level) & thinned)
    shift(&level->settings.weights[color], 0, ABS(position), grain);
}

/* Matches come easier the fewer colors there are. So easier fades the rarest color out; harder
 * brings it level with the heaviest, and then fades one more in. */
static void turn_variety(MwLevel *level, int position, MwGrain grain) {
  make_room(level);
  int *weights = level->settings.weights, heaviest = heaviest_weight(level);
  MwColor spare = spare_color(level);
  shift(&weights[rarest_color(level)], position < 0 ? 0 : heaviest, MIN(ABS(position), WHOLE),
        grain);
  if (position > WHOLE && spare != MW_NO_COLOR)
    shift(&weights[spare], heaviest, position - WHOLE, grain);
}

MwTuningDial mw_colors_dial(const MwLevel *level) {
  MwColorSet colors = mw_level_colors(level);
  bool has_several = (colors & (colors - 1)) != 0;
  if (!has_several)
    return (MwTuningDial){0};
  return has_favorites(level) ? (MwTuningDial){-MOST_THINNING, MOST_THINNING, turn_favorites}
                              : (MwTuningDial){-MOST_THINNING, 2 * WHOLE, turn_variety};
}
