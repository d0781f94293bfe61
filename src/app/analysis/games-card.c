#include "app/analysis/cards.h"
#include "app/analysis/wording.h"

#include <glib/gi18n.h>

struct _MwGamesCard {
  MwView parent_instance;
  GtkLabel *heading, *limit_name, *misses;
  GtkWidget *figures;
  GtkInscription *attempts, *deadlocks, *shuffles, *moves, *swaps;
  GtkInscription *to_limit, *near_misses, *to_deadlock, *to_countdown;
};

G_DEFINE_FINAL_TYPE(MwGamesCard, mw_games_card, MW_TYPE_VIEW)

static int count_decimals(double ratio) {
  if (ratio == 0 || ratio >= 100)
    return 0;
  return ratio < 1 ? 2 : 1;
}

static void show_ratio(GtkInscription *figure, int64_t count, int64_t per) {
  double ratio = mw_ratio(count, per);
  if (per == 0)
    gtk_inscription_set_text(figure, "–");
  else if (count > 0 && ratio < 0.01)
    mw_inscription_printf(figure, "<%.2f", 0.01);
  else
    mw_inscription_printf(figure, "%.*f", count_decimals(ratio), ratio);
}

static void show_share(GtkInscription *figure, int64_t count, int64_t of) {
  g_autofree char *share = mw_describe_share(mw_ratio(count, of));
  gtk_inscription_set_text(figure, of > 0 ? share : "–");
}

static void show_losses(MwGamesCard *self, const MwStudy *study) {
  static const char *const limit_names[] = {[MW_LIMIT_MOVES] = N_("Out of moves"),
                                            [MW_LIMIT_SECONDS] = N_("Out of time"),
                                            [MW_LIMIT_NONE] = N_("The bot gave up")};
  const MwStats *stats = &study->stats;
  int64_t losses = stats->games - stats->wins;
  mw_label_printf(self->limit_name, "%s", _(limit_names[study->level.limit.kind]));
  show_share(self->to_limit, losses - stats->lost_to_deadlock - stats->lost_to_countdown, losses);
  show_share(self->near_misses, stats->near_misses, losses);
  show_share(self->to_deadlock, stats->lost_to_deadlock, losses);
  show_share(self->to_countdown, stats->lost_to_countdown, losses);
  g_autofree char *misses = mw_describe_misses(study);
  mw_label_printf(self->misses, "%s", misses);
  gtk_widget_set_visible(GTK_WIDGET(self->misses), *misses != '\0');
}

static void clear(MwGamesCard *self) {
  GtkInscription *const figures[] = {self->attempts,    self->moves,       self->swaps,
                                     self->deadlocks,   self->shuffles,    self->to_limit,
                                     self->near_misses, self->to_deadlock, self->to_countdown};
  for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
    gtk_inscription_set_text(figures[i], "…");
  gtk_label_set_text(self->misses, "");
}

static void show_figures(MwView *view) {
  MwGamesCard *self = MW_GAMES_CARD(view);
  MwLab *lab = mw_view_get_lab(self);
  const MwStudy *study = mw_lab_get_study(lab);
  /* Translators: %s is a bot, such as "Skilled". */
  mw_label_printf(self->heading, _("Games of the %s Bot"), mw_bot_label(mw_lab_get_bot(lab)));
  mw_widget_set_class(self->figures, "stale", !study);
  if (!study && !mw_lab_has_seen_edit(lab))
    clear(self);
  if (!study)
    return;
  const MwStats *stats = &study->stats;
  const MwStats *outcomes = &mw_survey_get_outcomes(mw_lab_get_survey(lab), study->plan.bot)->stats;
  show_ratio(self->attempts, outcomes->games, outcomes->wins);
  show_ratio(self->moves, stats->moves, stats->games);
  show_ratio(self->swaps, stats->legal_swaps, stats->moves);
  show_ratio(self->deadlocks, stats->deadlocks, stats->games);
  show_ratio(self->shuffles, stats->shuffles, stats->games);
  show_losses(self, study);
}

static void mw_games_card_class_init(MwGamesCardClass *klass) {
  MW_VIEW_CLASS(klass)->figures_changed = show_figures;
  mw_class_set_template(klass, "games-card");
  mw_class_bind_child(klass, MwGamesCard, heading);
  mw_class_bind_child(klass, MwGamesCard, limit_name);
  mw_class_bind_child(klass, MwGamesCard, misses);
  mw_class_bind_child(klass, MwGamesCard, figures);
  mw_class_bind_child(klass, MwGamesCard, attempts);
  mw_class_bind_child(klass, MwGamesCard, deadlocks);
  mw_class_bind_child(klass, MwGamesCard, shuffles);
  mw_class_bind_child(klass, MwGamesCard, moves);
  mw_class_bind_child(klass, MwGamesCard, swaps);
  mw_class_bind_child(klass, MwGamesCard, to_limit);
  mw_class_bind_child(klass, MwGamesCard, near_misses);
  mw_class_bind_child(klass, MwGamesCard, to_deadlock);
  mw_class_bind_child(klass, MwGamesCard, to_countdown);
}

static void mw_games_card_init(MwGamesCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
