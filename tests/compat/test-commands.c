/* Old command lines end as they did and print all that they did, and old replays play alike. */

#include "cli/harness.h"
#include "compat/frozen.h"
#include "compat/holding.h"

#include <stdlib.h>
#include <unistd.h>

/* The records name the frozen files as v1/NAME. */
static void link_frozen_folder(void) {
  g_autofree char *link = path_of("v1");
  g_assert_no_errno(symlink(g_file_peek_path(frozen("")), link));
}

/* In the record, $PWD stands for the folder that the commands ran in. */
static JsonObject *read_output(const char *output) {
  g_autofree char *folder = path_of(""), *real_folder = realpath(folder, NULL);
  g_autoptr(GString) text = g_string_new(output);
  g_string_replace(text, real_folder, "$PWD", 0);
  return read_object(write_bytes("output.json", text->str, -1));
}

static GStrv texts_of(JsonObject *object, const char *list) {
  g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
  for (guint i = 0; i < length_of(object, list); i++)
    g_strv_builder_add(texts, json_array_get_string_element(list_of(object, list), i));
  return g_strv_builder_end(texts);
}

static void run_again(JsonObject *command) {
  static const char *const growing[] = {"*problems", NULL};
  const char *arguments = text_of(command, "arguments");
  g_auto(Output) output = run_cli(int_of(command, "status"), "%s", arguments);
  if (json_object_has_member(command, "begins"))
    g_assert_true(g_str_has_prefix(output.out, text_of(command, "begins")));
  if (json_object_has_member(command, "json")) {
    g_auto(GStrv) varying = texts_of(command, "varies");
    assert_holds(arguments, read_output(output.out), json_object_get_object_member(command, "json"),
                 (Leeway){(const char *const *)varying, growing});
  }
}

/* In order: some work on what those before them wrote. */
static void test_commands(void) {
  link_frozen_folder();
  JsonObject *record = read_object(frozen("commands.json"));
  for (guint i = 0; i < length_of(record, "commands"); i++)
    run_again(element_of(record, "commands", i));
}

static void assert_plays_alike(JsonObject *game, const char *options) {
  g_auto(Output) output = run_cli(0, "play v1/" FROZEN_PACK " %s --json", options);
  g_assert_cmpstr(output.err, ==, "");
  assert_holds(options, read_output(output.out), json_object_get_object_member(game, "result"),
               (Leeway){0});
}

static void test_replays(void) {
  link_frozen_folder();
  JsonObject *record = read_object(frozen("replays.json"));
  for (guint i = 0; i < length_of(record, "games"); i++) {
    JsonObject *game = element_of(record, "games", i);
    g_autofree char *as_moves =
        g_strdup_printf("--level %s --seed %d --moves '%s'", text_of(game, "level"),
                        (int)int_of(game, "seed"), text_of(game, "moves"));
    g_autofree char *as_text = g_strconcat("--replay ", text_of(game, "replay"), NULL);
    assert_plays_alike(game, as_moves);
    assert_plays_alike(game, as_text);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/compat/commands", test_commands);
  add_cli_test("/compat/replays", test_replays);
  return g_test_run();
}
