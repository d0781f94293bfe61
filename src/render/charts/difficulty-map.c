#include "render/charts/difficulty.h"

/* In pixels. */
enum { REACH = 7, LEAST_ROOM_OF_A_HANDLE = 12 };

MwDifficultyMap mw_difficulty_map(const MwChart *chart, const MwDifficulty *difficulty) {
  double left = mw_chart_grow(chart, 42), top = mw_chart_grow(chart, 8);
  double bottom = chart->height - 16 - mw_chart_grow(chart, 18); /* the lane, and the numbers */
  return (MwDifficultyMap){difficulty,
                           {left, top, MAX(chart->width - 14, left + 1), MAX(bottom, top + 1)}};
}

double mw_difficulty_level_width(const MwDifficultyMap *map) {
  return (map->plot.right - map->plot.left) / map->difficulty->span;
}

MwPoint mw_difficulty_locate(const MwDifficultyMap *map, double place, double rate) {
  return (MwPoint){mw_plot_x(&map->plot, (place - map->difficulty->first) / map->difficulty->span),
                   mw_plot_y(&map->plot, rate)};
}

MwPoint mw_difficulty_locate_handle(const MwDifficultyMap *map, int index) {
  MwHandle handle = map->difficulty->handles[index];
  return mw_difficulty_locate(map, handle.position + 0.5, handle.target);
}

double mw_difficulty_lane(const MwDifficultyMap *map) {
  return map->plot.bottom + 10;
}

MwStretch mw_difficulty_levels_in_view(const MwDifficultyMap *map) {
  const MwDifficulty *difficulty = map->difficulty;
  return (MwStretch){(int)difficulty->first,
                     MIN((int)ceil(difficulty->first + difficulty->span), difficulty->n_levels)};
}

static int count_handles_before(const MwDifficulty *difficulty, int position) {
  int count = 0;
  while (count < difficulty->n_handles && difficulty->handles[count].position < position)
    count++;
  return count;
}

MwStretch mw_difficulty_handles_in_view(const MwDifficultyMap *map) {
  MwStretch levels = mw_difficulty_levels_in_view(map);
  return (MwStretch){count_handles_before(map->difficulty, levels.first),
                     count_handles_before(map->difficulty, levels.end)};
}

bool mw_difficulty_shows_handles(const MwDifficultyMap *map) {
  MwStretch handles = mw_difficulty_handles_in_view(map);
  return (handles.end - handles.first) * LEAST_ROOM_OF_A_HANDLE <= map->plot.right - map->plot.left;
}

int mw_difficulty_position_at(const MwDifficultyMap *map, double x) {
  int position =
      (int)(map->difficulty->first + map->difficulty->span * mw_plot_share_at(&map->plot, x));
  int last = mw_difficulty_levels_in_view(map).end - 1;
  return MIN(position, last);
}

double mw_difficulty_rate_at(const MwDifficultyMap *map, double y) {
  double rate = (map->plot.bottom - y) / (map->plot.bottom - map->plot.top);
  return CLAMP(rate, 0, 1);
}

static MwPoint locate_mark(const MwDifficultyMap *map, int position) {
  const MwLevelMark *level = &map->difficulty->levels[position];
  MwPoint point = mw_difficulty_locate(map, position + 0.5, level->wins.rate);
  return mw_rating_has_rate(level->rating) ? point : (MwPoint){point.x, mw_difficulty_lane(map)};
}

int mw_difficulty_pick_level(const MwDifficultyMap *map, MwPoint point) {
  int best = mw_difficulty_position_at(map, point.x);
  int last = mw_difficulty_position_at(map, point.x + REACH);
  double least = INFINITY;
  for (int i = mw_difficulty_position_at(map, point.x - REACH); i <= last; i++) {
    MwRating rating = map->difficulty->levels[i].rating;
    bool is_plain = rating == MW_RATING_MEASURED || rating == MW_RATING_UNMEASURED;
    double distance = mw_distance(point, locate_mark(map, i));
    double rank = distance + is_plain * REACH / 2.0;
    if (distance <= REACH && rank < least) {
      least = rank;
      best = i;
    }
  }
  return best;
}

int mw_difficulty_pick_handle(const MwDifficultyMap *map, MwPoint point) {
  if (!mw_difficulty_shows_handles(map))
    return -1;
  MwStretch handles = mw_difficulty_handles_in_view(map);
  int best = -1;
  double least = REACH + 1;
  for (int i = handles.first; i < handles.end; i++) {
    double distance = mw_distance(point, mw_difficulty_locate_handle(map, i));
    if (distance < least) {
      least = distance;
      best = i;
    }
  }
  return best;
}

/* The line is straight from the middle of one level to that of the next. */
static double height_of_target(const MwDifficultyMap *map, double x) {
  const MwDifficulty *difficulty = map->difficulty;
  double place = difficulty->first + difficulty->span * mw_plot_share_at(&map->plot, x) - 0.5;
  int before = MAX(0, (int)place), after = MIN(before + 1, difficulty->n_levels - 1);
  return mw_plot_y(&map->plot, mw_lerp(difficulty->levels[before].target,
                                       difficulty->levels[after].target, MAX(0, place - before)));
}

bool mw_difficulty_is_on_target(const MwDifficultyMap *map, MwPoint point) {
  if (map->difficulty->n_handles == 0 || !mw_difficulty_shows_handles(map))
    return false;
  double left = height_of_target(map, point.x - 2), right = height_of_target(map, point.x + 2);
  return point.y >= MIN(left, right) - REACH / 2.0 && point.y <= MAX(left, right) + REACH / 2.0;
}
