#include "analysis/check.h"
#include "analysis/games/parallel.h"
#include "analysis/rehearsal.h"
#include "cli/command.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/table.h"
#include "cli/text.h"
#include "export/theme-file.h"

#include <glib/gi18n.h>

static void add_problem(JsonArray *problems, const MwProblem *problem) {
  JsonObject *object = mw_append_object(problems);
  json_object_set_string_member(object, "code", problem->code);
  json_object_set_string_member(object, "severity",
                                problem->severity == MW_ERROR ? "error" : "warning");
  json_object_set_string_member(object, "message", problem->message);
  mw_add_cells(object, "cells", problem->cells);
}

static void add_witness(JsonObject *level, const MwReport *report) {
  JsonObject *witness = mw_add_object(level, "witness");
  json_object_set_int_member(witness, "seed", report->witness_seed);
  const char *searcher = report->witness_is_shortest ? "solver" : "search";
  json_object_set_string_member(witness, "foundBy",
                                report->witness_bot ? report->witness_bot->name : searcher);
  json_object_set_boolean_member(witness, "shortest", report->witness_is_shortest);
  JsonArray *moves = mw_add_array(witness, "moves");
  for (guint i = 0; i < report->witness->len; i++)
    json_array_add_string_element(moves,
                                  mw_move_notation(g_array_index(report->witness, MwMove, i)).text);
}

static void add_level(JsonArray *levels, const MwEntry *entry, const MwReport *report) {
  JsonObject *level = mw_append_object(levels);
  g_autofree char *explanation = mw_report_explain(report);
  json_object_set_string_member(level, "id", entry->id);
  json_object_set_string_member(level, "verdict", mw_verdict_name(report->verdict));
  json_object_set_string_member(level, "explanation", explanation);
  JsonArray *problems = mw_add_array(level, "problems");
  for (guint i = 0; i < report->problems->len; i++)
    add_problem(problems, mw_report_problem(report, i));
  if (report->verdict == MW_WINNABLE)
    add_witness(level, report);
  json_object_set_boolean_member(level, "onlySearchWon", mw_report_only_search_won(report));
  json_object_set_int_member(level, "gamesPlayed", report->searched.games);
  json_object_set_int_member(level, "movesPlayed", report->searched.moves);
  json_object_set_int_member(level, "positionsSearched", report->positions);
  json_object_set_double_member(level, "deadlocksPerGame",
                                mw_ratio(report->skilled.deadlocks, report->skilled.games));
}

static char *describe_cells(MwMask mask) {
  enum { MOST_LISTED = 8 };
  MwCell cells[MW_MAX_CELLS];
  int count = mw_mask_list_read(mask, cells);
  GString *text = g_string_new(NULL);
  for (int i = 0; i < MIN(count, MOST_LISTED); i++)
    g_string_append_printf(text, "%s%s", i ? " " : "[", mw_cell_notation(cells[i]).text);
  if (count > 0)
    g_string_append(text, count > MOST_LISTED ? " …]" : "]");
  return g_string_free(text, FALSE);
}

static void tabulate_level(MwTable *table, const MwEntry *entry, const MwReport *report) {
  /* An impossible level is explained by its first problem, which follows anyway. */
  g_autofree char *explanation =
      report->verdict == MW_IMPOSSIBLE ? NULL : mw_report_explain(report);
  mw_table_add(table, "%s", entry->id);
  mw_table_add(table, "%s", mw_verdict_label(report->verdict));
  mw_table_add(table, "%s", explanation ? explanation : "");
  for (guint i = 0; i < report->problems->len; i++) {
    const MwProblem *problem = mw_report_problem(report, i);
    g_autofree char *cells = describe_cells(problem->cells);
    mw_table_add(table, "%s", "");
    mw_table_add(table, "  %s", problem->severity == MW_ERROR ? _("error") : _("warning"));
    mw_table_add(table, "%s %s", problem->message, cells);
  }
}

static gboolean is_finding(const MwReport *report, gboolean strict) {
  if (strict)
    return report->problems->len > 0 || report->verdict != MW_WINNABLE;
  return mw_report_count(report, MW_ERROR) > 0;
}

typedef struct {
  const GPtrArray *levels; /* MwEntry */
  GPtrArray *reports;      /* MwReport, in the same order */
  MwProgressBar bar;
} Batch;

static void check_level(int index, void *data) {
  Batch *batch = data;
  const MwEntry *entry = batch->levels->pdata[index];
  MwReport *report = batch->reports->pdata[index] = mw_check(&entry->level, NULL);
  MwEdge swaps[MW_MAX_TUTORIAL_STEPS];
  int n_steps = mw_tutorial_list_swaps(&entry->tutorial, swaps);
  MwRehearsal rehearsal = mw_rehearse(&entry->level, swaps, n_steps);
  mw_rehearsal_report(&rehearsal, report);
}

static void show_progress(int levels_begun, void *data) {
  Batch *batch = data;
  batch->bar.level = levels_begun;
  mw_progress_bar_show(&batch->bar, 0);
}

static GPtrArray *check_levels(const GPtrArray *levels, int threads) {
  Batch batch = {
      levels, g_ptr_array_new_with_free_func((GDestroyNotify)mw_report_free), {levels->len}};
  g_ptr_array_set_size(batch.reports, (int)levels->len);
  mw_parallel_run(&(MwParallel){(int)levels->len, threads, check_level, show_progress, &batch});
  mw_progress_bar_hide(&batch.bar);
  return batch.reports;
}

static void print_json(const MwInvocation *call, const GPtrArray *reports,
                       const GPtrArray *warnings, const GPtrArray *theme_problems) {
  g_autoptr(JsonObject) root = json_object_new();
  JsonArray *levels = mw_add_array(root, "levels");
  for (guint i = 0; i < call->levels->len; i++)
    add_level(levels, call->levels->pdata[i], reports->pdata[i]);
  mw_add_strings(root, "warnings", warnings);
  mw_add_strings(root, "themeProblems", theme_problems);
  mw_print_json(root);
}

static void print_text(const MwInvocation *call, const GPtrArray *reports) {
  if (call->levels->len == 0)
    mw_print_line(_("%s has no levels"), call->files[0]);
  g_autoptr(MwTable) table = mw_table_new("lll");
  for (guint i = 0; i < call->levels->len; i++)
    tabulate_level(table, call->levels->pdata[i], reports->pdata[i]);
  mw_table_print(table);
}

static MwExit run(MwInvocation *call, GError **error) {
  gboolean strict = FALSE;
  g_autofree char *threads_text = NULL;
  const GOptionEntry options[] = {
      {"strict", 0, 0, G_OPTION_ARG_NONE, &strict,
       N_("Also fail on any warning, and on a level with no win found")},
      mw_threads_option(&threads_text),
      {NULL},
  };
  int threads;
  if (!mw_invocation_parse(call, options, error) ||
      !mw_option_threads(threads_text, &threads, error) || !mw_invocation_load(call, NULL, error))
    return MW_EXIT_USAGE;

  g_autoptr(GPtrArray) warnings = mw_invocation_list_warnings(call);
  g_autoptr(GPtrArray) theme_problems = mw_pack_list_theme_problems(call->loaded->pack);
  mw_print_warnings(theme_problems);
  g_autoptr(GPtrArray) reports = check_levels(call->levels, threads);
  if (call->json)
    print_json(call, reports, warnings, theme_problems);
  else
    print_text(call, reports);
  for (guint i = 0; i < reports->len; i++)
    if (is_finding(reports->pdata[i], strict))
      return MW_EXIT_FINDING;
  gboolean warned = warnings->len > 0 || theme_problems->len > 0;
  return strict && warned ? MW_EXIT_FINDING : MW_EXIT_OK;
}

const MwCommand mw_check_command = {
    "check", N_("FILE"), N_("Say whether each level can be won, and what is wrong with it"),
    .run = run};
