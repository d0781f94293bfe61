/* The options --play, --level and --seed. */
#include "app/map/request.h"
#include "pack/fixtures.h"

#define PLAIN(id) "{'id': '" id "', 'cells': ['. .']}"

static MwPlayRequest *parse(const char *line, GError **error) {
  g_autofree char *whole = g_strconcat("matchwright ", line, NULL);
  g_auto(GStrv) arguments = g_strsplit(whole, " ", -1);
  return mw_play_request_parse(arguments, error);
}

static void test_request_is_read(void) {
  g_autoptr(MwPlayRequest) sent = parse("--seed=2147483647 --play a/../\xff.json --level b", NULL);
  g_autoptr(GVariant) variant = g_variant_ref_sink(mw_play_request_to_variant(sent));
  g_autoptr(MwPlayRequest) request = mw_play_request_from_variant(variant);
  g_autofree char *path = g_canonicalize_filename("\xff.json", NULL);
  g_assert_cmpstr(g_file_peek_path(request->file), ==, path);
  g_assert_cmpstr(request->level, ==, "b");
  g_assert_cmpint(request->seed, ==, MW_MAX_SEED);

  static const char *const others[] = {"a.mwpack", "--version", "--play a --help", "-- --play"};
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(others[i], &error));
    g_assert_no_error(error);
  }
}

static void test_request_is_refused(void) {
  static const char *const refusals[][2] = {
      {"--level a", "--level needs --play"},
      {"a.mwpack --seed 1", "--seed needs --play"},
      {"--play", "--play"},
      {"--play=", "name of a file"},
      {"--play a b", "“b”"},
      {"--play a --sed 1", "“--sed”"},
      {"--play a --seed", "--seed"},
      {"--play a --seed=", "0 to 2147483647"},
      {"--play a --seed -1", "“-1”"},
      {"--play a --seed 1.5", "“1.5”"},
      {"--play a --seed 2147483648", "“2147483648”"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(refusals[i][0], &error));
    assert_contains(error->message, refusals[i][1]);
  }
}

static void assert_not_played(GFile *file, const char *level, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_play_request_load(&(MwPlayRequest){file, (char *)level}, &error));
  assert_contains(error->message, g_file_peek_path(file));
  assert_contains(error->message, cause);
}

static void test_request_needs_its_level(void) {
  assert_not_played(scratch("absent"), NULL, "cannot be read");
  assert_not_played(write_json("empty", PACK("'levels': []")), NULL, "no levels");
  const char *hills = PACK("'levels': [" PLAIN("a") "," PLAIN("b") "," PLAIN("c") "]");
  assert_not_played(write_json("hills", hills), "z", "“z”. The ids are: a, b, c");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/request/is-read", test_request_is_read);
  g_test_add_func("/request/is-refused", test_request_is_refused);
  g_test_add_func("/request/needs-its-level", test_request_needs_its_level);
  return g_test_run();
}
