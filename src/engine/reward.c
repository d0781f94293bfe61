#include "engine/reward.h"

typedef struct {
  MwCell start;
  int stride; /* from one of its cells to the next */
  int length;
} Run;

enum { ALONG_ROW = MW_MAX_SIZE, ALONG_COLUMN = 1 };

static bool outranks(Run a, Run b) {
  if (a.length != b.length)
    return a.length > b.length;
  return mw_cell_reads_before(a.start, b.start);
}

static Run best_run(Run best, MwMask links, MwMask starts, int stride) {
  MW_FOR_EACH_CELL(start, starts) {
    Run run = {start, stride, 1};
    for (MwCell cell = start; mw_mask_has(&links, cell); cell += stride)
      run.length++;
    if (outranks(run, best))
      best = run;
  }
  return best;
}

/* Of length 0 if the group has no run, as a square or a region may not. */
static Run main_run(const MwMatches *matches, MwMask group) {
  MwMask across = mw_mask_and(matches->runs.right, group);
  MwMask down = mw_mask_and(matches->runs.down, group);
  Run run = best_run((Run){0}, across, mw_mask_minus(across, mw_mask_right(across)), ALONG_ROW);
  return best_run(run, down, mw_mask_minus(down, mw_mask_down(down)), ALONG_COLUMN);
}

static bool is_wider_than_tall(MwMask group) {
  MwRows rows = 0;
  int width = 0;
  for (int col = 0; col < MW_MAX_SIZE; col++) {
    rows |= mw_mask_rows(&group, col);
    width += mw_mask_rows(&group, col) != 0;
  }
  return width > __builtin_popcount(rows);
}

static MwThing earned_thing(const MwMatches *matches, MwMask group, Run run, bool crosses) {
  if (run.length >= 5)
    return MW_COLOR_BOMB;
  if (crosses)
    return MW_WRAPPED;
  if (run.length == 4)
    return run.stride == ALONG_ROW ? MW_STRIPED_COLUMN : MW_STRIPED_ROW;
  if (mw_mask_meets(matches->squares, group))
    return MW_FISH;
  /* Only a region can be larger than three without one of those shapes. */
  int size = mw_mask_count(group);
  if (size == 4)
    return is_wider_than_tall(group) ? MW_STRIPED_COLUMN : MW_STRIPED_ROW;
  return size > 4 ? MW_WRAPPED : MW_NOTHING;
}

static MwCell natural_home(const MwWave *wave, MwMask group, Run run, MwMask crossings) {
  if (wave->to != MW_NO_CELL && mw_mask_has(&group, wave->to))
    return wave->to;
  if (wave->from != MW_NO_CELL && mw_mask_has(&group, wave->from))
    return wave->from;
  if (mw_mask_any(crossings))
    return mw_mask_first_read(crossings);
  return run.length ? run.start + (run.length - 1) / 2 * run.stride : mw_mask_first_read(group);
}

bool mw_reward_plan(const MwWave *wave, const MwMatches *matches, MwMask group, MwReward *reward) {
  const MwBoard *board = &wave->game->board;
  Run run = main_run(matches, group);
  MwMask crossings = mw_mask_and(mw_matches_crossings(matches), group);
  MwThing thing = earned_thing(matches, group, run, mw_mask_any(crossings));
  if (thing == MW_NOTHING)
    return false;

  MwCell home = natural_home(wave, group, run, crossings);
  MwItem special = mw_colored(thing, mw_board_color(board, home));
  if (mw_board_is_covered(board, home))
    home = mw_mask_first_read(mw_board_uncovered(board, group));
  *reward = (MwReward){group, {home, special}};
  return home != MW_NO_CELL;
}

static void move_charge_aside(MwWave *wave, MwCell cell, MwMask group) {
  MwBoard *board = &wave->game->board;
  MwItem charge = mw_board_get(board, cell);
  MwCell refuge = mw_mask_first_read(mw_mask_and(group, mw_board_find_traits(board, MW_VACANT)));
  MW_EMIT(wave->sink, MW_EVENT_HIT, cell, .item = charge);
  if (refuge != MW_NO_CELL)
    mw_wave_make(wave, refuge, charge);
}

void mw_reward_place(MwWave *wave, const MwReward *reward) {
  if (mw_board_is(&wave->game->board, reward->special.cell, MW_PRIMED))
    move_charge_aside(wave, reward->special.cell, reward->group);
  mw_wave_make(wave, reward->special.cell, reward->special.item);
}
