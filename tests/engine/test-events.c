/* The events of any move tell the whole truth about it, as engine/event.h promises. */
#include "engine/checks.h"
#include "engine/random-play.h"

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_turn_tests(story_checks);
  add_turn_tests(event_checks);
  return g_test_run();
}
