#include "app/results/record.h"

/* Figures, the witness's bot and moves, and each problem's code, severity, message and cells. */
#define RECORD "(ayssa(sbsay))"

typedef struct {
  MwStats skilled, casual, searched;
  int64_t best_score, positions, verdict, witness_seed, witness_is_shortest;
} Figures;

static GVariant *wrap(gconstpointer value, gsize size) {
  return g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, value, size, 1);
}

static gboolean unwrap(GVariant *wrapped, gpointer value, gsize size) {
  if (g_variant_get_size(wrapped) != size)
    return FALSE;
  g_variant_store(wrapped, value);
  return TRUE;
}

static char *write_moves(const GArray *moves) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < moves->len; i++) {
    MwNotation move = mw_move_notation(g_array_index(moves, MwMove, i));
    g_string_append_printf(text, "%s%s", i > 0 ? " " : "", move.text);
  }
  return g_string_free(text, FALSE);
}

GBytes *mw_report_to_bytes(const MwReport *report) {
  Figures figures = {
      report->skilled,   report->casual,  report->searched,     report->best_score,
      report->positions, report->verdict, report->witness_seed, report->witness_is_shortest};
  GVariantBuilder problems;
  g_variant_builder_init(&problems, G_VARIANT_TYPE("a(sbsay)"));
  for (guint i = 0; i < report->problems->len; i++) {
    const MwProblem *problem = mw_report_problem(report, i);
    g_variant_builder_add(&problems, "(sbs@ay)", problem->code, problem->severity == MW_ERROR,
                          problem->message, wrap(&problem->cells, sizeof problem->cells));
  }
  g_autofree char *moves = write_moves(report->witness);
  g_autoptr(GVariant) record = g_variant_ref_sink(
      g_variant_new("(@ayssa(sbsay))", wrap(&figures, sizeof figures),
                    report->witness_bot ? report->witness_bot->name : "", moves, &problems));
  return g_variant_get_data_as_bytes(record);
}

static gboolean read_figures(MwReport *report, GVariant *wrapped) {
  Figures figures;
  if (!unwrap(wrapped, &figures, sizeof figures) || figures.verdict < MW_UNKNOWN ||
      figures.verdict > MW_IMPOSSIBLE)
    return FALSE;
  report->skilled = figures.skilled;
  report->casual = figures.casual;
  report->searched = figures.searched;
  report->best_score = figures.best_score;
  report->positions = figures.positions;
  report->verdict = figures.verdict;
  report->witness_seed = figures.witness_seed;
  report->witness_is_shortest = figures.witness_is_shortest;
  return TRUE;
}

static gboolean read_moves(GArray *moves, const char *text) {
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  g_array_set_size(moves, g_strv_length(words));
  for (guint i = 0; i < moves->len; i++)
    if (!mw_move_from_notation(words[i], &g_array_index(moves, MwMove, i)))
      return FALSE;
  return TRUE;
}

static gboolean read_problems(MwReport *report, GVariant *problems) {
  for (gsize i = 0; i < g_variant_n_children(problems); i++) {
    const char *code, *message;
    gboolean is_error;
    g_autoptr(GVariant) wrapped = NULL;
    g_variant_get_child(problems, i, "(&sb&s@ay)", &code, &is_error, &message, &wrapped);
    MwMask cells;
    if (!unwrap(wrapped, &cells, sizeof cells))
      return FALSE;
    mw_report_add(report, is_error ? MW_ERROR : MW_WARNING, g_intern_string(code), cells, "%s",
                  message);
  }
  return report->verdict != MW_IMPOSSIBLE || report->problems->len > 0;
}

MwReport *mw_report_from_bytes(GBytes *bytes) {
  g_autoptr(GVariant) record =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(RECORD), bytes, FALSE));
  g_autoptr(GVariant) figures = NULL, problems = NULL;
  const char *bot, *moves;
  g_variant_get(record, "(@ay&s&s@a(sbsay))", &figures, &bot, &moves, &problems);
  g_autoptr(MwReport) report = mw_report_new();
  report->witness_bot = mw_bot_by_name(bot);
  if (!read_figures(report, figures) || !read_moves(report->witness, moves) ||
      !read_problems(report, problems))
    return NULL;
  return g_steal_pointer(&report);
}
