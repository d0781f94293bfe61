#include "app/player/grip.h"

#include "analysis/bots/bots.h"
#include "app/player/transport.h"
#include "engine/mode.h"

#include <glib/gi18n.h>

#define SWIPE_CELLS 0.3

static MwGrip empty_at(MwPlay *play, MwCell cursor) {
  return (MwGrip){play,
                  cursor,
                  .changes = mw_play_count_changes(play),
                  .pressed = MW_NO_CELL,
                  .selected = MW_NO_CELL,
                  .armed = MW_NO_BOOSTER};
}

MwGrip mw_grip_on(MwPlay *play) {
  MwMask cells = mw_play_get_game(play)->stage->cells;
  return empty_at(play, mw_mask_any(cells) ? mw_mask_first_read(cells) : mw_cell(0, 0));
}

static const MwGame *game_of(const MwGrip *grip) {
  return mw_play_get_game(grip->play);
}

/* The grip without what has lapsed. */
static MwGrip current(const MwGrip *grip) {
  return grip->changes == mw_play_count_changes(grip->play) ? *grip
                                                            : empty_at(grip->play, grip->cursor);
}

void mw_grip_follow_lesson(MwGrip *grip) {
  if (!mw_play_takes_input(grip->play) || !mw_play_is_guided(grip->play) || current(grip).was_led)
    return;
  *grip = empty_at(grip->play, mw_play_get_lesson(grip->play).swap.a);
  grip->was_led = TRUE;
}

/* Returns whether a move can be made now. */
static gboolean begin_input(MwGrip *grip) {
  *grip = current(grip);
  grip->refusal = NULL;
  return mw_play_takes_input(grip->play);
}

/* A button is as good as it looks, so its move cuts short whatever is still being shown. */
static void catch_up(MwGrip *grip) {
  if (!mw_play_takes_input(grip->play))
    mw_play_seek(grip->play, mw_play_get_position(grip->play));
}

static void make_or_refuse(MwGrip *grip, MwMove move, double nudge, const char *refusal) {
  if (!mw_play_make(grip->play, move, nudge))
    grip->refusal = refusal;
}

static void strike(MwGrip *grip, MwCell cell) {
  make_or_refuse(grip, mw_boost_move(MW_BOOSTER_HAMMER, cell, MW_NO_CELL), 0,
                 _("The hammer can break nothing there. Pick another cell."));
}

void mw_grip_swipe(MwGrip *grip, MwCell from, MwCell to, double nudge) {
  if (!begin_input(grip))
    return;
  grip->selected = MW_NO_CELL;
  if (grip->armed == MW_BOOSTER_FREE_SWAP)
    make_or_refuse(grip, mw_boost_move(grip->armed, from, to), nudge,
                   _("Those two cannot be swapped. Pick two others."));
  else if (grip->armed == MW_NO_BOOSTER)
    mw_play_make(grip->play, mw_swap_move(from, to), nudge);
}

static void pick_up(MwGrip *grip, MwCell cell) {
  grip->selected = cell;
  mw_play_sound(grip->play, MW_NOISE_CLICK);
}

void mw_grip_click(MwGrip *grip, MwCell cell, double nudge) {
  mw_play_skip_bonus(grip->play);
  if (!begin_input(grip))
    return;
  if (grip->armed == MW_BOOSTER_HAMMER)
    strike(grip, cell);
  else if (cell == grip->selected || !mw_board_is(&game_of(grip)->board, cell, MW_SWAPS) ||
           !mw_play_lesson_offers(grip->play, cell))
    grip->selected = MW_NO_CELL;
  else if (grip->selected != MW_NO_CELL && mw_cells_touch(grip->selected, cell))
    mw_grip_swipe(grip, grip->selected, cell, nudge);
  else
    pick_up(grip, cell);
}

gboolean mw_level_offers_shuffle(const MwLevel *level) {
  MwMode mode = mw_mode_of(level);
  return mode != MW_MODE_PUZZLE && mode != MW_MODE_ENDLESS;
}

/* Returns whether the game does go on, and with any move. */
static gboolean begin_choice(MwGrip *grip) {
  begin_input(grip);
  return mw_grip_has_a_choice(grip) && game_of(grip)->status == MW_PLAYING;
}

void mw_grip_shuffle(MwGrip *grip) {
  if (!begin_choice(grip) || !mw_level_offers_shuffle(&game_of(grip)->stage->level))
    return;
  catch_up(grip);
  make_or_refuse(grip, mw_shuffle_move(), 0,
                 _("No shuffle of these pieces was found that leaves a swap."));
}

void mw_grip_press(MwGrip *grip, MwCell cell) {
  mw_play_skip_bonus(grip->play);
  grip->pressed = begin_input(grip) ? cell : MW_NO_CELL;
  if (mw_layout_is_cell(&game_of(grip)->stage->level.layout, cell) &&
      mw_play_lesson_offers(grip->play, cell))
    grip->cursor = cell;
}

static MwCell take_press(MwGrip *grip) {
  MwCell pressed = current(grip).pressed;
  grip->pressed = MW_NO_CELL;
  return pressed;
}

static MwDirection direction_of(MwPoint offset) {
  if (fabs(offset.x) > fabs(offset.y))
    return offset.x > 0 ? MW_RIGHT : MW_LEFT;
  return offset.y > 0 ? MW_DOWN : MW_UP;
}

void mw_grip_drag(MwGrip *grip, MwPoint offset, double nudge) {
  if (fmax(fabs(offset.x), fabs(offset.y)) < SWIPE_CELLS)
    return;
  MwCell from = take_press(grip);
  if (from != MW_NO_CELL)
    mw_grip_swipe(grip, from, mw_cell_step(from, direction_of(offset)), nudge);
}

void mw_grip_release(MwGrip *grip, MwPoint offset, double nudge) {
  mw_grip_drag(grip, offset, nudge);
  MwCell cell = take_press(grip);
  if (cell != MW_NO_CELL)
    mw_grip_click(grip, cell, nudge);
}

void mw_grip_cancel_press(MwGrip *grip) {
  grip->pressed = MW_NO_CELL;
}

void mw_grip_step(MwGrip *grip, MwDirection direction, gboolean swaps, double nudge) {
  MwCell selected = current(grip).selected;
  MwCell from = selected != MW_NO_CELL ? selected : grip->cursor;
  MwCell to = mw_cell_step(from, direction);
  if (!mw_layout_contains(&game_of(grip)->stage->level.layout, to))
    return;
  if (swaps || selected != MW_NO_CELL) {
    guint changes = mw_play_count_changes(grip->play);
    mw_grip_swipe(grip, from, to, nudge);
    /* The cursor stays with its piece. */
    grip->cursor = mw_play_count_changes(grip->play) == changes ? from : to;
  } else if (mw_play_lesson_offers(grip->play, to)) {
    grip->cursor = to;
  }
}

void mw_grip_boost(MwGrip *grip, MwBooster booster) {
  if (!begin_choice(grip) || !mw_game_can_boost(game_of(grip), booster))
    return;
  gboolean was_armed = grip->armed == booster;
  mw_grip_let_go(grip);
  if (mw_booster_is_opening(booster)) {
    catch_up(grip);
    mw_play_make(grip->play, mw_boost_move(booster, MW_NO_CELL, MW_NO_CELL), 0);
  } else if (!was_armed) {
    grip->armed = booster;
  }
}

MwMove mw_advised_swap(const MwGame *game) {
  /* Seeded by the move, so that asking again gives the same advice. */
  MwRandom random = mw_random_stream(game->tally.moves, MW_STREAM_BOT);
  return mw_skilled_bot.choose(game, &random, NULL);
}

void mw_grip_ask_hint(MwGrip *grip) {
  if (!begin_choice(grip))
    return;
  grip->armed = MW_NO_BOOSTER;
  grip->hint = mw_move_cells(mw_advised_swap(game_of(grip)));
  mw_play_note_assist(grip->play, MW_ASSIST_HINT);
}

void mw_grip_let_go(MwGrip *grip) {
  mw_play_skip_bonus(grip->play);
  grip->pressed = grip->selected = MW_NO_CELL;
  grip->armed = MW_NO_BOOSTER;
  grip->refusal = NULL;
}

gboolean mw_grip_holds_anything(const MwGrip *grip) {
  return current(grip).selected != MW_NO_CELL || mw_grip_get_advice(grip);
}

gboolean mw_grip_has_a_say(const MwGrip *grip) {
  return mw_play_takes_input(grip->play) ||
         (mw_play_seems_to_go_on(grip->play) && !mw_play_is_handed_over(grip->play));
}

gboolean mw_grip_has_a_choice(const MwGrip *grip) {
  return mw_grip_has_a_say(grip) && !mw_play_is_guided(grip->play);
}

gboolean mw_grip_offers(const MwGrip *grip, MwBooster booster) {
  return mw_grip_has_a_choice(grip) && mw_game_boosters_left(game_of(grip), booster) > 0 &&
         mw_mask_any(mw_game_boost_cells(game_of(grip), booster));
}

MwMask mw_grip_get_selected(const MwGrip *grip) {
  MwCell selected = current(grip).selected;
  return selected == MW_NO_CELL ? MW_NO_CELLS : mw_mask_of(selected);
}

MwMask mw_grip_get_hint(const MwGrip *grip) {
  return mw_play_takes_input(grip->play) ? current(grip).hint : MW_NO_CELLS;
}

MwBooster mw_grip_get_armed(const MwGrip *grip) {
  return mw_grip_has_a_say(grip) ? current(grip).armed : MW_NO_BOOSTER;
}

const char *mw_grip_get_advice(const MwGrip *grip) {
  if (current(grip).refusal)
    return grip->refusal;
  switch (mw_grip_get_armed(grip)) {
  case MW_BOOSTER_HAMMER:
    return _("Pick what to smash. Escape puts the hammer back.");
  case MW_BOOSTER_FREE_SWAP:
    return _("Swap any two neighbors, with or without a match. Escape cancels.");
  default:
    return NULL;
  }
}
