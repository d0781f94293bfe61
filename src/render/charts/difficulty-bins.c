#include "render/charts/difficulty-bins.h"

#define EMPTY ((MwExtent){INFINITY, -INFINITY})

/* In pixels. */
enum { LEAST_WIDTH = 2, WIDTH_OF_A_CROWD = 4 };

static void widen(MwExtent *extent, double value) {
  *extent = (MwExtent){MIN(extent->low, value), MAX(extent->high, value)};
}

static void add_level(MwBin *bin, const MwLevelMark *level) {
  bin->counts[level->rating]++;
  bin->is_selected |= level->is_selected;
  widen(&bin->targets, level->target);
  if (!mw_rating_has_rate(level->rating))
    return;
  widen(&bin->rates[level->rating], level->wins.rate);
  widen(&bin->spread, bin->size == 1 ? level->wins.low : level->wins.rate);
  widen(&bin->spread, bin->size == 1 ? level->wins.high : level->wins.rate);
  if (level->rating == MW_RATING_MEASURED)
    bin->mean += (level->wins.rate - bin->mean) / bin->counts[MW_RATING_MEASURED];
}

static MwBin gather(const MwDifficultyMap *map, int first, int end) {
  double left = mw_difficulty_locate(map, first, 0).x, right = mw_difficulty_locate(map, end, 0).x;
  MwBin bin = {round(left),
               MAX(round(right), round(left) + 1),
               floor((left + right) / 2) + 0.5,
               end - first,
               .spread = EMPTY,
               .targets = EMPTY};
  for (MwRating rating = 0; rating < MW_N_RATINGS; rating++)
    bin.rates[rating] = EMPTY;
  for (int i = first; i < end; i++)
    add_level(&bin, &map->difficulty->levels[i]);
  return bin;
}

static int levels_per_bin(const MwDifficultyMap *map) {
  double width = mw_difficulty_level_width(map);
  return width >= LEAST_WIDTH ? 1 : (int)ceil(WIDTH_OF_A_CROWD / width);
}

GArray *mw_difficulty_bins(const MwDifficultyMap *map) {
  GArray *bins = g_array_new(FALSE, FALSE, sizeof(MwBin));
  MwStretch view = mw_difficulty_levels_in_view(map);
  int size = levels_per_bin(map);
  for (int first = view.first - view.first % size; first < view.end; first += size) {
    MwBin bin = gather(map, first, MIN(first + size, map->difficulty->n_levels));
    g_array_append_val(bins, bin);
  }
  return bins;
}
