#include "cli/harness.h"
#include "support/removing.h"

#include <string.h>

/* G_TEST_OPTION_ISOLATE_DIRS would provide one, but it leaks in GLib 2.74. */
static char *test_folder;

static void run_in_new_folder(gconstpointer test) {
  test_folder = g_dir_make_tmp("matchwright-cli-XXXXXX", NULL);
  g_assert_nonnull(test_folder);
  (*(const GTestFunc *)test)();
  remove_tree(test_folder);
  g_clear_pointer(&test_folder, g_free);
}

void add_cli_test(const char *path, GTestFunc test) {
  g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_in_new_folder, g_free);
}

char *path_of(const char *name) {
  return g_build_filename(test_folder, name, NULL);
}

void write_file(const char *name, const char *text) {
  g_autofree char *path = path_of(name);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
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
  g_subprocess_launcher_set_cwd(launcher, test_folder);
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

double number_at(JsonNode *root, const char *path) {
  return json_node_get_double(json_at(root, path));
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
