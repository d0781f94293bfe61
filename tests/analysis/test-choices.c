/* The bots on small boards where the right swap is clear. */
#include "analysis/bots/bots.h"
#include "analysis/bots/worth.h"
#include "analysis/fixtures.h"
#include "analysis/proofs/reach.h"
#include "engine/score.h"

/* Two swaps, alike but for their surroundings: LEFT clears 1,0 to 1,2 and RIGHT 1,6 to 1,8. */
#define TWINS "r r g r X b y b b"
#define LEFT "1,2-1,3"
#define RIGHT "1,5-1,6"

static MwLevel twins_below(const char *above) {
  g_autofree char *cells = g_strconcat(above, " / " TWINS, NULL);
  return without_slides(own_level(cells));
}

static MwLevel twins(void) {
  return twins_below("# # # # # # # # #");
}

static int count_choices(const MwBot *bot, const MwLevel *level, const char *swap, int tries) {
  MwStage stage;
  mw_stage_compile(&stage, level);
  MwGame game;
  mw_game_start(&game, &stage, 0);
  g_assert_cmpint(game.tally.opening_waves + game.tally.shuffles, ==, 0);
  g_assert_cmpint(mw_swaps_count(&game.swaps), >, 1);
  int count = 0;
  for (int seed = 0; seed < tries; seed++) {
    MwRandom random = mw_random_stream(seed, MW_STREAM_BOT);
    count += g_str_equal(mw_move_notation(bot->choose(&game, &random, NULL)).text, swap);
  }
  return count;
}

static void assert_bot_chooses(const MwBot *bot, MwLevel level, const char *swap) {
  g_assert_cmpint(count_choices(bot, &level, swap, 16), ==, 16);
}

static void assert_chooses(MwLevel level, const char *swap) {
  assert_bot_chooses(&mw_skilled_bot, level, swap);
}

/* The casual bot makes a swap in either direction. */
static int count_casual_choices(MwLevel level, const char *swap, const char *back, int tries) {
  return count_choices(&mw_casual_bot, &level, swap, tries) +
         count_choices(&mw_casual_bot, &level, back, tries);
}

/* It is too large to be met by one swap, so that what decides is worth and not a win. */
static MwLevel wanting(MwLevel level, int family) {
  return collect(level, family, 50);
}

/* Without a goal, the bot would play for points. */
static MwLevel for_no_points(MwLevel level) {
  level.settings.scoring = (MwScoring){0};
  return level;
}

static void test_layers_of_the_goal(void) {
  MwLevel level = twins_below("RU # # # # # # B3 B3");
  assert_chooses(level, RIGHT);
  assert_chooses(wanting(level, RUBY), LEFT);
  assert_chooses(wanting(level, MW_CRATE), RIGHT);

  level = with_layer(twins(), MW_LAYER_COVER, ". . . . . . . . . / NE . . . . . . . L");
  assert_chooses(wanting(level, NET), LEFT);
  assert_chooses(wanting(level, MW_LOCK), RIGHT);

  level = with_layer(twins(), MW_LAYER_FLOOR, ". . . . . . . . . / MO . . . . . . . 2");
  assert_chooses(wanting(level, MOSS), LEFT);
  assert_chooses(wanting(level, MW_JELLY), RIGHT);
}

static void test_a_match_that_is_resisted_is_no_use(void) {
  assert_chooses(wanting(twins_below("RU # # # # # RU RU RU"), RUBY), LEFT);
}

static void test_jam(void) {
  MwLevel level = with_layer(twins(), MW_LAYER_GROUND, ". . . . . . . . . / J . . . . . J J .");
  assert_chooses(wanting(level, MW_JAM), LEFT);
}

static void test_jelly_over_treasure(void) {
  MwLevel level = with_layer(twins(), MW_LAYER_FLOOR, ". . . . . . . . . / 2 . . . . . 1 1 1");
  assert_chooses(wanting(with_fixtures(level, "treasure 1,0 1,1"), MW_TREASURE), LEFT);
}

static void test_ingredients_are_brought_down(void) {
  MwLevel level = with_fixtures(twins_below("I # # # # # # # AN"), "exit 1,1 1,8");
  assert_chooses(wanting(level, ANVIL), RIGHT);
  level = with_fixtures(twins_below("I # # # # # # # I"), "exit 1,5; portal 1,8 1,5");
  assert_chooses(wanting(level, MW_INGREDIENT), RIGHT);
}

static void test_the_way_of_an_ingredient_is_cleared(void) {
  MwLevel level = own_level("I # # # # # # # # / F3 # # # # # # F3 F3 / " TWINS);
  assert_chooses(wanting(with_fixtures(level, "exit 2,0"), MW_INGREDIENT), "2,2-2,3");
}

/* The match that the other goal wants would drop it off its conveyor for good. */
static void test_an_ingredient_is_not_stranded(void) {
  MwLevel level = with_fixtures(twins_below("AN _ _ = # # # # #"), "exit 0,2");
  level = with_fixtures(without_refills(level), "wall 0,1 1,1; wall 0,2 1,2");
  level = with_conveyors(level, "> > > . . . . . . / . . . . . . . . .");
  assert_chooses(wanting(with_goal(level, mw_color_goal(MW_RED, 50)), ANVIL), RIGHT);
}

static void test_a_match_that_a_conveyor_makes(void) {
  /* LEFT puts green in 1,3, from where the conveyor lifts it beside the other two. */
  MwLevel level = with_goal(twins_below("# # # p g g # # #"), mw_color_goal(MW_BLUE, 50));
  level = with_goal(with_goal(level, mw_color_goal(MW_GREEN, 50)), mw_score_goal(90000));
  assert_chooses(level, RIGHT);
  assert_chooses(with_conveyors(level, ". . . ^ . . . . . / . . . ^ . . . . ."), LEFT);
}

static void test_the_most_urgent_countdown(void) {
  assert_chooses(with_layer(twins(), MW_LAYER_CONTENT, "# # # # # # # # # / r!3 r g r X b y b b!9"),
                 LEFT);
  assert_chooses(with_layer(twins(), MW_LAYER_CONTENT, "# # # # # # # # # / r!9 r g r X b y b b!3"),
                 RIGHT);
}

static void test_no_gain_is_worth_a_countdown(void) {
  MwLevel level = with_goal(own_level("r!1 r g r X b y b b"), mw_score_goal(INT32_MAX));
  level = with_layer(level, MW_LAYER_FLOOR, ". . . . . . 1 1 1");
  level.settings.scoring.layer = 1000000;
  assert_chooses(level, "0,2-0,3");
  level.goals[0] = mw_jelly_goal(MW_ALL);
  assert_chooses(level, "0,5-0,6");
}

static void test_chocolate_is_kept_from_growing(void) {
  assert_chooses(for_no_points(twins_below("C # # # C # # F1 F1")), LEFT);
  assert_chooses(for_no_points(twins_below("F1 F1 # # ML # # # ML")), RIGHT);
}

static void test_chocolate_is_farmed_while_a_goal_needs_more(void) {
  MwLevel level = twins_below("C # # # # # # # #");
  assert_chooses(wanting(level, MW_CHOCOLATE), RIGHT);
  assert_chooses(wanting(twins_below("C # # # CF # # # #"), MW_CHOCOLATE), RIGHT);
  assert_chooses(with_goal(with_goal(level, mw_score_goal(9000)), mw_thing_goal(MW_CHOCOLATE, 1)),
                 LEFT);
}

static void test_a_fish_in_hand(void) {
  MwLevel level = for_no_points(own_level("r r # X F1 F1 # # / r g r X b b y b"));
  level.settings.rules.squares = true;
  assert_chooses(level, "1,1-1,2");
  assert_chooses(without_specials(level), "1,6-1,7");
}

static void test_pieces_of_the_goal(void) {
  assert_chooses(with_goal(twins(), mw_color_goal(MW_RED, 50)), LEFT);
  assert_chooses(with_goal(twins(), mw_color_goal(MW_BLUE, 50)), RIGHT);
  /* It outlasts the limit, so it is no threat. */
  assert_chooses(wanting(own_level("r!99 r g r X b y b b"), MW_COUNTDOWN), "0,2-0,3");
}

static void test_specials_are_fired_to_let_a_color_in(void) {
  MwLevel level = own_level("# # # # # # # # p / # # # # # # # # y / # # # # # # # # p / "
                            "# # # # # # # # y / r r g r X b y b b|");
  level = with_goal(without_slides(level), mw_color_goal(MW_GREEN, 50));
  assert_chooses(level, "4,5-4,6");
  assert_chooses(without_refills(level), "4,2-4,3");
}

static void test_points(void) {
  MwLevel level = with_layer(twins(), MW_LAYER_FLOOR, ". . . . . . . . . / . . . . . . . . 1");
  assert_chooses(level, RIGHT);
  assert_chooses(with_goal(level, mw_score_goal(90000)), RIGHT);
}

/* The expert takes percentages of a worth, and adds up several. */
static void test_the_highest_score_leaves_room_to_reckon(void) {
  MwLevel level = twins();
  level.settings.scoring = (MwScoring){.extra = INT32_MAX};
  MwStage stage;
  mw_stage_compile(&stage, &level);
  MwGame game;
  mw_game_start(&game, &stage, 0);
  MwOutlook outlook;
  mw_outlook_init(&outlook, &game);
  MwGame after = game;
  after.score = MW_MAX_SCORE;
  int64_t worth = mw_worth_for_goals(&outlook, &after);
  g_assert_cmpint(worth, >, INT32_MAX);
  g_assert_cmpint(worth, <, INT64_MAX / 1000);
}

static void test_the_last_jelly_over_a_treasure(void) {
  MwLevel level = with_layer(twins(), MW_LAYER_FLOOR, ". . . . . . . . . / 1 . . . . . . . 2");
  level = with_fixtures(level, "treasure 1,0 1,0; treasure 1,8 1,8");
  assert_chooses(wanting(level, MW_TREASURE), LEFT);
}

/* Either swap takes an ingredient one step. */
static void test_the_last_step_of_an_ingredient(void) {
  MwLevel level = with_fixtures(twins_below("I # # # # # # # I"), "exit 1,0 1,3; portal 1,8 1,3");
  assert_chooses(wanting(level, MW_INGREDIENT), LEFT);
}

static void test_more_pieces_and_then_a_lower_swap(void) {
  MwLevel level = for_no_points(own_level("# # # # # # # b # / r r g r X b b y b"));
  assert_chooses(without_specials(level), "0,7-1,7");
  level = for_no_points(own_level("r r g r / X X X X / b y b b"));
  assert_chooses(level, "2,0-2,1");
  assert_chooses(with_flows(level, "^ ^ ^ ^ / ^ ^ ^ ^ / ^ ^ ^ ^"), "0,2-0,3");
}

static void test_specials_are_brought_side_by_side(void) {
  assert_chooses(without_slides(own_level("# # # p- # # # # # / r r g- r X b y b b")), LEFT);
}

static void test_jelly_is_laid_bare(void) {
  MwLevel level = wanting(twins_below("F2 # # # # # # F2 F2"), MW_JELLY);
  assert_chooses(level, RIGHT);
  assert_chooses(with_layer(level, MW_LAYER_FLOOR, "1 . . . . . . . . / . . . . . . . . ."), LEFT);
}

/* Either swap moves a stripe one column inward. */
static void test_a_stripe_is_aimed_at_lone_jelly(void) {
  MwLevel level = without_slides(own_level("# # # p # p # # # / # # # # # # # # # / "
                                           "r r g| r X b y| b b"));
  level = wanting(level, MW_JELLY);
  assert_chooses(with_layer(level, MW_LAYER_FLOOR,
                            ". . . 1 . . . . . / . . . . . . . . . / . . . . . . . . ."),
                 "2,2-2,3");
  assert_chooses(with_layer(level, MW_LAYER_FLOOR,
                            ". . . . . 1 . . . / . . . . . . . . . / . . . . . . . . ."),
                 "2,5-2,6");
}

static void test_room_is_made_under_a_spawner(void) {
  MwLevel level = wanting(own_level(TWINS), MW_SWIRL);
  assert_chooses(with_fixtures(level, "spawner 0,0 S; spawner 0,8 B1"), "0,2-0,3");
  assert_chooses(with_fixtures(level, "spawner 0,0 B1; spawner 0,8 S"), "0,5-0,6");
}

static void test_the_casual_bot_plays_for_the_goal(void) {
  MwLevel level = with_goal(twins(), mw_color_goal(MW_RED, 50));
  g_assert_cmpint(count_casual_choices(level, LEFT, "1,3-1,2", 16), ==, 16);
  level = with_layer(level, MW_LAYER_CONTENT, "# # # # # # # # # / r r g r X b y b b!1");
  g_assert_cmpint(count_casual_choices(level, LEFT, "1,3-1,2", 16), ==, 0);
}

/* Of six swaps, one wins. As a match of three it is noticed half the time, and as a match of five
 * 82 times in 100. */
static void test_the_casual_bot_overlooks_less_of_the_obvious(void) {
#define FIVE_MORE                                                                                  \
  " / X X X X X / b b y b X / X X X X X / b b y b X / X X X X X / b b y b X / "                    \
  "X X X X X / b b y b X / X X X X X / b b y b X"
  MwGoal goal = mw_color_goal(MW_RED, 3);
  MwLevel three = with_goal(own_level("X X r X X / r r g X X" FIVE_MORE), goal);
  MwLevel five = with_goal(own_level("X X r X X / r r g r r" FIVE_MORE), goal);
  five = with_fixtures(five, "wall 1,1 1,2; wall 1,2 1,3");
  g_assert_cmpfloat_with_epsilon(count_casual_choices(three, "0,2-1,2", "1,2-0,2", 1000), 500, 50);
  g_assert_cmpfloat_with_epsilon(count_casual_choices(five, "0,2-1,2", "1,2-0,2", 1000), 821, 50);
}

/* Two countdowns take a move each, which leaves none for the jelly. */
static void test_the_expert_sees_a_loss_two_moves_off(void) {
  MwLevel level = own_level("r!2 r g r X b y b b!2 X p p o p");
  level = with_layer(level, MW_LAYER_FLOOR, ". . . . . . . . . . 1 1 1 .");
  level = with_goal(without_refills(level), mw_score_goal(INT32_MAX));
  level.settings.scoring.layer = 5000;
  assert_chooses(level, "0,12-0,13");
  g_assert_cmpint(count_choices(&mw_expert_bot, &level, "0,12-0,13", 16), ==, 0);
}

/* LEFT collects nothing, but brings a green within one swap of two more. */
static void test_the_expert_sets_up_a_win(void) {
  MwLevel level = without_refills(twins_below("# # # p g g # # F1"));
  level = with_goal(level, mw_color_goal(MW_GREEN, 3));
  assert_chooses(level, RIGHT);
  assert_bot_chooses(&mw_expert_bot, level, LEFT);
}

static void test_distances_favor_no_side(void) {
  MwLevel level =
      with_fixtures(sketch_level(". . . . . / . X . X . / . . F1 . . / . . . . ."), "exit 3,2");
  MwStage stage;
  mw_stage_compile(&stage, &level);
  MwWays ways;
  MwDistances distances;
  mw_ways_find(&ways, &stage, mw_reach_terrain(&stage), mw_means_of(MW_FALLS | MW_SWAPS));
  mw_ways_measure(&ways, level.layout.fixtures.exits, &distances);
  g_assert_cmpint(distances.of[mw_cell(0, 2)], ==, 3);
  g_assert_cmpint(distances.of[mw_cell(0, 0)], ==, 5);
  MW_FOR_EACH_CELL(cell, stage.cells)
    g_assert_cmpint(distances.of[cell], ==, distances.of[mw_cell(mw_row(cell), 4 - mw_col(cell))]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/choices/layers-of-the-goal", test_layers_of_the_goal);
  g_test_add_func("/choices/a-match-that-is-resisted-is-no-use",
                  test_a_match_that_is_resisted_is_no_use);
  g_test_add_func("/choices/jam", test_jam);
  g_test_add_func("/choices/jelly-over-treasure", test_jelly_over_treasure);
  g_test_add_func("/choices/ingredients-are-brought-down", test_ingredients_are_brought_down);
  g_test_add_func("/choices/the-way-of-an-ingredient-is-cleared",
                  test_the_way_of_an_ingredient_is_cleared);
  g_test_add_func("/choices/an-ingredient-is-not-stranded", test_an_ingredient_is_not_stranded);
  g_test_add_func("/choices/a-match-that-a-conveyor-makes", test_a_match_that_a_conveyor_makes);
  g_test_add_func("/choices/the-most-urgent-countdown", test_the_most_urgent_countdown);
  g_test_add_func("/choices/no-gain-is-worth-a-countdown", test_no_gain_is_worth_a_countdown);
  g_test_add_func("/choices/chocolate-is-kept-from-growing", test_chocolate_is_kept_from_growing);
  g_test_add_func("/choices/chocolate-is-farmed-while-a-goal-needs-more",
                  test_chocolate_is_farmed_while_a_goal_needs_more);
  g_test_add_func("/choices/a-fish-in-hand", test_a_fish_in_hand);
  g_test_add_func("/choices/distances-favor-no-side", test_distances_favor_no_side);
  g_test_add_func("/choices/pieces-of-the-goal", test_pieces_of_the_goal);
  g_test_add_func("/choices/points", test_points);
  g_test_add_func("/choices/the-highest-score-leaves-room-to-reckon",
                  test_the_highest_score_leaves_room_to_reckon);
  g_test_add_func("/choices/the-last-jelly-over-a-treasure", test_the_last_jelly_over_a_treasure);
  g_test_add_func("/choices/the-last-step-of-an-ingredient", test_the_last_step_of_an_ingredient);
  g_test_add_func("/choices/more-pieces-and-then-a-lower-swap",
                  test_more_pieces_and_then_a_lower_swap);
  g_test_add_func("/choices/specials-are-brought-side-by-side",
                  test_specials_are_brought_side_by_side);
  g_test_add_func("/choices/specials-are-fired-to-let-a-color-in",
                  test_specials_are_fired_to_let_a_color_in);
  g_test_add_func("/choices/jelly-is-laid-bare", test_jelly_is_laid_bare);
  g_test_add_func("/choices/a-stripe-is-aimed-at-lone-jelly", test_a_stripe_is_aimed_at_lone_jelly);
  g_test_add_func("/choices/room-is-made-under-a-spawner", test_room_is_made_under_a_spawner);
  g_test_add_func("/choices/the-casual-bot-plays-for-the-goal",
                  test_the_casual_bot_plays_for_the_goal);
  g_test_add_func("/choices/the-casual-bot-overlooks-less-of-the-obvious",
                  test_the_casual_bot_overlooks_less_of_the_obvious);
  g_test_add_func("/choices/the-expert-sees-a-loss-two-moves-off",
                  test_the_expert_sees_a_loss_two_moves_off);
  g_test_add_func("/choices/the-expert-sets-up-a-win", test_the_expert_sets_up_a_win);
  return g_test_run();
}
