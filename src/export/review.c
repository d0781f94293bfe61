#include "export/review.h"

#include "analysis/check.h"
#include "pack/numbering.h"

#include <glib/gi18n.h>

static void review_problems(MwReview *review, const MwEntry *entry) {
  g_autoptr(MwReport) report = mw_check_without_play(&entry->level);
  for (guint i = 0; i < report->problems->len; i++) {
    const MwProblem *problem = mw_report_problem(report, i);
    if (problem->severity != MW_ERROR)
      continue;
    gboolean is_proof = report->verdict == MW_IMPOSSIBLE && i == 0;
    g_autofree char *message =
        g_strdup_printf(is_proof ? _("Impossible to win: %s") : "%s", problem->message);
    mw_causes_add(review->problems, message, entry->id);
  }
}

static void review_losses(MwReview *review, const MwTarget *target, const MwEntry *entry,
                          int number, gboolean follows_gap) {
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_bytes_unref(target->print_level(entry, number, losses));
  if (follows_gap)
    mw_note(losses, _("The levels keep the numbers that they were imported with, and the number "
                      "before this level’s is missing. The game may expect every number."));
  mw_causes_add_all(review->losses, losses, entry->id);
}

/* What every level loses is the target game's way of playing. What only some lose is news. */
static int compare_losses(gconstpointer first, gconstpointer second, gpointer review) {
  guint all = ((const MwReview *)review)->n_levels;
  const MwCause *a = *(MwCause *const *)first, *b = *(MwCause *const *)second;
  return (a->levels->len == all) - (b->levels->len == all);
}

MwReview *mw_review_export(const MwPack *pack, const MwExportOptions *options,
                           GCancellable *cancellable) {
  g_autoptr(MwReview) review = g_new(MwReview, 1);
  *review = (MwReview){0, mw_causes_new(), mw_causes_new()};
  const MwTarget *target = options->format->target;
  g_autoptr(GArray) numbers = mw_number_levels(pack, target);
  const int *number = (const int *)numbers->data;
  for (guint i = 0; i < pack->entries->len; i++) {
    const MwEntry *entry = mw_pack_entry(pack, i);
    if (g_cancellable_is_cancelled(cancellable))
      return NULL;
    if (options->only && options->only != entry)
      continue;
    review->n_levels++;
    review_problems(review, entry);
    if (options->format != &mw_format_portable_json)
      review_losses(review, target, entry, number[i], i > 0 && number[i] > number[i - 1] + 1);
  }
  g_ptr_array_sort_with_data(review->losses->list, compare_losses, review);
  return g_steal_pointer(&review);
}

void mw_review_free(MwReview *review) {
  mw_causes_free(review->losses);
  mw_causes_free(review->problems);
  g_free(review);
}
