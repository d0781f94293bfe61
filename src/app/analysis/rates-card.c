#include "app/analysis/bot-row.h"
#include "app/analysis/cards.h"
#include "app/analysis/wording.h"
#include "app/widgets/describe.h"
#include "app/widgets/focus-group.h"

#include <glib/gi18n.h>

struct _MwRatesCard {
  MwView parent_instance;
  GtkInscription *games, *cause;
  GtkListBox *bots;
  MwBotRow *rows[MW_N_BOTS];
};

G_DEFINE_FINAL_TYPE(MwRatesCard, mw_rates_card, MW_TYPE_VIEW)

static void show_games(MwRatesCard *self, MwSurvey *survey, const MwBot *bot) {
  const MwStudy *outcomes = mw_survey_get_outcomes(survey, bot);
  mw_widget_set_class(GTK_WIDGET(self->games), "stale", !outcomes);
  if (!outcomes)
    return;
  int count = (int)outcomes->stats.games;
  g_autofree char *number = mw_describe_number(count);
  if (mw_survey_is_playing(survey, bot))
    mw_inscription_printf(self->games, ngettext("%s game…", "%s games…", count), number);
  else
    mw_inscription_printf(self->games, ngettext("%s game", "%s games", count), number);
}

static void show_cause(MwRatesCard *self, const MwStudy *study) {
  mw_widget_set_class(GTK_WIDGET(self->cause), "stale", !study);
  if (!study)
    return;
  g_autofree char *cause = mw_describe_main_cause(study);
  /* Translators: a bot, and why it loses. */
  mw_inscription_printf(self->cause, _("%s: %s"), mw_bot_label(study->plan.bot), cause);
}

static void show_bot(MwBotRow *row, MwLab *lab, const MwBot *bot) {
  const MwStudy *outcomes = mw_survey_get_outcomes(mw_lab_get_survey(lab), bot);
  if (!outcomes && !mw_lab_has_seen_edit(lab))
    mw_bot_row_clear(row);
  mw_bot_row_show(row, outcomes);
}

static void show_figures(MwView *view) {
  MwRatesCard *self = MW_RATES_CARD(view);
  MwLab *lab = mw_view_get_lab(self);
  MwSurvey *survey = mw_lab_get_survey(lab);
  if (!survey)
    return;
  if (!mw_lab_get_study(lab) && !mw_lab_has_seen_edit(lab)) {
    gtk_inscription_set_text(self->games, NULL);
    gtk_inscription_set_text(self->cause, NULL);
  }
  for (int i = 0; i < MW_N_BOTS; i++)
    show_bot(self->rows[i], lab, mw_bots[i]);
  show_cause(self, mw_lab_get_study(lab));
  show_games(self, survey, mw_lab_get_bot(lab));
  gtk_list_box_select_row(self->bots,
                          GTK_LIST_BOX_ROW(self->rows[mw_series_of(mw_lab_get_bot(lab))]));
}

static void on_row_selected(MwRatesCard *self, GtkListBoxRow *row) {
  const MwBot *bot = row ? mw_bots[gtk_list_box_row_get_index(row)] : NULL;
  if (bot && bot != mw_lab_get_bot(mw_view_get_lab(self)))
    mw_lab_set_bot(mw_view_get_lab(self), bot);
}

static void mw_rates_card_class_init(MwRatesCardClass *klass) {
  MW_VIEW_CLASS(klass)->figures_changed = show_figures;
  mw_ensure_types(MW_TYPE_FOCUS_GROUP, MW_TYPE_HAND_ROW);
  mw_class_set_template(klass, "rates-card");
  mw_class_bind_child(klass, MwRatesCard, games);
  mw_class_bind_child(klass, MwRatesCard, bots);
  mw_class_bind_child(klass, MwRatesCard, cause);
  mw_class_bind_callback(klass, on_row_selected);
}

static void mw_rates_card_init(MwRatesCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < MW_N_BOTS; i++) {
    self->rows[i] = mw_bot_row_new(mw_bots[i]);
    gtk_list_box_append(self->bots, GTK_WIDGET(self->rows[i]));
  }
}
