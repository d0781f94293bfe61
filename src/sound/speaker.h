/* Plays noises on a thread of its own, which lasts only while there is something to hear. No call
 * waits for the outlet, and one that fails means silence and nothing more. */
#pragma once

#include "render/noise.h"
#include "sound/outlet.h"

typedef struct MwSpeaker MwSpeaker;

MwSpeaker *mw_speaker_new(const MwOutlet *outlet);

/* What is sounding plays to its end. */
void mw_speaker_release(MwSpeaker *speaker);

void mw_speaker_play(MwSpeaker *speaker, MwNoise noise);

/* Cuts off all that is sounding. */
void mw_speaker_hush(MwSpeaker *speaker);

gboolean mw_speaker_is_at_rest(MwSpeaker *speaker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwSpeaker, mw_speaker_release)
