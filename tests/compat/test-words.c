/* The words that scripts compare with, which v1/words.json lists, are all still given.
 *
 * Which level draws which of them may change, so every-word.mwpack is not frozen. If a word goes
 * missing because one of its levels no longer draws it, add a level that does. */

#include "analysis/tuning/words.h"
#include "cli/harness.h"
#include "compat/frozen.h"

static void note(GHashTable *given, const char *list, const char *word) {
  g_hash_table_add(given, g_strjoin(" ", list, word, NULL));
}

static void assert_all_given(GHashTable *given, const char *list) {
  JsonObject *words = read_object(frozen("words.json"));
  for (guint i = 0; i < length_of(words, list); i++) {
    const char *word = json_array_get_string_element(list_of(words, list), i);
    g_autofree char *key = g_strjoin(" ", list, word, NULL);
    if (!g_hash_table_contains(given, key))
      g_test_fail_printf("\"%s\" is no longer among the %s", word, list);
  }
}

static void note_level(GHashTable *given, JsonObject *level) {
  note(given, "verdicts", text_of(level, "verdict"));
  if (json_object_has_member(level, "witness"))
    note(given, "finders", text_of(json_object_get_object_member(level, "witness"), "foundBy"));
  for (guint i = 0; i < length_of(level, "problems"); i++) {
    JsonObject *problem = element_of(level, "problems", i);
    g_autofree char *list = g_strconcat(text_of(problem, "severity"), "s", NULL);
    note(given, list, text_of(problem, "code"));
  }
}

static void test_words_of_check(void) {
  g_autofree char *pack =
      g_shell_quote(g_file_peek_path(project_file("tests/compat/every-word.mwpack")));
  g_autoptr(JsonNode) root = run_json(1, "check %s", pack);
  JsonObject *report = json_node_get_object(root);
  g_autoptr(GHashTable) given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < length_of(report, "levels"); i++)
    note_level(given, element_of(report, "levels", i));
  assert_all_given(given, "errors");
  assert_all_given(given, "warnings");
  assert_all_given(given, "verdicts");
  assert_all_given(given, "finders");
}

/* Some of these come only by luck, so they are taken from where the command takes them. */
static void test_results_of_tune(void) {
  static const MwFit fits[] = {MW_FIT_ON_TARGET, MW_FIT_NEAREST,         MW_FIT_UNCONFIRMED,
                               MW_FIT_TOO_EASY,  MW_FIT_TOO_HARD,        MW_FIT_NO_LIMIT,
                               MW_FIT_NO_GOALS,  MW_FIT_NOTHING_TO_SCALE};
  JsonArray *results = list_of(read_object(frozen("words.json")), "results");
  g_assert_cmpuint(json_array_get_length(results), ==, G_N_ELEMENTS(fits));
  for (guint i = 0; i < G_N_ELEMENTS(fits); i++)
    g_assert_cmpstr(mw_fit_name(fits[i]), ==, json_array_get_string_element(results, i));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/compat/words/of-check", test_words_of_check);
  g_test_add_func("/compat/words/results-of-tune", test_results_of_tune);
  return g_test_run();
}
