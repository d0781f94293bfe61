#include "app/tuning/results.h"

#include "analysis/tuning/words.h"
#include "app/boilerplate.h"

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
  show_text(row, "rates", tuning->changed ? rates : after);
  show_text(row, "interval", interval);
}

static void show_tuning(GtkBuilder *row, const MwTunedSheet *tuned) {
  const MwTuning *tuning = tuned->tuning;
  g_autofree char *change = mw_tuning_describe_change(tuning, &tuned->entry->level);
  g_autofree char *explanation = mw_tuning_explain(tuning);
  show_text(row, "change", tuning->changed ? change : _("Stays as it is"));
  if (tuning->fit != MW_FIT_ON_TARGET)
    show_text(row, "explanation", explanation);
  show_win_rates(row, tuning);
}

static void show_target(GtkBuilder *row, double target) {
  g_autofree char *text = g_strdup_printf(_("Target %.0f%%"), 100 * target);
  show_text(row, "goal", text);
}

static void add_row(AdwPreferencesGroup *list, MwTuningBatch *batch, MwTunedState group,
                    const MwTunedSheet *tuned) {
  g_autoptr(GtkBuilder) row = gtk_builder_new_from_resource(MW_UI("tuning-row"));
  show_text(row, "title", mw_entry_title(mw_sheet_get_entry(tuned->sheet)));
  if (group == MW_TUNED_EDITED)
    show_text(row, "explanation", _("Your edit is kept, and the level is not tuned."));
  else if (group == MW_TUNED_RETARGETED)
    show_text(row, "explanation", _("It or the curve was moved meanwhile, so it is not tuned."));
  else
    show_tuning(row, tuned);
  if (group >= MW_TUNED_OUT_OF_REACH && mw_tuning_batch_follows_curve(batch))
    show_target(row, tuned->target);
  adw_preferences_group_add(list, GTK_WIDGET(gtk_builder_get_object(row, "row")));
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
  g_autofree char *shown = g_strdup_printf(_("The first %d are listed."), MOST_ROWS);
  g_object_set(list, "title", title, "description", count > MOST_ROWS ? shown : NULL, "visible",
               count > 0, NULL);
  gtk_box_append(box, GTK_WIDGET(list));
}

void mw_show_tuning_results(GtkBox *box, MwTuningBatch *batch) {
  mw_box_clear(box);
  for (MwTunedState group = 0; group < MW_N_TUNED_STATES; group++)
    add_group(box, batch, group);
}
