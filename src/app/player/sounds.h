/* The one speaker of all games, and its mute, which is remembered. */
#pragma once

#include "app/boilerplate.h"
#include "render/noise.h"

/* Properties: "muted". Signals: "heard", with a pointer to each MwNoise that is not muted. */
#define MW_TYPE_SOUNDS (mw_sounds_get_type())
G_DECLARE_FINAL_TYPE(MwSounds, mw_sounds, MW, SOUNDS, GObject)

MwSounds *mw_sounds_get_default(void);

/* An MwListener. */
void mw_sounds_play(MwNoise noise, gpointer sounds);
