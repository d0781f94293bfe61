#include "app/analysis/cards.h"
#include "app/analysis/figures.h"
#include "app/files/dialogs.h"
#include "app/playlog/game-list.h"
#include "app/playlog/playlog.h"
#include "app/playlog/words.h"
#include "app/widgets/chart-area.h"

#include <glib/gi18n.h>

struct _MwHandRow {
  MwView parent_instance;
  GtkWidget *bar, *hand_games;
  GtkInscription *hand_rate, *hand_interval, *hand_tally;
  MwGameList *list;

  gboolean has_rate;
  MwRate shown;
};

G_DEFINE_FINAL_TYPE(MwHandRow, mw_hand_row, MW_TYPE_VIEW)

static const MwLogbook *logbook_of(MwHandRow *self) {
  return mw_lab_get_logbook(mw_view_get_lab(self));
}

static void draw_key(MwHandRow *self, const MwChart *chart) {
  mw_draw_hand_mark(chart, (MwPoint){chart->width / 2, floor(chart->height / 2)}, TRUE);
}

static void draw_bar(MwHandRow *self, const MwChart *chart) {
  mw_draw_rate_bar(chart, MW_HAND_SERIES, self->has_rate ? &self->shown : NULL);
}

static void show_rate(MwHandRow *self, const MwLogbook *book) {
  self->has_rate = book->counted > 0;
  MwWinRate wins = self->has_rate ? mw_logbook_win_rate(book) : (MwWinRate){0};
  g_autofree char *rate = mw_describe_share(wins.rate), *interval = mw_describe_interval(wins);
  self->shown = mw_rate_of(wins);
  gtk_inscription_set_text(self->hand_rate, self->has_rate ? rate : "–");
  gtk_inscription_set_text(self->hand_interval, self->has_rate ? interval : NULL);
}

static void show_figures(MwView *view) {
  MwHandRow *self = MW_HAND_ROW(view);
  const MwLogbook *book = logbook_of(self);
  if (!book)
    return;
  g_autofree char *tally = mw_describe_hand_tally(book);
  show_rate(self, book);
  mw_chart_area_update(self->bar, tally);
  gtk_inscription_set_text(self->hand_tally, tally);
  gtk_widget_set_sensitive(self->hand_games, book->games->len > 0 || book->unread > 0);
}

static void fill_list(MwHandRow *self) {
  if (logbook_of(self))
    mw_game_list_fill(self->list, logbook_of(self));
}

static void forget(AdwMessageDialog *question, const char *response, const MwLogbook *book) {
  g_autoptr(GError) error = NULL;
  if (!mw_playlog_forget(book, &error))
    mw_tell(gtk_window_get_transient_for(GTK_WINDOW(question)), _("Could Not Forget the Games"),
            error->message);
}

/* The question has a book of its own, so that only the games that it names can go. */
static void ask_to_forget(MwHandRow *self) {
  const MwEntry *entry = mw_sheet_get_entry(mw_view_get_sheet(self));
  MwLogbook *book = mw_logbook_read(entry);
  guint count = book->games->len;
  g_autofree char *body = g_strdup_printf(
      ngettext("%u game of “%s” will be deleted from the log. This cannot be undone.",
               "%u games of “%s” will be deleted from the log. This cannot be undone.", count),
      count, mw_entry_title(entry));
  AdwMessageDialog *question = mw_question_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                                               _("Forget the Games by Hand?"), body);
  mw_question_add(question, "forget", _("_Forget Them"), ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full(G_OBJECT(question), "logbook", book, (GDestroyNotify)mw_logbook_free);
  g_signal_connect(question, "response::forget", G_CALLBACK(forget), book);
  gtk_window_present(GTK_WINDOW(question));
}

/* The user may be back from playing in another process. */
static void on_activity(MwHandRow *self, GParamSpec *unused, GtkWindow *window) {
  if (gtk_window_is_active(window) && gtk_widget_get_mapped(GTK_WIDGET(self)))
    mw_lab_reread_log(mw_view_get_lab(self));
}

static void mw_hand_row_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_hand_row_parent_class)->root(widget);
  mw_listen(gtk_widget_get_root(widget), "notify::is-active", on_activity, widget);
}

static void mw_hand_row_class_init(MwHandRowClass *klass) {
  GTK_WIDGET_CLASS(klass)->root = mw_hand_row_root;
  MW_VIEW_CLASS(klass)->figures_changed = show_figures;
  mw_ensure_types(MW_TYPE_CHART_AREA, MW_TYPE_GAME_LIST);
  mw_class_set_template(klass, "hand-row");
  mw_class_bind_child(klass, MwHandRow, bar);
  mw_class_bind_child(klass, MwHandRow, hand_games);
  mw_class_bind_child(klass, MwHandRow, hand_rate);
  mw_class_bind_child(klass, MwHandRow, hand_interval);
  mw_class_bind_child(klass, MwHandRow, hand_tally);
  mw_class_bind_child(klass, MwHandRow, list);
  mw_class_bind_callback(klass, draw_key);
  mw_class_bind_callback(klass, draw_bar);
  mw_class_bind_callback(klass, fill_list);
  mw_class_bind_callback(klass, ask_to_forget);
}

static void mw_hand_row_init(MwHandRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
