/* The win rates of a pack's levels over their targets. Along the pack the unit is a level, and the
 * one at position n reaches from n to n + 1. */
#pragma once

#include "render/charts/rates.h"

/* Each has a shape of its own. */
typedef enum {
  MW_RATING_UNMEASURED, /* a ring under the plot */
  MW_RATING_MEASURED,   /* a dot */
  MW_RATING_TOO_EASY,   /* a triangle that points up */
  MW_RATING_TOO_HARD,   /* one that points down */
  MW_RATING_IMPOSSIBLE, /* a cross under the plot */
  MW_N_RATINGS
} MwRating;

static inline bool mw_rating_is_outlier(MwRating rating) {
  return rating == MW_RATING_TOO_EASY || rating == MW_RATING_TOO_HARD;
}

static inline bool mw_rating_has_rate(MwRating rating) {
  return rating == MW_RATING_MEASURED || mw_rating_is_outlier(rating);
}

typedef struct {
  MwRate wins;
  double target; /* if the chart has handles */
  MwRating rating;
  bool is_selected;
} MwLevelMark;

/* A point of the target curve. */
typedef struct {
  int position;
  double target;
} MwHandle;

typedef struct {
  const MwLevelMark *levels;
  int n_levels;            /* above 0 */
  const MwHandle *handles; /* by rising position */
  int n_handles;
  double margin;       /* of the band to each side of the target */
  double first, span;  /* the stretch of the pack that is in view */
  int cursor, hovered; /* positions, or -1 */
} MwDifficulty;

void mw_draw_difficulty(const MwChart *chart, const MwDifficulty *difficulty);

/* For a legend: the shape, in the middle of the chart. */
void mw_draw_rating(const MwChart *chart, MwRating rating);

/* Where things are in a chart of some size */

typedef struct {
  const MwDifficulty *difficulty;
  MwPlot plot;
} MwDifficultyMap;

MwDifficultyMap mw_difficulty_map(const MwChart *chart, const MwDifficulty *difficulty);

/* In pixels. */
double mw_difficulty_level_width(const MwDifficultyMap *map);

MwPoint mw_difficulty_locate(const MwDifficultyMap *map, double place, double rate);
MwPoint mw_difficulty_locate_handle(const MwDifficultyMap *map, int index);

/* The middle of the lane for levels that have no win rate. */
double mw_difficulty_lane(const MwDifficultyMap *map);

/* The levels and the handles that are in view, from `first` up to but without `end`. */
typedef struct {
  int first, end;
} MwStretch;

MwStretch mw_difficulty_levels_in_view(const MwDifficultyMap *map);
MwStretch mw_difficulty_handles_in_view(const MwDifficultyMap *map);

/* Handles that are too close together to be told apart are neither drawn nor found. */
bool mw_difficulty_shows_handles(const MwDifficultyMap *map);

/* A point outside the plot counts as being on its edge. */
int mw_difficulty_position_at(const MwDifficultyMap *map, double x);
double mw_difficulty_rate_at(const MwDifficultyMap *map, double y);

/* The level whose mark is near the point, an outlier before others; or else the one above or below
 * it. */
int mw_difficulty_pick_level(const MwDifficultyMap *map, MwPoint point);

/* An index, or -1. */
int mw_difficulty_pick_handle(const MwDifficultyMap *map, MwPoint point);

bool mw_difficulty_is_on_target(const MwDifficultyMap *map, MwPoint point);
