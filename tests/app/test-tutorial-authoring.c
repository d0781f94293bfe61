/* Writing a tutorial, checking it, and carrying it along with the board. */
#include "app/editor/desk/commands.h"
#include "app/editor/desk/recording.h"
#include "app/tutorial/authoring.h"
#include "pack/fixtures.h"
#include "pack/tutorial-keys.h"
#include "support/says.h"

/* Red, blue and purple can each be matched once, in any order. */
#define PUZZLE                                                                                     \
  "'rules': {'refill': 'none'}, 'cells': ['r g r r', '= = = =', 'b b y b', '= = = =', 'p o p p']"
#define RED "0,0-0,1"
#define BLUE "2,2-2,3"
#define PURPLE "4,0-4,1"
#define RANDOM "'cells': ['. . . . .', '. . . . .', '. . . . .', '. . . . .', '. . . . .']"
#define RED_AND_BLUE_IN(moves)                                                                     \
  PUZZLE ", 'goals': [{'kind': 'collect', 'what': 'red', 'amount': 3}, {'kind': 'collect', "       \
         "'what': 'blue', 'amount': 3}], 'limit': {'kind': 'moves', 'amount': " #moves "}"
#define SWAP(notation) "{'swap': '" notation "'}"
#define TAUGHT(level, steps) PACK("'levels': [{" level ", 'tutorial': [" steps "]}]")

static MwDocument *open_json(const char *json) {
  return mw_document_new(pack_from_json(json), NULL, FALSE);
}

static const MwEntry *entry_in(MwDocument *document) {
  return mw_sheet_get_entry(sheet_at(document, 0));
}

#define assert_steps(document, expected)                                                           \
  assert_says(list_steps(&entry_in(document)->tutorial), (expected))

static char *list_steps(const MwTutorial *tutorial) {
  GString *text = g_string_new(NULL);
  for (int i = 0; i < tutorial->n_steps; i++)
    g_string_append_printf(text, "[%s%s]", tutorial->steps[i].text,
                           mw_tutorial_swap_notation(tutorial->steps[i].swap).text);
  return g_string_free(text, FALSE);
}

static void test_flaws(void) {
  static const struct {
    const char *json, *code, *words;
    int n_cells;
  } cases[] = {
      {TAUGHT(PUZZLE, SWAP(RED) "," SWAP(BLUE) ", {}")},
      {TAUGHT(RANDOM, "{'text': 'Go'}, {'text': 'On'}")},
      {TAUGHT(PUZZLE, SWAP(RED) "," SWAP(RED)), "tutorial-swap", "step 2. A cell holds nothing", 2},
      {TAUGHT(PUZZLE, SWAP("0,2-0,3")), "tutorial-swap", "step 1. The swap makes no match", 2},
      {TAUGHT(PUZZLE, "{}," SWAP(PURPLE)), "tutorial-swap", "only after some moves", 2},
      {TAUGHT(PUZZLE, "{}, {}, {}, {}"), "tutorial-swap", "step 4. The game is over", 0},
      {TAUGHT(RANDOM, SWAP("2,2-2,3")), "tutorial-seed", "Pin the level’s seed", 2},
      {TAUGHT(RED_AND_BLUE_IN(2), SWAP(RED) "," SWAP(PURPLE)), "tutorial-loss",
       "step 2. The swap loses", 2},
      {TAUGHT(RED_AND_BLUE_IN(2), SWAP(PURPLE) ", {}"), "tutorial-loss", "step 1. No bot wins", 2},
      {TAUGHT(RED_AND_BLUE_IN(2), SWAP(RED))},
      {TAUGHT(RED_AND_BLUE_IN(3), SWAP(PURPLE))},
      {TAUGHT(PUZZLE ", 'boosters': {'fish': 1}", SWAP(RED)), "tutorial-boosters", "never be used"},
      {TAUGHT(PUZZLE ", 'boosters': {'fish': 1}", "{}")},
      {TAUGHT(PUZZLE ", 'boosters': {'hammer': 1}", SWAP(RED))},
  };
  g_autoptr(MwReport) report = mw_report_new();
  /* Backward, so that a sound tutorial has a warning to withdraw. */
  for (size_t i = G_N_ELEMENTS(cases); i-- > 0;) {
    g_autoptr(MwDocument) document = open_json(cases[i].json);
    MwRehearsal rehearsal = mw_entry_rehearse(entry_in(document));
    mw_rehearsal_report(&rehearsal, report);
    g_assert_cmpint(report->problems->len, ==, cases[i].code != NULL);
    if (!cases[i].code)
      continue;
    const MwProblem *problem = mw_report_problem(report, 0);
    g_assert_cmpstr(problem->code, ==, cases[i].code);
    assert_contains(problem->message, cases[i].words);
    g_assert_cmpint(mw_mask_count(problem->cells), ==, cases[i].n_cells);
  }
}

static void test_swaps_chosen_in_previews_are_sound(void) {
  g_autoptr(MwDocument) document = open_json(TAUGHT(RANDOM, ""));
  MwSheet *sheet = sheet_at(document, 0);
  for (int step = 0; step < 4; step++) {
    mw_author_add_step(document, sheet);
    g_autofree MwStepPreview *preview = mw_preview_step(entry_in(document), step);
    MwMove swap = mw_swaps_nth(&preview->game.swaps, preview->game.n_swaps - 1);
    g_assert_true(mw_author_set_swap(document, sheet, step, (MwEdge){swap.to, swap.from}, NULL));
    g_assert_cmpint(entry_in(document)->level.seed, !=, MW_NO_SEED);
    g_assert_cmpint(mw_entry_rehearse(entry_in(document)).flaw, ==, MW_TUTORIAL_SOUND);
  }
  g_assert_cmpint(undo_all(document), ==, 8);
  g_assert_cmpint(entry_in(document)->level.seed, ==, MW_NO_SEED);
  assert_steps(document, "");
}

static void test_a_swap_among_placed_pieces_pins_no_seed(void) {
  g_autoptr(MwDocument) document = open_json(TAUGHT(PUZZLE, "{}"));
  g_assert_true(
      mw_author_set_swap(document, sheet_at(document, 0), 0, (MwEdge){0, mw_cell(0, 1)}, NULL));
  assert_steps(document, "[" RED "]");
  g_assert_cmpint(entry_in(document)->level.seed, ==, MW_NO_SEED);
}

static void test_edits(void) {
  g_autoptr(MwDocument) document = open_json(TAUGHT(PUZZLE, SWAP(RED) ", {}," SWAP(BLUE)));
  MwSheet *sheet = sheet_at(document, 0);
  g_autoptr(GError) error = NULL;
  g_assert_false(mw_author_set_swap(document, sheet, 1, (MwEdge){0, mw_cell(0, 1)}, &error));
  assert_contains(error->message, "nothing that can be moved");
  g_assert_false(mw_document_can_undo(document));
  mw_author_set_text(document, sheet, 2, "B", "typing");
  mw_author_set_text(document, sheet, 2, "Blue ", "typing");
  mw_author_remove_step(document, sheet, 1);
  mw_author_set_text(document, sheet, 2, "Gone", NULL);
  assert_steps(document, "[" RED "][Blue " BLUE "]");
  g_assert_cmpint(undo_all(document), ==, 2);
  for (int i = 0; i < MW_MAX_TUTORIAL_STEPS; i++)
    mw_author_add_step(document, sheet);
  g_assert_cmpint(entry_in(document)->tutorial.n_steps, ==, MW_MAX_TUTORIAL_STEPS);
}

static int take(MwDocument *document, const char *notations) {
  g_auto(GStrv) words = g_strsplit(notations, " ", 0);
  MwMove moves[8];
  int count = 0;
  for (; words[count]; count++)
    g_assert_true(mw_move_from_notation(words[count], &moves[count]));
  return mw_author_take_moves(document, sheet_at(document, 0), 77, moves, count);
}

static void test_taking_moves(void) {
  g_autoptr(MwDocument) document =
      open_json(TAUGHT(PUZZLE, "{'text': 'A '}, {'text': 'B ', 'swap': '" RED "'}," SWAP(BLUE)));
  g_assert_cmpint(take(document, "shuffle " RED), ==, 0);
  g_assert_false(mw_document_can_undo(document));
  g_assert_cmpint(take(document, PURPLE "@900 shuffle " RED), ==, 1);
  assert_steps(document, "[A " PURPLE "][B ]");
  g_assert_cmpint(entry_in(document)->level.seed, ==, 77);
  g_assert_cmpint(take(document, BLUE " +5 " RED " " PURPLE), ==, 3);
  assert_steps(document, "[A " BLUE "][B " RED "][" PURPLE "]");
  g_assert_cmpint(undo_all(document), ==, 2);
}

static void record(MwDesk *desk, const MwLayout *layout, MwDocument *document) {
  mw_desk_record(desk, layout, document, sheet_at(document, 0));
}

static MwDesk *new_desk(MwDocument *document) {
  MwDesk *desk = mw_desk_new();
  mw_desk_set_level(desk, level_in(document, 0));
  g_signal_connect(desk, "edited", G_CALLBACK(record), document);
  return desk;
}

static void test_the_board_carries_its_swaps(void) {
  g_autoptr(MwDocument) document = open_json(TAUGHT(PUZZLE, SWAP(RED) "," SWAP(BLUE)));
  g_autoptr(MwDesk) desk = new_desk(document);
  mw_desk_turn(desk, MW_FLIP_LEFT_RIGHT);
  assert_steps(document, "[0,3-0,2][2,1-2,0]");
  mw_desk_insert_line(desk, MW_UP);
  assert_steps(document, "[1,3-1,2][3,1-3,0]");
  mw_desk_delete_line(desk, MW_COLUMNS);
  assert_steps(document, "[1,2-1,1][]");
  g_assert_cmpint(undo_all(document), ==, 3);
  assert_steps(document, "[" RED "][" BLUE "]");
}

static void test_a_selection_of_every_cell_does_too(void) {
  g_autoptr(MwDocument) document =
      open_json(TAUGHT("'cells': ['r g r # #', 'b b y # #', '# # # # #']", SWAP(RED)));
  g_autoptr(MwDesk) desk = new_desk(document);
  mw_desk_select(desk, mw_layout_cells(&desk->level.layout), MW_PLAINLY);
  mw_desk_nudge(desk, MW_RIGHT);
  mw_desk_nudge(desk, MW_DOWN);
  assert_steps(document, "[1,1-1,2]");
  mw_desk_turn(desk, MW_TURN_HALF);
  mw_desk_nudge(desk, MW_RIGHT);
  assert_steps(document, "[2,4-2,3]");
  mw_desk_select(desk, mw_mask_of(mw_cell(2, 4)), MW_PLAINLY);
  mw_desk_nudge(desk, MW_UP);
  assert_steps(document, "[2,4-2,3]");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tutorial/flaws", test_flaws);
  g_test_add_func("/tutorial/swaps-chosen-in-previews-are-sound",
                  test_swaps_chosen_in_previews_are_sound);
  g_test_add_func("/tutorial/a-swap-among-placed-pieces-pins-no-seed",
                  test_a_swap_among_placed_pieces_pins_no_seed);
  g_test_add_func("/tutorial/edits", test_edits);
  g_test_add_func("/tutorial/taking-moves", test_taking_moves);
  g_test_add_func("/tutorial/the-board-carries-its-swaps", test_the_board_carries_its_swaps);
  g_test_add_func("/tutorial/a-selection-of-every-cell-does-too",
                  test_a_selection_of_every_cell_does_too);
  return g_test_run();
}
