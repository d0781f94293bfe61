#include "app/analysis/cards.h"
#include "app/analysis/level-chooser.h"
#include "app/analysis/wording.h"

#include <glib/gi18n.h>

struct _MwChangeCard {
  MwView parent_instance;
  GtkLabel *rival;
  MwLevelChooser *chooser;
  GtkWidget *result;
  GtkInscription *change, *certainty;
};

G_DEFINE_FINAL_TYPE(MwChangeCard, mw_change_card, MW_TYPE_VIEW)

static void show_result(MwChangeCard *self, const char *change, const char *certainty,
                        gboolean is_real) {
  gtk_inscription_set_text(self->change, change);
  gtk_inscription_set_text(self->certainty, certainty);
  mw_widget_set_class(self->result, "real", is_real);
}

/* Returns whether there are figures yet. */
static gboolean show_difference(MwChangeCard *self, MwLab *lab) {
  const MwBot *bot = mw_lab_get_bot(lab);
  const MwStudy *study = mw_survey_get_outcomes(mw_lab_get_survey(lab), bot);
  const MwStudy *other = mw_survey_get_outcomes(mw_lab_get_reference(lab), bot);
  if (!study || !other)
    return FALSE;
  MwDifference difference = mw_findings_compare(study, other);
  g_autofree char *change = mw_describe_difference(&difference);
  g_autofree char *certainty = mw_explain_difference(&difference);
  show_result(self, change, certainty, difference.is_real);
  return TRUE;
}

static void show_figures(MwView *view) {
  MwChangeCard *self = MW_CHANGE_CARD(view);
  MwLab *lab = mw_view_get_lab(self);
  MwSheet *rival = mw_lab_get_rival(lab);
  mw_label_printf(self->rival, "%s",
                  rival ? mw_entry_title(mw_sheet_get_entry(rival)) : _("Before the Last Edit"));
  gboolean is_current = TRUE;
  if (mw_lab_get_survey(lab) && mw_lab_get_reference(lab))
    is_current = show_difference(self, lab);
  else if (rival)
    show_result(self, _("That is this level"), _("Choose another, or turn to another"), FALSE);
  else
    show_result(self, _("No edit yet"), _("Paint something to see what it changes"), FALSE);
  mw_widget_set_class(self->result, "stale", !is_current);
}

static void show_new_document(MwView *view) {
  mw_level_chooser_set_document(MW_CHANGE_CARD(view)->chooser, mw_view_get_document(view));
}

static void on_chosen(MwChangeCard *self, MwSheet *rival) {
  mw_lab_set_rival(mw_view_get_lab(self), rival);
}

static void mw_change_card_class_init(MwChangeCardClass *klass) {
  MW_VIEW_CLASS(klass)->document_replaced = show_new_document;
  MW_VIEW_CLASS(klass)->figures_changed = show_figures;
  g_type_ensure(MW_TYPE_LEVEL_CHOOSER);
  mw_class_set_template(klass, "change-card");
  mw_class_bind_child(klass, MwChangeCard, rival);
  mw_class_bind_child(klass, MwChangeCard, chooser);
  mw_class_bind_child(klass, MwChangeCard, result);
  mw_class_bind_child(klass, MwChangeCard, change);
  mw_class_bind_child(klass, MwChangeCard, certainty);
  mw_class_bind_callback(klass, on_chosen);
}

static void mw_change_card_init(MwChangeCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
