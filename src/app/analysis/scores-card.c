#include "app/analysis/cards.h"
#include "app/analysis/chart-text.h"
#include "app/analysis/figures.h"
#include "app/widgets/chart-area.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

struct _MwScoresCard {
  MwView parent_instance;
  GtkWidget *figures, *chart, *suggest;
  GtkInscription *stars;
  MwHistogram histogram;
};

G_DEFINE_FINAL_TYPE(MwScoresCard, mw_scores_card, MW_TYPE_VIEW)

/* A line for each star. */
static char *describe_stars(const MwStudy *study, const MwLevel *level) {
  static const char *const signs[MW_N_STARS] = {"★", "★★", "★★★"};
  if (!mw_level_has_stars(level))
    return g_strdup(_("This level has no stars."));
  GString *text = g_string_new(NULL);
  for (int star = 0; star < MW_N_STARS; star++) {
    g_autofree char *score = mw_describe_number(level->stars[star]);
    g_autofree char *share =
        mw_describe_share(mw_findings_share_of_wins(study, level->stars[star]));
    g_string_append(text, star > 0 ? "\n" : "");
    /* Translators: a percentage, a score, and the stars that it earns. */
    g_string_append_printf(text, _("%s of wins reach %s for %s"), share, score, signs[star]);
  }
  return g_string_free(text, FALSE);
}

static char *describe_scores(const MwStudy *study) {
  g_autofree char *low = mw_describe_number(mw_findings_score_percentile(study, 25));
  g_autofree char *high = mw_describe_number(mw_findings_score_percentile(study, 75));
  return g_strdup_printf(_("Half of the games score between %s and %s."), low, high);
}

static int64_t best_by_hand(const MwLogbook *book) {
  int64_t best = 0;
  for (guint i = 0; book && i < book->games->len; i++) {
    const MwLoggedGame *game = book->games->pdata[i];
    best = mw_logged_game_counts(game) ? MAX(best, game->score) : best;
  }
  return best;
}

static void clear(MwScoresCard *self) {
  self->histogram = (MwHistogram){0};
  gtk_inscription_set_text(self->stars, NULL);
  mw_chart_area_update(self->chart, "");
  gtk_widget_set_sensitive(self->suggest, FALSE);
}

static void show_figures(MwView *view) {
  MwScoresCard *self = MW_SCORES_CARD(view);
  const MwStudy *study = mw_lab_get_study(mw_view_get_lab(self));
  const MwLevel *level = mw_view_get_level(self);
  const MwLogbook *book = mw_lab_get_logbook(mw_view_get_lab(self));
  mw_widget_set_class(self->figures, "stale", !study);
  if (!study && !mw_lab_has_seen_edit(mw_view_get_lab(self)))
    clear(self);
  if (!study || !level)
    return;
  g_autofree char *stars = describe_stars(study, level), *scores = describe_scores(study);
  self->histogram = mw_histogram_of(study, level->stars, best_by_hand(book));
  gtk_inscription_set_text(self->stars, stars);
  g_autofree char *figures = mw_spell_histogram(scores, &self->histogram);
  mw_chart_area_update(self->chart, figures);
  gtk_widget_set_sensitive(self->suggest, mw_findings_suggest_stars(study, (int[MW_N_STARS]){0}));
}

static void draw(MwScoresCard *self, const MwChart *chart) {
  if (self->histogram.end == 0)
    return;
  mw_draw_histogram(chart, &self->histogram);
  const MwLogbook *book = mw_lab_get_logbook(mw_view_get_lab(self));
  for (guint i = 0; book && i < book->games->len; i++) {
    const MwLoggedGame *game = book->games->pdata[i];
    if (mw_logged_game_counts(game))
      mw_histogram_draw_mark(chart, &self->histogram, (double)game->score, game->status == MW_WON);
  }
}

static gboolean on_query_tooltip(MwScoresCard *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  const MwHistogram *histogram = &self->histogram;
  MwChart chart = mw_chart_area_get_chart(self->chart);
  g_autofree char *text = mw_spell_bin(histogram, mw_histogram_bin_at(&chart, x));
  gtk_tooltip_set_text(tooltip, text);
  return histogram->end >= MW_N_BINS;
}

static void suggest_stars(MwScoresCard *self) {
  mw_workspace_flush(mw_view_get_workspace(self));
  const MwStudy *study = mw_lab_get_study(mw_view_get_lab(self));
  MwLevel level = *mw_view_get_level(self);
  if (study && mw_findings_suggest_stars(study, level.stars))
    mw_workspace_edit(mw_view_get_workspace(self), &level, NULL);
}

static void mw_scores_card_class_init(MwScoresCardClass *klass) {
  MW_VIEW_CLASS(klass)->figures_changed = show_figures;
  mw_class_set_template(klass, "scores-card");
  mw_class_bind_child(klass, MwScoresCard, figures);
  mw_class_bind_child(klass, MwScoresCard, chart);
  mw_class_bind_child(klass, MwScoresCard, suggest);
  mw_class_bind_child(klass, MwScoresCard, stars);
  mw_class_bind_callback(klass, draw);
  mw_class_bind_callback(klass, on_query_tooltip);
  mw_class_bind_callback(klass, suggest_stars);
}

static void mw_scores_card_init(MwScoresCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
