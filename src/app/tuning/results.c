#include "app/tuning/results.h"

#include "analysis/tuning/words.h"
#include "app/boilerplate.h"
#include "phrases.h"

#include <glib/gi18n.h>

/* A pack can have thousands of levels, and each row takes time to lay out. */
enum { MOST_ROWS = 200 };

static char *describe_group(MwTunedState group, guint count) {
  if (group == MW_TUNED_EDITED)
    return g_strdup_printf(
        ngettext("%u Level Edited Meanwhile", "%u Levels Edited Meanwhile", count), count);
  if (group == MW_TUNED_RETARGETED)
    return g_strdup_printf(
        ngettext("%u Level With a New Target", "%u Levels With a New Target", count), count);
  if (group == MW_TUNED_OUT_OF_REACH)
    return g_strdup_printf(ngettext("%u Level Out of Reach", "%u Levels Out of Reach", count),
                           count);
  return g_strdup_printf(ngettext("%u Level Fitted", "%u Levels Fitted", count), count);
}

static GtkLabel *label_of(GtkBuilder *row, const char *id) {
  return GTK_LABEL(gtk_builder_get_object(row, id));
}

static void show_text(GtkBuilder *row, const char *id, const char *text) {
  gtk_label_set_text(label_of(row, id), text);
  gtk_widget_show(GTK_WIDGET(label_of(row, id)));
}

static void show_win_rates(GtkBuilder *row, const MwTuning *tuning) {
  g_autofree char *before = mw_describe_share(tuning->before.rate);
  g_autofree char *after = mw_describe_share(tuning->after.rate);
  g_autofree char *rates = g_strdup_printf("%s → %s", before, after);
  g_autofree char *interval = mw_describe_interval(tuning->after);
  g_autofree char *labeled = g_strdup_printf(_("95%% interval: %s%%"), interval);
  show_text(row, "rates", tuning->turned ? rates : after);
  show_text(row, "interval", labeled);
}

static char *describe_stars(const MwLevel *level) {
  if (!mw_level_has_stars(level))
    return g_strdup(_("None"));
  return g_strdup_printf("%'d / %'d / %'d", level->stars[0], level->stars[1], level->stars[2]);
}

static void show_stars(GtkBuilder *row, const MwLevel *old, const MwTuning *tuning) {
  g_autofree char *before = describe_stars(old), *after = describe_stars(&tuning->level);
  /* Translators: the old scores for a level's stars, and the new. */
  g_autofree char *text = g_strdup_printf(_("Stars: %s → %s"), before, after);
  if (tuning->lacks_wins_for_stars)
    show_text(row, "stars", _("Too few wins to set the stars by"));
  else if (!g_str_equal(before, after))
    show_text(row, "stars", text);
}

static void show_tuning(GtkBuilder *row, const MwTunedSheet *tuned) {
  const MwTuning *tuning = tuned->tuning;
  g_autofree char *change = mw_tuning_describe_change(tuning, &tuned->entry->level);
  g_autofree char *explanation = mw_tuning_explain(tuning);
  const char *unturned = tuning->changed ? _("Only the stars change") : _("Stays as it is");
  show_text(row, "change", tuning->turned ? change : unturned);
  show_stars(row, &tuned->entry->level, tuning);
  if (tuning->fit != MW_FIT_ON_TARGET)
    show_text(row, "explanation", explanation);
  show_win_rates(row, tuning);
}

static void show_target(GtkBuilder *row, double target) {
  g_autofree char *text = g_strdup_printf(_("Target %.0f%%"), 100 * target);
  show_text(row, "goal", text);
}

static void show_number(GtkBuilder *row, guint position) {
  g_autofree char *number = g_strdup_printf("%u", position + 1);
  if (position != GTK_INVALID_LIST_POSITION)
    show_text(row, "number", number);
}

static void add_row(AdwPreferencesGroup *list, MwTuningBatch *batch, MwTunedState group,
                    const MwTunedSheet *tuned) {
  g_autoptr(GtkBuilder) row = gtk_builder_new_from_resource(MW_UI("tuning-row"));
  show_number(row, mw_tuning_batch_find(batch, tuned));
  show_text(row, "title", mw_entry_title(mw_sheet_get_entry(tuned->sheet)));
  if (group == MW_TUNED_EDITED)
    show_text(row, "explanation", _("Your edit is kept, and the level is not tuned."));
  else if (group == MW_TUNED_RETARGETED)
    show_text(row, "explanation", _("Its target changed meanwhile, so it is not tuned."));
  else
    show_tuning(row, tuned);
  if (group >= MW_TUNED_OUT_OF_REACH && mw_tuning_batch_get_order(batch)->follows_curve)
    show_target(row, tuned->target);
  adw_preferences_group_add(list, GTK_WIDGET(gtk_builder_get_object(row, "row")));
}

/* NULL if there is nothing to say. */
static const char *advise(MwTuningBatch *batch, MwTunedState group) {
  if (group != MW_TUNED_OUT_OF_REACH)
    return NULL;
  return mw_tuning_batch_get_order(batch)->plan.knob == MW_KNOB_LIMIT
             ? _("Fitting the goal amounts or the color weights may come nearer.")
             : _("Fitting the limit may come nearer.");
}

static char *describe_notes(MwTuningBatch *batch, MwTunedState group, guint count) {
  const char *advice = advise(batch, group);
  if (count <= MOST_ROWS)
    return g_strdup(advice);
  g_autofree char *shown = g_strdup_printf(_("The first %d are listed."), MOST_ROWS);
  return advice ? mw_join_sentences(advice, shown) : g_steal_pointer(&shown);
}

static void add_group(GtkBox *box, MwTuningBatch *batch, MwTunedState group) {
  AdwPreferencesGroup *list = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
  guint count = 0;
  for (guint i = 0; i < mw_tuning_batch_count(batch); i++) {
    const MwTunedSheet *tuned = mw_tuning_batch_get(batch, i);
    if (mw_tuning_batch_get_state(batch, tuned) == group && count++ < MOST_ROWS)
      add_row(list, batch, group, tuned);
  }
  g_autofree char *title = describe_group(group, count);
  g_autofree char *notes = describe_notes(batch, group, count);
  g_object_set(list, "title", title, "description", notes, "visible", count > 0, NULL);
  gtk_box_append(box, GTK_WIDGET(list));
}

static void warn_of_stale_stars(GtkBox *box, guint count) {
  g_autofree char *text = g_strdup_printf(
      ngettext("%u level keeps its old stars, which may no longer suit its scores. To renew them, "
               "go back and turn on “Set the stars too”.",
               "%u levels keep their old stars, which may no longer suit their scores. To renew "
               "them, go back and turn on “Set the stars too”.",
               count),
      count);
  gtk_box_append(box,
                 g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, NULL));
}

void mw_show_tuning_results(GtkBox *box, MwTuningBatch *batch) {
  guint n_stale = mw_tuning_batch_count_stale_stars(batch);
  mw_box_clear(box);
  if (n_stale > 0)
    warn_of_stale_stars(box, n_stale);
  for (MwTunedState group = 0; group < MW_N_TUNED_STATES; group++)
    add_group(box, batch, group);
}
