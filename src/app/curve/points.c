#include "app/curve/points.h"

#include <math.h>

static MwTargetCurve *new_curve(void) {
  return g_array_new(FALSE, FALSE, sizeof(MwTargetPoint));
}

static MwTargetCurve *copy_curve(const MwTargetCurve *curve) {
  return curve ? g_array_append_vals(new_curve(), curve->data, curve->len) : new_curve();
}

const MwTargetPoint *mw_curve_point_at(const MwTargetCurve *curve, int level) {
  guint index = mw_curve_count_before(curve, level);
  if (!curve || index == curve->len || g_array_index(curve, MwTargetPoint, index).level != level)
    return NULL;
  return &g_array_index(curve, MwTargetPoint, index);
}

int mw_curve_next_level(const MwTargetCurve *curve, int level, int step) {
  int index = step > 0 ? (int)mw_curve_count_before(curve, level + 1)
                       : (int)mw_curve_count_before(curve, level) - 1;
  if (!curve || index < 0 || index == (int)curve->len)
    return 0;
  return g_array_index(curve, MwTargetPoint, index).level;
}

MwTargetCurve *mw_curve_without(const MwTargetCurve *curve, int level) {
  g_autoptr(MwTargetCurve) rest = copy_curve(curve);
  if (mw_curve_point_at(curve, level))
    g_array_remove_index(rest, mw_curve_count_before(curve, level));
  return rest->len > 0 ? g_steal_pointer(&rest) : NULL;
}

MwTargetCurve *mw_curve_with(const MwTargetCurve *curve, MwTargetPoint point) {
  g_autoptr(MwTargetCurve) rest = mw_curve_without(curve, point.level);
  return g_array_insert_val(copy_curve(rest), mw_curve_count_before(rest, point.level), point);
}

MwTargetCurve *mw_curve_within(const MwTargetCurve *curve, int n_levels) {
  if (!curve)
    return NULL;
  if (n_levels == 0 || !mw_curve_next_level(curve, n_levels, 1))
    return copy_curve(curve);
  MwTargetPoint last = {n_levels, (int)lround(100 * mw_curve_at(curve, n_levels - 1))};
  MwTargetCurve *within =
      g_array_set_size(copy_curve(curve), mw_curve_count_before(curve, n_levels));
  return g_array_append_val(within, last);
}

MwTargetCurve *mw_curve_moved(const MwTargetCurve *curve, int from, MwTargetPoint *to,
                              int n_levels) {
  int before = mw_curve_next_level(curve, from, -1), after = mw_curve_next_level(curve, from, 1);
  int last = after ? MIN(after - 1, n_levels) : n_levels;
  *to = (MwTargetPoint){CLAMP(to->level, before + 1, last), CLAMP(to->percent, 0, 100)};
  g_autoptr(MwTargetCurve) rest = mw_curve_without(curve, from);
  return mw_curve_with(rest, *to);
}

/* No preset asks for a level that is never won. */
static void add_point(MwTargetCurve *curve, MwPreset preset, int level, int n_levels) {
  double along = (double)(level - 1) / MAX(n_levels - 1, 1);
  double percent = preset.start + along * (preset.end - preset.start);
  if (preset.shape == MW_PRESET_SAWTOOTH)
    percent -= preset.depth * ((level - 1) % preset.tooth) / (preset.tooth - 1.0);
  MwTargetPoint point = {level, MAX((int)lround(percent), 1)};
  g_array_append_val(curve, point);
}

int mw_usual_tooth(int n_levels) {
  return CLAMP((n_levels + 1) / 2, 2, 10);
}

MwTargetCurve *mw_curve_from_preset(MwPreset preset, int n_levels) {
  MwTargetCurve *curve = new_curve();
  int stretch = preset.shape == MW_PRESET_SAWTOOTH ? preset.tooth : n_levels;
  if (preset.shape == MW_PRESET_FLAT)
    preset.end = preset.start;
  for (int first = 1; first <= n_levels; first += stretch) {
    int last = MIN(first + stretch - 1, n_levels);
    add_point(curve, preset, first, n_levels);
    if (last > first)
      add_point(curve, preset, last, n_levels);
  }
  return curve;
}
