/* The noises of a finished script. */
#pragma once

#include "render/motion/script.h"

/* Their cues in order, without those that the ear could not tell from the one before. */
GArray *mw_noises_gather(const MwScript *script);

/* See mw_timeline_listen(). */
void mw_noises_play(const GArray *noises, double after, double until, MwListener listener,
                    void *data);
