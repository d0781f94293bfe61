#include "app/playlog/game-list.h"

#include "app/playlog/words.h"

enum { MOST_ROWS = 100 };

struct _MwGameList {
  GtkPopover parent_instance;
  GtkListBox *games;
  GtkLabel *unread;
  GtkWidget *scroller, *forget;
};

G_DEFINE_FINAL_TYPE(MwGameList, mw_game_list, GTK_TYPE_POPOVER)

static guint forget_signal;

static GtkWidget *new_row(const MwLoggedGame *game) {
  g_autofree char *outcome = mw_describe_logged_outcome(game);
  g_autofree char *details = mw_describe_logged_details(game);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", outcome,
                                "subtitle", details, "activatable", TRUE, NULL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "s", game->id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "watch.game");
  mw_widget_set_class(row, "left-out", !mw_logged_game_counts(game));
  adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                            gtk_image_new_from_icon_name("media-playback-start-symbolic"));
  return row;
}

void mw_game_list_fill(MwGameList *self, const MwLogbook *book) {
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->games, 0));)
    gtk_list_box_remove(self->games, GTK_WIDGET(row));
  for (guint i = 0; i < MIN(book->games->len, MOST_ROWS); i++)
    gtk_list_box_append(self->games, new_row(book->games->pdata[i]));
  g_autofree char *unread = mw_describe_unread_games(book);
  gtk_label_set_text(self->unread, unread);
  gtk_widget_set_visible(GTK_WIDGET(self->unread), book->unread > 0);
  gtk_widget_set_visible(self->scroller, book->games->len > 0);
  gtk_widget_set_visible(self->forget, book->games->len > 0);
}

static void on_forget(MwGameList *self) {
  gtk_popover_popdown(GTK_POPOVER(self));
  g_signal_emit(self, forget_signal, 0);
}

static void mw_game_list_class_init(MwGameListClass *klass) {
  forget_signal = mw_signal_new(klass, "forget");
  mw_class_set_template(klass, "game-list");
  mw_class_bind_child(klass, MwGameList, games);
  mw_class_bind_child(klass, MwGameList, unread);
  mw_class_bind_child(klass, MwGameList, scroller);
  mw_class_bind_child(klass, MwGameList, forget);
  mw_class_bind_callback(klass, on_forget);
}

static void mw_game_list_init(MwGameList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
