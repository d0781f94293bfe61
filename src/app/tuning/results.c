#include "app/tuning/results.h"

#include "analysis/tuning/words.h"
#include "app/boilerplate.h"

#include <glib/gi18n.h>

/* A pack can have thousands of levels, and each row takes time to lay out. */
enum { MOST_ROWS = 200 };

typedef enum { STALE, OUT_OF_REACH, FITTED, N_GROUPS } Group;

static Group group_of(MwTuningBatch *batch, const MwTunedSheet *tuned) {
  if (mw_tuning_batch_is_stale(batch, tuned))
    return STALE;
  return mw_fit_is_out_of_reach(tuned->tuning->fit) ? OUT_OF_REACH : FITTED;
}

static char *describe_group(Group group, guint count) {
  if (group == STALE)
    return g_strdup_printf(
        ngettext("%u Level Edited Meanwhile", "%u Levels Edited Meanwhile", count), count);
  if (group == OUT_OF_REACH)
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

static void add_row(AdwPreferencesGroup *list, Group group, const MwTunedSheet *tuned) {
  g_autoptr(GtkBuilder) row = gtk_builder_new_from_resource(MW_UI("tuning-row"));
  show_text(row, "title", mw_entry_title(mw_sheet_get_entry(tuned->sheet)));
  if (group == STALE)
    show_text(row, "explanation", _("Your edit is kept, and the level is not tuned."));
  else
    show_tuning(row, tuned);
  adw_preferences_group_add(list, GTK_WIDGET(gtk_builder_get_object(row, "row")));
}

static void add_group(GtkBox *box, MwTuningBatch *batch, Group group) {
  AdwPreferencesGroup *list = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
  guint count = 0;
  for (guint i = 0; i < mw_tuning_batch_count(batch); i++) {
    const MwTunedSheet *tuned = mw_tuning_batch_get(batch, i);
    if (group_of(batch, tuned) == group && count++ < MOST_ROWS)
      add_row(list, group, tuned);
  }
  g_autofree char *title = describe_group(group, count);
  g_autofree char *shown = g_strdup_printf(_("The first %d are listed."), MOST_ROWS);
  g_object_set(list, "title", title, "description", count > MOST_ROWS ? shown : NULL, "visible",
               count > 0, NULL);
  gtk_box_append(box, GTK_WIDGET(list));
}

void mw_show_tuning_results(GtkBox *box, MwTuningBatch *batch) {
  mw_box_clear(box);
  for (Group group = 0; group < N_GROUPS; group++)
    add_group(box, batch, group);
}
