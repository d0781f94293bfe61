#include "render/motion/noises.h"

/* In seconds, between two noises of a kind. */
#define LEAST_PAUSE 0.05

GArray *mw_noises_gather(const MwScript *script) {
  g_autoptr(GArray) all = mw_script_list(script, MW_CUE_NOISE);
  GArray *noises = g_array_new(FALSE, FALSE, sizeof(MwCue));
  double quiet_until[MW_N_NOISES] = {0};
  for (guint i = 0; i < all->len; i++) {
    const MwCue *cue = &g_array_index(all, MwCue, i);
    if (cue->start >= quiet_until[cue->noise.kind]) {
      quiet_until[cue->noise.kind] = cue->start + LEAST_PAUSE;
      g_array_append_vals(noises, cue, 1);
    }
  }
  return noises;
}

static bool falls_within(double time, double after, double until) {
  return time == 0 ? after == 0 && until > 0 : after < time && time <= until;
}

void mw_noises_play(const GArray *noises, double after, double until, MwListener listener,
                    void *data) {
  const MwCue *last[MW_N_NOISES] = {0};
  for (guint i = 0; i < noises->len; i++) {
    const MwCue *cue = &g_array_index(noises, MwCue, i);
    if (falls_within(cue->start, MAX(after, 0), until))
      last[cue->noise.kind] = cue;
  }
  for (MwNoiseKind kind = 0; kind < MW_N_NOISES; kind++)
    if (last[kind])
      listener(last[kind]->noise, data);
}
