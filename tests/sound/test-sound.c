#include "sound/mixer.h"
#include "sound/recipes.h"
#include "sound/speaker.h"
#include "sound/synth.h"

#include <math.h>

static float *samples_of(GArray *clip) {
  return &g_array_index(clip, float, 0);
}

static double peak_of(const float *samples, gsize count) {
  double peak = 0;
  for (gsize i = 0; i < count; i++) {
    g_assert_true(isfinite(samples[i]));
    peak = fmax(peak, fabsf(samples[i]));
  }
  return peak;
}

static int count_cycles(const float *samples, gsize count) {
  int cycles = 0;
  for (gsize i = 1; i < count; i++)
    cycles += samples[i - 1] < 0 && samples[i] >= 0;
  return cycles;
}

static void test_a_tone_has_its_pitch(void) {
  MwTone concert_a = {MW_TIMBRE_PURE, .length = 1, .from = 9, .to = 9, .volume = 1};
  g_autoptr(GArray) plain = mw_synthesize(&concert_a, 1, 0);
  g_autoptr(GArray) raised = mw_synthesize(&concert_a, 1, 12);
  g_assert_cmpfloat_with_epsilon(count_cycles(samples_of(plain), plain->len), 440, 1.5);
  g_assert_cmpfloat_with_epsilon(count_cycles(samples_of(raised), raised->len), 880, 1.5);
}

static void test_every_noise_is_clean_and_its_own(void) {
  g_autoptr(GHashTable) lengths_and_cycles = g_hash_table_new(NULL, NULL);
  for (int kind = 0; kind < MW_N_NOISES; kind++) {
    g_autoptr(GArray) clip = mw_noise_synthesize((MwNoise){kind});
    const float *samples = samples_of(clip);
    g_assert_cmpuint(clip->len, <, 2 * MW_SAMPLE_RATE);
    g_assert_cmpfloat(peak_of(samples, clip->len), >, 0.08);
    g_assert_cmpfloat(peak_of(samples, clip->len), <, 1);
    g_assert_cmpfloat(peak_of(samples, 2), <, 0.01);
    g_assert_cmpfloat(peak_of(samples + clip->len - 2, 2), <, 0.01);
    guint print = clip->len * 10000 + count_cycles(samples, clip->len);
    g_assert_true(g_hash_table_add(lengths_and_cycles, GUINT_TO_POINTER(print)));
  }
}

static int pitch_of_wave(int wave) {
  g_autoptr(GArray) clip = mw_noise_synthesize((MwNoise){MW_NOISE_MATCH, wave});
  return count_cycles(samples_of(clip), MW_SAMPLE_RATE / 20);
}

static void test_a_match_rises_with_the_cascade(void) {
  for (int wave = 1; wave < MW_N_MATCH_STEPS; wave++)
    g_assert_cmpint(pitch_of_wave(wave + 1), >, pitch_of_wave(wave));
  g_assert_cmpint(pitch_of_wave(1000), ==, pitch_of_wave(MW_N_MATCH_STEPS));
}

static double peak_of_next(MwMixer *mixer, double seconds) {
  gsize count = (gsize)(seconds * MW_SAMPLE_RATE);
  g_autofree float *samples = g_new(float, count);
  gboolean has_sounded = mw_mixer_fill(mixer, samples, count);
  g_assert_cmpint(has_sounded, ==, peak_of(samples, count) > 0);
  return peak_of(samples, count);
}

static void test_a_noise_is_not_doubled(void) {
  g_autoptr(MwMixer) mixer = mw_mixer_new();
  mw_mixer_add(mixer, (MwNoise){MW_NOISE_STRIPED});
  double alone = peak_of_next(mixer, 1);
  g_assert_cmpfloat(peak_of_next(mixer, 0.1), ==, 0);
  for (int i = 0; i < 5; i++)
    mw_mixer_add(mixer, (MwNoise){MW_NOISE_STRIPED});
  g_assert_cmpfloat(peak_of_next(mixer, 1), ==, alone);
}

static void test_a_crowd_neither_clips_nor_drops_the_fanfare(void) {
  g_autoptr(MwMixer) mixer = mw_mixer_new();
  mw_mixer_add(mixer, (MwNoise){MW_NOISE_WIN});
  for (int kind = 0; kind < MW_NOISE_WIN; kind++)
    mw_mixer_add(mixer, (MwNoise){kind});
  double peak = peak_of_next(mixer, 1);
  g_assert_cmpfloat(peak, >, 0.6);
  g_assert_cmpfloat(peak, <, 1);
  g_assert_cmpfloat(peak_of_next(mixer, 0.2), >, 0.01);
}

/* An outlet that counts. */

typedef struct {
  gboolean is_missing, is_broken;
  int opened, closed, loud_blocks;
  MwSpeaker *to_hush; /* in the first block */
} Device;

static Device device;

static gpointer open_device(void) {
  device.opened += !device.is_missing;
  return device.is_missing ? NULL : &device;
}

static gboolean write_device(gpointer stream, const float *samples, gsize count) {
  device.loud_blocks += peak_of(samples, count) > 0;
  if (device.to_hush)
    mw_speaker_hush(g_steal_pointer(&device.to_hush));
  return !device.is_broken;
}

static void close_device(gpointer stream) {
  device.closed++;
}

static const MwOutlet counting_outlet = {open_device, write_device, close_device};

/* Returns how many hundredths of a second were heard. */
static int play_on(MwSpeaker *speaker, Device state) {
  device = state;
  mw_speaker_play(speaker, (MwNoise){MW_NOISE_MATCH, 1});
  while (!mw_speaker_is_at_rest(speaker))
    g_usleep(1000);
  g_assert_cmpint(device.closed, ==, device.opened);
  return device.loud_blocks;
}

static void test_the_speaker_outlives_its_outlet(void) {
  g_autoptr(MwSpeaker) speaker = mw_speaker_new(&counting_outlet);
  g_assert_cmpint(play_on(speaker, (Device){.is_missing = TRUE}), ==, 0);
  g_assert_cmpint(play_on(speaker, (Device){.is_broken = TRUE}), ==, 1);
  g_assert_cmpint(play_on(speaker, (Device){0}), ==, 40);
}

static void test_a_hush_ends_only_what_is_sounding(void) {
  g_autoptr(MwSpeaker) speaker = mw_speaker_new(&counting_outlet);
  g_assert_cmpint(play_on(speaker, (Device){.to_hush = speaker}), ==, 1);
  mw_speaker_hush(speaker);
  g_assert_cmpint(play_on(speaker, (Device){0}), ==, 40);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/synth/a-tone-has-its-pitch", test_a_tone_has_its_pitch);
  g_test_add_func("/recipes/clean-and-distinct", test_every_noise_is_clean_and_its_own);
  g_test_add_func("/recipes/a-match-rises", test_a_match_rises_with_the_cascade);
  g_test_add_func("/mixer/no-doubling", test_a_noise_is_not_doubled);
  g_test_add_func("/mixer/a-crowd", test_a_crowd_neither_clips_nor_drops_the_fanfare);
  g_test_add_func("/speaker/outlives-its-outlet", test_the_speaker_outlives_its_outlet);
  g_test_add_func("/speaker/hush", test_a_hush_ends_only_what_is_sounding);
  return g_test_run();
}
