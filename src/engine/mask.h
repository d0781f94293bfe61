/* Sets of cells, a bit a cell. Small enough to pass and return by value. */
#pragma once

#include "engine/cell.h"

#include <stdint.h>

enum { MW_MASK_WORDS = 4, MW_WORD_COLUMNS = 4 };

typedef struct {
  uint64_t word[MW_MASK_WORDS];
} MwMask;

/* The rows of one column: bit 0 is the top. */
typedef unsigned MwRows;

#define MW_NO_CELLS ((MwMask){{0}})

/* Multiplying a column's rows by this repeats them in each column of a word. */
#define MW_EACH_COLUMN UINT64_C(0x0001000100010001)

static inline bool mw_mask_has(const MwMask *mask, MwCell cell) {
  return mask->word[(unsigned)cell / 64] >> ((unsigned)cell % 64) & 1;
}

static inline void mw_mask_add(MwMask *mask, MwCell cell) {
  mask->word[(unsigned)cell / 64] |= UINT64_C(1) << ((unsigned)cell % 64);
}

static inline void mw_mask_remove(MwMask *mask, MwCell cell) {
  mask->word[(unsigned)cell / 64] &= ~(UINT64_C(1) << ((unsigned)cell % 64));
}

static inline void mw_mask_set(MwMask *mask, MwCell cell, bool member) {
  (member ? mw_mask_add : mw_mask_remove)(mask, cell);
}

static inline MwRows mw_mask_rows(const MwMask *mask, int col) {
  return mask->word[(unsigned)col / 4] >> ((unsigned)col % 4 * 16) & 0xffff;
}

static inline void mw_mask_add_rows(MwMask *mask, int col, MwRows rows) {
  mask->word[(unsigned)col / 4] |= (uint64_t)rows << ((unsigned)col % 4 * 16);
}

static inline MwMask mw_mask_of(MwCell cell) {
  uint64_t bit = UINT64_C(1) << ((unsigned)cell % 64);
  unsigned word = (unsigned)cell / 64;
  return (MwMask){{bit * (word == 0), bit * (word == 1), bit * (word == 2), bit * (word == 3)}};
}

static inline bool mw_mask_any(MwMask m) {
  return (m.word[0] | m.word[1] | m.word[2] | m.word[3]) != 0;
}

static inline MwMask mw_mask_and(MwMask a, MwMask b) {
  return (MwMask){
      {a.word[0] & b.word[0], a.word[1] & b.word[1], a.word[2] & b.word[2], a.word[3] & b.word[3]}};
}

static inline MwMask mw_mask_or(MwMask a, MwMask b) {
  return (MwMask){
      {a.word[0] | b.word[0], a.word[1] | b.word[1], a.word[2] | b.word[2], a.word[3] | b.word[3]}};
}

static inline MwMask mw_mask_minus(MwMask a, MwMask b) {
  return (MwMask){{a.word[0] & ~b.word[0], a.word[1] & ~b.word[1], a.word[2] & ~b.word[2],
                   a.word[3] & ~b.word[3]}};
}

static inline bool mw_mask_meets(MwMask a, MwMask b) {
  return mw_mask_any(mw_mask_and(a, b));
}

static inline bool mw_mask_equal(MwMask a, MwMask b) {
  return !mw_mask_any(mw_mask_or(mw_mask_minus(a, b), mw_mask_minus(b, a)));
}

/* The four shifts move every cell one place. What passes the edge is dropped, never wrapped. */

static inline MwMask mw_mask_up(MwMask m) {
  const uint64_t keep = 0x7fff * MW_EACH_COLUMN;
  return (MwMask){
      {m.word[0] >> 1 & keep, m.word[1] >> 1 & keep, m.word[2] >> 1 & keep, m.word[3] >> 1 & keep}};
}

static inline MwMask mw_mask_down(MwMask m) {
  const uint64_t keep = 0xfffe * MW_EACH_COLUMN;
  return (MwMask){
      {m.word[0] << 1 & keep, m.word[1] << 1 & keep, m.word[2] << 1 & keep, m.word[3] << 1 & keep}};
}

static inline MwMask mw_mask_left(MwMask m) {
  return (MwMask){{m.word[0] >> 16 | m.word[1] << 48, m.word[1] >> 16 | m.word[2] << 48,
                   m.word[2] >> 16 | m.word[3] << 48, m.word[3] >> 16}};
}

static inline MwMask mw_mask_right(MwMask m) {
  return (MwMask){{m.word[0] << 16, m.word[1] << 16 | m.word[0] >> 48,
                   m.word[2] << 16 | m.word[1] >> 48, m.word[3] << 16 | m.word[2] >> 48}};
}

/* Every cell that shares an edge with a cell of the mask. */
static inline MwMask mw_mask_neighbors(MwMask m) {
  return mw_mask_or(mw_mask_or(mw_mask_up(m), mw_mask_down(m)),
                    mw_mask_or(mw_mask_left(m), mw_mask_right(m)));
}

/* Counts within bytes and adds up once: baseline x86-64 has no instruction for this. */
static inline int mw_mask_count(MwMask m) {
  const uint64_t bytes = UINT64_C(0x0101010101010101);
  uint64_t sums = 0;
  for (int i = 0; i < MW_MASK_WORDS; i++) {
    uint64_t x = m.word[i] - (m.word[i] >> 1 & 0x55 * bytes);
    x = (x & 0x33 * bytes) + (x >> 2 & 0x33 * bytes);
    sums += (x + (x >> 4)) & 0x0f * bytes;
  }
  sums = (sums + (sums >> 8)) & 0xff * MW_EACH_COLUMN;
  return (int)(sums * MW_EACH_COLUMN >> 48);
}

/* The lowest-numbered cell, or MW_NO_CELL. */
static inline MwCell mw_mask_first(const MwMask *mask) {
  for (int i = 0; i < MW_MASK_WORDS; i++)
    if (mask->word[i])
      return i * 64 + __builtin_ctzll(mask->word[i]);
  return MW_NO_CELL;
}

typedef struct {
  MwMask rest;
  int word;
} MwMaskIter;

static inline MwCell mw_mask_next(MwMaskIter *iter) {
  for (; iter->word < MW_MASK_WORDS; iter->word++) {
    uint64_t bits = iter->rest.word[iter->word];
    if (bits) {
      iter->rest.word[iter->word] = bits & (bits - 1);
      return iter->word * 64 + __builtin_ctzll(bits);
    }
  }
  return MW_NO_CELL;
}

/* Visits the cells column by column. Leave it with `return`; `break` only skips a cell. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `cell` is the name of a variable. */
#define MW_FOR_EACH_CELL(cell, mask)                                                               \
  for (MwMaskIter cell##_iter = {(mask), 0}; cell##_iter.word < MW_MASK_WORDS;)                    \
    for (MwCell cell; (cell = mw_mask_next(&cell##_iter)) != MW_NO_CELL;)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The cells within so many rows and columns of a center, cut at the edges. */
MwMask mw_mask_around(MwCell center, int rows, int cols);

/* So many rows and columns from a top left corner, cut at the edges. */
MwMask mw_mask_rectangle(MwCell corner, int rows, int cols);

/* In reading order. */
MwCell mw_mask_first_read(MwMask mask);
int mw_mask_list_read(MwMask mask, MwCell cells[MW_MAX_CELLS]);

/* The cells in the highest, or the lowest, row that has any. The mask must not be empty. */
MwMask mw_mask_top_row(MwMask mask);
MwMask mw_mask_bottom_row(MwMask mask);
