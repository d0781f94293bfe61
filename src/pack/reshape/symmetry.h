/* Repeating an edit in the mirror images of its places. */
#pragma once

#include "pack/reshape/parts.h"

typedef enum {
  MW_SYMMETRY_NONE,
  MW_SYMMETRY_LEFT_RIGHT,
  MW_SYMMETRY_TOP_BOTTOM,
  MW_SYMMETRY_BOTH,
  MW_SYMMETRY_HALF_TURN,
  MW_SYMMETRY_QUARTER_TURN, /* on a board that is not square, the same as a half turn */
  MW_N_SYMMETRIES,
} MwSymmetry;

/* The places themselves, and all their images. */
MwMask mw_symmetry_of_mask(MwSymmetry symmetry, const MwLayout *layout, MwMask places);

/* `after`, with all that a stroke changed since `before` changed in its images too. Where the
 * stroke and an image disagree, as an arrow across the axis must, the stroke wins.
 *
 * Painting what is there already changes nothing, and yet must be mirrored. So `painted` is the
 * part that the stroke lays, and `touched` where it has laid it. A removal paints no part. */
MwLayout mw_symmetry_mirror(MwSymmetry symmetry, const MwLayout *before, const MwLayout *after,
                            MwMask touched, MwParts painted);
