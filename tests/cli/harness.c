#include "cli/harness.h"

#include <string.h>

void cli_test_init(int *argc, char ***argv) {
  g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

/* GTest makes this folder anew for each test, and removes it afterwards. */
char *path_of(const char *name) {
  g_assert_no_errno(g_mkdir_with_parents(g_get_user_data_dir(), 0700));
  return g_build_filename(g_get_user_data_dir(), name, NULL);
}

void write_file(const char *name, const char *text) {
  g_autofree char *path = path_of(name);
  g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

char *read_file(const char *name) {
  g_autofree char *path = path_of(name);
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

void write_pack(const char *name, const char *levels) {
  g_autofree char *text =
      g_strdup_printf("{'format': 'matchwright-pack', 'version': 1, 'levels': [%s]}", levels);
  write_file(name, g_strdelimit(text, "'", '"'));
}

void output_clear(Output *output) {
  g_free(output->out);
  g_free(output->err);
}

static GSubprocess *spawn(const char *arguments) {
  g_assert_nonnull(g_getenv("MW_CLI"));
  g_autofree char *program = g_shell_quote(g_getenv("MW_CLI"));
  g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
  g_auto(GStrv) argv = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));

  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *folder = path_of("");
  g_subprocess_launcher_set_cwd(launcher, folder);
  g_autoptr(GError) error = NULL;
  GSubprocess *process = g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, &error);
  g_assert_no_error(error);
  return process;
}

Output run_cli(int status, const char *arguments, ...) {
  va_list values;
  va_start(values, arguments);
  g_autofree char *line = g_strdup_vprintf(arguments, values);
  va_end(values);

  g_autoptr(GSubprocess) process = spawn(line);
  Output output = {0};
  g_autoptr(GError) error = NULL;
  g_subprocess_communicate_utf8(process, NULL, NULL, &output.out, &output.err, &error);
  g_assert_no_error(error);
  /* A sanitizer's own exit status is 1, which would pass for a finding. */
  if (!g_subprocess_get_if_exited(process) || g_subprocess_get_exit_status(process) != status ||
      strstr(output.err, "Sanitizer") || strstr(output.err, "runtime error"))
    g_error("\"%s\" did not end cleanly with status %d: %s%s", line, status, output.out,
            output.err);
  return output;
}

JsonNode *run_json(int status, const char *arguments, ...) {
  va_list values;
  va_start(values, arguments);
  g_autofree char *line = g_strdup_vprintf(arguments, values);
  va_end(values);

  g_auto(Output) output = run_cli(status, "%s --json", line);
  g_autoptr(GError) error = NULL;
  JsonNode *root = json_from_string(output.out, &error);
  g_assert_no_error(error);
  g_assert_true(JSON_NODE_HOLDS_OBJECT(root));
  return root;
}

void assert_matches(const char *text, const char *pattern) {
  if (!g_pattern_match_simple(pattern, text))
    g_error("\"%s\" does not match \"%s\"", text, pattern);
}

void assert_refused(const char *arguments, const char *pattern) {
  g_auto(Output) output = run_cli(2, "%s", arguments);
  g_assert_cmpstr(output.out, ==, "");
  assert_matches(output.err, "matchwright-cli: *\n");
  assert_matches(output.err, pattern);
}

JsonNode *json_at(JsonNode *root, const char *path) {
  g_auto(GStrv) steps = g_strsplit(path, ".", -1);
  JsonNode *node = root;
  for (char **step = steps; *step; step++) {
    node = JSON_NODE_HOLDS_ARRAY(node) ? json_array_get_element(json_node_get_array(node),
                                                                g_ascii_strtoull(*step, NULL, 10))
                                       : json_object_get_member(json_node_get_object(node), *step);
    if (!node)
      g_error("There is no \"%s\"", path);
  }
  return node;
}

void assert_json(JsonNode *root, const char *path, const char *expected) {
  g_autofree char *text = json_to_string(json_at(root, path), FALSE);
  g_assert_cmpstr(g_strdelimit(text, "\"", '\''), ==, expected);
}

void assert_witness_wins(const char *file, JsonNode *level) {
  assert_json(level, "verdict", "'winnable'");
  JsonArray *witness = json_node_get_array(json_at(level, "witness.moves"));
  g_autoptr(GString) moves = g_string_new(NULL);
  for (guint i = 0; i < json_array_get_length(witness); i++)
    g_string_append_printf(moves, "%s ", json_array_get_string_element(witness, i));
  g_autoptr(JsonNode) game =
      run_json(0, "play %s --level %s --seed %d --moves '%s'", file,
               json_node_get_string(json_at(level, "id")),
               (int)json_node_get_int(json_at(level, "witness.seed")), moves->str);
  assert_json(game, "status", "'won'");
}
