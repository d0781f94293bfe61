#include "app/tuning/choices.h"

#include "app/analysis/figures.h"
#include "app/pack/listing.h"
#include "app/results/result.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>

/* The rows of the list of scopes. Those of the knobs are in the order of MwKnob. */
enum { THIS_LEVEL, SELECTED_LEVELS, WHOLE_PACK };

struct _MwTuningChoices {
  AdwBin parent_instance;
  GtkWidget *curve_row, *target_row;
  GtkSwitch *follows_curve, *sets_stars;
  GtkSpinButton *target;
  AdwComboRow *bot, *knob, *scope;
  GtkLabel *bot_description;
  MwWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE(MwTuningChoices, mw_tuning_choices, ADW_TYPE_BIN)

static guint changed_signal;

static MwDocument *document_of(MwTuningChoices *self) {
  return mw_workspace_get_document(self->workspace);
}

static const MwBot *chosen_bot(MwTuningChoices *self) {
  return gtk_switch_get_active(self->follows_curve)
             ? mw_bot_for_target(mw_document_get_pack(document_of(self))->target_bot)
             : mw_bots[adw_combo_row_get_selected(self->bot)];
}

/* With none selected, it is the level in view that stands for the selection. */
static guint count_levels(MwTuningChoices *self) {
  guint scope = adw_combo_row_get_selected(self->scope);
  if (scope == WHOLE_PACK)
    return mw_document_count_levels(document_of(self));
  return scope == THIS_LEVEL ? 1 : MAX(mw_workspace_get_selection(self->workspace)->len, 1);
}

GPtrArray *mw_tuning_choices_list_levels(MwTuningChoices *self) {
  const GPtrArray *selection = mw_workspace_get_selection(self->workspace);
  guint count = count_levels(self);
  gboolean is_whole = adw_combo_row_get_selected(self->scope) == WHOLE_PACK;
  if (count == 1)
    return mw_sheets_new(mw_workspace_get_sheet(self->workspace));
  GPtrArray *sheets = mw_sheets_new(NULL);
  for (guint i = 0; i < count; i++) {
    MwSheet *sheet = is_whole ? mw_document_get_sheet(document_of(self), i) : selection->pdata[i];
    g_ptr_array_add(sheets, g_object_ref(sheet));
  }
  return sheets;
}

MwTuningOrder mw_tuning_choices_get_order(MwTuningChoices *self) {
  gtk_spin_button_update(self->target);
  return (MwTuningOrder){{chosen_bot(self), adw_combo_row_get_selected(self->knob),
                          mw_control_get(self->target) / 100.0, MW_TUNING_GAMES,
                          .sets_stars = gtk_switch_get_active(self->sets_stars)},
                         gtk_switch_get_active(self->follows_curve)};
}

/* A level that the Pack view hides is never selected, but it may be the one in view. */
static guint count_hidden(MwTuningChoices *self) {
  MwListing *listing = mw_listing_of(self->workspace);
  guint hidden = mw_listing_count_hidden(listing);
  if (adw_combo_row_get_selected(self->scope) == WHOLE_PACK)
    return hidden;
  return hidden > 0 &&
         mw_listing_find(listing, mw_workspace_get_sheet(self->workspace)) == MW_NO_ROW;
}

static char *describe_levels(MwTuningChoices *self) {
  guint count = count_levels(self), hidden = count_hidden(self);
  if (hidden == 0)
    return g_strdup_printf(ngettext("%u level", "%u levels", count), count);
  if (hidden == count)
    return g_strdup_printf(
        ngettext("%u level, which the filter hides", "%u levels, which the filter hides", count),
        count);
  return g_strdup_printf(ngettext("%u level, including %u that the filter hides",
                                  "%u levels, including %u that the filter hides", count),
                         count, hidden);
}

gboolean mw_tuning_choices_follows_curve(MwTuningChoices *self) {
  return gtk_switch_get_active(self->follows_curve);
}

static void show_choices(MwTuningChoices *self) {
  if (!self->workspace)
    return;
  gboolean has_curve = mw_document_get_pack(document_of(self))->curve != NULL;
  gboolean follows_curve = has_curve && gtk_switch_get_active(self->follows_curve);
  gtk_switch_set_active(self->follows_curve, follows_curve);
  gtk_widget_set_visible(self->curve_row, has_curve);
  gtk_widget_set_visible(self->target_row, !follows_curve);
  gtk_widget_set_visible(GTK_WIDGET(self->bot), !follows_curve);
  g_autofree char *levels = describe_levels(self);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->scope), levels);
  /* As the row's subtitle, this would squeeze out the bot's name. */
  /* Translators: a bot's name, and how it plays. */
  mw_label_printf(self->bot_description, _("%s bot: %s."), mw_bot_label(chosen_bot(self)),
                  mw_bot_description(chosen_bot(self)));
  g_signal_emit(self, changed_signal, 0);
}

/* One level is nearly always selected, so that is no sign that only it is to fit the curve. */
void mw_tuning_choices_offer(MwTuningChoices *self, gboolean follows_curve) {
  guint n_selected = mw_workspace_get_selection(self->workspace)->len;
  guint usual = follows_curve ? WHOLE_PACK : THIS_LEVEL;
  adw_combo_row_set_selected(self->scope, n_selected > 1 ? SELECTED_LEVELS : usual);
  gtk_switch_set_active(self->follows_curve, follows_curve);
  show_choices(self);
}

void mw_tuning_choices_attach(MwTuningChoices *self, MwWorkspace *workspace) {
  self->workspace = g_object_ref(workspace);
  adw_combo_row_set_selected(self->bot,
                             mw_series_of(mw_lab_get_bot(mw_workspace_get_lab(workspace))));
  mw_listen(workspace, "document-changed", show_choices, self);
  mw_listen(workspace, "selection-changed", show_choices, self);
  mw_listen(mw_listing_of(workspace), "changed", show_choices, self);
}

static void mw_tuning_choices_dispose(GObject *object) {
  g_clear_object(&MW_TUNING_CHOICES(object)->workspace);
  G_OBJECT_CLASS(mw_tuning_choices_parent_class)->dispose(object);
}

static void mw_tuning_choices_class_init(MwTuningChoicesClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_tuning_choices_dispose;
  changed_signal = mw_signal_new(klass, "changed");
  mw_class_set_template(klass, "tuning-choices");
  mw_class_bind_child(klass, MwTuningChoices, curve_row);
  mw_class_bind_child(klass, MwTuningChoices, follows_curve);
  mw_class_bind_child(klass, MwTuningChoices, target_row);
  mw_class_bind_child(klass, MwTuningChoices, target);
  mw_class_bind_child(klass, MwTuningChoices, bot);
  mw_class_bind_child(klass, MwTuningChoices, bot_description);
  mw_class_bind_child(klass, MwTuningChoices, knob);
  mw_class_bind_child(klass, MwTuningChoices, scope);
  mw_class_bind_child(klass, MwTuningChoices, sets_stars);
}

static void mw_tuning_choices_init(MwTuningChoices *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (guint i = 0; mw_bots[i]; i++)
    gtk_string_list_append(names, mw_bot_label(mw_bots[i]));
  adw_combo_row_set_model(self->bot, G_LIST_MODEL(names));
  mw_listen(self->bot, "notify::selected", show_choices, self);
  mw_listen(self->scope, "notify::selected", show_choices, self);
  mw_listen(self->follows_curve, "notify::active", show_choices, self);
}
