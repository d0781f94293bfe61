/* A desk on a document, joined as the editor joins them: own things that come with a paste, and a
 * storm of everything that a designer can do, in any order. */
#include "app/editor/desk/keying.h"
#include "app/editor/desk/recording.h"
#include "app/editor/shelves.h"
#include "app/editor/tools/stroking.h"
#include "pack/random-packs.h"
#include "pack/reshape/clip-text.h"
#include "pack/reshaping.h"
#include "pack/things/recipes.h"

#define ICE "{'name': 'Ice', 'token': 'A', 'like': 'crate', 'tint': '#a0e0ff'}"
#define ICE_AND_NUT                                                                                \
  "{'cells': ['A N'], 'things': [" ICE ", {'name': 'Nut', 'token': 'N', 'like': 'stone'}, "        \
  "{'name': 'Spare', 'token': 'Sp', 'like': 'stone'}]}"

static MwDocument *document;
static MwSheet *sheet;
static MwDesk *desk;
static const MwLayout *layout; /* the desk's level's */
static char *notice;           /* the last */

static const MwThings *pack_things(void) {
  return mw_document_get_pack(document)->things;
}

static void show_level(void) {
  MwHand hand = {desk->hand_things, desk->in_hand};
  mw_desk_set_level(desk, &mw_sheet_get_entry(sheet)->level);
  if (hand.things != layout->things) {
    mw_hand_follow(&hand, layout->things);
    mw_desk_set_hand(desk, &hand);
  }
}

static void turn_to(guint position) {
  sheet = sheet_at(document, position);
  mw_desk_clear(desk);
  show_level();
}

static void on_edited(MwDesk *editing, const MwLayout *edited) {
  mw_desk_record(editing, edited, document, sheet);
}

static void close_form_at_once(MwDesk *asking, const MwStroke *stroke) {
  mw_desk_keep_stroke(asking, &stroke->layout);
}

static void on_told(MwDesk *telling, const char *text) {
  mw_set_text(&notice, text);
}

/* Takes the pack. */
static void begin(MwPack *pack) {
  g_clear_object(&desk);
  g_clear_object(&document);
  g_clear_pointer(&notice, g_free);
  document = mw_document_new(pack, NULL, FALSE);
  desk = mw_desk_new();
  layout = &desk->level.layout;
  g_signal_connect(document, "changed", G_CALLBACK(show_level), NULL);
  g_object_connect(desk, "signal::edited", on_edited, NULL, "signal::asked", close_form_at_once,
                   NULL, "signal::told", on_told, NULL, NULL);
  turn_to(0);
}

static void paste_text(const char *text) {
  g_autoptr(GError) error = NULL;
  MwClip clip;
  mw_clip_from_text(text, layout->things, &clip, &error);
  g_assert_no_error(error);
  mw_document_end_gesture(document);
  mw_desk_paste(desk, &clip);
}

static void paste_json(const char *json) {
  g_autofree char *text = with_quotes(json);
  paste_text(text);
}

/* Own things */

static void test_paste_brings_its_things(void) {
  begin(pack_from_json(PACK("'levels': [{'cells': ['r g b']}, {'cells': ['y']}]")));
  g_autofree char *first = pack_text(mw_document_get_pack(document));
  paste_json(ICE_AND_NUT);
  g_assert_cmpstr(notice, ==, "The paste added things to this pack: Ice, Nut");
  mw_desk_nudge(desk, MW_RIGHT);
  assert_contents(&level_in(document, 0)->layout, "r A3 N");
  g_assert_true(level_in(document, 1)->layout.things == layout->things);

  g_assert_cmpint(undo_all(document), ==, 1);
  assert_text(document, first);
  mw_document_redo(document);
  assert_contents(layout, "r A3 N");
}

static void test_paste_is_one_step_at_once(void) {
  begin(pack_from_json(PACK("'levels': [{'cells': ['r g b']}]")));
  paste_text("X");
  assert_contents(&level_in(document, 0)->layout, "X g b");
  mw_desk_nudge(desk, MW_RIGHT);
  mw_document_redo(document);
  paste_text("y");
  mw_desk_key_apply(desk, MW_PLAINLY);
  mw_desk_nudge(desk, MW_RIGHT);
  static const char *const history[] = {"r y b", "y X b", "r X b", "r g b"};
  for (size_t i = 0; i < G_N_ELEMENTS(history); i++) {
    assert_contents(&desk->draft, history[i]);
    mw_document_undo(document);
  }
  g_assert_false(mw_document_is_modified(document));
}

static void test_locked_layer_gets_no_things(void) {
  begin(pack_from_json(PACK("'levels': [{'cells': ['r g b']}]")));
  mw_desk_set_strata(desk, 0, MW_STRATUM_BIT(MW_STRATUM_PIECES));
  paste_json(ICE_AND_NUT);
  g_assert_cmpstr(notice, ==, "The layer “Pieces and Obstacles” is locked, so it was not changed");
  g_assert_false(mw_document_is_modified(document));

  begin(pack_from_json(PACK("'levels': [{'cells': ['# g b']}]")));
  mw_desk_set_strata(desk, 0, MW_STRATUM_BIT(MW_STRATUM_SHAPE));
  paste_json(ICE_AND_NUT);
  assert_contains(notice, "left out, as the locked layer “Board Shape”");
  assert_contains(notice, "added a thing to this pack: Nut");
  mw_desk_nudge(desk, MW_RIGHT);
  assert_contents(layout, "# A3 N");
  g_assert_cmpint(undo_all(document), ==, 1);
}

static void test_paste_keeps_namesakes_apart(void) {
  begin(pack_from_json(PACK("'things': [{'name': 'Nut', 'token': 'N', 'like': 'ingredient'}, " ICE
                            "], 'levels': [{'cells': ['r g N']}]")));
  for (int i = 0; i < 2; i++) {
    paste_json(ICE_AND_NUT);
    mw_desk_finish(desk);
  }
  g_assert_cmpstr(notice, ==, "The paste added a thing to this pack: Nut 2");
  g_assert_cmpint(pack_things()->count, ==, FIRST_OWN + 3);
  g_assert_cmpint(mw_layout_content(layout, mw_cell(0, 0)).thing, ==, FIRST_OWN + 1);
  g_assert_cmpint(mw_layout_content(layout, mw_cell(0, 1)).thing, ==, FIRST_OWN + 2);
  g_assert_cmpint(mw_layout_content(layout, mw_cell(0, 2)).thing, ==, FIRST_OWN);
}

static void test_paste_within_a_pack_adds_nothing(void) {
  for (int seed = 0; seed < 50; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    begin(random_pack(rand));
    const MwThings *things = pack_things();
    MwClip clip = mw_clip_copy(layout, any_selection(rand, layout));
    g_autofree char *text = mw_clip_to_text(&clip);
    paste_text(text);
    mw_desk_finish(desk);
    g_assert_true(pack_things() == things);
  }
}

static void test_paste_into_a_full_pack(void) {
  MwPack *pack = pack_from_json(PACK("'levels': [{'cells': ['r g b']}]"));
  MwMapping mapping = mw_mapping_in_place(full_table());
  mw_pack_map_things(pack, &mapping);
  begin(pack);
  paste_json(ICE_AND_NUT);
  mw_desk_finish(desk);
  assert_contains(notice, "no room");
  assert_contents(layout, ". . b");
}

/* The storm */

enum { STORMS = 8, DEEDS = 500 };

static GRand *dice;
static char *clipboard;

static int pick(int n) {
  return g_rand_int_range(dice, 0, n);
}

static void hold_anything(void) {
  static const MwTool *const tools[] = {&mw_brush,  &mw_bucket, &mw_rectangle, &mw_line,
                                        &mw_eraser, &mw_picker, &mw_select,    &mw_select};
  MwHand hand;
  mw_desk_set_tool(desk, tools[pick(G_N_ELEMENTS(tools))]);
  g_autoptr(GArray) entries = mw_shelf_list(pick(MW_N_SHELVES), layout->things);
  mw_hand_init(&hand, layout->things);
  mw_hand_take(&hand,
               mw_hand_offer(&hand, g_array_index(entries, MwSwatch, pick((int)entries->len))));
  mw_desk_set_hand(desk, &hand);
}

static void use_pointer(void) {
  double row = g_rand_double_range(dice, -1, layout->rows + 1);
  mw_desk_point(desk, (MwSpot){row, g_rand_double_range(dice, -1, layout->cols + 1)});
  if (desk->press != MW_PRESS_HELD)
    mw_desk_press(desk, pick(4) ? MW_PLAINLY : pick(3));
  else if (pick(2))
    mw_desk_release(desk);
}

static void use_keys(void) {
  mw_desk_key_step(desk, pick(MW_N_DIRECTIONS), 1);
  int choice = pick(8);
  if (choice < 6)
    (choice % 2 ? mw_desk_key_apply : mw_desk_key_drag)(desk, pick(3));
  else
    (choice % 2 ? mw_desk_key_wall : mw_desk_nudge)(desk, pick(MW_N_DIRECTIONS));
}

/* What is copied outlasts the storm, and so goes to other packs. */
static void use_clipboard(void) {
  if (clipboard && pick(2)) {
    paste_text(clipboard);
    return;
  }
  MwClip clip = mw_desk_copy(desk);
  g_free(clipboard);
  clipboard = mw_clip_to_text(&clip);
  (pick(2) ? mw_desk_delete : mw_desk_escape)(desk);
}

static void reshape(void) {
  int choice = pick(3);
  if (choice == 0)
    mw_desk_insert_line(desk, pick(MW_N_DIRECTIONS));
  else if (choice == 1)
    mw_desk_delete_line(desk, pick(2));
  else
    mw_desk_turn(desk, pick(MW_TURN_COUNTERCLOCKWISE + 1));
}

static MwStrata any_strata(void) {
  return pick(4) ? 0 : pick(1 << MW_N_STRATA);
}

static void change_settings(void) {
  MwStrata hidden = any_strata();
  mw_desk_set_symmetry(desk, pick(MW_N_SYMMETRIES));
  mw_desk_set_strata(desk, hidden, any_strata());
  mw_desk_set_deal(desk, pick(4) ? MW_NO_SEED : 1 + pick(100));
}

static int any_size(void) {
  return pick(2) ? 1 + pick(MW_MAX_SIZE) : 1 + pick(2) * (MW_MAX_SIZE - 1);
}

/* These four happen behind the desk's back, with no flush before them. */

static void resize(void) {
  MwLevel level = desk->level;
  int rows = any_size(), cols = any_size();
  mw_layout_set_size(&level.layout, rows, cols, pick(MW_N_ANCHORS));
  mw_document_set_level(document, sheet, &level, NULL);
}

static void change_things(void) {
  MwRecipe recipe = random_recipe(dice);
  if (pack_things()->count > FIRST_OWN && pick(2))
    mw_document_remove_thing(document, FIRST_OWN + pick(pack_things()->count - FIRST_OWN));
  else
    mw_document_add_thing(document, &recipe, NULL);
}

static void undo_or_redo(void) {
  (pick(3) ? mw_document_undo : mw_document_redo)(document);
}

static void change_level(void) {
  turn_to(pick((int)mw_document_count_levels(document)));
}

static void assert_desk_is_sound(void) {
  assert_equal(layout, &mw_sheet_get_entry(sheet)->level.layout);
  g_assert_true(layout->things == pack_things());
  g_assert_true(mw_layout_contains(layout, desk->cursor));
  g_assert_false(mw_mask_any(mw_mask_minus(desk->selection.places, mw_layout_places(layout))));
  g_assert_cmpint(mw_desk_get_shown(desk).rows, ==, layout->rows);
  if (desk->press == MW_PRESS_NONE)
    assert_equal(&desk->draft, layout);
}

static void do_anything(void) {
  static void (*const often[])(void) = {hold_anything, use_pointer, use_pointer,  use_pointer,
                                        use_pointer,   use_keys,    use_clipboard};
  static void (*const seldom[])(void) = {reshape,      reshape,       change_settings,
                                         resize,       change_things, undo_or_redo,
                                         undo_or_redo, change_level};
  (pick(4) ? often[pick(G_N_ELEMENTS(often))] : seldom[pick(G_N_ELEMENTS(seldom))])();
}

static void assert_history_is_whole(const char *first) {
  g_autofree char *last = pack_text(mw_document_get_pack(document));
  g_autoptr(MwLoaded) reopened = load_file(write_bytes("stormed.mwpack", last, -1));
  assert_same_levels(reopened->pack, mw_document_get_pack(document));
  int steps = undo_all(document);
  g_assert_cmpint(steps, >, DEEDS / 25);
  assert_text(document, first);
  while (steps-- > 0)
    mw_document_redo(document);
  assert_text(document, last);
}

static void test_storm(void) {
  for (int seed = 0; seed < (g_test_thorough() ? 100 * STORMS : STORMS); seed++) {
    dice = g_rand_new_with_seed(seed);
    begin(random_pack(dice));
    g_autofree char *first = pack_text(mw_document_get_pack(document));
    hold_anything();
    for (int i = 0; i < DEEDS; i++) {
      guint steps = mw_document_count_steps(document);
      do_anything();
      assert_desk_is_sound();
      if (mw_document_count_steps(document) > steps)
        assert_saves(layout);
    }
    assert_history_is_whole(first);
    g_rand_free(dice);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/desk-in-pack/paste-brings-its-things", test_paste_brings_its_things);
  g_test_add_func("/desk-in-pack/paste-is-one-step-at-once", test_paste_is_one_step_at_once);
  g_test_add_func("/desk-in-pack/locked-layer-gets-no-things", test_locked_layer_gets_no_things);
  g_test_add_func("/desk-in-pack/paste-keeps-namesakes-apart", test_paste_keeps_namesakes_apart);
  g_test_add_func("/desk-in-pack/paste-within-a-pack", test_paste_within_a_pack_adds_nothing);
  g_test_add_func("/desk-in-pack/paste-into-a-full-pack", test_paste_into_a_full_pack);
  g_test_add_func("/desk-in-pack/storm", test_storm);
  return g_test_run();
}
