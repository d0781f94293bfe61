/* The whole job, on the levels of another game. */
#include "cli/harness.h"

#include <stdbool.h>

/* False if the samples are absent, and the test is then skipped. */
static bool import_sample(const char *name, const char *pack) {
  const char *samples = g_getenv("MW_SAMPLE_LEVELS");
  g_autofree char *path = samples ? g_build_filename(samples, name, NULL) : NULL;
  if (!path || !g_file_test(path, G_FILE_TEST_EXISTS)) {
    g_test_skip("The sample levels are absent");
    return false;
  }
  g_autofree char *quoted = g_shell_quote(path);
  g_auto(Output) imported = run_cli(0, "import %s -o %s", quoted, pack);
  return true;
}

static void test_cookie_crunch(void) {
  if (!import_sample("cookie-crunch", "cookies.mwpack"))
    return;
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

/* A bot's win rate over a pack, and the variance of that estimate. */
typedef struct {
  double rate, variance;
} Rung;

static Rung measure_rung(const char *bot, int games) {
  g_autoptr(JsonNode) root = run_json(0, "simulate juicy.mwpack --bot %s --games %d", bot, games);
  JsonArray *levels = json_node_get_array(json_at(root, "levels"));
  guint count = json_array_get_length(levels);
  g_assert_cmpuint(count, ==, 100);
  Rung rung = {0};
  for (guint i = 0; i < count; i++) {
    double rate = json_node_get_double(json_at(json_array_get_element(levels, i), "winRate"));
    rung.rate += rate / count;
    rung.variance += rate * (1 - rate) / games / count / count;
  }
  g_test_message("%s: %.2f%%", bot, 100 * rung.rate);
  return rung;
}

/* By two standard errors more than 5 points. */
static void test_each_bot_wins_more_of_juicy_match(void) {
  if (!g_test_thorough()) {
    g_test_skip("It takes minutes; run it with -m thorough");
    return;
  }
  if (!import_sample("juicy-match/level.xml", "juicy.mwpack"))
    return;
  const Rung rungs[] = {measure_rung("random", 200), measure_rung("casual", 200),
                        measure_rung("skilled", 1000), measure_rung("expert", 150)};
  for (size_t i = 1; i < G_N_ELEMENTS(rungs); i++) {
    double margin = rungs[i].rate - rungs[i - 1].rate - 0.05;
    g_assert_cmpfloat(margin, >, 0);
    g_assert_cmpfloat(margin * margin, >, 4 * (rungs[i].variance + rungs[i - 1].variance));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/samples/cookie-crunch", test_cookie_crunch);
  add_cli_test("/samples/each-bot-wins-more-of-juicy-match",
               test_each_bot_wins_more_of_juicy_match);
  return g_test_run();
}
