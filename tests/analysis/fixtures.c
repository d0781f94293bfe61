#include "analysis/fixtures.h"

MwLevel open_level(int size) {
  MwLevel level;
  mw_level_init(&level, size, size);
  return level;
}

MwLevel with_goal(MwLevel level, MwGoal goal) {
  level.goals[level.n_goals++] = goal;
  return level;
}

MwLevel collect(MwLevel level, int family, int amount) {
  return with_goal(level, mw_thing_goal(family, amount));
}

MwLevel with_layer(MwLevel level, MwLayer layer, const char *text) {
  sketch_layer(&level.layout, layer, text);
  return level;
}

MwLevel with_fixtures(MwLevel level, const char *text) {
  sketch_fixtures(&level.layout, text);
  return level;
}

MwLevel with_flows(MwLevel level, const char *text) {
  sketch_flows(&level.layout, text);
  return level;
}

MwLevel with_conveyors(MwLevel level, const char *text) {
  sketch_conveyors(&level.layout, text);
  return level;
}

MwLevel without_refills(MwLevel level) {
  level.settings.rules.refill = MW_REFILL_NONE;
  return level;
}

MwLevel without_specials(MwLevel level) {
  level.settings.rules.specials = false;
  return level;
}

MwLevel without_slides(MwLevel level) {
  level.settings.rules.diagonal = false;
  return level;
}

const MwThings *own_things(void) {
  static const MwRecipe recipes[] = {
      {"Boulder", "BO", MW_STONE, .falls = true},
      {"Balloon", "BA", MW_INGREDIENT, .swaps = true},
      {"Anvil", "AN", MW_INGREDIENT, .falls = true},
      {"Safe", "SA", MW_FROSTING, 1, .hurt_by = MW_HURT_BY_BLASTS},
      {"Ruby 100%s", "RU", MW_FROSTING, 1, .hurt_by = MW_RED},
      {"Net", "NE", MW_LOCK, 1, .falls = true, .hurt_by = MW_HURT_BY_MATCHES},
      {"Moss", "MO", MW_JELLY, 1, .hurt_by = MW_HURT_BY_MATCHES},
      {"Mold", "ML", MW_CHOCOLATE, 1, .hurt_by = MW_HURT_BY_MATCHES},
  };
  static MwThings things;
  if (things.count == 0) {
    things = mw_built_ins;
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++)
      mw_things_add(&things, &recipes[i]);
  }
  return &things;
}

MwLevel own_level(const char *cells) {
  return sketch_level_with(own_things(), cells);
}

MwLevel with_colors(MwLevel level, int count) {
  for (int color = 0; color < MW_N_COLORS; color++)
    level.settings.weights[color] = color < count ? 100 : 0;
  return level;
}

MwLevel hopeless_level(void) {
  return with_goal(open_level(9), mw_score_goal(INT32_MAX));
}

const MwProblem *find_problem(const MwReport *report, const char *code) {
  for (guint i = 0; i < report->problems->len; i++)
    if (g_str_equal(mw_report_problem(report, i)->code, code))
      return mw_report_problem(report, i);
  return NULL;
}

static char *describe_cells(MwMask mask) {
  MwCell cells[MW_MAX_CELLS];
  int count = mw_mask_list_read(mask, cells);
  GString *text = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, "%s%s", i ? " " : "", mw_cell_notation(cells[i]).text);
  return g_string_free(text, FALSE);
}

void assert_problem(const MwReport *report, const char *code, MwSeverity severity,
                    const char *cells) {
  const MwProblem *problem = find_problem(report, code);
  if (!problem)
    g_error("The report has no problem \"%s\"", code);
  g_autofree char *described = describe_cells(problem->cells);
  g_assert_cmpstr(described, ==, cells);
  g_assert_cmpint(problem->severity, ==, severity);
}

void assert_explained(const MwReport *report, const char *pattern) {
  g_autofree char *explanation = mw_report_explain(report);
  if (!g_pattern_match_simple(pattern, explanation))
    g_error("\"%s\" does not match \"%s\"", explanation, pattern);
}

void assert_witness_wins(const MwLevel *level, const MwReport *report) {
  g_assert_cmpstr(mw_verdict_name(report->verdict), ==, "winnable");
  MwStage stage;
  mw_stage_compile(&stage, level);
  MwGame game;
  mw_game_start(&game, &stage, report->witness_seed);
  for (guint i = 0; i < report->witness->len; i++) {
    MwMove move = g_array_index(report->witness, MwMove, i);
    g_assert_cmpint(mw_game_play(&game, move, NULL), ==, MW_MOVE_MADE);
  }
  g_assert_cmpint(game.status, ==, MW_WON);
}

void assert_impossible(MwLevel level, const char *code, const char *cells) {
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  g_assert_cmpstr(mw_verdict_name(report->verdict), ==, "impossible");
  g_assert_cmpstr(mw_report_problem(report, 0)->code, ==, code);
  assert_problem(report, code, MW_ERROR, cells);
}

void assert_winnable(MwLevel level) {
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  assert_witness_wins(&level, report);
  g_assert_cmpint(mw_report_count(report, MW_ERROR), ==, 0);
}
