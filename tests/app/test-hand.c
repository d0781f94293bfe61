/* What the palette offers, and how what is in hand follows the pack's own things. */
#include "app/editor/hand.h"
#include "app/editor/placers/placers.h"
#include "app/editor/shelves.h"
#include "pack/things/table.h"

enum { FIRST_OWN = MW_N_BUILT_INS, SECOND_OWN };

static MwRecipe recipe(const char *name, const char *token, MwThing like, int layers) {
  MwRecipe made = mw_things_recipe(&mw_built_ins, like);
  made.name = name;
  made.token = token;
  made.layers = layers;
  return made;
}

static const MwThings *ice_and_moss(void) {
  MwRecipe ice = recipe("Ice", "IC", MW_CRATE, 9), moss = recipe("Moss", "MO", MW_JELLY, 4);
  return mw_things_with(mw_things_with(&mw_built_ins, &ice), &moss);
}

static void assert_holds(const MwHand *hand, MwItem item) {
  g_assert_true(mw_swatch_equal(hand->swatch, mw_item_swatch(item)));
}

static void choose(MwHand *hand, MwItem entry) {
  mw_hand_take(hand, mw_hand_offer(hand, mw_item_swatch(entry)));
}

static int count_entries(const MwThings *things, MwSwatch swatch) {
  int count = 0;
  for (MwShelf shelf = 0; shelf < MW_N_SHELVES; shelf++) {
    g_autoptr(GArray) entries = mw_shelf_list(shelf, things);
    for (guint i = 0; i < entries->len; i++)
      count += mw_swatch_equal(g_array_index(entries, MwSwatch, i), swatch);
  }
  return count;
}

static void test_everything_has_one_entry(void) {
  const MwThings *things = ice_and_moss();
  MW_FOR_EACH_THING(thing, things) {
    int expected = thing == MW_CHARGE ? 0 : thing == MW_PIECE ? 2 : 1;
    g_assert_cmpint(count_entries(things, mw_item_swatch(mw_item(thing))), ==, expected);
  }
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++) {
    g_assert_cmpint(count_entries(things, mw_fixture_swatch(fixture)), ==, 1);
    g_assert_nonnull(mw_placer_for(things, mw_fixture_swatch(fixture))->hint);
  }
}

static void test_own_thing_is_beside_its_kind(void) {
  g_autoptr(GArray) floor = mw_shelf_list(MW_SHELF_FLOOR, ice_and_moss());
  const int expected[] = {MW_JELLY, SECOND_OWN, MW_JAM, MW_TREASURE};
  g_assert_cmpuint(floor->len, ==, G_N_ELEMENTS(expected));
  for (guint i = 0; i < floor->len; i++)
    g_assert_cmpint(g_array_index(floor, MwSwatch, i).item.thing, ==, expected[i]);
}

static void test_entries_remember(void) {
  MwHand hand;
  mw_hand_init(&hand, &mw_built_ins);
  mw_hand_take(&hand, mw_item_swatch(mw_layered(MW_FROSTING, 4)));
  mw_hand_take(&hand, mw_item_swatch(mw_countdown(MW_RED, 42)));
  choose(&hand, mw_colored(MW_PIECE, MW_GREEN));
  choose(&hand, mw_item(MW_FROSTING));
  assert_holds(&hand, mw_layered(MW_FROSTING, 4));
  choose(&hand, mw_item(MW_COUNTDOWN));
  assert_holds(&hand, mw_countdown(MW_GREEN, 42));
}

static void test_hand_follows_own_things(void) {
  const MwThings *both = ice_and_moss(), *ice = mw_things_without(both, (MwThing)SECOND_OWN);
  MwHand hand;
  mw_hand_init(&hand, ice);
  mw_hand_follow(&hand, both);
  assert_holds(&hand, mw_item(MW_HOLE));
  choose(&hand, mw_item((MwThing)SECOND_OWN));
  assert_holds(&hand, mw_layered((MwThing)SECOND_OWN, 4));

  MwRecipe lichen = recipe("Lichen", "LI", MW_JELLY, 2);
  mw_hand_follow(&hand, mw_things_with_changed(both, (MwThing)SECOND_OWN, &lichen));
  assert_holds(&hand, mw_layered((MwThing)SECOND_OWN, 2));

  mw_hand_follow(&hand, mw_things_without(hand.things, (MwThing)FIRST_OWN));
  assert_holds(&hand, mw_layered((MwThing)FIRST_OWN, 2));
  mw_hand_follow(&hand, &mw_built_ins);
  assert_holds(&hand, mw_item(MW_JELLY));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hand/everything-has-one-entry", test_everything_has_one_entry);
  g_test_add_func("/hand/own-thing-is-beside-its-kind", test_own_thing_is_beside_its_kind);
  g_test_add_func("/hand/entries-remember", test_entries_remember);
  g_test_add_func("/hand/hand-follows-own-things", test_hand_follows_own_things);
  return g_test_run();
}
