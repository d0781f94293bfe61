/* When the end panel comes and goes, where it lies, and who has the focus meanwhile. */
#include "app/player/arena-private.h"

#include "app/widgets/direction.h"

static gboolean has_focus_within(gpointer widget) {
  return gtk_widget_get_focus_child(widget) != NULL;
}

static void show_end_panel(MwArena *self, gboolean is_shown) {
  if (!is_shown && has_focus_within(self->end_pop))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  gboolean is_put_away = self->end_told && !is_shown;
  mw_pop_set_shown(self->end_pop, is_shown, 0);
  mw_board_view_set_dimmed(self->board, is_shown);
  gtk_widget_set_visible(self->result, is_put_away);
  gtk_widget_set_visible(self->hint, !is_put_away);
  gtk_widget_set_visible(self->shuffle, !is_put_away && self->entry &&
                                            mw_level_offers_shuffle(&self->entry->level));
}

void mw_arena_forget_end(MwArena *self) {
  self->end_told = FALSE;
  show_end_panel(self, FALSE);
}

/* Not from one who is typing, or going through a list or along a slider. */
static gboolean may_take_focus(MwArena *self) {
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = window ? gtk_root_get_focus(window) : NULL;
  return window && (!focus || GTK_IS_BUTTON(focus) || has_focus_within(self));
}

static void tell_end(MwArena *self, const MwPlay *play) {
  self->end_told = TRUE;
  self->end_changes = mw_play_count_changes(play);
  show_end_panel(self, TRUE);
  mw_end_panel_show(self->end_panel, play);
  g_signal_emit_by_name(self, "ended");
  /* Only now has the host chosen its buttons, or begun another game. */
  if (self->end_told && may_take_focus(self))
    mw_end_panel_take_focus(self->end_panel);
}

void mw_arena_follow_end(MwArena *self) {
  const MwPlay *play = mw_arena_get_play(self);
  gboolean is_over = play && mw_play_is_over(play);
  if (self->end_told && (!is_over || self->end_changes != mw_play_count_changes(play)))
    mw_arena_forget_end(self);
  if (is_over && !self->end_told)
    tell_end(self, play);
}

void mw_arena_toggle_end(GtkWidget *widget, const char *name, GVariant *unused) {
  MwArena *self = MW_ARENA(widget);
  gboolean shows = self->end_told && !gtk_widget_get_visible(GTK_WIDGET(self->end_pop));
  show_end_panel(self, shows);
  if (shows)
    mw_end_panel_take_focus(self->end_panel);
}

static int fitted_size(GtkWidget *widget, GtkOrientation orientation, int across, int room) {
  int least, natural;
  gtk_widget_measure(widget, orientation, across, &least, &natural, NULL, NULL);
  return MAX(least, MIN(natural, room));
}

/* Over the board's middle. Where it would reach the scoreboard, it takes the whole arena's middle.
 */
gboolean mw_arena_place_end(MwArena *self, GtkWidget *child, GdkRectangle *area) {
  graphene_rect_t board;
  if (child != GTK_WIDGET(self->end_pop) ||
      !gtk_widget_compute_bounds(GTK_WIDGET(self->board), GTK_WIDGET(self), &board))
    return FALSE;
  int width = gtk_widget_get_width(GTK_WIDGET(self)),
      height = gtk_widget_get_height(GTK_WIDGET(self));
  area->width = fitted_size(child, GTK_ORIENTATION_HORIZONTAL, -1, width);
  area->height = fitted_size(child, GTK_ORIENTATION_VERTICAL, area->width, height);
  GdkRectangle span =
      mw_widget_turn_area(self, (GdkRectangle){(int)board.origin.x, 0, (int)board.size.width});
  int board_end = span.x + span.width, over_board = span.x + (span.width - area->width) / 2;
  area->x = area->width <= board_end ? MIN(over_board, board_end - area->width)
                                     : MAX((width - area->width) / 2, 0);
  area->y = (height - area->height) / 2;
  *area = mw_widget_turn_area(self, *area);
  return TRUE;
}
