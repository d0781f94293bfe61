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
}

static void test_help_of_each_command(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_auto(Output) output = run_cli(0, "%s --help", commands[i]);
    g_autofree char *name = g_strndup(commands[i], strcspn(commands[i], " "));
    g_autofree char *pattern =
        g_strdup_printf("Usage: matchwright-cli %s FILE* [OPTION…]\n*--level ID*--json*", name);
    assert_matches(output.out, pattern);
    g_assert_false(g_regex_match_simple(".{81}", output.out, 0, 0));
    g_auto(Output) alike = run_cli(0, "help %s", name);
    g_assert_cmpstr(alike.out, ==, output.out);
  }
}

static void test_bad_arguments(void) {
  write_pack("a.mwpack", "{'id': 'well', 'name': 'The Well', 'cells': ['.']}");
  assert_refused("", "*No command*");
  assert_refused("solve a.mwpack", "*“solve” is not a command*");
  assert_refused("check a.mwpack b.mwpack", "*“b.mwpack” is a second\n");
  assert_all_refuse("", "*No file was named*");
  assert_refused("check ''", "*No file was named*");
  assert_refused("check a.mwpack --level 'the well'", "*that of “The Well” is well\n");
  assert_refused("check a.mwpack --level z --level well", "*--level picks one level*");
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
  add_cli_test("/usage/help-of-each-command", test_help_of_each_command);
  add_cli_test("/usage/bad-arguments", test_bad_arguments);
  add_cli_test("/usage/bad-files", test_bad_files);
  add_cli_test("/usage/a-warning-goes-to-standard-error-as-text",
               test_a_warning_goes_to_standard_error_as_text);
  return g_test_run();
}
