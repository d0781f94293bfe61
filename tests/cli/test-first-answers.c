/* What the program answers before it does any work. */
#include "cli/harness.h"

static void assert_same_help(const char *arguments, const char *plain_arguments) {
  g_auto(Output) output = run_cli(0, "%s", arguments);
  g_auto(Output) plain = run_cli(0, "%s", plain_arguments);
  g_assert_cmpstr(output.out, ==, plain.out);
}

static void test_help_passes_over_options(void) {
  assert_same_help("--help --json", "--help");
  assert_same_help("help --version", "--help");
  assert_same_help("help --json tune", "tune --help");
  assert_refused("help solve", "*“solve” is not a command*");
}

/* The warning of comments is the last thing before the games, so it must not have come. */
static void test_tune_refuses_a_hidden_file_before_its_games(void) {
  g_autofree char *runtime = path_of("run"), *grant = path_of("run/doc/5f2c91ab");
  g_assert_no_errno(g_mkdir_with_parents(grant, 0700));
  write_file("run/doc/5f2c91ab/chosen.mwpack", "");
  write_pack("a.mwpack", "/* A comment */ {" OPEN_CELLS "}");
  g_setenv("XDG_RUNTIME_DIR", runtime, TRUE);
  g_auto(Output) output =
      run_cli(2, "tune a.mwpack --target 0.5 --games 1 -o '%s/beside.mwpack'", grant);
  g_unsetenv("XDG_RUNTIME_DIR");
  assert_matches(output.err, "*beside.mwpack*The sandbox hides it*");
  g_assert_null(strstr(output.err, "comments"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/first-answers/help-passes-over-options", test_help_passes_over_options);
  add_cli_test("/first-answers/tune-refuses-a-hidden-file-before-its-games",
               test_tune_refuses_a_hidden_file_before_its_games);
  return g_test_run();
}
