#include "cli/harness.h"

#include <math.h>

#define RED_GOAL "'goals': [{'kind': 'collect', 'what': 'red', 'amount': 12}], " OPEN_CELLS
#define QUICKLY "--bot random --games 200"

/* The first can be tuned, and the second is won by its one swap. */
static void write_levels(void) {
  write_pack("a.mwpack",
             "{'id': 'red', 'mine': 7, " RED_GOAL "},"
             "{'id': 'sure', 'cells': ['@ @'], 'goals': [{'kind': 'score', 'amount': 1}]}");
}

static JsonNode *read_json(const char *name) {
  g_autofree char *text = read_file(name);
  return json_from_string(text, NULL);
}

static void test_json(void) {
  write_levels();
  g_autoptr(JsonNode) root = run_json(0, "tune a.mwpack --target 0.4 -o b.mwpack " QUICKLY);
  g_autoptr(JsonNode) pack = read_json("b.mwpack");
  g_autoptr(JsonNode) before = run_json(0, "simulate a.mwpack " QUICKLY);
  g_autoptr(JsonNode) after = run_json(0, "simulate b.mwpack " QUICKLY);
  JsonNode *red = json_at(root, "levels.0");
  assert_json(red, "id", "'red'");
  assert_json(red, "oldLimit", "30");
  assert_json(red, "outOfReach", "false");
  g_assert_cmpfloat(number_at(red, "newLimit"), ==, number_at(pack, "levels.0.limit.amount"));
  g_assert_cmpfloat(number_at(red, "oldWinRate"), ==, number_at(before, "levels.0.winRate"));
  g_assert_cmpfloat(number_at(red, "newWinRate"), ==, number_at(after, "levels.0.winRate"));
  g_assert_cmpfloat_with_epsilon(number_at(red, "newWinRate"), 0.4, 0.1);
  assert_json(pack, "levels.0.mine", "7");
  assert_json(root, "levels.1.result", "'tooEasy'");
  assert_json(root, "levels.1.changed", "false");
  assert_json(root, "levels.1.newLimit", "30");
}

static void test_text_and_strict(void) {
  write_levels();
  g_auto(Output) output = run_cli(1, "tune a.mwpack --target 40%% -o b.mwpack --strict " QUICKLY);
  assert_matches(output.out, "Bot: random*\nlevel  won before  wins now  95% interval  result *\n"
                             "red  * 30 → * moves\n"
                             "sure       100.0%    100.0%    98.1–100.0  out of reach  30 moves\n"
                             "Off the target:\n*Too easy even with a single move*: sure\n"
                             "Wrote b.mwpack, with 1 level changed\n"
                             "40% is out of reach in 1 level\n");
  g_auto(Output) fine =
      run_cli(0, "tune a.mwpack --level red --target 40%% -o b.mwpack --strict " QUICKLY);
}

static void test_curve(void) {
  g_autofree char *text =
      g_strdup("{'format': 'matchwright-pack', 'version': 1, 'targetCurve': [{'level': 1, "
               "'percent': 100}, {'level': 3, 'percent': 20}], 'levels': [{'id': 'a', " RED_GOAL
               "}, {'id': 'b', " RED_GOAL "}, {'id': 'c', " RED_GOAL "}]}");
  write_file("a.mwpack", g_strdelimit(text, "'", '"'));
  g_autoptr(JsonNode) all = run_json(0, "tune a.mwpack --target curve -o b.mwpack " QUICKLY);
  g_assert_cmpfloat_with_epsilon(number_at(all, "levels.0.target"), 0.99, 1e-6);
  g_assert_cmpfloat_with_epsilon(number_at(all, "levels.1.newWinRate"), 0.6, 0.1);
  g_assert_cmpfloat_with_epsilon(number_at(all, "levels.2.newWinRate"), 0.2, 0.1);
  g_autoptr(JsonNode) one =
      run_json(0, "tune a.mwpack --level b --target curve -o b.mwpack " QUICKLY);
  g_assert_true(json_node_equal(json_at(one, "levels.0"), json_at(all, "levels.1")));

  write_levels();
  g_auto(Output) none = run_cli(2, "tune a.mwpack --target curve -o b.mwpack");
  assert_matches(none.err, "*The pack has no target curve*");
}

static void assert_tuned_for(const char *options, const char *bot) {
  g_autoptr(JsonNode) root = run_json(0, "tune a.mwpack -o a.mwpack --games 20 %s", options);
  g_assert_cmpstr(json_node_get_string(json_at(root, "bot")), ==, bot);
}

static void test_the_curve_names_its_bot(void) {
  g_autofree char *text =
      g_strdup("{'format': 'matchwright-pack', 'version': 1, 'targetBot': 'casual', 'targetCurve': "
               "[{'level': 1, 'percent': 50}], 'levels': [{" RED_GOAL "}]}");
  write_file("a.mwpack", g_strdelimit(text, "'", '"'));
  assert_tuned_for("--target 0.5", "skilled");
  assert_tuned_for("--target curve --bot random", "random");
  assert_tuned_for("--target curve", "casual");
}

static void test_stars(void) {
  write_pack("a.mwpack", "{'id': 'red', " RED_GOAL "}, {'id': 'free', " OPEN_CELLS "}");
  g_autoptr(JsonNode) root = run_json(0, "tune a.mwpack --target 0.8 --stars -o b.mwpack " QUICKLY);
  g_autoptr(JsonNode) pack = read_json("b.mwpack");
  JsonNode *stars = json_at(pack, "levels.0.stars");
  assert_json(root, "levels.0.oldStars", "[]");
  g_assert_true(json_node_equal(json_at(root, "levels.0.newStars"), stars));
  g_assert_cmpfloat(number_at(stars, "2"), >, 1.2 * number_at(stars, "0"));
  assert_json(root, "levels.1.newStars", "[]");
  assert_json(root, "levels.1.changed", "false");
  g_auto(Output) again = run_cli(0, "tune b.mwpack --target 0.8 --stars -o b.mwpack " QUICKLY);
  assert_matches(again.out,
                 "*  stars\nred * moves  *00, *00, *00\nfree *  None\n*0 levels changed*");
}

static void test_one_level_in_place(void) {
  write_pack("a.mwpack", "{'id': 'a', " RED_GOAL "}, {'id': 'b', " RED_GOAL "}");
  g_autoptr(JsonNode) root =
      run_json(0, "tune a.mwpack --level b --target 0.4 -o a.mwpack " QUICKLY);
  g_autoptr(JsonNode) pack = read_json("a.mwpack");
  assert_json(root, "levels.0.id", "'b'");
  assert_json(pack, "levels.0.limit.amount", "30");
  g_assert_cmpfloat(number_at(pack, "levels.1.limit.amount"), <, 20);
}

static void test_the_rest_of_the_pack_is_kept(void) {
  g_autofree char *text = g_strdup(
      "{'format': 'matchwright-pack', 'version': 1, 'studio': [1], 'defaults': {'rules': {'refill':"
      " 'calm'}}, 'levels': [{'limit': {'kind': 'moves', 'amount': 30, 'why': 2}, 'goals': "
      "[{'kind':"
      " 'collect', 'what': 'red', 'amount': 12, 'icon': 3}], " OPEN_CELLS "}]} // Mine");
  write_file("a.mwpack", g_strdelimit(text, "'", '"'));
  g_auto(Output) limit = run_cli(0, "tune a.mwpack --target 0.4 -o a.mwpack " QUICKLY);
  g_auto(Output) goals = run_cli(0, "tune a.mwpack --fit goals --target 0.8 -o a.mwpack " QUICKLY);
  assert_matches(limit.err, "*has comments*");
  assert_matches(goals.out, "*with 1 level changed*");
  g_autoptr(JsonNode) pack = read_json("a.mwpack");
  assert_json(pack, "studio", "[1]");
  assert_json(pack, "defaults.rules.refill", "'calm'");
  assert_json(pack, "levels.0.limit.why", "2");
  assert_json(pack, "levels.0.goals.0.icon", "3");
  g_assert_false(json_object_has_member(json_node_get_object(json_at(pack, "levels.0")), "rules"));
}

static void test_colors_and_goals(void) {
  write_levels();
  g_autoptr(JsonNode) colors =
      run_json(0, "tune a.mwpack --fit colors --target 0.6 -o b.mwpack " QUICKLY);
  g_autoptr(JsonNode) goals =
      run_json(0, "tune a.mwpack --fit goals --level red --target 0.6 -o c.mwpack " QUICKLY);
  g_autoptr(JsonNode) b = read_json("b.mwpack");
  g_autoptr(JsonNode) c = read_json("c.mwpack");
  assert_json(colors, "levels.0.oldColors.red", "100");
  g_assert_cmpfloat(number_at(b, "levels.0.colors.red"), <, 100);
  g_assert_true(
      json_node_equal(json_at(b, "levels.0.colors"), json_at(colors, "levels.0.newColors")));
  assert_json(goals, "levels.0.oldGoalAmounts", "[12]");
  g_assert_cmpfloat(number_at(c, "levels.0.goals.0.amount"), >, 12);
  g_assert_cmpfloat(number_at(c, "levels.0.goals.0.amount"), ==,
                    number_at(goals, "levels.0.newGoalAmounts.0"));
}

static void test_ways_to_write_a_target(void) {
  static const char *const good[] = {"0.4", ".4", "0,4", "40%", "'40 %'", "40\u00a0%", "40,0%"};
  static const char *const bad[] = {"40", "1", "0", "100%", "-0.4", "nan", "4e-1", "0.4x", "''"};
  write_pack("a.mwpack", "{'cells': ['.']}");
  for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
    g_autoptr(JsonNode) root =
        run_json(0, "tune a.mwpack -o b.mwpack --games 1 --target %s", good[i]);
    g_assert_cmpfloat(number_at(root, "levels.0.target"), ==, 0.4);
  }
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autofree char *line = g_strconcat("tune a.mwpack -o b.mwpack --target ", bad[i], NULL);
    assert_refused(line, "*--target takes*0.4 or 40%, or the word curve, not*");
  }
}

static void test_refusals(void) {
  write_levels();
  assert_refused("tune a.mwpack -o b.mwpack", "*--target is missing*");
  assert_refused("tune a.mwpack --target 0.4", "*-o is missing*");
  assert_refused("tune a.mwpack --target 0.4 -o b.mwpack --fit stars", "*--fit*not “stars”\n");
  assert_refused("tune a.mwpack --target 0.4 -o b.mwpack --bot me", "*no bot “me”*");
  assert_refused("tune a.mwpack --target 0.4 -o absent/b.mwpack", "*absent/b.mwpack: *written*");
  assert_refused("tune a.mwpack --target 0.4 -o .", "*cannot be written*");
}

static void test_other_games_files_are_spared(void) {
  write_levels();
  write_file("level.json", COOKIE_LEVEL);
  write_file("disguised.mwpack", COOKIE_LEVEL);
  assert_refused("tune level.json --target 0.4 -o level.json", "*one of the imported files*");
  assert_refused("tune disguised.mwpack --target 0.4 -o disguised.mwpack", "*imported files*");
  assert_refused("tune a.mwpack --target 0.4 -o level.json", "*is not a pack*");
  g_autofree char *text = read_file("level.json");
  g_assert_cmpstr(text, ==, COOKIE_LEVEL);
  g_autoptr(JsonNode) root = run_json(0, "tune level.json --target 0.4 -o b.mwpack " QUICKLY);
  g_autoptr(JsonNode) pack = read_json("b.mwpack");
  assert_json(pack, "format", "'matchwright-pack'");
}

/* A shipped game */

#define TARGET 0.4

/* By `simulate`, on seeds that the tuning never saw. */
static double rate_with(JsonNode *pack, guint position, int moves) {
  g_autofree char *path = g_strdup_printf("levels.%u", position);
  JsonNode *level = json_at(pack, path);
  json_object_set_int_member(json_node_get_object(json_at(level, "limit")), "amount", moves);
  g_autofree char *text = json_to_string(pack, FALSE);
  write_file("probe.mwpack", text);
  g_autoptr(JsonNode) root = run_json(0, "simulate probe.mwpack --level %s --games 2000 --seed 9",
                                      json_node_get_string(json_at(level, "id")));
  return number_at(root, "levels.0.winRate");
}

/* The curve rises, so the best limit is within a move unless the second one toward the target is
 * nearer than the first. */
static gboolean is_well_fitted(JsonNode *pack, guint position, int moves) {
  double miss = rate_with(pack, position, moves) - TARGET;
  int way = miss < 0 ? 1 : -1;
  if (fabs(miss) <= 0.03 || moves + 2 * way < 1)
    return TRUE;
  double next = rate_with(pack, position, moves + way) - TARGET;
  return next * miss <= 0 || fabs(next) < fabs(rate_with(pack, position, moves + 2 * way) - TARGET);
}

/* Even the end of the range stays on one side of the target. */
static gboolean is_out_of_reach(JsonNode *pack, guint position, const char *result) {
  return g_str_equal(result, "tooEasy") ? rate_with(pack, position, 1) > TARGET
                                        : rate_with(pack, position, 200) < TARGET;
}

static void test_juicy_match(void) {
  const char *samples = g_getenv("MW_SAMPLE_LEVELS");
  g_autofree char *path = g_build_filename(samples ? samples : "", "juicy-match/level.xml", NULL);
  if (!g_test_thorough() || !g_file_test(path, G_FILE_TEST_EXISTS)) {
    g_test_skip("It needs -m thorough, and the sample levels");
    return;
  }
  g_autofree char *quoted = g_shell_quote(path);
  g_autoptr(JsonNode) root = run_json(0, "tune %s --bot skilled --target 40%% -o b.mwpack", quoted);
  g_autoptr(JsonNode) pack = read_json("b.mwpack");
  JsonArray *levels = json_node_get_array(json_at(root, "levels"));
  g_assert_cmpuint(json_array_get_length(levels), ==, 100);
  for (guint i = 0; i < json_array_get_length(levels); i++) {
    JsonNode *level = json_array_get_element(levels, i);
    const char *result = json_node_get_string(json_at(level, "result"));
    int moves = (int)number_at(level, "newLimit");
    gboolean holds = json_node_get_boolean(json_at(level, "outOfReach"))
                         ? is_out_of_reach(pack, i, result)
                         : is_well_fitted(pack, i, moves);
    g_test_message("Level %u: %s at %d moves, %.3f. The check %s.", i + 1, result, moves,
                   number_at(level, "newWinRate"), holds ? "agrees" : "disagrees");
    if (!holds)
      g_test_fail();
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_cli_test("/tune/json", test_json);
  add_cli_test("/tune/text-and-strict", test_text_and_strict);
  add_cli_test("/tune/curve", test_curve);
  add_cli_test("/tune/the-curve-names-its-bot", test_the_curve_names_its_bot);
  add_cli_test("/tune/stars", test_stars);
  add_cli_test("/tune/one-level-in-place", test_one_level_in_place);
  add_cli_test("/tune/the-rest-of-the-pack-is-kept", test_the_rest_of_the_pack_is_kept);
  add_cli_test("/tune/colors-and-goals", test_colors_and_goals);
  add_cli_test("/tune/ways-to-write-a-target", test_ways_to_write_a_target);
  add_cli_test("/tune/refusals", test_refusals);
  add_cli_test("/tune/other-games-files-are-spared", test_other_games_files_are_spared);
  add_cli_test("/tune/juicy-match", test_juicy_match);
  return g_test_run();
}
