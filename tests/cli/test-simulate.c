#include "cli/harness.h"

#include <locale.h>

/* Each game is one swap of two color bombs, which wins the first level. The second has no swap. */
static void write_levels(void) {
  write_pack("a.mwpack",
             "{'id': 'sure', 'cells': ['@ @'], 'goals': [{'kind': 'score', 'amount': 1}]},"
             "{'id': 'stuck', 'cells': ['.']}");
}

static void test_json(void) {
  write_levels();
  g_autoptr(JsonNode) root = run_json(0, "simulate a.mwpack --bot random --games 20 --seed 3");
  assert_json(root, "bot", "'random'");
  g_assert_cmpfloat(number_at(root, "botVersion"), >=, 1);
  JsonNode *sure = json_at(root, "levels.0");
  assert_json(sure, "id", "'sure'");
  static const struct {
    const char *key;
    double value;
  } figures[] = {
      {"games", 20},       {"wins", 20},           {"winRate", 1},           {"winRateLow", 0.8389},
      {"winRateHigh", 1},  {"moves", 20},          {"legalSwapsPerMove", 1}, {"clearedPerMove", 2},
      {"wavesPerMove", 1}, {"shufflesPerMove", 0},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
    g_assert_cmpfloat_with_epsilon(number_at(sure, figures[i].key), figures[i].value, 0.0001);
  assert_json(root, "levels.1.games", "20");
  g_assert_cmpfloat(number_at(root, "levels.1.wavesPerMove"), ==, 0);
}

static void test_losses_are_told_apart(void) {
  write_pack("a.mwpack",
             "{'cells': ['@ @'], 'goals': [{'kind': 'score', 'amount': 1}]},"
             "{'cells': ['.'], 'goals': [{'kind': 'score', 'amount': 1}]},"
             "{'cells': ['r r g r # b!1'], 'goals': [{'kind': 'score', 'amount': 99999}]},"
             "{'limit': {'kind': 'moves', 'amount': 1}, 'colors': {'red': 1, 'green': 1, 'blue': 1,"
             " 'white': 1}, 'goals': [{'kind': 'score', 'amount': 1500}], " OPEN_CELLS "}");
  g_autoptr(JsonNode) root = run_json(0, "simulate a.mwpack --bot random --games 50");
  g_assert_cmpfloat(number_at(root, "levels.0.attemptsPerWin"), ==, 1);
  assert_json(root, "levels.1.attemptsPerWin", "null");
  assert_json(root, "levels.1.lostToDeadlock", "50");
  assert_json(root, "levels.1.lostToLimit", "0");
  g_assert_cmpfloat(number_at(root, "levels.1.deadlocksPerGame"), ==, 1);
  assert_json(root, "levels.2.lostToCountdown", "50");
  assert_json(root, "levels.2.lostToLimit", "0");
  double wins = number_at(root, "levels.3.wins");
  g_assert_cmpfloat(number_at(root, "levels.3.lostToLimit"), ==, 50 - wins);
  g_assert_cmpfloat_with_epsilon(number_at(root, "levels.3.attemptsPerWin"), 50 / wins, 1e-9);
  g_assert_cmpfloat(number_at(root, "levels.3.nearMisses"), >, 0);
}

static void test_csv(void) {
  write_levels();
  g_auto(Output) output = run_cli(0, "simulate a.mwpack --csv --games 20 --seed 3");
  assert_matches(output.out,
                 "\xef\xbb\xbf"
                 "id,name,games,wins,winRate,winRateLow,winRateHigh,attemptsPerWin,lostToLimit,"
                 "lostToDeadlock,lostToCountdown,unfinished,nearMisses,moves,legalSwapsPerMove,"
                 "clearedPerMove,wavesPerMove,shufflesPerMove,deadlocksPerGame,shufflesPerGame,"
                 "boosters,bot,botVersion,rulesVersion,seed\r\n"
                 "\"sure\",\"\",20,20,1.000000,0.838875,1.000000,1.000000,0,*,\"skilled\",*,3\r\n"
                 "\"stuck\",\"\",20,0,0.000000,0.000000,0.161125,,*,3\r\n");
  assert_refused("simulate a.mwpack --csv --json", "*--csv and --json*");
}

static void test_csv_names_stay_text(void) {
  static const struct {
    const char *json, *csv;
  } names[] = {
      {"=1+1", "'=1+1"},
      {"+1", "'+1"},
      {"-1", "'-1"},
      {"@SUM(A1)", "'@SUM(A1)"},
      {"＝1", "'＝1"},
      {"\\u00a0=1", "'\u00a0=1"},
      {"a;=1;b", "a;'=1;b"},
      {"a;\\u0022=1", "a;'\"\"=1"},
      {"a\\r\\n=1", "a  =1"},
      {"a, \\u0022b\\u0022", "a, \"\"b\"\""},
      {"1-2", "'1-2"},
      {"3/4", "'3/4"},
      {"1.10", "'1.10"},
      {"1e5", "'1e5"},
      {"007", "'007"},
      {"123456789012", "'123456789012"},
      {"120", "120"},
      {"1st", "1st"},
      {"Süß 糖 1-2", "Süß 糖 1-2"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *level =
        g_strdup_printf("{'id': 'a', 'name': '%s', 'cells': ['.']}", names[i].json);
    write_pack("a.mwpack", level);
    g_auto(Output) output = run_cli(0, "simulate a.mwpack --csv --games 1");
    g_autofree char *row = g_strdup_printf("*seed\r\n\"a\",\"%s\",1,*", names[i].csv);
    assert_matches(output.out, row);
  }
}

static void test_help_lists_the_bots(void) {
  g_auto(Output) output = run_cli(0, "simulate --help");
  assert_matches(output.out, "*--bot BOT*random, casual, skilled, expert*skilled)*");
}

static void test_text(void) {
  write_levels();
  g_auto(Output) output = run_cli(0, "simulate a.mwpack --games 20 --level sure");
  assert_matches(output.out, "Bot: skilled, version *\nlevel  bot wins  95% interval *\n"
                             "sure     100.0%    83.9–100.0 * 0.00\n");
}

static void test_a_rare_shuffle_is_not_shown_as_none(void) {
  write_pack("a.mwpack",
             "{'limit': {'kind': 'moves', 'amount': 4}, 'colors': {'red': 1, 'green': 1,"
             " 'blue': 1, 'white': 1}, " OPEN_CELLS "}");
  g_auto(Output) output = run_cli(0, "simulate a.mwpack --bot random --games 6000");
  assert_matches(output.out, "* <0.01\n");
}

static void test_threads_change_nothing(void) {
  write_pack("a.mwpack", "{" OPEN_CELLS "}");
  g_auto(Output) one = run_cli(0, "simulate a.mwpack --json --games 60 --threads 1");
  g_auto(Output) seven = run_cli(0, "simulate a.mwpack --json --games 60 --threads 7");
  g_assert_cmpstr(one.out, ==, seven.out);
}

/* No match here can make a color bomb. */
#define NEEDS_A_SPECIAL                                                                            \
  "'cells': ['r r g r'], 'rules': {'refill': 'none'}, 'goals': [{'kind': 'collect', 'what': "      \
  "'colorBomb', 'amount': 1}]"

static void test_boosters_are_measured(void) {
  write_pack("a.mwpack",
             "{'id': 'a', 'boosters': {'colorBomb': 1, 'hammer': 9}, " NEEDS_A_SPECIAL "},"
             "{'id': 'b', " NEEDS_A_SPECIAL "}");
  g_autoptr(JsonNode) without = run_json(0, "simulate a.mwpack --games 20");
  assert_json(without, "levels.0.wins", "0");
  assert_json(without, "levels.0.boosters", "''");
  g_autoptr(JsonNode) all = run_json(0, "simulate a.mwpack --games 20 --boosters all");
  assert_json(all, "levels.0.wins", "20");
  assert_json(all, "levels.0.boosters", "'colorBomb'");
  assert_json(all, "levels.1.wins", "0");
  g_auto(Output) each = run_cli(0, "simulate a.mwpack --games 20 --boosters all");
  assert_matches(each.err, "*1 level, “b”, allows no opening special*");
  g_auto(Output) named = run_cli(0, "simulate a.mwpack --games 20 --boosters colorbomb");
  assert_matches(named.out, "* boosters\na *100.0% * colorBomb\nb *100.0% * colorBomb\n");
  assert_matches(named.err, "*1 level, “b”, does not allow these boosters*");
}

static void test_boosters_on_any_threads_and_in_any_order(void) {
  write_pack("a.mwpack", "{'boosters': {'fish': 2, 'striped': 1}, " OPEN_CELLS "}");
  g_auto(Output) one = run_cli(0, "simulate a.mwpack --json --games 30 --threads 1 --boosters all");
  g_auto(Output) seven =
      run_cli(0, "simulate a.mwpack --json --games 30 --threads 7 --boosters 'fish, striped,fish'");
  g_assert_cmpstr(one.out, ==, seven.out);
  g_assert_cmpstr(seven.err, ==, "");
}

static void test_refusals(void) {
  write_levels();
  assert_refused("simulate a.mwpack --boosters fish,hammer",
                 "*“hammer” is no opening special*striped, wrapped, fish, colorBomb\n");
  assert_refused("simulate a.mwpack --bot clever",
                 "*no bot “clever”*random, casual, skilled, expert\n");
  assert_refused("simulate a.mwpack --games 0", "*--games*not “0”\n");
  assert_refused("simulate a.mwpack --threads many", "*--threads*not “many”\n");
  assert_refused("simulate a.mwpack --seed -1", "*--seed*not “-1”\n");
}

static const char *find_decimal_comma_locale(void) {
  static const char *const names[] = {"de_DE.UTF-8", "fr_FR.UTF-8", "es_ES.UTF-8", "pt_BR.UTF-8"};
  const char *found = NULL;
  for (size_t i = 0; !found && i < G_N_ELEMENTS(names); i++)
    found = setlocale(LC_NUMERIC, names[i]) ? names[i] : NULL;
  setlocale(LC_NUMERIC, "C");
  return found;
}

static void test_figures_ignore_a_decimal_comma(void) {
  const char *locale = find_decimal_comma_locale();
  if (!locale) {
    g_test_skip("No locale with a decimal comma is installed");
    return;
  }
  write_levels();
  g_auto(Output) usual = run_cli(0, "simulate a.mwpack --games 20 --json");
  g_setenv("LC_ALL", locale, TRUE);
  g_auto(Output) json = run_cli(0, "simulate a.mwpack --games 20 --json");
  g_auto(Output) text = run_cli(0, "simulate a.mwpack --games 20");
  g_auto(Output) csv = run_cli(0, "simulate a.mwpack --games 20 --csv");
  g_setenv("LC_ALL", "C.UTF-8", TRUE);
  assert_matches(csv.out, "*,0.838875,*");
  g_assert_cmpstr(json.out, ==, usual.out);
  assert_matches(text.out, "*83.9–100.0*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/simulate/json", test_json);
  add_cli_test("/simulate/losses-are-told-apart", test_losses_are_told_apart);
  add_cli_test("/simulate/csv", test_csv);
  add_cli_test("/simulate/csv-names-stay-text", test_csv_names_stay_text);
  add_cli_test("/simulate/help-lists-the-bots", test_help_lists_the_bots);
  add_cli_test("/simulate/text", test_text);
  add_cli_test("/simulate/a-rare-shuffle-is-not-shown-as-none",
               test_a_rare_shuffle_is_not_shown_as_none);
  add_cli_test("/simulate/threads-change-nothing", test_threads_change_nothing);
  add_cli_test("/simulate/boosters-are-measured", test_boosters_are_measured);
  add_cli_test("/simulate/boosters-on-any-threads", test_boosters_on_any_threads_and_in_any_order);
  add_cli_test("/simulate/refusals", test_refusals);
  add_cli_test("/simulate/figures-ignore-a-decimal-comma", test_figures_ignore_a_decimal_comma);
  return g_test_run();
}
