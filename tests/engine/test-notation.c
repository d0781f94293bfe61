/* Moves and items as text. */
#include "engine/item.h"
#include "engine/move.h"

#include <glib.h>

static void test_moves_are_read_and_written(void) {
  const struct {
    const char *text;
    MwMove move;
  } moves[] = {
      {"3,4-3,5", mw_swap_move(mw_cell(3, 4), mw_cell(3, 5))},
      {"15,0-14,0@0", {MW_MOVE_SWAP, mw_cell(15, 0), mw_cell(14, 0), .time = 0}},
      {"shuffle", {MW_MOVE_SHUFFLE, .time = MW_NO_TIME}},
      {"+5", {MW_MOVE_EXTEND, .amount = 5, .time = MW_NO_TIME}},
      {"+2147483647@2147483647", {MW_MOVE_EXTEND, .amount = INT32_MAX, .time = INT32_MAX}},
      {"wait@60000", mw_wait_move(60000)},
      {"hammer:3,4", mw_boost_move(MW_BOOSTER_HAMMER, mw_cell(3, 4), MW_NO_CELL)},
      {"free:3,4-3,5", mw_boost_move(MW_BOOSTER_FREE_SWAP, mw_cell(3, 4), mw_cell(3, 5))},
      {"start:striped", mw_boost_move(MW_BOOSTER_STRIPED, mw_cell(3, 4), MW_NO_CELL)},
      {"start:colorBomb@2147483647",
       {MW_MOVE_BOOST, .time = INT32_MAX, .booster = MW_BOOSTER_COLOR_BOMB}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
    MwMove read;
    g_assert_true(mw_move_from_notation(moves[i].text, &read));
    g_assert_cmpmem(&read, sizeof read, &moves[i].move, sizeof read);
    MwNotation written = mw_move_notation(moves[i].move);
    g_assert_cmpstr(written.text, ==, moves[i].text);
  }
}

static void test_other_text_is_no_move(void) {
  static const char *const texts[] = {
      "",
      "3,4",
      "3,4-",
      "3,4-3",
      "3,4-3,5-3,6",
      " 3,4-3,5",
      "3,4-3,5 ",
      "-1,0-0,0",
      "3,4-3,5@",
      "3,4-3,5@-1",
      "3,4-3,5@1.5",
      "wait",
      "wait@2147483648",
      "+",
      "+-1",
      "shuffles",
      "Shuffle",
      "hammer:",
      "hammer:3,4-3,5",
      "free:3,4",
      "start:",
      "start:hammer",
      "start:fishes",
      "99999999999999999999,0-0,0",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    MwMove move;
    if (mw_move_from_notation(texts[i], &move))
      g_test_fail_printf("\"%s\" was read as a move", texts[i]);
  }
}

static void test_a_cell_past_the_largest_board_does_not_wrap(void) {
  MwMove move;
  g_assert_true(mw_move_from_notation("16,0-0,16", &move));
  g_assert_cmpint(move.from, ==, MW_NO_CELL);
  g_assert_cmpint(move.to, ==, MW_NO_CELL);
}

static void test_tokens_are_read_and_written(void) {
  const struct {
    const char *text;
    MwLayer layer;
    MwItem item;
  } tokens[] = {
      {"_", MW_LAYER_CONTENT, mw_item(MW_NOTHING)},
      {"#", MW_LAYER_CONTENT, mw_item(MW_HOLE)},
      {"=", MW_LAYER_CONTENT, mw_item(MW_GAP)},
      {".", MW_LAYER_CONTENT, mw_colored(MW_PIECE, MW_NO_COLOR)},
      {"r", MW_LAYER_CONTENT, mw_colored(MW_PIECE, MW_RED)},
      {"o-", MW_LAYER_CONTENT, mw_colored(MW_STRIPED_ROW, MW_ORANGE)},
      {"w|", MW_LAYER_CONTENT, mw_colored(MW_STRIPED_COLUMN, MW_WHITE)},
      {".*", MW_LAYER_CONTENT, mw_colored(MW_WRAPPED, MW_NO_COLOR)},
      {"@", MW_LAYER_CONTENT, mw_item(MW_COLOR_BOMB)},
      {"X", MW_LAYER_CONTENT, mw_item(MW_STONE)},
      {"F1", MW_LAYER_CONTENT, mw_layered(MW_FROSTING, 1)},
      {"F5", MW_LAYER_CONTENT, mw_layered(MW_FROSTING, 5)},
      {".", MW_LAYER_FLOOR, mw_item(MW_NOTHING)},
      {"2", MW_LAYER_FLOOR, mw_layered(MW_JELLY, 2)},
      {".", MW_LAYER_COVER, mw_item(MW_NOTHING)},
      {"L", MW_LAYER_COVER, mw_item(MW_LOCK)},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(tokens); i++) {
    MwItem read;
    g_assert_true(mw_item_from_token(&mw_built_ins, tokens[i].text, tokens[i].layer, &read));
    g_assert_true(mw_item_equal(read, tokens[i].item));
    MwToken written = mw_item_token(&mw_built_ins, tokens[i].item, tokens[i].layer);
    g_assert_cmpstr(written.text, ==, tokens[i].text);
  }
}

static void test_other_text_is_no_token(void) {
  static const struct {
    MwLayer layer;
    const char *text;
  } texts[] = {
      {MW_LAYER_CONTENT, ""},   {MW_LAYER_CONTENT, "R"},  {MW_LAYER_CONTENT, "rr"},
      {MW_LAYER_CONTENT, "-"},  {MW_LAYER_CONTENT, "r@"}, {MW_LAYER_CONTENT, "F"},
      {MW_LAYER_CONTENT, "F0"}, {MW_LAYER_CONTENT, "F6"}, {MW_LAYER_CONTENT, "F11"},
      {MW_LAYER_CONTENT, "^1"}, {MW_LAYER_CONTENT, "L"},  {MW_LAYER_FLOOR, ""},
      {MW_LAYER_FLOOR, "3"},    {MW_LAYER_FLOOR, "_"},    {MW_LAYER_COVER, "1"},
      {MW_LAYER_COVER, "X"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    MwItem item;
    if (mw_item_from_token(&mw_built_ins, texts[i].text, texts[i].layer, &item))
      g_test_fail_printf("\"%s\" was read as a token", texts[i].text);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/notation/moves-are-read-and-written", test_moves_are_read_and_written);
  g_test_add_func("/notation/other-text-is-no-move", test_other_text_is_no_move);
  g_test_add_func("/notation/a-cell-past-the-largest-board-does-not-wrap",
                  test_a_cell_past_the_largest_board_does_not_wrap);
  g_test_add_func("/notation/tokens-are-read-and-written", test_tokens_are_read_and_written);
  g_test_add_func("/notation/other-text-is-no-token", test_other_text_is_no_token);
  return g_test_run();
}
