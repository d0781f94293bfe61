#include "fixtures.h"
#include "pack/levels-text.h"
#include "pack/tutorial-keys.h"

#define TAUGHT(steps)                                                                              \
  PACK("'levels': [{'id': 'a', 'cells': ['. . .', '. . .'], 'tutorial': " steps "}]")
#define THREE_STEPS                                                                                \
  TAUGHT("[{'text': 'Match <three>', 'swap': '1,2-1,1'}, {'text': '次'}, {'swap': '0,0-1,0'}]")

static const MwTutorial *tutorial_in(MwDocument *document) {
  return &mw_sheet_get_entry(sheet_at(document, 0))->tutorial;
}

static void assert_swaps(const MwTutorial *tutorial, const char *expected) {
  g_autoptr(GString) swaps = g_string_new(NULL);
  for (int i = 0; i < tutorial->n_steps; i++)
    g_string_append_printf(swaps, "[%s]", mw_tutorial_swap_notation(tutorial->steps[i].swap).text);
  g_assert_cmpstr(swaps->str, ==, expected);
}

static void test_a_step_a_line(void) {
  g_autofree char *text = saved_text(THREE_STEPS);
  g_autofree char *lines = with_quotes("      'tutorial': [\n"
                                       "        { 'text': 'Match <three>', 'swap': '1,2-1,1' },\n"
                                       "        { 'text': '次' },\n"
                                       "        { 'swap': '0,0-1,0' }\n"
                                       "      ]\n");
  assert_contains(text, lines);
  g_autofree char *without = saved_text(TAUGHT("[]"));
  g_assert_null(strstr(without, "tutorial"));
}

static void test_edited_by_hand(void) {
  const char *json = TAUGHT("[{'Swap': ' 0, 1 - 0,2 ', 'voice': 'a.ogg'}, {'swap': ' '}, {},]");
  g_autoptr(MwLoaded) loaded = load_json(json);
  assert_swaps(&mw_pack_entry(loaded->pack, 0)->tutorial, "[0,1-0,2][][]");
  g_assert_cmpuint(loaded->warnings->len, ==, 1);
  g_autofree char *text = saved_text(json);
  assert_contains(text, "{ \"swap\": \"0,1-0,2\", \"voice\": \"a.ogg\" }");
}

#define TEN "{},{},{},{},{},{},{},{},{},{},"

static void test_refusals(void) {
  static const Refusal refusals[] = {
      {TAUGHT("'Match three'"), "tutorial"},
      {TAUGHT("['Match three']"), "tutorial"},
      {TAUGHT("[{'text': []}]"), "text"},
      {TAUGHT("[{'swap': '0,0'}]"), "“0,0” is not a swap"},
      {TAUGHT("[{'swap': 'shuffle'}]"), "is not a swap"},
      {TAUGHT("[{'swap': '0,0-0,1@50'}]"), "is not a swap"},
      {TAUGHT("[{'swap': '0,0-0,0 1'}]"), "is not a swap"},
      {TAUGHT("[{'swap': '0,2-0,3'}]"), "off the board, which runs from 0,0 to 1,2"},
      {TAUGHT("[{'swap': '99,0-98,0'}]"), "off the board"},
      {TAUGHT("[{'swap': '0,0-1,1'}]"), "0,0 and 1,1 are not"},
      {TAUGHT("[" TEN TEN TEN TEN TEN "{}]"), "steps is 51, but the most is 50"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

static void test_export(void) {
  g_autoptr(MwPack) pack = pack_from_json(THREE_STEPS);
  g_ptr_array_unref(export_pack(pack, NULL));
  g_autofree char *text = read_text(scratch("out/a.json"));
  assert_contains(text, "{ \"text\": \"Match <three>\", \"from\": 5, \"to\": 4 }");
  assert_contains(text, "{ \"text\": \"次\", \"from\": -1, \"to\": -1 }");
  g_autoptr(MwLoaded) imported = load_file(scratch("out/index.json"));
  assert_same_levels(pack, imported->pack);

  g_autoptr(GString) broken = g_string_new(text);
  g_string_replace(broken, "\"to\": 4", "\"to\": 0", 1);
  assert_file_refused(write_bytes("broken.json", broken->str, -1), "1,2 and 0,0 are not");
}

static void test_other_targets_lose_it(void) {
  g_autoptr(MwPack) pack = pack_from_json(THREE_STEPS);
  const MwFormat *const formats[] = {&mw_format_cookie_crunch, &mw_format_candy_kit};
  for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_bytes_unref(formats[i]->target->print_level(mw_pack_entry(pack, 0), 1, losses));
    g_assert_true(
        g_ptr_array_find_with_equal_func(losses, "The tutorial is left out.", g_str_equal, NULL));
  }
}

static void test_copying_to_another_pack(void) {
  g_autoptr(MwPack) pack = pack_from_json(THREE_STEPS);
  g_autofree char *text = mw_levels_to_text(pack);
  g_autoptr(MwPack) pasted = mw_levels_from_text(text, NULL);
  g_autoptr(MwDocument) document = mw_document_new(mw_pack_new(""), NULL, FALSE);
  append_pack(document, pasted, NULL, NULL);
  g_assert_true(mw_tutorial_equal(tutorial_in(document), &mw_pack_entry(pack, 0)->tutorial));
}

static void test_a_smaller_board_drops_swaps(void) {
  g_autoptr(MwDocument) document = mw_document_new(pack_from_json(THREE_STEPS), NULL, FALSE);
  MwLevel level = *level_in(document, 0);
  mw_layout_set_size(&level.layout, 2, 2, MW_ANCHOR_TOP_LEFT);
  mw_document_set_level(document, sheet_at(document, 0), &level, NULL);
  assert_swaps(tutorial_in(document), "[][][0,0-1,0]");
  g_assert_cmpstr(tutorial_in(document)->steps[0].text, ==, "Match <three>");
  mw_document_undo(document);
  assert_swaps(tutorial_in(document), "[1,2-1,1][][0,0-1,0]");
}

static MwMask find_stones(const MwLayout *layout) {
  MwMask stones = MW_NO_CELLS;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (mw_layout_content(layout, cell).thing == MW_STONE)
      mw_mask_add(&stones, cell);
  return stones;
}

static MwPlaceMap reshape_at_random(GRand *rand, MwLayout *layout) {
  const MwLayout old = *layout;
  MwAxis axis = g_rand_int_range(rand, MW_ROWS, MW_COLUMNS + 1);
  int line = g_rand_int_range(rand, 0, mw_count_lines(layout, axis));
  int rows = g_rand_int_range(rand, 1, MW_MAX_SIZE + 1), cols = g_rand_int_range(rand, 1, 9);
  MwAnchor anchor = g_rand_int_range(rand, 0, MW_N_ANCHORS);
  MwTurn turn = g_rand_int_range(rand, 0, 8);
  switch (g_rand_int_range(rand, 0, 4)) {
  case 0:
    mw_layout_turn(layout, turn);
    return mw_place_map_turning(&old, turn);
  case 1:
    mw_layout_insert(layout, axis, line, 2);
    return mw_place_map_inserting(axis, line, 2);
  case 2:
    mw_layout_delete(layout, axis, line, 1);
    return mw_place_map_inserting(axis, line, -1);
  default:
    mw_layout_set_size(layout, rows, cols, anchor);
    return mw_place_map_resizing(&old, rows, cols, anchor);
  }
}

/* Two stones show where the swap's cells go. */
static void test_swaps_go_with_their_cells(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int trial = 0; trial < 300; trial++) {
    MwLayout layout;
    mw_layout_init(&layout, 4, 6);
    MwEdge swap = {mw_cell(trial % 3, trial % 5)};
    swap.b = mw_cell_step(swap.a, trial % 2 ? MW_DOWN : MW_RIGHT);
    layout.items[MW_LAYER_CONTENT][swap.a] = mw_item(MW_STONE);
    layout.items[MW_LAYER_CONTENT][swap.b] = mw_item(MW_STONE);
    g_auto(MwTutorial) tutorial = {0};
    const MwTutorialStep *step = mw_tutorial_add(&tutorial, "", swap);
    MwPlaceMap moved = reshape_at_random(rand, &layout);
    mw_tutorial_carry(&tutorial, &moved, &layout);

    MwCell stones[MW_MAX_CELLS];
    bool is_whole = mw_mask_list_read(find_stones(&layout), stones) == 2 &&
                    mw_cells_touch(stones[0], stones[1]);
    g_assert_cmpint(mw_tutorial_step_has_swap(step), ==, is_whole);
    g_assert_true(!is_whole ||
                  mw_mask_equal(find_stones(&layout),
                                mw_move_cells(mw_swap_move(step->swap.a, step->swap.b))));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tutorial/a-step-a-line", test_a_step_a_line);
  g_test_add_func("/tutorial/edited-by-hand", test_edited_by_hand);
  g_test_add_func("/tutorial/refusals", test_refusals);
  g_test_add_func("/tutorial/export", test_export);
  g_test_add_func("/tutorial/other-targets-lose-it", test_other_targets_lose_it);
  g_test_add_func("/tutorial/copying-to-another-pack", test_copying_to_another_pack);
  g_test_add_func("/tutorial/a-smaller-board-drops-swaps", test_a_smaller_board_drops_swaps);
  g_test_add_func("/tutorial/swaps-go-with-their-cells", test_swaps_go_with_their_cells);
  return g_test_run();
}
