/* The column operations of column-sse2.h on two 64-bit integers. Include column.h instead. */
#pragma once

#include "engine/mask.h"

#include <string.h>

#define MW_BOARD_KIND "portable"

/* Row 0 is the least significant byte of `upper`. */
typedef struct {
  uint64_t upper, lower;
} MwColumn;

static inline MwColumn mw_column_little_endian(MwColumn column) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  return (MwColumn){__builtin_bswap64(column.upper), __builtin_bswap64(column.lower)};
#else
  return column;
#endif
}

static inline MwColumn mw_column_load(const uint8_t *bytes) {
  MwColumn column;
  memcpy(&column, bytes, sizeof column);
  return mw_column_little_endian(column);
}

static inline void mw_column_store(uint8_t *bytes, MwColumn column) {
  column = mw_column_little_endian(column);
  memcpy(bytes, &column, sizeof column);
}

static inline MwColumn mw_column_repeat(unsigned byte) {
  return (MwColumn){(uint8_t)byte * MW_EACH_BYTE, (uint8_t)byte * MW_EACH_BYTE};
}

static inline MwColumn mw_column_top(unsigned byte) {
  return (MwColumn){(uint8_t)byte, 0};
}

static inline MwColumn mw_column_and(MwColumn a, MwColumn b) {
  return (MwColumn){a.upper & b.upper, a.lower & b.lower};
}

static inline MwColumn mw_column_or(MwColumn a, MwColumn b) {
  return (MwColumn){a.upper | b.upper, a.lower | b.lower};
}

static inline MwColumn mw_column_minus(MwColumn a, MwColumn b) {
  return (MwColumn){a.upper & ~b.upper, a.lower & ~b.lower};
}

static inline MwColumn mw_column_above(MwColumn column) {
  return (MwColumn){column.upper << 8, column.lower << 8 | column.upper >> 56};
}

static inline MwColumn mw_column_below(MwColumn column) {
  return (MwColumn){column.upper >> 8 | column.lower << 56, column.lower >> 8};
}

/* Carries each byte's bits into its highest, then gathers those eight with one multiplication. */
static inline MwRows mw_nonzero_bytes(uint64_t bytes) {
  const uint64_t low_bits = 0x7f * MW_EACH_BYTE;
  uint64_t flags = (((bytes & low_bits) + low_bits) | bytes) & ~low_bits;
  return (MwRows)(flags * UINT64_C(0x0002040810204081) >> 56);
}

static inline MwRows mw_column_zeros(MwColumn column) {
  return (mw_nonzero_bytes(column.upper) | mw_nonzero_bytes(column.lower) << 8) ^ 0xffff;
}
