/* "Chance": games worked out by hand from the numbers that one seed gives.
 *
 *   the deal, as fractions of 2^32    .825 .877 .002 .101 .357
 *   slides                            .155
 *   shuffles                          .225 .771 .227 .576 .249 .537 .985 .558 .110 .401
 *   colors, as below(10)              column 0: 7 1 8   column 1: 2   column 2: 5 8 6 0
 *   specials, as below(200)           column 0: 86      column 1: 22  column 2: 91
 */
#include "engine/example.h"

#include <string.h>

enum { SEED = 7 };

static void assert_outcome(const MwLevel *level, const char *move, const char *cells) {
  Twin twin;
  twin_start(&twin, level, SEED);
  if (move)
    twin_make(&twin, move);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, cells);
}

static void test_streams_give_known_numbers(void) {
  static const struct {
    MwSeed seed;
    int stream;
    uint32_t outputs[3];
  } known[] = {
      {0, MW_STREAM_DEAL, {3601081026, 2145236065, 2798965516}},
      {1, MW_STREAM_COLORS, {1952405986, 2614529044, 1560713564}},
      {MW_MAX_SEED, MW_STREAM_SPECIALS + 15, {4147095776, 991968102, 3098206556}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
    MwRandom random = mw_random_stream(known[i].seed, known[i].stream);
    for (int output = 0; output < 3; output++)
      g_assert_cmpuint(mw_random_next(&random), ==, known[i].outputs[output]);
  }
}

/* Purple would match, so the draw is from the other four: blue. Then red. */
static void test_the_deal_draws_again_to_avoid_a_match(void) {
  MwLevel level = example_level("p p . . @");
  assert_outcome(&level, NULL, "p p b r @");
}

/* The first attempt is two purples, which leave no swap. */
static void test_the_deal_tries_again_to_have_a_swap(void) {
  MwLevel level = example_level(". . r r");
  assert_outcome(&level, NULL, "r g r r");
}

static void test_a_pinned_seed_replaces_any_other(void) {
  MwLevel level = example_level("p p . . @");
  level.seed = SEED;
  for (MwSeed seed = 0; seed < SEED; seed++) {
    Twin twin;
    twin_start(&twin, &level, seed);
    assert_layer(&twin.layout, MW_LAYER_CONTENT, "p p b r @");
    g_assert_cmpint(twin.game.seed, ==, SEED);
  }
}

/* Draws of 0 to 2 are red, 3 and 4 yellow, 5 and 6 green, 7 cyan, and 8 and 9 white. */
static MwLevel weighted_level(const char *cells, MwRefillRule refill) {
  static const int weights[MW_N_COLORS] = {
      [MW_RED] = 3, [MW_YELLOW] = 2, [MW_GREEN] = 2, [MW_CYAN] = 1, [MW_WHITE] = 2};
  MwLevel level = example_level(cells);
  memcpy(level.settings.weights, weights, sizeof weights);
  level.settings.rules.refill = refill;
  return level;
}

static void test_each_column_refills_by_its_own_stream(void) {
  MwLevel level = weighted_level("b b p b", MW_REFILL_RANDOM);
  assert_outcome(&level, "0,3-0,2", "c r g p");
}

static void test_random_refills_draw_the_lowest_first(void) {
  MwLevel level = weighted_level("b / b / p / b", MW_REFILL_RANDOM);
  assert_outcome(&level, "3,0-2,0", "w / r / c / p");
}

static void test_calm_refills_draw_in_reading_order(void) {
  MwLevel level = weighted_level("b / b / p / b", MW_REFILL_CALM);
  assert_outcome(&level, "3,0-2,0", "c / r / w / p");
}

static void test_calm_refills_draw_again_to_avoid_a_match(void) {
  MwLevel level = weighted_level("g g b / X X b / X X p / X X b", MW_REFILL_CALM);
  assert_outcome(&level, "3,2-2,2", "g g w / X X g / X X r / X X p");
}

static void test_refills_bring_specials_by_their_chance(void) {
  MwLevel level = weighted_level("b b p b", MW_REFILL_RANDOM);
  level.settings.special_chance = (MwSpecialChance){.striped = 44, .wrapped = 2};
  assert_outcome(&level, "0,3-0,2", "c| r- g* p");
  level.settings.special_chance = (MwSpecialChance){.striped = 22, .wrapped = 23};
  assert_outcome(&level, "0,3-0,2", "c* r| g p");
}

static void test_the_slide_stream_settles_a_contest(void) {
  MwLevel level = example_level("r X g / X _ X");
  level.settings.rules.diagonal = true;
  assert_outcome(&level, NULL, "_ X g / X r X");
}

/* The first shuffle happens to give the same dead row back. */
static void test_a_shuffle_is_repeated_until_there_is_a_swap(void) {
  MwLevel level = example_level("r r g b r");
  level.settings.rules.deadlock = MW_DEADLOCK_SHUFFLE;
  assert_outcome(&level, NULL, "g r r b r");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chance/streams-give-known-numbers", test_streams_give_known_numbers);
  g_test_add_func("/chance/the-deal-draws-again-to-avoid-a-match",
                  test_the_deal_draws_again_to_avoid_a_match);
  g_test_add_func("/chance/the-deal-tries-again-to-have-a-swap",
                  test_the_deal_tries_again_to_have_a_swap);
  g_test_add_func("/chance/a-pinned-seed-replaces-any-other",
                  test_a_pinned_seed_replaces_any_other);
  g_test_add_func("/chance/each-column-refills-by-its-own-stream",
                  test_each_column_refills_by_its_own_stream);
  g_test_add_func("/chance/random-refills-draw-the-lowest-first",
                  test_random_refills_draw_the_lowest_first);
  g_test_add_func("/chance/calm-refills-draw-in-reading-order",
                  test_calm_refills_draw_in_reading_order);
  g_test_add_func("/chance/calm-refills-draw-again-to-avoid-a-match",
                  test_calm_refills_draw_again_to_avoid_a_match);
  g_test_add_func("/chance/refills-bring-specials-by-their-chance",
                  test_refills_bring_specials_by_their_chance);
  g_test_add_func("/chance/the-slide-stream-settles-a-contest",
                  test_the_slide_stream_settles_a_contest);
  g_test_add_func("/chance/a-shuffle-is-repeated-until-there-is-a-swap",
                  test_a_shuffle_is_repeated_until_there_is_a_swap);
  return g_test_run();
}
