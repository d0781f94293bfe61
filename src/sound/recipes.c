#include "sound/recipes.h"

#include "sound/synth.h"

enum { MOST_TONES = 7 };

#define PURE MW_TIMBRE_PURE
#define BELL MW_TIMBRE_BELL
#define REED MW_TIMBRE_REED
#define HISS MW_TIMBRE_HISS

/* Timbre, start, length, from, to, volume, swell. Whatever holds its pitch is in C major, but for
 * the loss, so that noises which fall together agree. */
static const MwTone recipes[MW_N_NOISES][MOST_TONES] = {
    [MW_NOISE_CLICK] = {{PURE, 0, 0.05, 19, 24, 0.22}, {HISS, 0, 0.015, 43, 43, 0.06}},
    [MW_NOISE_SWAP] = {{HISS, 0, 0.18, 19, 38, 0.12, 0.45}, {PURE, 0, 0.14, 4, 14, 0.12, 0.3}},
    [MW_NOISE_BOUNCE] = {{REED, 0, 0.09, -5, -7, 0.25}, {REED, 0.09, 0.15, -9, -12, 0.25}},
    [MW_NOISE_MATCH] = {{BELL, 0, 0.4, 12, 12, 0.34}, {BELL, 0.05, 0.35, 19, 19, 0.16}},
    [MW_NOISE_CLEAR] = {{PURE, 0, 0.07, 7, 26, 0.2}, {HISS, 0, 0.12, 50, 43, 0.06}},
    [MW_NOISE_CRACK] = {{HISS, 0, 0.05, 36, 31, 0.22},
                        {HISS, 0.035, 0.1, 43, 28, 0.16},
                        {PURE, 0, 0.08, -3, -12, 0.22}},
    [MW_NOISE_FORM] = {{BELL, 0, 0.2, 19, 19, 0.16},
                       {BELL, 0.06, 0.2, 24, 24, 0.16},
                       {BELL, 0.12, 0.4, 31, 31, 0.16}},
    [MW_NOISE_STRIPED] = {{REED, 0, 0.32, 34, 2, 0.22}, {HISS, 0, 0.38, 50, 24, 0.16, 0.12}},
    [MW_NOISE_WRAPPED] = {{PURE, 0, 0.45, -8, -32, 0.42}, {HISS, 0, 0.55, 17, -17, 0.3}},
    [MW_NOISE_FISH] = {{PURE, 0, 0.08, 2, 16, 0.26},
                       {PURE, 0.08, 0.08, 7, 21, 0.24},
                       {PURE, 0.17, 0.1, 12, 28, 0.22}},
    [MW_NOISE_COLOR_BOMB] = {{REED, 0, 0.6, -12, 24, 0.18, 0.6},
                             {HISS, 0, 0.75, 31, 52, 0.1, 0.4},
                             {BELL, 0.15, 0.3, 24, 24, 0.15},
                             {BELL, 0.25, 0.3, 28, 28, 0.15},
                             {BELL, 0.35, 0.3, 31, 31, 0.15},
                             {BELL, 0.45, 0.5, 36, 36, 0.15}},
    [MW_NOISE_HAMMER] = {{PURE, 0, 0.2, -5, -24, 0.42}, {HISS, 0, 0.07, 31, 19, 0.26}},
    [MW_NOISE_COLLECT] = {{BELL, 0, 0.07, 31, 31, 0.1}, {BELL, 0.04, 0.16, 36, 36, 0.11}},
    [MW_NOISE_SHUFFLE] = {{HISS, 0, 0.25, 21, 38, 0.15, 0.5},
                          {HISS, 0.18, 0.25, 38, 24, 0.15, 0.5},
                          {HISS, 0.36, 0.35, 24, 43, 0.15, 0.4}},
    [MW_NOISE_WIN] = {{REED, 0, 0.22, 7, 7, 0.24},
                      {REED, 0.12, 0.22, 12, 12, 0.24},
                      {REED, 0.24, 0.22, 16, 16, 0.24},
                      {REED, 0.38, 1.1, 19, 19, 0.18},
                      {BELL, 0.38, 1.3, 24, 24, 0.2},
                      {BELL, 0.42, 1.2, 28, 28, 0.12},
                      {REED, 0.38, 1.1, 0, 0, 0.16}},
    [MW_NOISE_LOSS] = {{REED, 0, 0.32, 7, 7, 0.26, 0.05},
                       {REED, 0.24, 0.32, 3, 3, 0.26, 0.05},
                       {REED, 0.48, 0.9, 0, -1.5, 0.28, 0.05}},
};

/* Pentatonic, in semitones. */
static const int match_scale[MW_N_MATCH_STEPS] = {0, 2, 5, 7, 9, 12, 14, 17, 19, 21};

int mw_noise_step(MwNoise noise) {
  return noise.kind == MW_NOISE_MATCH ? CLAMP(noise.wave, 1, MW_N_MATCH_STEPS) - 1 : 0;
}

GArray *mw_noise_synthesize(MwNoise noise) {
  return mw_synthesize(recipes[noise.kind], MOST_TONES, match_scale[mw_noise_step(noise)]);
}
