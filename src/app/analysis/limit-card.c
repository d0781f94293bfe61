#include "app/analysis/cards.h"
#include "app/analysis/chart-text.h"
#include "app/analysis/wording.h"
#include "app/widgets/chart-area.h"

#include <glib/gi18n.h>

struct _MwLimitCard {
  MwView parent_instance;
  GtkInscription *readout;
  GtkWidget *chart;
  MwCurves curves;

  /* The sheet whose limit is being dragged, or NULL. The curves and their scale stay put meanwhile.
   */
  gconstpointer dragged;
};

G_DEFINE_FINAL_TYPE(MwLimitCard, mw_limit_card, MW_TYPE_VIEW)

static MwSurvey *survey_of(MwLimitCard *self) {
  return mw_lab_get_survey(mw_view_get_lab(self));
}

/* A line for each bot that has figures. */
static char *describe_rates(MwLimitCard *self, MwLimit limit) {
  g_autofree char *heading = mw_describe_limit(limit);
  GString *text = g_string_new(heading);
  int moves = mw_pace_moves(limit);
  for (const MwBot *const *bot = mw_bots; *bot; bot++) {
    const MwStudy *study = mw_survey_get_outcomes(survey_of(self), *bot);
    if (!study || moves > study->plan.horizon)
      continue;
    g_autofree char *line = mw_describe_bot_rate(*bot, mw_findings_win_rate(study, moves));
    g_string_append_printf(text, "\n%s", line);
  }
  return g_string_free(text, FALSE);
}

/* Every bot at the level's limit, and then the chosen one's whole curve. */
static char *spell_chart(MwLimitCard *self, MwLimit limit) {
  const MwBot *bot = mw_lab_get_bot(mw_view_get_lab(self));
  const MwStudy *study = mw_survey_get_outcomes(survey_of(self), bot);
  g_autofree char *rates = describe_rates(self, limit);
  if (!study)
    return g_steal_pointer(&rates);
  /* Translators: a bot, before its win rate under each of several limits. */
  g_autofree char *heading = g_strdup_printf(_("%s, by limit"), mw_bot_label(bot));
  g_autofree char *curve = mw_spell_curve(heading, study, mw_survey_get_reach(survey_of(self)));
  return g_strjoin("\n", rates, curve, NULL);
}

static void trace_curves(MwLimitCard *self, MwSurvey *survey) {
  int reach = mw_survey_get_reach(survey);
  self->curves.end = mw_pace_limit(mw_survey_get_level(survey)->limit.kind, reach).amount;
  self->curves.chosen = mw_series_of(mw_lab_get_bot(mw_view_get_lab(self)));
  for (int i = 0; i < MW_N_BOTS; i++) {
    const MwStudy *study = mw_survey_get_outcomes(survey, mw_bots[i]);
    if (study)
      mw_trace_curve(&self->curves.curves[i], study, reach);
    else if (!mw_lab_has_seen_edit(mw_view_get_lab(self)))
      self->curves.curves[i].n_points = 0;
    /* The chosen one is dimmed by the style sheet, which waits a moment first. */
    self->curves.curves[i].is_dim = !study && i != self->curves.chosen;
  }
}

static void show_figures(MwView *view) {
  MwLimitCard *self = MW_LIMIT_CARD(view);
  MwSurvey *survey = survey_of(self);
  if (!survey)
    return;
  if (!self->dragged)
    trace_curves(self, survey);
  MwLimit limit = mw_survey_get_level(survey)->limit;
  self->curves.marker = limit.amount;
  g_autofree char *amount = mw_describe_limit(limit), *rates = spell_chart(self, limit);
  gtk_inscription_set_text(self->readout, amount);
  mw_widget_set_class(self->chart, "stale",
                      !self->dragged &&
                          !mw_survey_get_outcomes(survey, mw_bots[self->curves.chosen]));
  mw_chart_area_update(self->chart, rates);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->chart), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN,
                                 0.0, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, self->curves.end,
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, self->curves.marker,
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, amount, -1);
}

static void draw(MwLimitCard *self, const MwChart *chart) {
  mw_draw_curves(chart, &self->curves);
}

/* The limit that holds a whole number of the bots' moves, nearest to a point of the chart. */
static MwLimit limit_at(MwLimitCard *self, double x) {
  MwLimitKind kind = mw_view_get_level(self)->limit.kind;
  MwChart chart = mw_chart_area_get_chart(self->chart);
  double amount = mw_curves_place_at(&chart, &self->curves, x);
  return mw_pace_limit(kind, MAX(1, (int)round(amount / mw_pace_limit(kind, 1).amount)));
}

static gboolean on_query_tooltip(MwLimitCard *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  if (self->dragged || !survey_of(self))
    return FALSE;
  g_autofree char *text =
      describe_rates(self, by_keyboard ? mw_view_get_level(self)->limit : limit_at(self, x));
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static void set_limit(MwLimitCard *self, MwLimit limit) {
  MwLevel level = *mw_view_get_level(self);
  level.limit = limit;
  mw_workspace_edit(mw_view_get_workspace(self), &level, "limit-chart");
}

static void on_drag_begin(MwLimitCard *self, double x) {
  mw_workspace_flush(mw_view_get_workspace(self));
  gtk_widget_grab_focus(self->chart);
  mw_document_end_gesture(mw_view_get_document(self));
  self->dragged = mw_view_get_sheet(self);
  set_limit(self, limit_at(self, x));
}

static void on_drag_update(MwLimitCard *self, double dx, double dy, GtkGestureDrag *drag) {
  double x;
  if (self->dragged && gtk_gesture_drag_get_start_point(drag, &x, NULL))
    set_limit(self, limit_at(self, x + dx));
}

static void on_drag_end(MwLimitCard *self) {
  if (!self->dragged)
    return;
  self->dragged = NULL;
  mw_document_end_gesture(mw_view_get_document(self));
  show_figures(MW_VIEW(self));
}

/* A key may turn to another level, or another pack, while the button is still down. */
static void end_drag_unless_ours(MwView *view) {
  MwLimitCard *self = MW_LIMIT_CARD(view);
  if (self->dragged != mw_view_get_sheet(self))
    on_drag_end(self);
}

static void on_step(GtkWidget *widget, const char *name, GVariant *moves) {
  MwLimitCard *self = MW_LIMIT_CARD(widget);
  MwLimit limit = mw_view_get_level(self)->limit;
  int wanted = limit.kind == MW_LIMIT_NONE ? mw_survey_get_reach(survey_of(self)) / 2
                                           : mw_pace_moves(limit) + g_variant_get_int32(moves);
  set_limit(self, mw_pace_limit(limit.kind, MAX(1, wanted)));
}

static void mw_limit_card_class_init(MwLimitCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  MW_VIEW_CLASS(klass)->level_changed = end_drag_unless_ours;
  MW_VIEW_CLASS(klass)->figures_changed = show_figures;
  gtk_widget_class_install_action(widget_class, "limit.step", "i", on_step);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, 0, "limit.step", "i", -1);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Right, 0, "limit.step", "i", 1);
  mw_class_set_template(klass, "limit-card");
  mw_class_bind_child(klass, MwLimitCard, readout);
  mw_class_bind_child(klass, MwLimitCard, chart);
  mw_class_bind_callback(klass, draw);
  mw_class_bind_callback(klass, on_query_tooltip);
  mw_class_bind_callback(klass, on_drag_begin);
  mw_class_bind_callback(klass, on_drag_update);
  mw_class_bind_callback(klass, on_drag_end);
}

static void mw_limit_card_init(MwLimitCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_cursor_from_name(self->chart, "ew-resize");
  self->curves.end = 1;
}
