#include "sound/speaker.h"

#include "sound/mixer.h"
#include "sound/synth.h"

enum {
  BLOCKS_A_SECOND = 100,
  /* The stream outlasts the pause between two moves, since a device is slow to wake. */
  LINGERING_BLOCKS = 8 * BLOCKS_A_SECOND,
};

struct MwSpeaker {
  const MwOutlet *outlet;

  GMutex lock; /* of the rest */
  MwNoise waiting[MW_MAX_VOICES];
  int n_waiting;
  gboolean is_running, is_hushed;
};

MwSpeaker *mw_speaker_new(const MwOutlet *outlet) {
  MwSpeaker *speaker = g_atomic_rc_box_new0(MwSpeaker);
  speaker->outlet = outlet;
  g_mutex_init(&speaker->lock);
  return speaker;
}

static void clear_speaker(gpointer speaker) {
  g_mutex_clear(&((MwSpeaker *)speaker)->lock);
}

void mw_speaker_release(MwSpeaker *speaker) {
  g_atomic_rc_box_release_full(speaker, clear_speaker);
}

/* The mixer may have to synthesize, so it is fed outside the lock. Returns whether to go on. */
static gboolean take_noises(MwSpeaker *speaker, MwMixer *mixer) {
  MwNoise noises[MW_MAX_VOICES];
  g_mutex_lock(&speaker->lock);
  gboolean is_hushed = speaker->is_hushed;
  int count = is_hushed ? 0 : speaker->n_waiting;
  memcpy(noises, speaker->waiting, sizeof noises);
  speaker->n_waiting -= count;
  g_mutex_unlock(&speaker->lock);
  for (int i = 0; i < count; i++)
    mw_mixer_add(mixer, noises[i]);
  return !is_hushed;
}

/* Returns FALSE if the outlet fails. */
static gboolean play_until_quiet(MwSpeaker *speaker) {
  gpointer stream = speaker->outlet->open();
  if (!stream)
    return FALSE;
  g_autoptr(MwMixer) mixer = mw_mixer_new();
  gboolean works = TRUE;
  for (int quiet = 0; works && quiet < LINGERING_BLOCKS && take_noises(speaker, mixer);) {
    float block[MW_SAMPLE_RATE / BLOCKS_A_SECOND];
    quiet = mw_mixer_fill(mixer, block, G_N_ELEMENTS(block)) ? 0 : quiet + 1;
    works = speaker->outlet->write(stream, block, G_N_ELEMENTS(block));
  }
  speaker->outlet->close(stream);
  return works;
}

/* A noise may have come while the stream was closing. */
static gboolean must_go_on(MwSpeaker *speaker, gboolean outlet_works) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&speaker->lock);
  if (!outlet_works)
    speaker->n_waiting = 0;
  speaker->is_hushed = FALSE;
  speaker->is_running = speaker->n_waiting > 0;
  return speaker->is_running;
}

static gpointer run(gpointer data) {
  g_autoptr(MwSpeaker) speaker = data;
  while (must_go_on(speaker, play_until_quiet(speaker)))
    continue;
  return NULL;
}

void mw_speaker_play(MwSpeaker *speaker, MwNoise noise) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&speaker->lock);
  if (speaker->n_waiting < MW_MAX_VOICES)
    speaker->waiting[speaker->n_waiting++] = noise;
  if (!speaker->is_running)
    g_thread_unref(g_thread_new("sound", run, g_atomic_rc_box_acquire(speaker)));
  speaker->is_running = TRUE;
}

void mw_speaker_hush(MwSpeaker *speaker) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&speaker->lock);
  speaker->n_waiting = 0;
  speaker->is_hushed = speaker->is_running;
}

gboolean mw_speaker_is_at_rest(MwSpeaker *speaker) {
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&speaker->lock);
  return !speaker->is_running;
}
