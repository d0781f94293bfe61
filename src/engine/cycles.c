#include "engine/cycles.h"

/* Marks the way from a cell. Returns the first that was marked already, or MW_NO_CELL. */
static MwCell mark_way(const int16_t *next, MwCell cell, MwMask *marked) {
  for (; cell != MW_NO_CELL && !mw_mask_has(marked, cell); cell = next[cell])
    mw_mask_add(marked, cell);
  return cell;
}

MwMask mw_cycles_follow(const int16_t next[MW_MAX_CELLS], MwCell cell) {
  MwMask way = MW_NO_CELLS;
  mark_way(next, cell, &way);
  return way;
}

MwMask mw_cycles_find(const int16_t next[MW_MAX_CELLS], MwMask cells) {
  MwMask seen = MW_NO_CELLS, cycles = MW_NO_CELLS;
  MW_FOR_EACH_CELL(start, cells) {
    MwMask seen_before = seen;
    MwCell met = mark_way(next, start, &seen);
    if (met != MW_NO_CELL && !mw_mask_has(&seen_before, met))
      mark_way(next, met, &cycles);
  }
  return cycles;
}
