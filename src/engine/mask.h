/* Sets of cells, a bit a cell. Small enough to pass and return by value. */
#pragma once

#include "engine/cell.h"

#include <stddef.h>
#include <stdint.h>

enum { MW_MASK_WORDS = 4, MW_WORD_COLUMNS = 4 };

/* Vectors of the compiler's, which it maps to whatever the processor has. They ask for no more
 * alignment than their words, so that a mask can be in any struct. */
typedef uint64_t MwWords __attribute__((vector_size(16), aligned(8)));
typedef uint16_t MwLanes __attribute__((vector_size(16)));

typedef union {
  MwWords half[2];
  uint64_t word[MW_MASK_WORDS];
} MwMask;

/* The rows of one column: bit 0 is the top. */
typedef unsigned MwRows;

#define MW_NO_CELLS ((MwMask){{{0}}})

/* Multiplying a column's rows by this repeats them in each column of a word. */
#define MW_EACH_COLUMN UINT64_C(0x0001000100010001)
#define MW_EACH_BYTE UINT64_C(0x0101010101010101)

/* For a function that is fast only once the compiler knows some of its arguments. */
#define MW_INLINE static inline __attribute__((always_inline))

/* Where one of a half's columns is among its lanes. */
static inline int mw_lane(int col) {
  return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? col ^ (MW_WORD_COLUMNS - 1) : col;
}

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
  return (MwMask){{{bit * (word == 0), bit * (word == 1)}, {bit * (word == 2), bit * (word == 3)}}};
}

static inline bool mw_mask_any(MwMask m) {
  MwWords both = m.half[0] | m.half[1];
  return (both[0] | both[1]) != 0;
}

static inline MwMask mw_mask_and(MwMask a, MwMask b) {
  return (MwMask){{a.half[0] & b.half[0], a.half[1] & b.half[1]}};
}

static inline MwMask mw_mask_or(MwMask a, MwMask b) {
  return (MwMask){{a.half[0] | b.half[0], a.half[1] | b.half[1]}};
}

static inline MwMask mw_mask_minus(MwMask a, MwMask b) {
  return (MwMask){{a.half[0] & ~b.half[0], a.half[1] & ~b.half[1]}};
}

static inline bool mw_mask_meets(MwMask a, MwMask b) {
  return mw_mask_any(mw_mask_and(a, b));
}

static inline bool mw_mask_equal(MwMask a, MwMask b) {
  return !mw_mask_any(mw_mask_or(mw_mask_minus(a, b), mw_mask_minus(b, a)));
}

/* The four shifts move every cell one place. What passes the edge is dropped, never wrapped. */

static inline MwMask mw_mask_up(MwMask m) {
  return (MwMask){{(MwWords)((MwLanes)m.half[0] >> 1), (MwWords)((MwLanes)m.half[1] >> 1)}};
}

static inline MwMask mw_mask_down(MwMask m) {
  return (MwMask){{(MwWords)((MwLanes)m.half[0] << 1), (MwWords)((MwLanes)m.half[1] << 1)}};
}

static inline MwMask mw_mask_left(MwMask m) {
  MwWords middle = {m.half[0][1], m.half[1][0]}, last = {m.half[1][1], 0};
  return (MwMask){{m.half[0] >> 16 | middle << 48, m.half[1] >> 16 | last << 48}};
}

static inline MwMask mw_mask_right(MwMask m) {
  MwWords first = {0, m.half[0][0]}, middle = {m.half[0][1], m.half[1][0]};
  return (MwMask){{m.half[0] << 16 | first >> 48, m.half[1] << 16 | middle >> 48}};
}

/* Every cell that shares an edge with a cell of the mask. */
static inline MwMask mw_mask_neighbors(MwMask m) {
  return mw_mask_or(mw_mask_or(mw_mask_up(m), mw_mask_down(m)),
                    mw_mask_or(mw_mask_left(m), mw_mask_right(m)));
}

/* Those of the cells' unbroken runs down a column whose top cell is one of the `tops`. No other
 * cell of a run may be among those. Adding one to a run of bits clears it. */
static inline MwMask mw_mask_runs_down(MwMask cells, MwMask tops) {
  tops = mw_mask_and(tops, cells);
  MwMask sum = {{(MwWords)((MwLanes)cells.half[0] + (MwLanes)tops.half[0]),
                 (MwWords)((MwLanes)cells.half[1] + (MwLanes)tops.half[1])}};
  return mw_mask_minus(cells, sum);
}

/* In each half of each byte, how many of its bits are set. */
static inline MwWords mw_count_nibbles(MwWords x) {
  x -= x >> 1 & 0x55 * MW_EACH_BYTE;
  return (x & 0x33 * MW_EACH_BYTE) + (x >> 2 & 0x33 * MW_EACH_BYTE);
}

/* Nibbles, each up to 15, added up within each column. */
static inline MwWords mw_sum_nibbles(MwWords nibbles) {
  MwWords bytes = (nibbles & 0x0f * MW_EACH_BYTE) + (nibbles >> 4 & 0x0f * MW_EACH_BYTE);
  return (bytes + (bytes >> 8)) & 0xff * MW_EACH_COLUMN;
}

/* Counts within bytes and adds up once: baseline x86-64 has no instruction for this. */
static inline int mw_mask_count(MwMask m) {
  MwWords sums = mw_sum_nibbles(mw_count_nibbles(m.half[0]) + mw_count_nibbles(m.half[1]));
  return (int)((sums[0] + sums[1]) * MW_EACH_COLUMN >> 48);
}

/* A bit for each column that has any of the cells. */
static inline unsigned mw_mask_columns(MwMask m) {
  const MwWords bits = {UINT64_C(0x0008000400020001), UINT64_C(0x0080004000200010)};
  MwWords found = ((MwWords)((MwLanes)m.half[0] != 0) & bits) |
                  ((MwWords)((MwLanes)m.half[1] != 0) & bits << 8);
  return (unsigned)((found[0] | found[1]) * MW_EACH_COLUMN >> 48);
}

/* The lowest-numbered cell, or MW_NO_CELL. */
static inline MwCell mw_mask_first(const MwMask *mask) {
  for (int i = 0; i < MW_MASK_WORDS; i++)
    if (mask->word[i])
      return i * 64 + __builtin_ctzll(mask->word[i]);
  return MW_NO_CELL;
}

/* A bit for each word that has any of the cells. */
static inline unsigned mw_mask_words(const MwMask *mask) {
  return (mask->word[0] != 0) + 2 * (mask->word[1] != 0) + 4 * (mask->word[2] != 0) +
         8 * (mask->word[3] != 0);
}

/* Visits the cells column by column. Leave it with `return`; `break` only skips a cell. The first
 * and the last loop run once: each is there to declare a variable. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `cell` is the name of a variable. */
#define MW_FOR_EACH_CELL(cell, mask)                                                               \
  for (MwMask cell##_all = (mask), *cell##_of = &cell##_all; cell##_of; cell##_of = NULL)          \
    for (unsigned cell##_words = mw_mask_words(cell##_of); cell##_words;                           \
         cell##_words &= cell##_words - 1)                                                         \
      for (uint64_t cell##_bits = cell##_of->word[__builtin_ctz(cell##_words)]; cell##_bits;       \
           cell##_bits &= cell##_bits - 1)                                                         \
        for (MwCell cell = 64 * __builtin_ctz(cell##_words) + __builtin_ctzll(cell##_bits),        \
                    cell##_due = 1;                                                                \
             cell##_due; cell##_due = 0)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The cells within so many rows and columns of a center, cut at the edges. */
MwMask mw_mask_around(MwCell center, int rows, int cols);

/* So many rows and columns from a top left corner, cut at the edges. */
MwMask mw_mask_rectangle(MwCell corner, int rows, int cols);

/* One of the cells, column by column, by an index below their count. */
MwCell mw_mask_nth(const MwMask *mask, int index);

/* In reading order. */
MwCell mw_mask_first_read(MwMask mask);
int mw_mask_list_read(MwMask mask, MwCell cells[MW_MAX_CELLS]);

/* The cells in the highest, or the lowest, row that has any. The mask must not be empty. */
MwMask mw_mask_top_row(MwMask mask);
MwMask mw_mask_bottom_row(MwMask mask);
