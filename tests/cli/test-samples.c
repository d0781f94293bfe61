/* The whole job, on the levels of another game. */
#include "cli/harness.h"

static void test_cookie_crunch(void) {
  const char *samples = g_getenv("MW_SAMPLE_LEVELS");
  g_autofree char *folder = samples ? g_build_filename(samples, "cookie-crunch", NULL) : NULL;
  if (!folder || !g_file_test(folder, G_FILE_TEST_IS_DIR)) {
    g_test_skip("The sample levels are absent");
    return;
  }
  g_autofree char *quoted = g_shell_quote(folder);
  g_auto(Output) imported = run_cli(0, "import %s -o cookies.mwpack", quoted);
  g_autoptr(JsonNode) checked = run_json(0, "check cookies.mwpack");
  g_autoptr(JsonNode) exported = run_json(0, "export cookies.mwpack -o out");

  JsonArray *levels = json_node_get_array(json_at(checked, "levels"));
  g_assert_cmpuint(json_array_get_length(levels), ==, 5);
  g_assert_cmpuint(json_array_get_length(json_node_get_array(json_at(exported, "files"))), ==, 6);
  for (guint i = 0; i < json_array_get_length(levels); i++) {
    assert_witness_wins("cookies.mwpack", json_array_get_element(levels, i));
    assert_witness_wins("out", json_array_get_element(levels, i));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/samples/cookie-crunch", test_cookie_crunch);
  return g_test_run();
}
