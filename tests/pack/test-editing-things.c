/* Adding, changing and removing own things in a document, and bringing in those of other packs. */

#include "engine/game.h"
#include "pack/fixtures.h"
#include "pack/random-packs.h"
#include "pack/things/recipes.h"
#include "support/sketch.h"

#define BOX FIRST_OWN
#define NUT (FIRST_OWN + 1)

#define BOX_AND_NUT                                                                                \
  "'things': [{'name': 'Box', 'token': 'Bx', 'like': 'crate', 'tint': '#000001', 'b': 1},"         \
  "{'name': 'Nut', 'token': 'N', 'like': 'ingredient', 'tint': '#000002', 'n': 2}]"

static MwDocument *new_document(void) {
  return mw_document_new(
      pack_from_json(PACK(
          BOX_AND_NUT ", 'levels': ["
                      "{'cells': ['Bx3 Bx3 Bx1', 'Bx3 Bx3 N'], 'covers': ['L . .', '. . .'],"
                      "'goals': [{'kind': 'collect', 'what': 'Box', 'g': 1},"
                      "{'kind': 'collect', 'what': 'Nut', 'g': 2}]},"
                      "{'cells': ['. .'], 'spawners': [{'cells': ['0,0'], 'things': ['Bx3', 'N']}],"
                      "'scripts': [{'cell': '0,0', 'things': ['Bx2']}, {'cell': '0,1', 'things': "
                      "['Bx1', 'r']}]},"
                      "{'cells': ['.']}]")),
      NULL, FALSE);
}

static const MwThings *things_of(MwDocument *document) {
  return mw_document_get_pack(document)->things;
}

/* The edit that was just made must have been the only step, and have left a pack that saves. */
static void assert_one_step_wrote(MwDocument *document, const char *const *parts) {
  save_pack(mw_document_get_pack(document), scratch("edited"));
  g_autofree char *text = read_text(scratch("edited"));
  for (; *parts; parts++)
    assert_contains(text, *parts);
  g_autoptr(MwDocument) untouched = new_document();
  g_autofree char *original = pack_text(mw_document_get_pack(untouched));
  mw_document_undo(document);
  g_assert_false(mw_document_can_undo(document));
  assert_text(document, original);
  mw_document_redo(document);
  assert_text(document, text);
}

static void test_add(void) {
  g_autoptr(MwDocument) document = new_document();
  g_autoptr(GError) error = NULL;
  MwRecipe ice = recipe_like(MW_LOCK, "box", "Ic");
  g_assert_cmpint(mw_document_add_thing(document, &ice, &error), ==, MW_NOTHING);
  assert_contains(error->message, "Another thing is named “Box”");
  ice.name = "Ice";
  g_assert_cmpint(mw_document_add_thing(document, &ice, NULL), ==, NUT + 1);
  assert_one_step_wrote(document, (const char *[]){"'n': 2 },\n    { 'name': 'Ice'", NULL});

  MwLevel level = sketch_level(".");
  MwSheet *added = mw_document_add(document, 0, &level, "New");
  g_assert_true(mw_sheet_get_entry(added)->level.layout.things == things_of(document));
}

static void test_users(void) {
  g_autoptr(MwDocument) document = new_document();
  const MwPack *pack = mw_document_get_pack(document);
  g_assert_cmpuint(mw_pack_count_users(pack, BOX), ==, 2);
  MwLevel level = *level_in(document, 2);
  level.goals[level.n_goals++] = mw_thing_goal(NUT, 1);
  mw_document_set_level(document, sheet_at(document, 2), &level, NULL);
  g_assert_cmpuint(mw_pack_count_users(pack, NUT), ==, 3);
}

static void test_remove(void) {
  g_autoptr(MwDocument) document = new_document();
  mw_document_remove_thing(document, BOX);
  assert_one_step_wrote(
      document,
      (const char *[]){"'things': [\n    { 'name': 'Nut'", "'tint': '#000002', 'n': 2 }\n  ]",
                       "'goals': [ { 'kind': 'collect', 'what': 'Nut', 'g': 2 } ]",
                       "'. . .',\n        '. . N'", "'things': [ 'N' ]",
                       "'scripts': [\n        { 'cell': '0,1', 'things': [ 'r' ] }\n", NULL});
}

static MwDocument *with_box(MwThing like, int layers, const char *name, const char *token) {
  MwDocument *document = new_document();
  MwRecipe recipe = recipe_like(like, name, token);
  recipe.layers = layers;
  g_assert_true(mw_document_set_thing(document, BOX, &recipe, NULL, NULL));
  return document;
}

static void test_rename_and_lower(void) {
  g_autoptr(MwDocument) document = with_box(MW_CRATE, 2, "Chest", "Ch");
  assert_one_step_wrote(document, (const char *[]){"'Ch2 Ch2 Ch1'", "'what': 'Chest', 'g': 1",
                                                   "[ 'Ch2', 'N' ]", "'b': 1", NULL});
}

static void test_another_layer(void) {
  g_autoptr(MwDocument) document = with_box(MW_LOCK, 3, "Box", "Bx");
  assert_one_step_wrote(document, (const char *[]){"'. . .',\n        '. . N'",
                                                   "'L   Bx3 Bx1',\n        'Bx3 Bx3 .'",
                                                   "'what': 'Box'", "'things': [ 'N' ]", NULL});
}

static void test_another_size(void) {
  g_autoptr(MwDocument) document = with_box(MW_CAKE, 3, "Box", "Bx");
  assert_one_step_wrote(document, (const char *[]){"'Bx3 Bx3 .',\n        'Bx3 Bx3 N'", NULL});
}

static void test_a_gesture_is_one_step(void) {
  g_autoptr(MwDocument) document = new_document();
  MwRecipe recipe = mw_things_recipe(things_of(document), BOX);
  mw_document_set_thing(document, BOX, &recipe, NULL, NULL);
  g_assert_false(mw_document_can_undo(document));
  for (recipe.tint = 5; recipe.tint <= 7; recipe.tint++)
    mw_document_set_thing(document, BOX, &recipe, "tint", NULL);
  assert_one_step_wrote(document, (const char *[]){"'#000007'", NULL});
}

static void assert_one_table(MwDocument *document) {
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(document)); i++)
    g_assert_true(level_in(document, i)->layout.things == things_of(document));
  g_object_set_data(G_OBJECT(document), "told", document);
}

static void test_views_never_see_half_a_change(void) {
  g_autoptr(MwDocument) document = new_document();
  g_signal_connect_swapped(sheet_at(document, 0), "changed", G_CALLBACK(assert_one_table),
                           document);
  mw_document_remove_thing(document, BOX);
  g_assert_nonnull(g_object_get_data(G_OBJECT(document), "told"));
}

#define OTHER_BOX                                                                                  \
  PACK("'things': [{'name': 'Nut', 'token': 'Nu', 'like': 'ingredient', 'tint': '#000002'},"       \
       "{'name': 'box', 'token': 'Bx', 'like': 'swirl', 'tint': '#000001'}],"                      \
       "'levels': [{'cells': ['Bx Nu'], 'goals': [{'kind': 'collect', 'what': 'box', 'g': 3}]}]")

static void test_append(void) {
  g_autoptr(MwDocument) document = new_document();
  g_autoptr(MwPack) other = pack_from_json(OTHER_BOX);
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  g_assert_true(append_pack(document, other, notes, NULL) == sheet_at(document, 3));
  g_assert_cmpuint(notes->len, ==, 2);
  assert_contains(notes->pdata[0], "is now “box 2”");
  assert_contains(notes->pdata[1], "is now “Bo”");
  assert_one_step_wrote(document, (const char *[]){"'Bo N'", "'what': 'box 2', 'g': 3", NULL});

  const MwThings *things = things_of(document);
  g_assert_cmpint(things->count, ==, NUT + 2);
  append_pack(document, other, notes, NULL);
  g_assert_true(things_of(document) == things);
  assert_one_table(document);
}

/* A full table, and a level for each of its last `n_used` things. */
static MwPack *full_pack(int n_used) {
  MwPack *pack = mw_pack_new("");
  pack->things = full_table();
  for (int thing = MW_MAX_THINGS - n_used; thing < MW_MAX_THINGS; thing++) {
    MwLevel level;
    mw_level_init(&level, 1, 1);
    level.layout.things = pack->things;
    level.goals[level.n_goals++] = mw_thing_goal(thing, 1);
    g_autoptr(MwEntry) entry = mw_entry_new("a", &level);
    mw_pack_adopt(pack, entry);
  }
  return pack;
}

static void test_unused_things_stay_behind(void) {
  g_autoptr(MwPack) full = full_pack(1);
  const char *used = mw_thing(full->things, MW_MAX_THINGS - 1)->name;
  g_autoptr(MwDocument) document = new_document();
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  MwThing next = things_of(document)->count;
  g_assert_nonnull(append_pack(document, full, notes, NULL));
  g_assert_cmpint(things_of(document)->count, ==, next + 1);
  g_assert_cmpstr(mw_thing(things_of(document), next)->name, ==, used);
  g_assert_cmpint(level_in(document, 3)->goals[0].family, ==, next);
  assert_contains(notes->pdata[0], "is not brought in");

  save_pack(full, scratch("full.mwpack"));
  GFile *files[] = {scratch("full.mwpack"), write_json("other.mwpack", OTHER_BOX)};
  g_autoptr(MwLoaded) joined = mw_import(files, G_N_ELEMENTS(files), NULL, NULL);
  g_assert_cmpuint(joined->pack->entries->len, ==, 2);
  g_assert_cmpint(joined->pack->things->count, ==, FIRST_OWN + 3);
  g_autoptr(MwLoaded) alone = mw_import(files, 1, NULL, NULL);
  g_assert_true(alone->pack->things == full->things);
}

static void test_no_room(void) {
  MwPack *pack = full_pack(MW_MAX_OWN_THINGS);
  save_pack(pack, scratch("full.mwpack"));
  g_autoptr(MwDocument) document = mw_document_new(pack, NULL, FALSE);
  g_autoptr(MwPack) other = pack_from_json(OTHER_BOX);
  g_autoptr(GError) error = NULL;
  g_assert_null(append_pack(document, other, NULL, &error));
  assert_contains(error->message, "no room for the thing “Nut”: a pack can have 32");
  g_assert_false(mw_document_can_undo(document));

  GFile *files[] = {scratch("full.mwpack"), write_json("other.mwpack", OTHER_BOX),
                    write_json("plain.mwpack", LEVEL(""))};
  g_autoptr(MwLoaded) loaded = mw_import(files, G_N_ELEMENTS(files), NULL, NULL);
  g_assert_cmpuint(loaded->pack->entries->len, ==, MW_MAX_OWN_THINGS + 1);
  assert_contains(loaded->warnings->pdata[0], "other.mwpack: There is no room");
}

#define IVY "{'name': 'Ivy', 'token': 'V', 'like': 'chocolate', 'tint': '#000001'}"
#define MOLD "{'name': 'Mold', 'token': 'Mo', 'like': 'chocolate', 'tint': '#000002'}"

static void test_things_still_grow_in_their_order(void) {
  g_autoptr(MwPack) pack = pack_from_json(PACK("'things': [" IVY "," MOLD "], 'levels': []"));
  g_autoptr(MwPack) other =
      pack_from_json(PACK("'things': [" MOLD "," IVY "], 'levels': [{'cells': ['Mo V']}]"));
  const MwLayout *layout = &mw_pack_adopt(pack, mw_pack_entry(other, 0))->level.layout;
  g_assert_cmpint(mw_layout_content(layout, mw_cell(0, 0)).thing, <,
                  mw_layout_content(layout, mw_cell(0, 1)).thing);
}

/* All that a few moves come to, in words that do not depend on the table. */
static char *play(const MwLevel *level) {
  g_autofree MwStage *stage = g_new(MwStage, 1);
  mw_stage_compile(stage, level);
  MwGame game;
  mw_game_start(&game, stage, 1);
  MwMove swaps[MW_MAX_SWAPS];
  for (int move = 0; move < 12 && mw_swaps_list(&game.swaps, swaps) > 0; move++)
    mw_game_play(&game, swaps[0], NULL);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%d %" G_GINT64_FORMAT, game.status, game.score);
  for (int goal = 0; goal < level->n_goals; goal++)
    g_string_append_printf(text, " %" G_GINT64_FORMAT, mw_game_goal_progress(&game, goal));
  MwLayout layout;
  mw_game_get_layout(&game, &layout);
  MW_FOR_EACH_IN_LAYOUT(cell, &layout) {
    MwItem item = mw_layout_content(&layout, cell);
    g_string_append_printf(text, " %d.%d.%d", mw_thing_base(layout.things, item.thing), item.color,
                           item.layers);
  }
  return g_string_free(text, FALSE);
}

static void test_adopted_levels_play_the_same(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_rand_int());
  for (int renumbered = 0; renumbered < 100;) {
    g_autoptr(MwPack) pack = mw_pack_new("");
    for (int count = g_rand_int_range(rand, 1, 8); count > 0; count--) {
      MwRecipe recipe = random_recipe(rand);
      if (mw_check_recipe(pack->things, MW_NOTHING, &recipe, NULL))
        pack->things = mw_things_with(pack->things, &recipe);
    }
    MwLevel level = random_pack_level(rand);
    g_autoptr(MwEntry) entry = mw_entry_new("a", &level);
    const MwEntry *adopted = mw_pack_adopt(pack, entry);
    g_autofree char *before = play(&level);
    g_autofree char *after = play(&adopted->level);
    g_assert_cmpstr(after, ==, before);
    renumbered +=
        memcmp(level.layout.items, adopted->level.layout.items, sizeof level.layout.items) != 0;
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/editing-things/add", test_add);
  g_test_add_func("/editing-things/users", test_users);
  g_test_add_func("/editing-things/remove", test_remove);
  g_test_add_func("/editing-things/rename-and-lower", test_rename_and_lower);
  g_test_add_func("/editing-things/another-layer", test_another_layer);
  g_test_add_func("/editing-things/another-size", test_another_size);
  g_test_add_func("/editing-things/a-gesture-is-one-step", test_a_gesture_is_one_step);
  g_test_add_func("/editing-things/views-never-see-half-a-change",
                  test_views_never_see_half_a_change);
  g_test_add_func("/adopting/append", test_append);
  g_test_add_func("/adopting/unused-things-stay-behind", test_unused_things_stay_behind);
  g_test_add_func("/adopting/no-room", test_no_room);
  g_test_add_func("/adopting/things-still-grow-in-their-order",
                  test_things_still_grow_in_their_order);
  g_test_add_func("/adopting/levels-play-the-same", test_adopted_levels_play_the_same);
  return g_test_run();
}
