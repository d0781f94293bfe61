/* A play that follows a tutorial, moved on by made-up times. */
#include "app/player/idle-hint.h"
#include "app/player/transport.h"
#include "app/player/tutoring.h"
#include "app/tutorial/bubble-place.h"
#include "pack/tutorial-keys.h"
#include "support/sketch.h"

#define SECOND G_TIME_SPAN_SECOND
#define RED "0,0-0,1"
#define BLUE "1,2-1,3"
#define PURPLE "2,0-2,1"

static gint64 now;

static void wait_seconds(MwPlay *play, int seconds) {
  mw_play_advance(play, now += seconds * SECOND);
}

static MwMove move_of(const char *notation) {
  MwMove move;
  g_assert_true(mw_move_from_notation(notation, &move));
  return move;
}

/* The three swaps above are legal in any order. `swaps` has one for each step, between slashes. */
static MwPlay *new_play(MwLimit limit, const char *swaps, const GArray *script) {
  MwLevel level = sketch_level("r g r r / b b y b / p o p p");
  level.settings.rules.refill = MW_REFILL_NONE;
  level.limit = limit;
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    if (mw_row(cell) < 2 && mw_layout_contains(&level.layout, cell))
      mw_links_set(&level.layout.fixtures.walls, cell, mw_cell_step(cell, MW_DOWN), true);
  g_auto(MwTutorial) tutorial = {0};
  g_auto(GStrv) notations = g_strsplit(swaps, "/", 0);
  for (char **notation = notations; *notation; notation++)
    g_assert_true(mw_tutorial_parse_swap(
        *notation, &level.layout, &mw_tutorial_add(&tutorial, "Text", MW_ANY_SWAP)->swap, NULL));
  MwPlay *play = mw_play_new(&level, 1, script, &mw_default_timings, now = 0);
  mw_play_set_tutorial(play, &tutorial);
  wait_seconds(play, 3);
  return play;
}

static MwPlay *new_lessons(const char *swaps) {
  return new_play((MwLimit){MW_LIMIT_MOVES, 5}, swaps, NULL);
}

static gboolean make(MwPlay *play, const char *notation) {
  gboolean made = mw_play_make(play, move_of(notation), 0);
  wait_seconds(play, 3);
  return made;
}

#define assert_lesson(play, index, notation)                                                       \
  G_STMT_START {                                                                                   \
    MwLesson lesson = mw_play_get_lesson(play);                                                    \
    MwNotation swap = mw_tutorial_swap_notation(lesson.swap);                                      \
    g_assert_true(mw_play_is_tutored(play));                                                       \
    g_assert_cmpint(lesson.step, ==, (index));                                                     \
    g_assert_cmpstr(swap.text, ==, (notation));                                                    \
  }                                                                                                \
  G_STMT_END

static void test_only_its_swap_is_accepted(void) {
  g_autoptr(MwPlay) play = new_lessons(RED "/" BLUE);
  assert_lesson(play, 0, RED);
  g_assert_false(make(play, BLUE));
  g_assert_false(make(play, "shuffle"));
  g_assert_true(make(play, "0,1-0,0"));
  assert_lesson(play, 1, BLUE);
  g_assert_false(make(play, PURPLE));
  g_assert_true(make(play, BLUE));
  g_assert_false(mw_play_is_tutored(play));
  g_assert_true(make(play, PURPLE));
  g_assert_cmpint(mw_play_get_assists(play), ==, 0);
}

static void test_nothing_distracts_from_it(void) {
  g_autoptr(MwPlay) play = new_lessons(RED);
  MwGrip grip = mw_grip_on(play);
  mw_grip_click(&grip, mw_cell(2, 0), 0);
  mw_grip_ask_hint(&grip);
  mw_grip_shuffle(&grip);
  g_assert_false(mw_grip_holds_anything(&grip));
  g_assert_cmpint(mw_play_get_assists(play), ==, 0);
  MwIdleHint hint = {0};
  mw_idle_hint_advance(&hint, &grip, TRUE, now);
  g_assert_false(mw_idle_hint_advance(&hint, &grip, TRUE, now + MW_IDLE_TIME));
  mw_play_skip_tutorial(play);
  mw_idle_hint_advance(&hint, &grip, TRUE, now);
  g_assert_true(mw_idle_hint_advance(&hint, &grip, TRUE, now + MW_IDLE_TIME));
}

static void test_it_follows_undo(void) {
  g_autoptr(MwPlay) play = new_lessons(RED "/" BLUE);
  make(play, RED);
  make(play, BLUE);
  mw_play_undo(play);
  assert_lesson(play, 1, BLUE);
  mw_play_seek(play, 0);
  assert_lesson(play, 0, RED);
  mw_play_redo(play);
  assert_lesson(play, 1, BLUE);
}

static void test_skip(void) {
  g_autoptr(MwPlay) play = new_lessons(RED "/" BLUE);
  mw_play_skip_tutorial(play);
  g_assert_true(make(play, PURPLE));
  mw_play_undo(play);
  g_assert_false(mw_play_is_tutored(play));
}

static void test_a_step_without_a_swap(void) {
  g_autoptr(MwPlay) play = new_lessons("/" BLUE);
  assert_lesson(play, 0, "");
  mw_play_dismiss_lesson(play);
  g_assert_false(mw_play_is_tutored(play));
  g_assert_true(make(play, PURPLE));
  assert_lesson(play, 1, BLUE);
}

static void test_a_text_stays_put_away(void) {
  g_autoptr(MwPlay) play = new_lessons("/");
  mw_play_dismiss_lesson(play);
  g_assert_true(make(play, "shuffle"));
  g_assert_false(mw_play_is_tutored(play));
}

static void test_an_illegal_swap_is_no_trap(void) {
  g_autoptr(MwPlay) play = new_lessons("0,2-0,3/" BLUE);
  assert_lesson(play, 0, "");
  g_assert_true(make(play, PURPLE));
  g_assert_false(mw_play_is_tutored(play));
}

static void test_the_clock_waits(void) {
  g_autoptr(MwPlay) play = new_play((MwLimit){MW_LIMIT_SECONDS, 10}, RED "/" BLUE, NULL);
  wait_seconds(play, 60);
  g_assert_true(make(play, RED));
  wait_seconds(play, 60);
  g_assert_cmpint(mw_play_get_time_left(play), ==, 10000);
  g_assert_true(make(play, BLUE));
  g_assert_cmpint(mw_play_get_time_left(play), ==, 7000);
}

static void test_bots_and_replays_ignore_it(void) {
  g_autoptr(GArray) script = g_array_new(FALSE, FALSE, sizeof(MwMove));
  MwMove purple = move_of(PURPLE);
  g_array_append_val(script, purple);
  g_autoptr(MwPlay) replay = new_play((MwLimit){MW_LIMIT_MOVES, 5}, RED "/" BLUE, script);
  g_assert_cmpint(mw_play_get_game(replay)->tally.moves, ==, 1);
  mw_play_undo(replay);
  g_assert_false(mw_play_is_tutored(replay));

  g_autoptr(MwPlay) play = new_lessons(RED "/" BLUE);
  mw_play_hand_to(play, &mw_random_bot);
  g_assert_false(mw_play_is_tutored(play));
  mw_play_hand_to(play, NULL);
  assert_lesson(play, 0, RED);
}

static void test_the_cursor_goes_to_each_swap(void) {
  g_autoptr(MwPlay) play = new_lessons("1,3-1,2/" PURPLE);
  MwGrip grip = mw_grip_on(play);
  mw_grip_follow_lesson(&grip);
  g_assert_cmpint(grip.cursor, ==, mw_cell(1, 3));
  mw_grip_step(&grip, MW_UP, FALSE, 0);
  mw_grip_step(&grip, MW_LEFT, FALSE, 0);
  mw_grip_follow_lesson(&grip);
  g_assert_cmpint(grip.cursor, ==, mw_cell(1, 2));
  mw_grip_step(&grip, MW_RIGHT, TRUE, 0);
  wait_seconds(play, 3);
  mw_grip_follow_lesson(&grip);
  g_assert_cmpint(grip.cursor, ==, mw_cell(2, 0));
}

static void test_the_cursor_keeps_off_holes(void) {
  MwLevel level = sketch_level("# # r g / b b y b");
  g_autoptr(MwPlay) play = mw_play_new(&level, 1, NULL, &mw_default_timings, 0);
  MwGrip grip = mw_grip_on(play);
  g_assert_cmpint(grip.cursor, ==, mw_cell(0, 2));
  mw_grip_press(&grip, mw_cell(0, 0));
  mw_grip_press(&grip, MW_NO_CELL);
  g_assert_cmpint(grip.cursor, ==, mw_cell(0, 2));
}

static void assert_lights(const char *cells, const char *swap, const char *expected) {
  MwLevel level = sketch_level(cells);
  level.settings.rules.refill = MW_REFILL_NONE;
  MwMove move = move_of(swap);
  g_auto(MwTutorial) tutorial = {0};
  mw_tutorial_add(&tutorial, "", (MwEdge){move.from, move.to});
  g_autoptr(MwPlay) play = mw_play_new(&level, 1, NULL, &mw_default_timings, 0);
  mw_play_set_tutorial(play, &tutorial);
  MwMask lit = mw_play_find_lesson_cells(play);
  g_autoptr(GString) seen = g_string_new("");
  MW_FOR_EACH_IN_LAYOUT(cell, &level.layout) {
    if (mw_row(cell) > 0 && mw_col(cell) == 0)
      g_string_append(seen, " / ");
    g_string_append_c(seen, mw_mask_has(&lit, cell) ? '*' : '.');
  }
  g_assert_cmpstr(seen->str, ==, expected);
}

static void test_it_lights_what_the_swap_hits(void) {
  assert_lights("r g r r F1 F1", RED, "*****.");
}

static void test_it_lights_a_beam_up_to_what_stops_it(void) {
  assert_lights("r g r r- b S y", RED, "******.");
}

static void test_it_lights_no_cascade(void) {
  /* The blue above falls next to the two beside the match. */
  assert_lights("y o y b o p / r g r r b b", "1,0-1,1", "...... / ****..");
}

static void assert_bubble_is_clear(MwBoardArea area, int wanted_height) {
  MwBubbleRoom room = mw_find_bubble_room(&area, wanted_height);
  MwViewport board = mw_viewport_fit_past(area.rows, area.cols, room.left, room.top, area.width,
                                          area.height, area.max_cell_size);
  cairo_rectangle_int_t bubble = mw_place_bubble(&area, room, wanted_height);
  g_assert_true(bubble.x + bubble.width < board.x || bubble.y + bubble.height < board.y);
  g_assert_true(bubble.x > 0 && bubble.x + bubble.width < area.width);
  g_assert_true(bubble.y > 0 && bubble.y + bubble.height < area.height);
  g_assert_cmpint(bubble.height, >=, MIN(wanted_height, 150));
}

static void test_the_bubble_never_covers_the_board(void) {
  for (int rows = 1; rows <= MW_MAX_SIZE; rows++)
    for (int cols = 1; cols <= MW_MAX_SIZE; cols++)
      for (int width = 200; width < 2000; width += 150)
        for (int height = 300; height < 1200; height += 150) {
          assert_bubble_is_clear((MwBoardArea){width, height, rows, cols, 96}, 90);
          assert_bubble_is_clear((MwBoardArea){width, height, rows, cols, 96}, 5000);
        }
}

static void test_the_board_yields_no_more_than_it_must(void) {
  MwBubbleRoom wide = mw_find_bubble_room(&(MwBoardArea){1600, 660, 8, 8, 96}, 90);
  g_assert_true(wide.is_beside && wide.left == 0 && wide.top == 0);
  MwBubbleRoom tall = mw_find_bubble_room(&(MwBoardArea){400, 900, 8, 8, 96}, 90);
  g_assert_true(!tall.is_beside && tall.left == 0 && tall.top == 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tutoring/only-its-swap-is-accepted", test_only_its_swap_is_accepted);
  g_test_add_func("/tutoring/nothing-distracts-from-it", test_nothing_distracts_from_it);
  g_test_add_func("/tutoring/it-follows-undo", test_it_follows_undo);
  g_test_add_func("/tutoring/skip", test_skip);
  g_test_add_func("/tutoring/a-step-without-a-swap", test_a_step_without_a_swap);
  g_test_add_func("/tutoring/a-text-stays-put-away", test_a_text_stays_put_away);
  g_test_add_func("/tutoring/an-illegal-swap-is-no-trap", test_an_illegal_swap_is_no_trap);
  g_test_add_func("/tutoring/the-clock-waits", test_the_clock_waits);
  g_test_add_func("/tutoring/bots-and-replays-ignore-it", test_bots_and_replays_ignore_it);
  g_test_add_func("/tutoring/the-cursor-goes-to-each-swap", test_the_cursor_goes_to_each_swap);
  g_test_add_func("/tutoring/the-cursor-keeps-off-holes", test_the_cursor_keeps_off_holes);
  g_test_add_func("/tutoring/it-lights-what-the-swap-hits", test_it_lights_what_the_swap_hits);
  g_test_add_func("/tutoring/it-lights-a-beam-up-to-what-stops-it",
                  test_it_lights_a_beam_up_to_what_stops_it);
  g_test_add_func("/tutoring/it-lights-no-cascade", test_it_lights_no_cascade);
  g_test_add_func("/tutoring/the-bubble-never-covers-the-board",
                  test_the_bubble_never_covers_the_board);
  g_test_add_func("/tutoring/the-board-yields-no-more-than-it-must",
                  test_the_board_yields_no_more_than_it_must);
  return g_test_run();
}
