/* What happens under the jelly. The move goes on meanwhile. */
#pragma once

#include "engine/event.h"
#include "render/motion/script.h"

void mw_splash_jam(MwScript *script, double start, const MwEvent *jam);
void mw_raise_treasure(MwScript *script, double start, const MwEvent *treasure);
