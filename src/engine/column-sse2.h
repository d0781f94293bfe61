/* The column operations in SSE2, which every x86-64 processor has. Include column.h instead. */
#pragma once

#include "engine/mask.h"

#include <emmintrin.h>

#define MW_BOARD_KIND "SSE2"

typedef __m128i MwColumn;

static inline MwColumn mw_column_load(const uint8_t *bytes) {
  return _mm_loadu_si128((const __m128i *)bytes);
}

static inline void mw_column_store(uint8_t *bytes, MwColumn column) {
  _mm_storeu_si128((__m128i *)bytes, column);
}

static inline MwColumn mw_column_repeat(unsigned byte) {
  return _mm_set1_epi8((char)byte);
}

/* The byte in row 0, and zeros below. */
static inline MwColumn mw_column_top(unsigned byte) {
  return _mm_cvtsi32_si128((uint8_t)byte);
}

static inline MwColumn mw_column_and(MwColumn a, MwColumn b) {
  return _mm_and_si128(a, b);
}

static inline MwColumn mw_column_or(MwColumn a, MwColumn b) {
  return _mm_or_si128(a, b);
}

static inline MwColumn mw_column_minus(MwColumn a, MwColumn b) {
  return _mm_andnot_si128(b, a);
}

/* In each row, what the row above it has. */
static inline MwColumn mw_column_above(MwColumn column) {
  return _mm_slli_si128(column, 1);
}

/* In each row, what the row below it has. */
static inline MwColumn mw_column_below(MwColumn column) {
  return _mm_srli_si128(column, 1);
}

/* The rows that are zero. */
static inline MwRows mw_column_zeros(MwColumn column) {
  return (MwRows)_mm_movemask_epi8(_mm_cmpeq_epi8(column, _mm_setzero_si128()));
}
