#include "app/curve/words.h"

#include "app/levels/standing.h"

#include <glib/gi18n.h>

static char *describe_result(MwResult result) {
  if (!result.is_known)
    return g_strdup(_("Not measured yet"));
  if (result.verdict == MW_IMPOSSIBLE)
    return g_strdup(mw_verdict_label(result.verdict));
  if (result.games == 0)
    return g_strdup(_("Its games are too long to measure a win rate"));
  return mw_describe_sample(result);
}

static char *describe_target(const MwLevelMark *level) {
  g_autofree char *target = g_strdup_printf("%.0f%%", 100 * level->target);
  if (level->rating == MW_RATING_TOO_EASY)
    return g_strdup_printf(_("Too easy for its target of %s"), target);
  if (level->rating == MW_RATING_TOO_HARD)
    return g_strdup_printf(_("Too hard for its target of %s"), target);
  return g_strdup_printf(_("Target: %s"), target);
}

char *mw_curve_describe_level(MwCurveModel *model, int position) {
  const MwDifficulty *chart = mw_curve_model_get_chart(model);
  MwSheet *sheet = mw_curve_model_get_sheet(model, position);
  if (!sheet) /* it was deleted, and the model is about to hear of that */
    return g_strdup("");
  /* Translators: a level's place in its pack, and its name. */
  g_autofree char *title =
      g_strdup_printf(_("%d. %s"), position + 1, mw_entry_title(mw_sheet_get_entry(sheet)));
  g_autofree char *result = describe_result(mw_result_of(sheet, mw_curve_model_get_bot(model)));
  g_autofree char *target = chart->n_handles > 0 ? describe_target(&chart->levels[position]) : NULL;
  return g_strjoin("\n", title, result, target, NULL);
}

static gboolean has_point_at(const MwDifficulty *chart, int position) {
  for (int i = 0; i < chart->n_handles; i++)
    if (chart->handles[i].position == position)
      return TRUE;
  return FALSE;
}

/* The cursor's level comes first, since that is what a screen reader's user has just moved to. */
char *mw_curve_describe(MwCurveModel *model) {
  g_autofree char *counts = g_strdup_printf(
      _("Levels: %d. Too easy: %u. Too hard: %u. Impossible: %u. Not measured: %u."),
      mw_curve_model_get_chart(model)->n_levels, mw_curve_model_count(model, MW_RATING_TOO_EASY),
      mw_curve_model_count(model, MW_RATING_TOO_HARD),
      mw_curve_model_count(model, MW_RATING_IMPOSSIBLE),
      mw_curve_model_count(model, MW_RATING_UNMEASURED));
  g_autofree char *level = mw_curve_describe_level(model, mw_curve_model_get_cursor(model));
  if (has_point_at(mw_curve_model_get_chart(model), mw_curve_model_get_cursor(model)))
    return g_strjoin("\n", level, _("The curve has a point here"), counts, NULL);
  return g_strjoin("\n", level, counts, NULL);
}
