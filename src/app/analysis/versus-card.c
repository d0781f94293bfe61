#include "app/analysis/versus-card.h"

#include "app/analysis/chart-text.h"
#include "app/analysis/figures.h"
#include "app/analysis/versus.h"
#include "app/player/arena.h"
#include "app/playlog/words.h"
#include "app/widgets/chart-area.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

enum { THIS_GAME, SAME_SEED, TYPICAL, N_ROWS };
enum { NAME_CHARACTERS = 14 };

typedef struct {
  GtkInscription *name, *score, *margin;
} Row;

struct _MwVersusCard {
  MwView parent_instance;
  GtkWidget *chart, *rates_section;
  GtkGrid *games, *rates;
  GtkInscription *standing, *margin_name, *counting;
  Row rows[N_ROWS];
  GtkInscription *figures[MW_N_BOTS], *by_hand;

  MwFinish finish;
  MwHistogram histogram;

  const MwBot *asked; /* the bot that has been given this game's seed, if any */
  GCancellable *asking;
};

G_DEFINE_FINAL_TYPE(MwVersusCard, mw_versus_card, MW_TYPE_VIEW)

static void show_text(GtkInscription *line, char *taken) {
  g_autofree char *text = taken;
  gtk_inscription_set_text(line, text);
}

/* Only for a line that is cut short, since a tooltip lies over the panel's buttons. */
static gboolean show_whole_line(GtkWidget *line, int x, int y, gboolean by_keyboard,
                                GtkTooltip *tooltip) {
  const char *text = gtk_inscription_get_text(GTK_INSCRIPTION(line));
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(line, text);
  int width;
  pango_layout_get_pixel_size(layout, &width, NULL);
  gtk_tooltip_set_text(tooltip, text);
  return width > gtk_widget_get_width(line);
}

/* NULL unless a game's end is on show. */
static const MwPlay *ended_play(MwVersusCard *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return NULL;
  const MwPlay *play =
      mw_arena_get_play(MW_ARENA(gtk_widget_get_ancestor(GTK_WIDGET(self), MW_TYPE_ARENA)));
  return play && mw_play_is_over(play) ? play : NULL;
}

/* `finish` is NULL while it is being worked out. */
static void show_row(MwVersusCard *self, int row, const MwFinish *finish) {
  show_text(self->rows[row].score, finish ? mw_describe_number(finish->score) : g_strdup("…"));
  show_text(self->rows[row].margin,
            finish ? mw_versus_describe_margin(mw_view_get_level(self), *finish) : NULL);
}

static void on_seed_tried(GObject *source, GAsyncResult *result, gpointer data) {
  g_autofree MwFinish *finish = mw_workers_run_finish(result);
  MwVersusCard *self = data;
  if (finish && mw_view_get_level(self))
    show_row(self, SAME_SEED, finish);
}

static void ask_bot(MwVersusCard *self, MwSurvey *survey, const MwBot *bot, MwSeed seed) {
  mw_cancel(&self->asking);
  self->asking = g_cancellable_new();
  self->asked = bot;
  /* Translators: here and below, a bot. */
  mw_inscription_printf(self->rows[SAME_SEED].name, _("%s, this seed"), mw_bot_label(bot));
  mw_inscription_printf(self->rows[TYPICAL].name, _("%s, typically"), mw_bot_label(bot));
  show_row(self, SAME_SEED, NULL);
  mw_finish_of_bot_async(mw_workspace_get_workers(mw_view_get_workspace(self)),
                         mw_survey_get_level(survey), bot, seed, self->asking, on_seed_tried, self);
}

static void show_rates(MwVersusCard *self, MwSurvey *survey, const MwLevel *level) {
  /* With neither, every game is won. */
  gtk_widget_set_visible(self->rates_section, level->n_goals > 0 || mw_level_has_stars(level));
  for (int i = 0; i < MW_N_BOTS; i++) {
    const MwStudy *outcomes = mw_survey_get_outcomes(survey, mw_bots[i]);
    g_autofree char *rate =
        outcomes ? mw_describe_share(mw_stats_win_rate(&outcomes->stats).rate) : NULL;
    gtk_inscription_set_text(self->figures[i], rate ? rate : "…");
  }
}

static void show_standing(MwVersusCard *self, const MwStudy *study, const MwLevel *level) {
  self->histogram =
      study ? mw_histogram_of(study, level->stars, self->finish.score) : (MwHistogram){0};
  show_text(self->standing, study ? mw_versus_describe_score(study, self->finish)
                                  : g_strdup(_("Measuring the bots…")));
  MwFinish typical = study ? mw_typical_finish(study) : (MwFinish){0};
  show_row(self, TYPICAL, study ? &typical : NULL);
  g_autofree char *figures =
      mw_spell_histogram(gtk_inscription_get_text(self->standing), &self->histogram);
  mw_chart_area_update(self->chart, figures);
}

static void show_log(MwVersusCard *self, const MwLogbook *book, const MwPlay *play) {
  g_autofree char *tally = mw_describe_hand_tally(book);
  /* Translators: wins, and games. */
  mw_inscription_printf(self->by_hand, _("%d of %d"), book->wins, book->counted);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->by_hand), tally);
  show_text(self->counting, mw_describe_counting(book, play));
}

/* A bot's own game is not set against itself. */
static void show_game(MwVersusCard *self, const MwPlay *play) {
  const Row *same_seed = &self->rows[SAME_SEED];
  gboolean is_a_bots = (mw_play_get_assists(play) & MW_ASSIST_BOT) != 0;
  gtk_widget_set_visible(GTK_WIDGET(same_seed->name), !is_a_bots);
  gtk_widget_set_visible(GTK_WIDGET(same_seed->score), !is_a_bots);
  gtk_widget_set_visible(GTK_WIDGET(same_seed->margin), !is_a_bots);
  gtk_inscription_set_text(self->margin_name, mw_versus_margin_caption(mw_view_get_level(self)));
  show_row(self, THIS_GAME, &self->finish);
}

static void show_figures(MwView *view) {
  MwVersusCard *self = MW_VERSUS_CARD(view);
  MwLab *lab = mw_view_get_lab(self);
  MwSurvey *survey = mw_lab_get_survey(lab);
  const MwPlay *play = ended_play(self);
  if (!play || !survey || !mw_lab_get_logbook(lab))
    return;
  const MwGame *game = mw_play_get_game(play);
  self->finish = mw_finish_of(game);
  if (self->asked != mw_lab_get_bot(lab))
    ask_bot(self, survey, mw_lab_get_bot(lab), game->seed);
  show_game(self, play);
  show_rates(self, survey, mw_view_get_level(self));
  show_standing(self, mw_lab_get_study(lab), mw_view_get_level(self));
  show_log(self, mw_lab_get_logbook(lab), play);
}

static void draw(MwVersusCard *self, const MwChart *chart) {
  if (self->histogram.end == 0)
    return;
  mw_draw_histogram(chart, &self->histogram);
  mw_histogram_draw_pin(chart, &self->histogram, (double)self->finish.score,
                        self->finish.status == MW_WON);
}

static void mw_versus_card_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_versus_card_parent_class)->map(widget);
  mw_lab_set_consulted(mw_view_get_lab(widget), TRUE);
  show_figures(MW_VIEW(widget));
}

static void mw_versus_card_unmap(GtkWidget *widget) {
  MwVersusCard *self = MW_VERSUS_CARD(widget);
  GTK_WIDGET_CLASS(mw_versus_card_parent_class)->unmap(widget);
  mw_cancel(&self->asking);
  self->asked = NULL;
  mw_lab_set_consulted(mw_view_get_lab(widget), FALSE);
}

/* A jump along the timeline can lead from one end straight to another. */
static void mw_versus_card_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_versus_card_parent_class)->root(widget);
  mw_listen(gtk_widget_get_ancestor(widget, MW_TYPE_ARENA), "ended", show_figures, widget);
}

static void mw_versus_card_class_init(MwVersusCardClass *klass) {
  GTK_WIDGET_CLASS(klass)->root = mw_versus_card_root;
  GTK_WIDGET_CLASS(klass)->map = mw_versus_card_map;
  GTK_WIDGET_CLASS(klass)->unmap = mw_versus_card_unmap;
  MW_VIEW_CLASS(klass)->figures_changed = show_figures;
  g_type_ensure(MW_TYPE_CHART_AREA);
  mw_class_set_template(klass, "versus-card");
  mw_class_bind_child(klass, MwVersusCard, chart);
  mw_class_bind_child(klass, MwVersusCard, rates);
  mw_class_bind_child(klass, MwVersusCard, standing);
  mw_class_bind_child(klass, MwVersusCard, margin_name);
  mw_class_bind_child(klass, MwVersusCard, games);
  mw_class_bind_child(klass, MwVersusCard, rates_section);
  mw_class_bind_child(klass, MwVersusCard, counting);
  mw_class_bind_child(klass, MwVersusCard, by_hand);
  mw_class_bind_callback(klass, draw);
  mw_class_bind_callback(klass, show_whole_line);
}

static GtkInscription *add_cell(GtkGrid *grid, int column, int row, double align,
                                gboolean is_bold) {
  GtkWidget *cell = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", align, "hexpand", align == 0,
                                 "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class(cell, is_bold ? "caption-heading" : "caption");
  gtk_grid_attach(grid, cell, column, row, 1, 1);
  return GTK_INSCRIPTION(cell);
}

static void mw_versus_card_init(MwVersusCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < N_ROWS; i++)
    self->rows[i] = (Row){add_cell(self->games, 0, i + 1, 0, i == THIS_GAME),
                          add_cell(self->games, 1, i + 1, 1, i == THIS_GAME),
                          add_cell(self->games, 2, i + 1, 1, i == THIS_GAME)};
  gtk_inscription_set_text(self->rows[THIS_GAME].name, _("This game"));
  /* With large text, the figures would otherwise take their spare room before the names had theirs.
   */
  gtk_inscription_set_min_chars(self->rows[TYPICAL].name, NAME_CHARACTERS);
  for (int i = 0; i < MW_N_BOTS; i++) {
    gtk_inscription_set_text(add_cell(self->rates, i, 0, 0.5, FALSE), mw_bot_label(mw_bots[i]));
    self->figures[i] = add_cell(self->rates, i, 1, 0.5, TRUE);
  }
}
