/* The application's own command line keeps the options and the exit status of release 1.0.0. These
 * cases never change. */

#include "app/map/launch.h"
#include "app/map/request.h"
#include "compat/frozen.h"

static GStrv arguments_to_play(const char *file, const char *options) {
  g_autofree char *path = g_shell_quote(g_file_peek_path(frozen(file)));
  g_autofree char *line = g_strdup_printf("matchwright --play %s %s", path, options);
  GStrv arguments = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &arguments, NULL));
  return arguments;
}

static void assert_asks_for(const char *options, const char *level, MwSeed seed) {
  g_auto(GStrv) arguments = arguments_to_play(FROZEN_PACK, options);
  g_autoptr(MwPlayRequest) request = mw_play_request_parse(arguments, NULL);
  g_assert_nonnull(request);
  g_assert_true(g_file_equal(request->file, frozen(FROZEN_PACK)));
  g_assert_cmpstr(request->level, ==, level);
  g_assert_cmpint(request->seed, ==, seed);
  g_autoptr(MwLoaded) loaded = mw_play_request_load(request, NULL);
  g_assert_nonnull(loaded);
}

static void test_options(void) {
  assert_asks_for("", NULL, MW_NO_SEED);
  assert_asks_for("--seed 0", NULL, 0);
  assert_asks_for("--level puzzle --seed 2147483647", "puzzle", 2147483647);
}

static void assert_ends_with_2(const char *file, const char *options) {
  g_auto(GStrv) arguments = arguments_to_play(file, options);
  g_autoptr(GApplication) application = g_application_new(NULL, G_APPLICATION_NON_UNIQUE);
  int status = 0;
  g_assert_true(mw_launch_from_command_line(application, arguments, &status));
  g_assert_cmpint(status, ==, 2);
}

static void test_exit_status(void) {
  assert_ends_with_2("no-such-file.mwpack", "");
  assert_ends_with_2("empty.mwpack", "");
  assert_ends_with_2(FROZEN_PACK, "--level no-such-level");
  assert_ends_with_2(FROZEN_PACK, "--seed no-such-seed");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/compat/application/options", test_options);
  g_test_add_func("/compat/application/exit-status", test_exit_status);
  return g_test_run();
}
