/* The events of any move tell the whole truth about it, as engine/event.h promises. */
#include "engine/random-play.h"

#include <stdlib.h>

#define MAX_SCORE ((INT64_C(1) << 53) - 1)

static MwLayout layout_of(const MwGame *game) {
  MwLayout layout;
  mw_game_get_layout(game, &layout);
  return layout;
}

static bool check_replay_gives_the_new_board(const Turn *turn) {
  MwLayout replayed = layout_of(&turn->before);
  for (int i = 0; i < turn->n_events; i++)
    mw_event_apply(&turn->events[i], &replayed);
  MwLayout played = layout_of(&turn->after);
  g_assert_true(mw_layout_equal(&replayed, &played));
  return turn->n_events > 0;
}

static bool is_uncovered(const MwLayout *layout, MwCell cell, unsigned traits) {
  return mw_layout_is_cell(layout, cell) &&
         layout->items[MW_LAYER_COVER][cell].thing == MW_NOTHING &&
         mw_thing_is(&mw_built_ins, mw_layout_content(layout, cell).thing, traits);
}

static void assert_content(const MwLayout *layout, MwCell cell, MwItem item) {
  g_assert_true(mw_layout_is_cell(layout, cell));
  g_assert_true(mw_item_equal(mw_layout_content(layout, cell), item));
}

static void assert_can_drop(const MwLayout *layout, int first_row, MwCell landing) {
  g_assert_cmpint(first_row, <=, mw_row(landing));
  g_assert_true(is_uncovered(layout, landing, MW_VACANT));
  for (int row = first_row; row < mw_row(landing); row++) {
    MwCell cell = mw_cell(row, mw_col(landing));
    g_assert_true(mw_layout_content(layout, cell).thing == MW_HOLE ||
                  is_uncovered(layout, cell, MW_VACANT));
  }
}

static void assert_swap_is_true(const MwLayout *layout, const MwEvent *event) {
  g_assert_true(mw_cells_touch(event->from, event->cell));
  g_assert_true(is_uncovered(layout, event->from, MW_SWAPS));
  g_assert_true(is_uncovered(layout, event->cell, MW_SWAPS));
}

static void assert_hit_is_true(const MwLayout *layout, const MwEvent *event) {
  MwLayer layer = mw_built_ins.rows[event->item.thing].layer;
  g_assert_true(mw_layout_is_cell(layout, event->cell));
  g_assert_false(mw_thing_is(&mw_built_ins, event->item.thing, MW_IMMUNE | MW_VACANT));
  g_assert_true(mw_item_equal(layout->items[layer][event->cell], event->item));
  if (layer != MW_LAYER_COVER)
    g_assert_cmpint(layout->items[MW_LAYER_COVER][event->cell].thing, ==, MW_NOTHING);
}

static void assert_change_is_true(const MwLayout *layout, const MwEvent *event) {
  MwItem old = mw_layout_content(layout, event->cell);
  g_assert_true(is_uncovered(layout, event->cell, MW_COLORED));
  g_assert_cmpint(mw_item_color(event->item), !=, MW_NO_COLOR);
  if (mw_item_is_undealt(old)) {
    g_assert_cmpint(event->item.thing, ==, old.thing);
  } else {
    g_assert_cmpint(event->item.color, ==, old.color);
    g_assert_true(mw_thing_is(&mw_built_ins, event->item.thing, MW_SPECIAL));
  }
}

static void assert_fall_is_true(const MwLayout *layout, const MwEvent *event) {
  assert_content(layout, event->from, event->item);
  g_assert_true(is_uncovered(layout, event->from, MW_FALLS));
  assert_can_drop(layout, mw_row(event->from) + 1, event->cell);
  if (mw_col(event->from) != mw_col(event->cell)) {
    g_assert_cmpint(abs(mw_col(event->from) - mw_col(event->cell)), ==, 1);
    g_assert_cmpint(mw_row(event->cell), ==, mw_row(event->from) + 1);
  }
}

static void assert_event_is_true(const MwLayout *layout, const MwEvent *event) {
  switch (event->kind) {
  case MW_EVENT_GROUP:
    g_assert_cmpint(mw_item_color(mw_layout_content(layout, event->cell)), ==, event->item.color);
    g_assert_cmpint(event->amount, >=, 3);
    break;
  case MW_EVENT_BLAST:
    g_assert_true(mw_layout_is_cell(layout, event->cell));
    g_assert_true(mw_thing_is(&mw_built_ins, event->item.thing, MW_SPECIAL | MW_PRIMED));
    break;
  case MW_EVENT_RAY:
    assert_content(layout, event->cell, event->item);
    break;
  case MW_EVENT_SWAP:
    assert_swap_is_true(layout, event);
    break;
  case MW_EVENT_HIT:
    assert_hit_is_true(layout, event);
    break;
  case MW_EVENT_MAKE:
    g_assert_true(is_uncovered(layout, event->cell, MW_VACANT));
    g_assert_true(mw_thing_is(&mw_built_ins, event->item.thing, MW_SPECIAL | MW_PRIMED));
    break;
  case MW_EVENT_CHANGE:
    assert_change_is_true(layout, event);
    break;
  case MW_EVENT_FALL:
    assert_fall_is_true(layout, event);
    break;
  case MW_EVENT_SPAWN:
    assert_can_drop(layout, 0, event->cell);
    g_assert_true(mw_thing_is(&mw_built_ins, event->item.thing, MW_COLORED));
    break;
  case MW_EVENT_SHUFFLED:
    g_assert_true(is_uncovered(layout, event->from, MW_PLAIN));
    g_assert_true(is_uncovered(layout, event->cell, MW_PLAIN));
    g_assert_cmpint(event->item.thing, ==, MW_PIECE);
    break;
  default:
    break;
  }
}

static bool check_each_is_true_of_the_board(const Turn *turn) {
  MwLayout layout = layout_of(&turn->before);
  for (int i = 0; i < turn->n_events; i++) {
    assert_event_is_true(&layout, &turn->events[i]);
    mw_event_apply(&turn->events[i], &layout);
  }
  return turn->n_events > 0;
}

static int count_events(const Turn *turn, MwEventKind kind) {
  int count = 0;
  for (int i = 0; i < turn->n_events; i++)
    count += turn->events[i].kind == kind;
  return count;
}

static int count_color(const MwGame *game, MwColor color) {
  return mw_mask_count(mw_board_find_colors(&game->board, 1U << color));
}

typedef struct {
  int gained[MW_N_COLORS + 1], cleared[MW_N_COLORS + 1];
} Ledger;

static Ledger ledger_of(const Turn *turn) {
  Ledger ledger = {0};
  MwLayout layout = layout_of(&turn->before);
  for (int i = 0; i < turn->n_events; i++) {
    const MwEvent *event = &turn->events[i];
    bool gets_its_color = event->kind == MW_EVENT_CHANGE &&
                          mw_item_is_undealt(mw_layout_content(&layout, event->cell));
    if (event->kind == MW_EVENT_SPAWN || event->kind == MW_EVENT_MAKE || gets_its_color)
      ledger.gained[mw_item_color(event->item)]++;
    if (event->kind == MW_EVENT_HIT)
      ledger.cleared[mw_item_color(event->item)]++;
    mw_event_apply(event, &layout);
  }
  return ledger;
}

/* A shuffle may deal new colors, and has a check of its own. */
static bool check_every_piece_is_accounted_for(const Turn *turn) {
  if (count_events(turn, MW_EVENT_SHUFFLE) > 0)
    return false;
  Ledger ledger = ledger_of(turn);
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    g_assert_cmpint(count_color(&turn->after, color), ==,
                    count_color(&turn->before, color) + ledger.gained[color] -
                        ledger.cleared[color]);
    g_assert_cmpint(turn->after.collected_colors[color], ==,
                    turn->before.collected_colors[color] + ledger.cleared[color]);
  }
  return turn->n_events > 0;
}

static bool check_a_shuffle_uses_each_piece_once(const Turn *turn) {
  MwLayout unshuffled = layout_of(&turn->before);
  MwMask sources = MW_NO_CELLS;
  MwMask places = MW_NO_CELLS;
  for (int i = 0; i < turn->n_events; i++) {
    const MwEvent *event = &turn->events[i];
    if (event->kind != MW_EVENT_SHUFFLED) {
      mw_event_apply(event, &unshuffled);
      continue;
    }
    if (event->from != event->cell)
      assert_content(&unshuffled, event->from, event->item);
    mw_mask_add(&sources, event->from);
    mw_mask_add(&places, event->cell);
  }
  g_assert_true(mw_mask_equal(sources, places));
  g_assert_cmpint(mw_mask_count(places), ==, count_events(turn, MW_EVENT_SHUFFLED));
  return mw_mask_any(places);
}

static bool check_scores_add_up(const Turn *turn) {
  int64_t score = turn->before.score;
  for (int i = 0; i < turn->n_events; i++)
    if (turn->events[i].kind == MW_EVENT_SCORE)
      score += turn->events[i].amount;
  g_assert_cmpint(MIN(score, MAX_SCORE), ==, turn->after.score);
  return score > turn->before.score;
}

static bool check_goals_are_kept_up_to_date(const Turn *turn) {
  for (int goal = 0; goal < turn->after.stage->level.n_goals; goal++) {
    int64_t progress = mw_game_goal_progress(&turn->before, goal);
    for (int i = 0; i < turn->n_events; i++) {
      if (turn->events[i].kind == MW_EVENT_GOAL && turn->events[i].goal == goal) {
        g_assert_cmpint(turn->events[i].amount, >, progress);
        progress = turn->events[i].amount;
      }
    }
    g_assert_cmpint(progress, ==, mw_game_goal_progress(&turn->after, goal));
  }
  return count_events(turn, MW_EVENT_GOAL) > 0;
}

static bool check_waves_clear_and_then_settle(const Turn *turn) {
  int wave = 0;
  int step = 0;
  bool clearing = false;
  for (int i = 0; i < turn->n_events; i++) {
    const MwEvent *event = &turn->events[i];
    if (event->kind == MW_EVENT_WAVE) {
      g_assert_false(clearing);
      g_assert_cmpint(event->amount, ==, ++wave);
      step = 0;
      clearing = true;
    } else if (event->kind == MW_EVENT_STEP) {
      g_assert_true(clearing);
      g_assert_cmpint(event->amount, ==, ++step);
    } else if (event->kind == MW_EVENT_HIT || event->kind == MW_EVENT_SETTLE) {
      g_assert_true(clearing && step > 0);
      clearing = event->kind == MW_EVENT_HIT;
    } else if (event->kind == MW_EVENT_FALL || event->kind == MW_EVENT_SPAWN) {
      g_assert_false(clearing);
    }
  }
  g_assert_false(clearing);
  g_assert_cmpint(wave, ==, turn->after.tally.waves - turn->before.tally.waves);
  return wave > 0;
}

int main(int argc, char **argv) {
  static const TurnTest tests[] = {
      {"/events/replay-gives-the-new-board", check_replay_gives_the_new_board},
      {"/events/each-is-true-of-the-board", check_each_is_true_of_the_board},
      {"/events/every-piece-is-accounted-for", check_every_piece_is_accounted_for},
      {"/events/a-shuffle-uses-each-piece-once", check_a_shuffle_uses_each_piece_once},
      {"/events/scores-add-up", check_scores_add_up},
      {"/events/goals-are-kept-up-to-date", check_goals_are_kept_up_to_date},
      {"/events/waves-clear-and-then-settle", check_waves_clear_and_then_settle},
  };
  g_test_init(&argc, &argv, NULL);
  add_turn_tests(tests, G_N_ELEMENTS(tests));
  return g_test_run();
}
