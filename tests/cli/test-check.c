#include "cli/harness.h"

static void write_levels(void) {
  write_pack("a.mwpack",
             "{'id': 'fine', 'limit': {'kind': 'seconds', 'amount': 2}, " OPEN_CELLS "},"
             "{'id': 'cramped', 'cells': ['. . .']},"
             "{'id': 'hard', 'cells': ['@ @'], 'limit': {'kind': 'moves', 'amount': 1},"
             " 'goals': [{'kind': 'score', 'amount': 9999}]},"
             "{'id': 'sloppy', 'cells': ['@ @'], 'goals': [{'kind': 'jelly'}]}");
}

static void test_json(void) {
  write_levels();
  g_autoptr(JsonNode) root = run_json(1, "check a.mwpack");
  assert_json(root, "levels.0.id", "'fine'");
  assert_witness_wins("a.mwpack", json_at(root, "levels.0"));
  assert_json(root, "levels.1.verdict", "'impossible'");
  assert_json(root, "levels.1.problems.0.code", "'no-swap'");
  assert_json(root, "levels.1.problems.0.severity", "'error'");
  assert_json(root, "levels.1.problems.0.cells", "['0,0','0,1','0,2']");
  assert_matches(json_node_get_string(json_at(root, "levels.1.problems.0.message")), "No swap *");
  assert_json(root, "levels.2.verdict", "'unknown'");
  assert_json(root, "levels.2.gamesPlayed", "6000");
  g_assert_false(
      json_object_has_member(json_node_get_object(json_at(root, "levels.2")), "witness"));
  assert_json(root, "levels.3.problems.0.severity", "'warning'");
}

static void test_json_says_who_won(void) {
  write_pack("a.mwpack", "{'limit': {'kind': 'moves', 'amount': 1}, " OPEN_CELLS "},"
                         "{'cells': ['r r g r # b b y b'], 'rules': {'refill': 'none'},"
                         " 'limit': {'kind': 'seconds', 'amount': 1},"
                         " 'goals': [{'kind': 'score', 'amount': 200}]}");
  g_autoptr(JsonNode) root = run_json(0, "check a.mwpack");
  assert_json(root, "levels.0.witness.foundBy", "'skilled'");
  assert_json(root, "levels.0.witness.shortest", "false");
  assert_json(root, "levels.0.onlySearchWon", "false");
  assert_json(root, "levels.0.positionsSearched", "0");
  assert_witness_wins("a.mwpack", json_at(root, "levels.1"));
  assert_json(root, "levels.1.witness.foundBy", "'solver'");
  assert_json(root, "levels.1.witness.shortest", "true");
  assert_json(root, "levels.1.onlySearchWon", "true");
}

static void test_tutorial(void) {
  write_pack("a.mwpack", "{'cells': ['r g r r'], 'rules': {'refill': 'none'},"
                         " 'tutorial': [{'swap': '0,2-0,3'}]}");
  g_autoptr(JsonNode) root = run_json(1, "check a.mwpack --strict");
  assert_json(root, "levels.0.problems.0.code", "'tutorial-swap'");
  assert_json(root, "levels.0.problems.0.severity", "'warning'");
  assert_json(root, "levels.0.problems.0.cells", "['0,2','0,3']");
}

static void test_text(void) {
  write_levels();
  g_auto(Output) output = run_cli(1, "check a.mwpack");
  assert_matches(output.out, "fine     Winnable      The skilled bot wins *\n"
                             "cramped  Impossible\n"
                             "           error       No swap * [0,0 0,1 0,2]\n"
                             "hard     No win found  *\n"
                             "sloppy   Winnable      *\n"
                             "           warning     *\n");
  g_assert_cmpstr(output.err, ==, "");
}

static void test_strict_fails_on_warnings_and_unknown(void) {
  write_pack("clean.mwpack", "{'cells': ['@ @'], 'limit': {'kind': 'moves', 'amount': 1},"
                             " 'goals': [{'kind': 'score', 'amount': 1}]}");
  write_pack("typo.mwpack", "{'cells': ['@ @'], 'gaols': []}");
  write_levels();
  static const struct {
    const char *what;
    int lenient, strict;
  } cases[] = {
      {"clean.mwpack", 0, 0},
      {"typo.mwpack", 0, 1},
      {"a.mwpack --level cramped", 1, 1},
      {"a.mwpack --level hard", 0, 1},
      {"a.mwpack --level sloppy", 0, 1},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Output) lenient = run_cli(cases[i].lenient, "check %s", cases[i].what);
    g_auto(Output) strict = run_cli(cases[i].strict, "check --strict %s", cases[i].what);
    g_assert_cmpstr(lenient.out, ==, strict.out);
  }
  g_autoptr(JsonNode) root = run_json(1, "check --strict typo.mwpack");
  assert_json(root, "levels.0.problems", "[]");
  assert_matches(json_node_get_string(json_at(root, "warnings.0")), "*gaols*");
}

static void test_threads_change_nothing(void) {
  write_levels();
  g_auto(Output) one = run_cli(1, "check a.mwpack --json --threads 1");
  g_auto(Output) three = run_cli(1, "check a.mwpack --json --threads 3");
  g_assert_cmpstr(one.out, ==, three.out);
}

static void test_an_empty_pack(void) {
  write_pack("a.mwpack", "");
  g_autoptr(JsonNode) root = run_json(0, "check a.mwpack");
  assert_json(root, "levels", "[]");
  g_auto(Output) output = run_cli(0, "check a.mwpack");
  g_assert_cmpstr(output.out, ==, "a.mwpack has no levels\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/check/json", test_json);
  add_cli_test("/check/json-says-who-won", test_json_says_who_won);
  add_cli_test("/check/tutorial", test_tutorial);
  add_cli_test("/check/text", test_text);
  add_cli_test("/check/strict-fails-on-warnings-and-unknown",
               test_strict_fails_on_warnings_and_unknown);
  add_cli_test("/check/threads-change-nothing", test_threads_change_nothing);
  add_cli_test("/check/an-empty-pack", test_an_empty_pack);
  return g_test_run();
}
