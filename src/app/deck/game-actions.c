#include "app/deck/game-actions.h"

#include "app/deck/replay-notice.h"
#include "app/player/replay-copy.h"
#include "app/tutorial/authoring.h"
#include "app/undo-toast.h"
#include "app/widgets/toasts.h"
#include "pack/midgame.h"

#include <glib/gi18n.h>

static void on_copy(GtkWidget *player, const char *name, GVariant *unused) {
  const MwPlay *play = mw_player_get_play(MW_PLAYER(player));
  if (play)
    mw_copy_replay(player, mw_sheet_get_entry(mw_view_get_sheet(player)), play);
}

static void refuse(MwPlayer *player, const char *cause) {
  if (gtk_widget_get_mapped(GTK_WIDGET(player)))
    mw_player_tell(player, cause);
  else
    mw_toasts_show_over(GTK_WIDGET(player), mw_toast_new(cause));
}

void mw_play_pasted_replay(MwPlayer *player, const char *text) {
  mw_workspace_flush(mw_view_get_workspace(player));
  MwDocument *document = mw_view_get_document(player);
  g_autoptr(GError) error = NULL;
  g_autoptr(MwRecording) recording = mw_recording_read(text, &error);
  const MwEntry *entry =
      recording ? mw_recording_find_level(recording, mw_document_get_pack(document), &error) : NULL;
  if (!entry) {
    refuse(player, error->message);
    return;
  }
  mw_workspace_select(mw_view_get_workspace(player), mw_document_find_id(document, entry->id));
  gtk_widget_activate_action(GTK_WIDGET(player), "view.show", "s", "play");
  mw_player_watch(player, recording->seed, recording->moves, _("A replay"));
  g_autofree char *notice = mw_replay_notice(recording, mw_view_get_level(player));
  mw_player_tell(player, notice);
}

/* Another program may take its time to answer, and by then the view may be gone. */
static void on_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(MwPlayer) player = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!gtk_widget_get_mapped(GTK_WIDGET(player)))
    return;
  if (text)
    mw_play_pasted_replay(player, text);
  else
    mw_player_tell(player, _("There is no text on the clipboard."));
}

static void on_paste(GtkWidget *player, const char *name, GVariant *unused) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(player), NULL, on_read,
                                g_object_ref(player));
}

/* The new level opens in Edit, where undo takes it back. */
static void on_to_level(GtkWidget *player, const char *name, GVariant *unused) {
  const MwPlay *play = mw_player_get_play(MW_PLAYER(player));
  if (!play)
    return;
  g_autoptr(GError) error = NULL;
  MwSheet *added =
      mw_document_add_midgame(mw_view_get_document(player), mw_view_get_sheet(player),
                              mw_play_get_game(play), mw_play_get_time_left(play), &error);
  if (!added) {
    mw_player_tell(MW_PLAYER(player), error->message);
    return;
  }
  gtk_widget_activate_action(player, "view.show", "s", "edit");
  mw_workspace_select(mw_view_get_workspace(player), added);
}

static char *word_tutorial(int n_swaps, MwSeed newly_pinned) {
  if (newly_pinned == MW_NO_SEED)
    return g_strdup_printf(ngettext("The tutorial has %d swap. Its texts are on the Notes tab",
                                    "The tutorial has %d swaps. Its texts are on the Notes tab",
                                    n_swaps),
                           n_swaps);
  return g_strdup_printf(
      ngettext("The tutorial has %d swap. Seed pinned to %d: every game now deals the same",
               "The tutorial has %d swaps. Seed pinned to %d: every game now deals the same",
               n_swaps),
      n_swaps, newly_pinned);
}

/* The edit begins the game again, with its new tutorial. */
static void on_to_tutorial(GtkWidget *player, const char *name, GVariant *unused) {
  const MwPlay *play = mw_player_get_play(MW_PLAYER(player));
  if (!play)
    return;
  const GArray *moves = mw_play_get_moves(play);
  MwSeed seed = mw_play_get_game(play)->seed;
  gboolean pins_seed = mw_play_get_game(play)->stage->level.seed == MW_NO_SEED;
  int taken = mw_author_take_moves(mw_view_get_document(player), mw_view_get_sheet(player), seed,
                                   (const MwMove *)moves->data, (int)moves->len);
  if (taken == 0) {
    mw_player_tell(MW_PLAYER(player),
                   _("First make the swaps for the tutorial, before any shuffle or booster."));
    return;
  }
  g_autofree char *news = word_tutorial(taken, pins_seed ? seed : MW_NO_SEED);
  mw_offer_undo(player, news);
}

void mw_game_actions_install(MwPlayerClass *klass) {
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "game.copy", NULL, on_copy);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "game.paste", NULL, on_paste);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "game.to-level", NULL, on_to_level);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "game.to-tutorial", NULL,
                                  on_to_tutorial);
}
