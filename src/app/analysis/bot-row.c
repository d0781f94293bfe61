#include "app/analysis/bot-row.h"

#include "app/analysis/wording.h"
#include "app/widgets/chart-area.h"

#include <glib/gi18n.h>

struct _MwBotRow {
  GtkListBoxRow parent_instance;
  GtkWidget *figures, *bar;
  GtkInscription *name, *rate, *interval;

  const MwBot *bot;
  gboolean has_rate;
  MwRate shown;
};

G_DEFINE_FINAL_TYPE(MwBotRow, mw_bot_row, GTK_TYPE_LIST_BOX_ROW)

static void draw_key(MwBotRow *self, const MwChart *chart) {
  mw_draw_series_key(chart, mw_series_of(self->bot));
}

static void draw_bar(MwBotRow *self, const MwChart *chart) {
  mw_draw_rate_bar(chart, mw_series_of(self->bot), self->has_rate ? &self->shown : NULL);
}

void mw_bot_row_clear(MwBotRow *self) {
  self->has_rate = FALSE;
  gtk_inscription_set_text(self->rate, "…");
  gtk_inscription_set_text(self->interval, NULL);
  mw_chart_area_update(self->bar, "");
  mw_widget_set_label(GTK_WIDGET(self), mw_bot_label(self->bot));
  gtk_widget_set_tooltip_text(self->figures, NULL);
}

void mw_bot_row_show(MwBotRow *self, const MwStudy *outcomes) {
  mw_widget_set_class(self->figures, "stale", !outcomes);
  if (!outcomes)
    return;
  MwWinRate wins = mw_stats_win_rate(&outcomes->stats);
  g_autofree char *rate = mw_describe_share(wins.rate), *interval = mw_describe_interval(wins);
  g_autofree char *summary = mw_describe_bot_rate(self->bot, wins);
  self->has_rate = TRUE;
  self->shown = mw_rate_of(wins);
  gtk_inscription_set_text(self->rate, rate);
  gtk_inscription_set_text(self->interval, interval);
  mw_chart_area_update(self->bar, summary);
  mw_widget_set_label(GTK_WIDGET(self), summary);

  int games = (int)outcomes->stats.games;
  g_autofree char *tooltip =
      g_strdup_printf(ngettext("Won %'d of %'d game. The 95%% interval is %s%%.",
                               "Won %'d of %'d games. The 95%% interval is %s%%.", games),
                      (int)outcomes->stats.wins, games, interval);
  gtk_widget_set_tooltip_text(self->figures, tooltip);
}

MwBotRow *mw_bot_row_new(const MwBot *bot) {
  MwBotRow *self = g_object_new(MW_TYPE_BOT_ROW, "tooltip-text", mw_bot_description(bot), NULL);
  self->bot = bot;
  gtk_inscription_set_text(self->name, mw_bot_label(bot));
  return self;
}

static void mw_bot_row_class_init(MwBotRowClass *klass) {
  mw_class_set_template(klass, "bot-row");
  mw_class_bind_child(klass, MwBotRow, figures);
  mw_class_bind_child(klass, MwBotRow, bar);
  mw_class_bind_child(klass, MwBotRow, name);
  mw_class_bind_child(klass, MwBotRow, rate);
  mw_class_bind_child(klass, MwBotRow, interval);
  mw_class_bind_callback(klass, draw_key);
  mw_class_bind_callback(klass, draw_bar);
}

static void mw_bot_row_init(MwBotRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
