#include "app/player/idle-hint.h"

#define N_NUDGES 3
#define NUDGE_TIME (450 * G_TIME_SPAN_MILLISECOND)
#define NUDGE_CELLS 0.14

static MwMove choose_modestly(const MwGame *game) {
  MwRandom random = mw_random_stream(game->seed, MW_STREAM_BOT);
  int index = (int)((mw_random_below(&random, game->n_swaps) + game->tally.moves) % game->n_swaps);
  MwMove swap = mw_swaps_nth(&game->swaps, index);
  if (mw_mask_equal(mw_move_cells(swap), mw_move_cells(mw_advised_swap(game))))
    return mw_swaps_nth(&game->swaps, (index + 1) % game->n_swaps);
  return swap;
}

static gboolean is_wanted(const MwGrip *grip) {
  return mw_play_takes_input(grip->play) && mw_grip_get_armed(grip) == MW_NO_BOOSTER &&
         !mw_mask_any(mw_grip_get_hint(grip)) && !mw_play_is_tutored(grip->play);
}

gboolean mw_idle_hint_advance(MwIdleHint *hint, const MwGrip *grip, gboolean may_move, gint64 now) {
  guint changes = mw_play_count_changes(grip->play);
  if (!is_wanted(grip))
    hint->state = MW_IDLE_OFF;
  else if (hint->state == MW_IDLE_OFF || hint->changes != changes)
    *hint = (MwIdleHint){MW_IDLE_WAITING, changes, .due = now + MW_IDLE_TIME};
  hint->now = now;
  if (hint->state == MW_IDLE_WAITING && now >= hint->due) {
    hint->state = MW_IDLE_NUDGING;
    hint->swap = choose_modestly(mw_play_get_game(grip->play));
  }
  if (hint->state == MW_IDLE_NUDGING && (!may_move || now >= hint->due + N_NUDGES * NUDGE_TIME))
    hint->state = MW_IDLE_RESTING;
  return hint->state == MW_IDLE_NUDGING;
}

void mw_idle_hint_interrupt(MwIdleHint *hint, gint64 now) {
  if (hint->state == MW_IDLE_WAITING)
    hint->due = now + MW_IDLE_TIME;
  else if (hint->state == MW_IDLE_NUDGING)
    hint->state = MW_IDLE_RESTING;
}

guint mw_idle_hint_get_wait(const MwIdleHint *hint) {
  if (hint->state != MW_IDLE_WAITING)
    return 0;
  return (guint)((hint->due - hint->now) / G_TIME_SPAN_MILLISECOND) + 1;
}

MwMask mw_idle_hint_get_cells(const MwIdleHint *hint) {
  gboolean shows = hint->state == MW_IDLE_NUDGING || hint->state == MW_IDLE_RESTING;
  return shows ? mw_move_cells(hint->swap) : MW_NO_CELLS;
}

static void lean(MwScene *scene, MwCell cell, MwCell toward, double way) {
  MwItem *item = &scene->board.items[MW_LAYER_CONTENT][cell];
  scene->actors[scene->n_actors++] =
      mw_pose(*item, mw_between(mw_cell_center(cell), mw_cell_center(toward), way));
  *item = mw_item(MW_NOTHING);
}

void mw_idle_hint_pose(const MwIdleHint *hint, MwScene *scene) {
  if (hint->state != MW_IDLE_NUDGING)
    return;
  double nudges = (double)(hint->now - hint->due) / NUDGE_TIME;
  double way = NUDGE_CELLS * pow(sin(G_PI * nudges), 2);
  lean(scene, hint->swap.from, hint->swap.to, way);
  lean(scene, hint->swap.to, hint->swap.from, way);
}
