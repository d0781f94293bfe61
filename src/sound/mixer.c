#include "sound/mixer.h"

#include "sound/recipes.h"
#include "sound/synth.h"

#include <math.h>

/* In samples. Two of a sound closer than this are heard as one that is too loud. */
enum { ECHO_GAP = MW_SAMPLE_RATE / 25 };

typedef struct {
  const GArray *clip;
  guint played;
} Voice;

struct MwMixer {
  GArray *clips[MW_N_NOISES][MW_N_MATCH_STEPS]; /* each is made when it is first heard */
  Voice voices[MW_MAX_VOICES];
};

MwMixer *mw_mixer_new(void) {
  return g_new0(MwMixer, 1);
}

void mw_mixer_free(MwMixer *mixer) {
  for (int kind = 0; kind < MW_N_NOISES; kind++)
    for (int step = 0; step < MW_N_MATCH_STEPS; step++)
      g_clear_pointer(&mixer->clips[kind][step], g_array_unref);
  g_free(mixer);
}

static const GArray *clip_of(MwMixer *mixer, MwNoise noise) {
  GArray **clip = &mixer->clips[noise.kind][mw_noise_step(noise)];
  if (!*clip)
    *clip = mw_noise_synthesize(noise);
  return *clip;
}

static guint samples_left(const Voice *voice) {
  return voice->clip ? voice->clip->len - voice->played : 0;
}

void mw_mixer_add(MwMixer *mixer, MwNoise noise) {
  const GArray *clip = clip_of(mixer, noise);
  Voice *freest = mixer->voices;
  for (Voice *voice = mixer->voices; voice < mixer->voices + MW_MAX_VOICES; voice++) {
    if (voice->clip == clip && voice->played < ECHO_GAP)
      return;
    if (samples_left(voice) < samples_left(freest))
      freest = voice;
  }
  *freest = (Voice){clip};
}

gboolean mw_mixer_fill(MwMixer *mixer, float *samples, gsize count) {
  gboolean has_sounded = FALSE;
  memset(samples, 0, count * sizeof *samples);
  for (Voice *voice = mixer->voices; voice < mixer->voices + MW_MAX_VOICES; voice++) {
    has_sounded |= samples_left(voice) > 0;
    for (gsize i = 0; i < count && samples_left(voice) > 0; i++)
      samples[i] += g_array_index(voice->clip, float, voice->played++);
  }
  /* Rounds off the peaks of a crowd, which would crackle if they were cut. */
  for (gsize i = 0; i < count; i++)
    samples[i] = tanhf(samples[i]);
  return has_sounded;
}
