/* What an edit did to a layout. */
#pragma once

#include "pack/reshape/parts.h"

/* Where the portal from this place leads, or MW_NO_CELL. */
MwCell mw_portal_exit(const MwLayout *layout, MwCell entry);

/* The places where one part differs between two layouts of one size. A portal is at its entry, and
 * a wall at the place above it or to its left. */
MwMask mw_part_changes(const MwLayout *before, const MwLayout *after, MwParts part);
