/* The command line in Chinese: its sentences are translated, and what programs read is not. */

#include "cli/harness.h"
#include "support/chinese.h"

static void write_levels(void) {
  write_pack("a.mwpack", "{'id': 'easy', " OPEN_CELLS ", 'limit': {'kind': 'moves', 'amount': 2},"
                         " 'goals': [{'kind': 'score', 'amount': 100}]},"
                         "{'id': 'stuck', 'cells': ['X X X']}");
}

static void test_checker(void) {
  if (!speak_chinese())
    return;
  write_levels();
  g_auto(Output) text = run_cli(1, "check a.mwpack --level stuck");
  assert_matches(text.out, "stuck  无解\n         错误  永远不会有可走的交换：*");
  g_autoptr(JsonNode) root = run_json(1, "check a.mwpack --level stuck");
  assert_json(root, "levels.0.verdict", "'impossible'");
  assert_json(root, "levels.0.problems.0.severity", "'error'");
  assert_json(root, "levels.0.problems.0.message",
              "'永远不会有可走的交换：棋盘上没有能移动的棋子。'");
  assert_refused("simulate a.mwpack --bot x", "*没有名为“x”的机器人*random、casual、*");
}

static void test_table_aligns_wide_headings(void) {
  if (!speak_chinese())
    return;
  write_levels();
  g_auto(Output) text = run_cli(0, "simulate a.mwpack --level easy --games 20");
  assert_matches(text.out, "*\n关卡  机器人胜率  95% 置信区间  *"
                           "\neasy      100.0%    83.9–100.0  *");
}

static char *run_and_read(const char *arguments, const char *file) {
  g_auto(Output) output = run_cli(0, "%s", arguments);
  return file ? read_file(file) : g_steal_pointer(&output.out);
}

static void test_what_programs_read_is_the_same(void) {
  static const struct {
    const char *arguments, *file;
  } cases[] = {
      {"simulate a.mwpack --games 5 --json"},
      {"simulate a.mwpack --games 5 --csv"},
      {"import 7.json -o b.mwpack", "b.mwpack"},
      {"export b.mwpack -o out --vectors", "out/7.json"},
      {"export b.mwpack -o out --vectors", "out/7.vectors.json"},
      {"export b.mwpack -o out --vectors", "out/index.json"},
  };
  write_levels();
  write_file("7.json", COOKIE_LEVEL);
  for (gsize i = 0; i < G_N_ELEMENTS(cases) && speak_chinese(); i++) {
    g_autofree char *chinese = run_and_read(cases[i].arguments, cases[i].file);
    speak_english();
    g_autofree char *english = run_and_read(cases[i].arguments, cases[i].file);
    g_assert_cmpstr(chinese, ==, english);
  }
}

/* The JSON without its sentences. */
static char *outline_of(const char *arguments, int status) {
  g_autoptr(JsonNode) root = run_json(status, "%s", arguments);
  g_autofree char *text = json_to_string(root, FALSE);
  g_autoptr(GRegex) sentence = g_regex_new("\"(explanation|message)\":\"[^\"]*\"", 0, 0, NULL);
  return g_regex_replace(sentence, text, -1, 0, "\\1", 0, NULL);
}

static void test_json_differs_only_in_sentences(void) {
  static const struct {
    const char *arguments;
    int status;
  } cases[] = {
      {"check a.mwpack", 1},
      {"play a.mwpack --level easy --seed 1"},
      {"tune a.mwpack --level easy --target 0.5 --games 20 -o b.mwpack"},
  };
  write_levels();
  for (gsize i = 0; i < G_N_ELEMENTS(cases) && speak_chinese(); i++) {
    g_autofree char *chinese = outline_of(cases[i].arguments, cases[i].status);
    speak_english();
    g_autofree char *english = outline_of(cases[i].arguments, cases[i].status);
    g_assert_cmpstr(chinese, ==, english);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/languages/checker", test_checker);
  add_cli_test("/languages/table-aligns-wide-headings", test_table_aligns_wide_headings);
  add_cli_test("/languages/what-programs-read-is-the-same", test_what_programs_read_is_the_same);
  add_cli_test("/languages/json-differs-only-in-sentences", test_json_differs_only_in_sentences);
  return g_test_run();
}
