/* Lists and rates, as the window puts them. */
#include "app/widgets/abridge.h"
#include "app/widgets/describe.h"

static void assert_abridged(const char *list, const char *expected) {
  g_auto(GStrv) parts = g_strsplit(list, "|", -1);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (char **part = parts; *part; part++)
    g_ptr_array_add(names, *part);
  g_autofree char *text = mw_abridge(names);
  g_assert_cmpstr(text, ==, expected);
}

static void test_series(void) {
  assert_abridged("", "");
  assert_abridged("Level 8|Level 9|Level 10|Level 12|Boss|Level 13",
                  "Level 8–10, 12, Boss, Level 13");
  assert_abridged("Ice 1|Jam 2|Jam 3|Jam 3|Jam 2", "Ice 1, Jam 2–3, 3, 2");
  assert_abridged("a\nb|c", "a b, c");
  assert_abridged("A|A|A0|A1", "A, A, A0–1");
  assert_abridged("x99999999999|x0", "x99999999999, x0");
}

static void test_only_a_long_text_trails_off(void) {
  g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) odd = g_ptr_array_new();
  for (int i = 1; i <= 1000; i++) {
    g_ptr_array_add(all, g_strdup_printf("Level %d", i));
    if (i % 2)
      g_ptr_array_add(odd, all->pdata[i - 1]);
  }
  g_autofree char *whole = mw_abridge(all), *cut = mw_abridge(odd);
  g_assert_cmpstr(whole, ==, "Level 1–1000");
  g_assert_true(g_pattern_match_simple("Level 1, 3, 5, *…", cut));
  g_assert_cmpuint(strlen(cut), <, 300);
}

static void test_a_rate_is_never_rounded_to_never_or_always(void) {
  static const struct {
    double share;
    const char *text;
  } cases[] = {{0, "0%"},     {0.001, "<1%"},  {0.005, "<1%"}, {0.01, "1%"},
               {0.99, "99%"}, {0.996, ">99%"}, {1, "100%"}};
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = mw_describe_share(cases[i].share);
    g_assert_cmpstr(text, ==, cases[i].text);
  }
}

static void test_an_interval_never_shrinks_to_a_point(void) {
  g_autofree char *never = mw_describe_interval(mw_stats_win_rate(&(MwStats){1000, 0}));
  g_assert_cmpstr(never, ==, "0–0.4");
  g_autoptr(MwReport) report = mw_report_new();
  report->verdict = MW_WINNABLE;
  report->witness_bot = &mw_skilled_bot;
  report->skilled = (MwStats){1000, 1000};
  g_autofree char *always = mw_report_explain(report);
  g_assert_cmpstr(always, ==, "The skilled bot wins 100% (99.6–100). No deadlocks.");
}

static void test_brief_numbers_have_four_characters(void) {
  static const struct {
    gint64 number;
    const char *text;
  } cases[] = {{0, "0"},          {9999, "9999"},   {10000, "10k"},
               {10001, "11k"},    {999000, "999k"}, {999001, "1M"},
               {2450000, "2.5M"}, {9900001, "10M"}, {2000000000, "2B"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = mw_describe_number_briefly(cases[i].number);
    g_assert_cmpstr(text, ==, cases[i].text);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/describe/series", test_series);
  g_test_add_func("/describe/trailing-off", test_only_a_long_text_trails_off);
  g_test_add_func("/describe/rates", test_a_rate_is_never_rounded_to_never_or_always);
  g_test_add_func("/describe/intervals", test_an_interval_never_shrinks_to_a_point);
  g_test_add_func("/describe/brief-numbers", test_brief_numbers_have_four_characters);
  return g_test_run();
}
