/* Target curves made from others, or from a few numbers. Each function returns a new one. */
#pragma once

#include "pack/curve.h"

/* The point at this level, from 1, or NULL. The curve may be NULL, here and below. */
const MwTargetPoint *mw_curve_point_at(const MwTargetCurve *curve, int level);

/* The level of the next point after this level, or with a `step` of -1 before it; 0 if there is
 * none. */
int mw_curve_next_level(const MwTargetCurve *curve, int level, int step);

/* It takes the place of any point at its level. */
MwTargetCurve *mw_curve_with(const MwTargetCurve *curve, MwTargetPoint point);

/* NULL if no point is left. */
MwTargetCurve *mw_curve_without(const MwTargetCurve *curve, int level);

/* The same over a pack of so many levels, to the nearest percent, with one point at the last level
 * in place of those past it. */
MwTargetCurve *mw_curve_within(const MwTargetCurve *curve, int n_levels);

/* Moves the point at the level `from`, or one that is first added there, as near to `to` as it can
 * come without passing another or leaving the pack. `to` is told where that is. */
MwTargetCurve *mw_curve_moved(const MwTargetCurve *curve, int from, MwTargetPoint *to,
                              int n_levels);

typedef enum { MW_PRESET_FLAT, MW_PRESET_RAMP, MW_PRESET_SAWTOOTH, MW_N_PRESETS } MwPresetShape;

/* A flat curve stays at `start`, and a ramp goes from there to `end`. Each tooth of a sawtooth
 * begins on that ramp, and ends `depth` points under it. */
typedef struct {
  MwPresetShape shape;
  int start, end, depth; /* in percent */
  int tooth;             /* in levels; at least 2 */
} MwPreset;

/* Ten levels, or as few as give a small pack two teeth. */
int mw_usual_tooth(int n_levels);

MwTargetCurve *mw_curve_from_preset(MwPreset preset, int n_levels);
