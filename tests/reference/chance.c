#include "reference/chance.h"

#include "reference/matches.h"

static uint32_t advance(uint32_t s) {
  return s * 747796405U + 2891336453U;
}

static uint32_t output(uint32_t s) {
  uint32_t w = ((s >> ((s >> 28) + 4)) ^ s) * 277803737U;
  return w ^ (w >> 22);
}

static uint32_t hash(uint32_t x) {
  return output(advance(x));
}

static RefStream start_stream(MwSeed seed, int k) {
  return (RefStream){hash(hash(seed) + k)};
}

RefStreams ref_streams(MwSeed seed) {
  RefStreams streams = {
      .deal = start_stream(seed, 0),
      .slides = start_stream(seed, 1),
      .shuffles = start_stream(seed, 2),
      .growth = start_stream(seed, 4),
      .fish = start_stream(seed, 5),
      .bonus = start_stream(seed, 6),
      .boosters = start_stream(seed, 7),
  };
  for (int i = 0; i < MW_MAX_SIZE; i++) {
    streams.columns[i] = (RefSourceStreams){start_stream(seed, 16 + i), start_stream(seed, 32 + i)};
    streams.rows[i] = (RefSourceStreams){start_stream(seed, 48 + i), start_stream(seed, 64 + i)};
  }
  for (int i = 0; i < MW_MAX_SPAWNERS; i++)
    streams.spawners[i] = start_stream(seed, 80 + i);
  return streams;
}

/* The form for 32-bit integers. The real engine has the other, so each checks the other. */
int ref_below(RefStream *stream, int n) {
  uint32_t x = output(stream->state);
  stream->state = advance(stream->state);
  return (int)(((x >> 16) * n + (((x & 0xffff) * n) >> 16)) >> 16);
}

int ref_pick(RefStream *stream, int n) {
  return n == 1 ? 0 : ref_below(stream, n);
}

RefPos ref_pick_cell(RefStream *stream, const RefList *cells) {
  return cells->count == 0 ? REF_NOWHERE : cells->at[ref_pick(stream, cells->count)];
}

RefPos ref_pick_plain_piece(const RefBoard *board, RefStream *stream) {
  RefList plain = {0};
  REF_IN_READING_ORDER(at, board)
    if (ref_thing(board, at) == MW_PIECE && !ref_is_covered(board, at))
      ref_append(&plain, at);
  return ref_pick_cell(stream, &plain);
}

MwThing ref_draw_stripe(RefStream *stream) {
  return ref_below(stream, 2) == 0 ? MW_STRIPED_ROW : MW_STRIPED_COLUMN;
}

static int sum_of(const int weights[MW_N_COLORS]) {
  int sum = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    sum += weights[color];
  return sum;
}

bool ref_has_weight(const RefGame *game, MwColor color) {
  return game->level->settings.weights[color] > 0;
}

bool ref_any_color_has_weight(const RefGame *game) {
  return sum_of(game->level->settings.weights) > 0;
}

/* The colors outside the set have a weight of 0. */
static MwColor draw_from(const int weights[MW_N_COLORS], RefStream *stream) {
  int t = ref_below(stream, sum_of(weights));
  int sum = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    sum += weights[color];
    if (sum > t)
      return color;
  }
  return MW_NO_COLOR;
}

MwColor ref_draw_color(const RefGame *game, RefStream *stream) {
  return draw_from(game->level->settings.weights, stream);
}

void ref_draw_calm_color(RefGame *game, RefPos at, RefStream *stream) {
  ref_set_color(&game->board, at, ref_draw_color(game, stream));
  if (!ref_in_match(game, at))
    return;
  int calm_weights[MW_N_COLORS];
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    calm_weights[color] =
        ref_would_match(game, at, color) ? 0 : game->level->settings.weights[color];
  if (sum_of(calm_weights) > 0)
    ref_set_color(&game->board, at, draw_from(calm_weights, stream));
}
