/* What must be true of any game after any move. */
#include "engine/checks.h"
#include "engine/random-play.h"

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_turn_tests(board_checks);
  add_turn_tests(game_checks);
  add_turn_tests(boost_checks);
  return g_test_run();
}
