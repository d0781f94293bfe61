/* What the checker found out about a level. */
#pragma once

#include "analysis/bots/bots.h"
#include "analysis/games/stats.h"

#include <glib.h>

typedef enum { MW_UNKNOWN, MW_WINNABLE, MW_IMPOSSIBLE } MwVerdict;
typedef enum { MW_WARNING, MW_ERROR } MwSeverity;

typedef struct {
  const char *code; /* stable, for scripts */
  MwSeverity severity;
  char *message; /* translated plain text */
  MwMask cells;
} MwProblem;

typedef struct {
  MwVerdict verdict;
  GArray *problems; /* MwProblem: the proof of `impossible`, other errors, then warnings */

  /* For a winnable level, a game that wins. */
  MwSeed witness_seed;
  GArray *witness;          /* MwMove */
  const MwBot *witness_bot; /* that played it; NULL if the solver or the beam search found it */
  bool witness_is_shortest; /* the solver has proven that no win takes fewer swaps */

  MwStats skilled;    /* the skilled bot's first whole games, if any: the win rate and deadlocks */
  MwStats searched;   /* every game that was played, those included */
  int64_t best_score; /* of those that were won */
  int64_t positions;  /* that the solver and the beam search looked at */

  MwStats casual; /* no part of the check: see mw_measure_casual_bot() */
} MwReport;

MwReport *mw_report_new(void);

void mw_report_free(MwReport *report);

void mw_report_add(MwReport *report, MwSeverity severity, const char *code, MwMask cells,
                   const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Moves the last so many errors ahead of the others. */
void mw_report_put_first(MwReport *report, int count);

/* Adds a problem with these cells, if there are any. */
void mw_report_mark(MwReport *report, MwSeverity severity, const char *code, MwMask cells,
                    const char *message);

static inline const MwProblem *mw_report_problem(const MwReport *report, guint index) {
  return &g_array_index(report->problems, MwProblem, index);
}

bool mw_report_has(const MwReport *report, const char *code);
int mw_report_count(const MwReport *report, MwSeverity severity);

/* It is winnable, but no bot has won it. */
static inline bool mw_report_only_search_won(const MwReport *report) {
  return report->verdict == MW_WINNABLE && !report->witness_bot && report->searched.wins == 0;
}

/* For a winnable level, a translated sentence or two on who found the witness and how long it is.
 */
char *mw_report_explain_witness(const MwReport *report);

/* A translated sentence or two on why the verdict is what it is. */
char *mw_report_explain(const MwReport *report);

/* For scripts, and for people. */
const char *mw_verdict_name(MwVerdict verdict);
const char *mw_verdict_label(MwVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwReport, mw_report_free)
