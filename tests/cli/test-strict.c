/* What a build must not let pass in silence: a rule that is dropped, a pack that is emptied, and
 * stars that were not set. */
#include "cli/harness.h"

static void test_export_fails_on_an_unknown_key(void) {
  write_pack("a.mwpack", "{'id': 'a', 'rules': {'sqares': true}, " OPEN_CELLS "}");
  g_autoptr(JsonNode) refused = run_json(1, "export a.mwpack --strict -o out");
  assert_matches(json_node_get_string(json_at(refused, "warnings.0")), "*sqares*");
  assert_json(refused, "files", "[]");
  g_autofree char *folder = path_of("out");
  g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));

  g_autoptr(JsonNode) written = run_json(0, "export a.mwpack -o out");
  g_assert_true(json_node_equal(json_at(written, "warnings"), json_at(refused, "warnings")));
}

static void test_check_fails_on_an_empty_pack(void) {
  write_pack("a.mwpack", "");
  g_autoptr(JsonNode) root = run_json(1, "check a.mwpack --strict");
  assert_json(root, "warnings", "['a.mwpack has no levels']");
}

static void test_an_empty_pack_does_not_wipe_the_export(void) {
  write_pack("a.mwpack", "{'id': 'a', " OPEN_CELLS "}");
  g_auto(Output) first = run_cli(0, "export a.mwpack --strict -o out");
  write_pack("a.mwpack", "");
  g_auto(Output) second = run_cli(1, "export a.mwpack --strict -o out");
  assert_matches(second.err, "*warning: a.mwpack has no levels\n*nothing was written*");
  g_autofree char *level = path_of("out/a.json");
  g_assert_true(g_file_test(level, G_FILE_TEST_EXISTS));
}

static void test_tune_says_that_it_set_no_stars(void) {
  write_pack("a.mwpack", "{'id': 'a', 'limit': {'kind': 'moves', 'amount': 1}, 'stars': [1, 2, 3],"
                         " 'goals': [{'kind': 'score', 'amount': 1}], " OPEN_CELLS "}");
  const char *tune = "tune a.mwpack --target 99% --stars -o b.mwpack";
  g_auto(Output) text = run_cli(0, "%s --games 9", tune);
  assert_matches(text.err, "*warning: a: *too few games*");
  assert_matches(text.out, "*too few wins*");

  g_autoptr(JsonNode) few = run_json(1, "%s --games 9 --strict", tune);
  assert_json(few, "levels.0.result", "'onTarget'");
  assert_json(few, "levels.0.tooFewWinsForStars", "true");
  assert_json(few, "levels.0.newStars", "[1,2,3]");
  g_autoptr(JsonNode) enough = run_json(0, "%s --games 10 --strict", tune);
  assert_json(enough, "levels.0.tooFewWinsForStars", "false");
  g_assert_cmpfloat(number_at(enough, "levels.0.newStars.0"), >, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/strict/export-fails-on-an-unknown-key", test_export_fails_on_an_unknown_key);
  add_cli_test("/strict/check-fails-on-an-empty-pack", test_check_fails_on_an_empty_pack);
  add_cli_test("/strict/an-empty-pack-does-not-wipe-the-export",
               test_an_empty_pack_does_not_wipe_the_export);
  add_cli_test("/strict/tune-says-that-it-set-no-stars", test_tune_says_that_it_set_no_stars);
  return g_test_run();
}
