/* "Dealing": giving pieces their colors, so that nothing matches yet and a swap is there. */
#pragma once

#include "reference/game.h"

/* Each is true if it succeeds. Either way, its last attempt stays on the board. */
bool ref_attempt_to_deal(RefGame *game, const RefSet *pieces, RefStream *stream);
bool ref_deal(RefGame *game, const RefSet *pieces, RefStream *stream);
