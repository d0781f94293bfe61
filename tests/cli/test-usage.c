/* What all commands share: help, options, and the reading of files. */
#include "cli/harness.h"

#include <string.h>

static const char *const commands[] = {
    "check",
    "play",
    "simulate",
    "tune --target 0.4 -o out.mwpack",
    "import -o out.mwpack",
    "export -o out",
    "render -o out.png",
};

static void assert_all_refuse(const char *arguments, const char *pattern) {
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autofree char *line = g_strjoin(" ", commands[i], arguments, NULL);
    assert_refused(line, pattern);
  }
}

static void test_help_and_version(void) {
  g_auto(Output) help = run_cli(0, "--help");
  assert_matches(help.out, "Usage: *check*play*simulate*tune*import*export*render*");
  g_auto(Output) version = run_cli(0, "--version");
  assert_matches(version.out, "matchwright-cli *.*.*\n");
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_auto(Output) output = run_cli(0, "%s --help", commands[i]);
    assert_matches(output.out, "*--level=ID*--json*");
  }
}

static void test_bad_arguments(void) {
  write_pack("a.mwpack", "{'cells': ['.']}");
  assert_refused("", "*No command*");
  assert_refused("solve a.mwpack", "*“solve” is not a command*");
  assert_refused("check a.mwpack b.mwpack", "*“b.mwpack” is a second\n");
  assert_all_refuse("", "*No file was named*");
  assert_all_refuse("a.mwpack --fast", "*--fast\n");
  assert_all_refuse("a.mwpack --level z --json", "*no level with the id “z”\n");
}

static void test_bad_files(void) {
  assert_all_refuse("absent.mwpack", "*absent.mwpack*");
  write_pack("token.mwpack", "{'id': 'well', 'cells': ['. Q']}");
  assert_all_refuse("token.mwpack --json", "*token.mwpack*well*“Q”*");
  write_file("broken.mwpack", "{\n\"format\": ?}");
  assert_refused("check broken.mwpack", "*broken.mwpack*2*11*");
}

static void test_a_warning_goes_to_standard_error_as_text(void) {
  write_pack("a.mwpack", "{'cells': ['@ @'], 'gaols\\u001b[2J%n': []}");
  g_auto(Output) output = run_cli(0, "play a.mwpack --json");
  assert_matches(output.err, "matchwright-cli: warning: *gaols*[2J%n*");
  g_assert_null(strchr(output.err, '\033'));
  assert_matches(output.out, "{*}\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/usage/help-and-version", test_help_and_version);
  add_cli_test("/usage/bad-arguments", test_bad_arguments);
  add_cli_test("/usage/bad-files", test_bad_files);
  add_cli_test("/usage/a-warning-goes-to-standard-error-as-text",
               test_a_warning_goes_to_standard_error_as_text);
  return g_test_run();
}
