/* Levels to and from the clipboard's text. */
#include "pack/fixtures.h"
#include "pack/levels-text.h"

static void test_round_trip(void) {
  g_autoptr(MwPack) pack = pack_from_json(MECHANICS);
  g_autofree char *text = mw_levels_to_text(pack);
  g_autoptr(GError) error = NULL;
  g_autoptr(MwPack) again = mw_levels_from_text(text, &error);
  g_assert_no_error(error);
  assert_same_levels(pack, again);
}

static void test_refusals(void) {
  static const Refusal refusals[] = {
      {"", "no levels"},
      {"Milk and eggs", "no levels"},
      {"{'a': 1}", "no levels"},
      {PACK("'levels': []"), "no levels"},
      {PACK("'levels': [{'cells': ['?!']}]"), "?!"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autofree char *text = with_quotes(refusals[i].json);
    g_autoptr(GError) error = NULL;
    g_assert_null(mw_levels_from_text(text, &error));
    assert_contains(error->message, refusals[i].cause);
    g_assert_null(strstr(error->message, "resource:"));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/levels-text/round-trip", test_round_trip);
  g_test_add_func("/levels-text/refusals", test_refusals);
  return g_test_run();
}
