#include "app/panels/modes.h"

#include "app/player/mode.h"
#include "engine/game.h"
#include "support/sketch.h"

static void choose(MwLevel *level, MwMode mode, MwModeMemory *memory) {
  mw_mode_memory_note(memory, level);
  mw_level_set_mode(level, mode, memory);
  g_assert_cmpint(mw_mode_of(level), ==, mode);
}

static void test_any_way_round_leads_back(void) {
  MwLevel original = sketch_level(". . .");
  original.limit.amount = 17;
  original.goals[original.n_goals++] = mw_color_goal(MW_RED, 9);
  original.settings.rules.refill = MW_REFILL_CALM;
  for (MwMode first = 0; first < MW_N_MODES; first++) {
    for (MwMode second = 0; second < MW_N_MODES; second++) {
      MwLevel level = original;
      MwModeMemory memory = mw_mode_memory_new();
      choose(&level, first, &memory);
      choose(&level, second, &memory);
      choose(&level, MW_MODE_MOVES, &memory);
      g_assert_true(mw_level_equal(&level, &original));
    }
  }
}

static void test_a_level_without_goals_can_take_any(void) {
  for (MwMode mode = 0; mode < MW_N_MODES; mode++) {
    MwLevel level = sketch_level(". . .");
    MwModeMemory memory = mw_mode_memory_new();
    choose(&level, mode, &memory);
    g_assert_cmpint(level.n_goals, ==, mode == MW_MODE_RELAXED);
  }
}

static void test_each_is_named_with_its_limit(void) {
  static const char *const names[MW_N_MODES] = {[MW_MODE_MOVES] = "6 moves",
                                                [MW_MODE_TIMED] = "Timed: 6 seconds",
                                                [MW_MODE_RELAXED] = "No limit",
                                                [MW_MODE_ENDLESS] = "Endless",
                                                [MW_MODE_PUZZLE] = "Puzzle: 6 moves"};
  for (MwMode mode = 0; mode < MW_N_MODES; mode++) {
    MwLevel level = sketch_level(". . .");
    MwModeMemory memory = mw_mode_memory_new();
    choose(&level, mode, &memory);
    level.limit.amount = 6;
    g_autofree char *name = mw_describe_mode_and_limit(&level);
    g_assert_cmpstr(name, ==, names[mode]);
  }
}

static void test_goals_are_forgotten_when_the_things_change(void) {
  MwThings others = mw_built_ins;
  MwLevel level = sketch_level(". . .");
  level.goals[level.n_goals++] = mw_thing_goal(MW_CRATE, 9);
  MwModeMemory memory = mw_mode_memory_new();
  choose(&level, MW_MODE_ENDLESS, &memory);
  level.layout.things = &others;
  choose(&level, MW_MODE_MOVES, &memory);
  g_assert_cmpint(level.n_goals, ==, 0);
}

/* Makes the first legal swap, a second apart, until the game ends. */
static MwGame play_out(MwStage *stage, MwMode mode) {
  MwLevel level = sketch_level(". . . . . / . . . . . / . . . . . / . . . . . / . . . . .");
  level.goals[level.n_goals++] =
      mw_score_goal(mode == MW_MODE_RELAXED || mode == MW_MODE_ENDLESS ? 1 : INT32_MAX);
  MwModeMemory memory = mw_mode_memory_new();
  choose(&level, mode, &memory);
  mw_stage_compile(stage, &level);
  MwGame game;
  mw_game_start(&game, stage, 1);
  while (game.status == MW_PLAYING && game.tally.moves < MW_MAX_LIMIT) {
    MwMove swap = mw_swaps_nth(&game.swaps, 0);
    swap.time = 1000 * game.tally.moves;
    g_assert_cmpint(mw_game_play(&game, swap, NULL), ==, MW_MOVE_MADE);
  }
  return game;
}

static void test_each_ends_in_its_own_way(void) {
  static const MwEnding endings[MW_N_MODES] = {[MW_MODE_MOVES] = MW_END_OUT_OF_MOVES,
                                               [MW_MODE_TIMED] = MW_END_OUT_OF_TIME,
                                               [MW_MODE_RELAXED] = MW_END_GOALS_MET,
                                               [MW_MODE_ENDLESS] = MW_END_DEADLOCK,
                                               [MW_MODE_PUZZLE] = MW_END_DEADLOCK};
  for (MwMode mode = 0; mode < MW_N_MODES; mode++) {
    MwStage stage;
    MwGame game = play_out(&stage, mode);
    g_assert_cmpint(game.ending, ==, endings[mode]);
    g_assert_cmpint(mw_mask_any(mw_board_find_traits(&game.board, MW_VACANT)), ==,
                    mode == MW_MODE_PUZZLE);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/modes/any-way-round-leads-back", test_any_way_round_leads_back);
  g_test_add_func("/modes/without-goals", test_a_level_without_goals_can_take_any);
  g_test_add_func("/modes/names", test_each_is_named_with_its_limit);
  g_test_add_func("/modes/changed-things", test_goals_are_forgotten_when_the_things_change);
  g_test_add_func("/modes/each-ends-in-its-own-way", test_each_ends_in_its_own_way);
  return g_test_run();
}
