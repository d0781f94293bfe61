/* Copying, moving and pasting parts of a board, and their text. */
#include "pack/random-packs.h"
#include "pack/reshape/clip-text.h"
#include "pack/reshaping.h"

static MwClip from_text(const char *text, const MwThings *things) {
  MwClip clip;
  g_autoptr(GError) error = NULL;
  mw_clip_from_text(text, things, &clip, &error);
  g_assert_no_error(error);
  return clip;
}

static void test_a_stamp_covers_only_its_shape(void) {
  MwLayout source = sketch("r g / b y"), layout = sketch("X X X / X X X");
  MwClip clip = mw_clip_copy(&source, sketch_mask("X X / . X"));
  g_assert_cmpuint(mw_clip_stamp(&clip, &layout, 0, 1), ==, 0);
  assert_contents(&layout, "X r g / X X y");
  assert_mask(mw_clip_footprint(&clip, &layout, 0, 1), ". X X / . . X");
}

static void test_cakes_go_whole_or_not_at_all(void) {
  MwLayout layout = sketch("K2 K2 r / K2 K2 r");
  MwClip cake = mw_clip_copy(&layout, sketch_mask("X"));
  assert_contents(&cake.layout, "K2 K2 / K2 K2");
  g_assert_cmpuint(mw_clip_stamp(&cake, &layout, 0, 1), ==, 0);
  assert_contents(&layout, ". K2 K2 / . K2 K2");
  g_assert_cmpuint(mw_clip_stamp(&cake, &layout, -1, 0), ==, MW_MISFIT_OFF_BOARD);
  assert_contents(&layout, ". . . / . . .");
}

static void test_a_move_takes_its_walls_and_portal_ends(void) {
  MwLayout layout = sketch(". . . . / r g . . / . . . .");
  sketch_fixtures(&layout, "portal 1,0 0,0; portal 2,0 1,1; wall 1,0 2,0; spawner 0,1 1,1 I");
  MwClip clip = mw_clip_lift(&layout, sketch_mask(". . / X X"));
  assert_fixtures(&layout, "spawner 0,1 I");
  mw_clip_turn(&clip, MW_TURN_CLOCKWISE);
  mw_clip_stamp(&clip, &layout, 1, 3);
  assert_contents(&layout, ". . . . / . . . r / . . . g");
  assert_fixtures(&layout, "portal 1,3 0,0; portal 2,0 2,3; wall 1,2 1,3; spawner 0,1 2,3 I");
}

static void test_a_copy_leaves_what_reaches_outside(void) {
  MwLayout layout = sketch(". . . / . . .");
  sketch_fixtures(&layout, "portal 1,0 0,2; portal 1,1 0,0; treasure 0,1 0,2; treasure 1,0 1,1");
  MwClip clip = mw_clip_copy(&layout, sketch_mask("X X / X X"));
  assert_fixtures(&clip.layout, "portal 1,1 0,0; treasure 1,0 1,1");
  mw_layout_clear(&layout, sketch_mask("X X / X X"));
  assert_fixtures(&layout, "treasure 0,1 0,2");
}

static void test_a_full_list_is_reported(void) {
  MwLayout source = sketch("r"), layout;
  sketch_fixtures(&source, "spawner 0,0 I; script 0,0 r; treasure 0,0 0,0");
  MwClip clip = mw_clip_copy(&source, sketch_mask("X"));
  mw_layout_init(&layout, MW_MAX_SIZE, MW_MAX_SIZE);
  for (MwCell cell = 0; cell <= MW_MAX_TREASURES; cell++) {
    unsigned misfits = mw_clip_stamp(&clip, &layout, mw_row(cell), mw_col(cell));
    g_assert_cmpint((misfits & MW_MISFIT_SPAWNERS) != 0, ==, cell >= MW_MAX_SPAWNERS);
    g_assert_cmpint((misfits & MW_MISFIT_SCRIPTS) != 0, ==, cell >= MW_MAX_SCRIPTS);
    g_assert_cmpint((misfits & MW_MISFIT_TREASURES) != 0, ==, cell >= MW_MAX_TREASURES);
    g_assert_cmpint(mw_misfits_describe(misfits) != NULL, ==, misfits != 0);
  }
}

static void test_the_text_is_readable(void) {
  MwLayout layout = sketch("r- F2 . / . # .");
  sketch_fixtures(&layout, "wall 0,1 0,2");
  MwClip clip = mw_clip_copy(&layout, sketch_mask("X X / . X"));
  g_autofree char *text = mw_clip_to_text(&clip);
  g_autofree char *expected = with_quotes("{\n"
                                          "  'cells': [\n    'r- F2',\n    '.  #'\n  ],\n"
                                          "  'selected': [\n    'x x',\n    '. x'\n  ],\n"
                                          "  'wallsRight': [ '0,1' ]\n"
                                          "}\n");
  g_assert_cmpstr(text, ==, expected);
}

static void test_text_from_an_editor_pastes(void) {
  static const char *const texts[] = {
      "r- F2\n# .",
      "\r\n  r-\tF2 \r\n\r\n #  .\r\n",
      "\xef\xbb\xbfr- F2\n# .",
      "  'r- F2',\n  '#  .'\n",
      "['r- F2', '# .']",
      "'cells': ['r- F2', '# .'],",
      "{'id': 'a', 'limit': {'kind': 'none'}, 'cells': ['r- F2', '# .']},\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autofree char *text = with_quotes(texts[i]);
    MwClip clip = from_text(text, &mw_built_ins);
    assert_contents(&clip.layout, "r- F2 / # .");
  }
}

static void test_bad_text_names_its_cause(void) {
  static const Refusal refusals[] = {
      {" \n", "empty"},
      {"\xff", "UTF-8"},
      {"r g\nb", "The length of row 1 is 1"},
      {"Dear Sam", "“Dear”"},
      {". . . . . . . . . . . . . . . . .", "columns is 17"},
      {"{'cells': ['r'", "line 1"},
      {"{'name': 'x'}", "“cells”"},
      {"{'levels': []}", "whole pack"},
      {"{'cells': ['r'], 'exits': ['0,1']}", "off the board"},
      {"{'cells': ['r'], 'selected': ['.']}", "No place"},
      {"{'cells': ['r'], 'selected': ['x x']}", "length of row 0"},
      {"{'cells': ['r'], 'selected': ['?']}", "only “x” and “.”"},
      {"{'cells': ['r'], 'things': [{'name': 'Ice'}]}", "“things"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autofree char *text = with_quotes(refusals[i].json);
    g_autoptr(GError) error = NULL;
    MwClip clip;
    g_assert_false(mw_clip_from_text(text, &mw_built_ins, &clip, &error));
    assert_contains(error->message, refusals[i].cause);
  }
}

static void test_own_things_travel_by_name(void) {
  MwRecipe ice = recipe_like(MW_CRATE, "Ice", "A"), nut = recipe_like(MW_STONE, "Nut", "N");
  const MwThings *ours = mw_things_with(mw_things_with(&mw_built_ins, &ice), &nut);
  nut.token = "A";
  const MwThings *theirs = mw_things_with(&mw_built_ins, &nut);
  MwClip typed = from_text("N A2", ours);
  g_autofree char *text = mw_clip_to_text(&typed);
  MwClip clip = from_text(text, theirs);
  MwLayout layout = sketch_level_with(theirs, "r r").layout;
  g_assert_cmpuint(mw_clip_stamp(&clip, &layout, 0, 0), ==, MW_MISFIT_THINGS);
  assert_contents(&layout, "A .");
}

/* A part of a spawner could rejoin its twin instead. */
static MwLayout with_distinct_spawners(MwLayout layout) {
  for (int i = 0; i < layout.fixtures.n_spawners; i++)
    layout.fixtures.spawners[i].total = i;
  return layout;
}

static void a_stamp_undoes_a_lift(GRand *rand, MwLayout layout) {
  layout = with_distinct_spawners(tidied(layout));
  MwLayout result = layout;
  MwClip clip = mw_clip_lift(&result, any_selection(rand, &layout));
  assert_saves(&result);
  g_assert_cmpuint(mw_clip_stamp(&clip, &result, clip.row, clip.col), ==, 0);
  assert_alike(&result, &layout);
}

static void text_stamps_as_its_clip_does(GRand *rand, MwLayout layout) {
  MwClip clip = mw_clip_copy(&layout, any_selection(rand, &layout));
  mw_clip_turn(&clip, g_rand_int_range(rand, 0, MW_TURN_COUNTERCLOCKWISE + 1));
  g_autofree char *text = mw_clip_to_text(&clip);
  MwClip read = from_text(text, &mw_built_ins);
  MwLayout result = layout;
  mw_clip_stamp(&clip, &layout, 1, 1);
  mw_clip_stamp(&read, &result, 1, 1);
  assert_equal(&result, &layout);
}

static void any_stamp_can_be_saved(GRand *rand, MwLayout layout) {
  layout = tidied(layout);
  MwLayout source = tidied(random_pack_level(rand).layout);
  MwLayout *lifted_from = g_rand_boolean(rand) ? &layout : &source;
  MwClip clip = mw_clip_lift(lifted_from, any_selection(rand, lifted_from));
  mw_clip_turn(&clip, g_rand_int_range(rand, 0, MW_TURN_COUNTERCLOCKWISE + 1));
  MwCell corner = any_place(rand, &layout);
  mw_clip_stamp(&clip, &layout, mw_row(corner) - 2, mw_col(corner) - 2);
  assert_saves(&layout);
  g_assert_false(has_half_a_cake(&layout));
}

static void damaged_text_is_refused_or_sound(GRand *rand, MwLayout layout) {
  static const char strays[] = "x.,-\"[]{}09K# \n";
  MwClip clip = mw_clip_copy(&layout, any_selection(rand, &layout));
  g_autofree char *text = mw_clip_to_text(&clip);
  int at = g_rand_int_range(rand, 0, (int)strlen(text));
  text[at] = strays[g_rand_int_range(rand, 0, sizeof strays)];
  g_autoptr(GError) error = NULL;
  if (mw_clip_from_text(text, layout.things, &clip, &error))
    mw_clip_stamp(&clip, &layout, 0, 0);
  else
    g_assert_nonnull(error);
  assert_saves(&layout);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/clips/a-stamp-covers-only-its-shape", test_a_stamp_covers_only_its_shape);
  g_test_add_func("/clips/cakes-go-whole-or-not-at-all", test_cakes_go_whole_or_not_at_all);
  g_test_add_func("/clips/a-move-takes-its-walls-and-portal-ends",
                  test_a_move_takes_its_walls_and_portal_ends);
  g_test_add_func("/clips/a-copy-leaves-what-reaches-outside",
                  test_a_copy_leaves_what_reaches_outside);
  g_test_add_func("/clips/a-full-list-is-reported", test_a_full_list_is_reported);
  g_test_add_func("/clips/the-text-is-readable", test_the_text_is_readable);
  g_test_add_func("/clips/text-from-an-editor-pastes", test_text_from_an_editor_pastes);
  g_test_add_func("/clips/bad-text-names-its-cause", test_bad_text_names_its_cause);
  g_test_add_func("/clips/own-things-travel-by-name", test_own_things_travel_by_name);
  add_property("/clips/a-stamp-undoes-a-lift", a_stamp_undoes_a_lift);
  add_property("/clips/text-stamps-as-its-clip-does", text_stamps_as_its_clip_does);
  add_property("/clips/any-stamp-can-be-saved", any_stamp_can_be_saved);
  add_property("/clips/damaged-text-is-refused-or-sound", damaged_text_is_refused_or_sound);
  return g_test_run();
}
