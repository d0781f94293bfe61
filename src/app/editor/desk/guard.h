/* Keeps edits off the layers that are hidden or locked, and says when it has. */
#pragma once

#include "pack/reshape/strata.h"

/* `after`, less what it changes in the guarded layers. If that leaves no change, it is `before` to
 * the byte. */
MwLayout mw_guard_apply(const MwLayout *before, const MwLayout *after, MwStrata guarded);

/* Those of the guarded layers that hold something of the change back. */
MwStrata mw_guard_find_touched(const MwLayout *before, const MwLayout *after, MwStrata guarded);

/* A translated sentence on the topmost of the layers that were touched, or NULL for none. */
char *mw_guard_explain(MwStrata touched, MwStrata hidden);

/* Those that keep all of the change off some of these places, in whatever layer; and a
 * sentence on the topmost, of which there must be one. */
MwStrata mw_guard_find_blocking(const MwLayout *before, const MwLayout *after, MwStrata guarded,
                                MwMask places);
char *mw_guard_explain_loss(MwStrata blocking, MwStrata hidden);
