/* What can be heard of a game. A timeline says when, and what it sounds like is up to others. */
#pragma once

typedef enum {
  MW_NOISE_CLICK,
  MW_NOISE_SWAP,
  MW_NOISE_BOUNCE,
  MW_NOISE_MATCH,
  MW_NOISE_CLEAR,
  MW_NOISE_CRACK, /* an obstacle loses a layer */
  MW_NOISE_FORM,  /* a special is made */
  MW_NOISE_STRIPED,
  MW_NOISE_WRAPPED,
  MW_NOISE_FISH,
  MW_NOISE_COLOR_BOMB,
  MW_NOISE_HAMMER,
  MW_NOISE_COLLECT, /* a thing reaches its goal */
  MW_NOISE_SHUFFLE,
  MW_NOISE_WIN,
  MW_NOISE_LOSS,
  MW_N_NOISES,
} MwNoiseKind;

typedef struct {
  MwNoiseKind kind;
  int wave; /* of a match, from 1; otherwise 0 */
} MwNoise;

typedef void (*MwListener)(MwNoise noise, void *data);
