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
