/* Runs the real matchwright-cli, which MW_CLI names, in a folder of each test's own. */
#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* Like g_test_add_func(), with a new folder that is removed afterwards. */
void add_cli_test(const char *path, GTestFunc test);

/* These names are relative to the test's folder. */
char *path_of(const char *name);
void write_file(const char *name, const char *text);
char *read_file(const char *name);

/* Writes a pack of these levels, given as JSON with ' for ". */
void write_pack(const char *name, const char *levels);

#define OPEN_CELLS "'cells': ['. . . . .', '. . . . .', '. . . . .', '. . . . .', '. . . . .']"
#define COOKIE_LEVEL "{\"tiles\": [[1, 1, 1, 1], [1, 1, 1, 0]], \"targetScore\": 60, \"moves\": 3}"

typedef struct {
  char *out, *err;
} Output;

void output_clear(Output *output);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Output, output_clear)

/* The arguments are split as a shell would. Asserts the exit status. */
Output run_cli(int status, const char *arguments, ...) G_GNUC_PRINTF(2, 3);

/* Adds --json, and asserts that the output is one object. */
JsonNode *run_json(int status, const char *arguments, ...) G_GNUC_PRINTF(2, 3);

/* Asserts status 2, no output, and a message that matches the pattern. */
void assert_refused(const char *arguments, const char *pattern);

/* In a pattern, * stands for any text. */
void assert_matches(const char *text, const char *pattern);

/* The node at a path such as "levels.0.id", which must exist. */
JsonNode *json_at(JsonNode *root, const char *path);
double number_at(JsonNode *root, const char *path);

/* Compares that node with compact JSON, with ' for ". */
void assert_json(JsonNode *root, const char *path, const char *expected);

/* Replays the witness that `check` gave for a level of the file. */
void assert_witness_wins(const char *file, JsonNode *level);
