#include "app/player/replay-copy.h"

#include "app/player/transport.h"
#include "app/widgets/toasts.h"
#include "pack/recording.h"

#include <glib/gi18n.h>

void mw_copy_replay(GtkWidget *widget, const MwEntry *entry, const MwPlay *play) {
  g_autoptr(GArray) moves = mw_play_list_moves(play);
  mw_copy_moves(widget, entry, mw_play_get_game(play)->seed, moves);
}

void mw_copy_moves(GtkWidget *widget, const MwEntry *entry, MwSeed seed, const GArray *moves) {
  g_autofree char *text = mw_recording_print(entry, seed, moves);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  guint swaps = 0;
  for (guint i = 0; i < moves->len; i++)
    swaps += g_array_index(moves, MwMove, i).kind == MW_MOVE_SWAP;
  g_autofree char *news = swaps == 0
                              ? g_strdup(_("Copied a replay of the opening"))
                              : g_strdup_printf(ngettext("Copied a replay of %u move",
                                                         "Copied a replay of %u moves", swaps),
                                                swaps);
  mw_toasts_show_over(widget, mw_toast_new_brief(news));
}
