/* How each obstacle gives way. An own thing does as the built-in that it is like. */
#pragma once

#include "render/motion/script.h"

/* `item`, which covers `cells`, loses a layer, and so many particles. */
void mw_break_layer(MwScript *script, double time, MwItem item, MwMask cells, int particles);
