/* Turning a game's board into a level. */
#include "analysis/bots/bots.h"
#include "pack/fixtures.h"
#include "pack/levels-text.h"
#include "pack/midgame.h"
#include "pack/random-packs.h"
#include "support/sketch.h"
#include "support/trials.h"

static void test_keeps_what_is_left(void) {
  g_autoptr(MwDocument) document = mw_document_new(
      pack_from_json(PACK(
          "'levels': [{'id': 'a', 'name': 'Well', 'cells': ['r g r r', 'b b y b'],"
          "'rules': {'refill': 'none'}, 'stars': [50, 300, 900], 'boosters': {'hammer': 2},"
          "'limit': {'kind': 'moves', 'amount': 9}, 'goals': [{'kind': 'score', 'amount': 5000},"
          "{'kind': 'collect', 'what': 'red', 'amount': 3}],"
          "'tutorial': [{'text': 'Swap', 'swap': '0,0-0,1'}],"
          "'scripts': [{'cell': '0,1', 'things': ['p', 'w', 'c']}]}, {'id': 'b', 'cells': "
          "['.']}]")),
      NULL, FALSE);
  g_autofree MwStage *stage = g_new(MwStage, 1);
  MwGame game;
  mw_stage_compile(stage, level_in(document, 0));
  mw_game_start(&game, stage, 1);
  mw_game_play(&game, mw_swap_move(mw_cell(0, 0), mw_cell(0, 1)), NULL);
  MwSheet *added = mw_document_add_midgame(document, sheet_at(document, 0), &game, 0, NULL);
  g_assert_true(added == sheet_at(document, 1));

  g_autoptr(MwPack) expected = pack_from_json(
      PACK("'levels': [{'id': 'well-after-move-1', 'name': 'Well, after move 1',"
           "'cells': ['g p _ _', 'b b y b'], 'rules': {'refill': 'none'}, 'stars': [1, 200, 800],"
           "'boosters': {'hammer': 2}, 'limit': {'kind': 'moves', 'amount': 8},"
           "'goals': [{'kind': 'score', 'amount': 4900}],"
           "'scripts': [{'cell': '0,1', 'things': ['w', 'c']}]}]"));
  assert_layer(&level_in(document, 1)->layout, MW_LAYER_CONTENT, "g p _ _ / b b y b");
  g_assert_true(mw_entry_equal(mw_sheet_get_entry(added), mw_pack_entry(expected, 0)));
  g_assert_cmpint(undo_all(document), ==, 1);
  g_assert_cmpint(mw_document_count_levels(document), ==, 2);
}

static void play_some(MwGame *game, GRand *rand) {
  MwRandom random = {g_rand_int(rand)};
  for (int moves = g_rand_int_range(rand, 0, 30); moves > 0 && game->status == MW_PLAYING; moves--)
    mw_game_play(game, mw_random_bot.choose(game, &random, NULL), NULL);
}

static void assert_goals_are_what_is_left(const MwLevel *level, const MwGame *game) {
  int kept = 0;
  for (int goal = 0; goal < game->stage->level.n_goals; goal++)
    if (!mw_game_goal_met(game, goal))
      g_assert_cmpint(mw_level_goal_target(level, kept++), ==,
                      mw_game_goal_target(game, goal) - mw_game_goal_progress(game, goal));
  g_assert_cmpint(level->n_goals, ==, mw_game_goals_met(game) ? game->stage->level.n_goals : kept);
}

static void test_any_board_saves_and_loads(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autofree MwStage *stage = g_new(MwStage, 1);
  for (int trial = 0; trial < trials(300); trial++) {
    MwLevel level = random_pack_level(rand);
    g_autoptr(MwEntry) entry = mw_entry_new("a", &level);
    MwPack *pack = mw_pack_new("");
    mw_pack_adopt(pack, entry);
    g_autoptr(MwDocument) document = mw_document_new(pack, NULL, FALSE);
    MwGame game;
    mw_stage_compile(stage, level_in(document, 0));
    mw_game_start(&game, stage, trial);
    play_some(&game, rand);
    mw_document_add_midgame(document, sheet_at(document, 0), &game, mw_game_time_left(&game), NULL);
    assert_goals_are_what_is_left(level_in(document, 1), &game);

    g_autoptr(GError) error = NULL;
    g_autofree char *text = mw_levels_to_text(mw_document_get_pack(document));
    g_autoptr(MwPack) loaded = mw_levels_from_text(text, &error);
    g_assert_no_error(error);
    g_assert_true(mw_level_equal(&mw_pack_entry(loaded, 1)->level, level_in(document, 1)));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/midgame/what-is-left", test_keeps_what_is_left);
  g_test_add_func("/midgame/saves-and-loads", test_any_board_saves_and_loads);
  return g_test_run();
}
