#include "app/player/board-view.h"

#include "app/player/backdrop.h"
#include "app/player/board-cursor.h"
#include "app/player/board-look.h"
#include "app/player/board-pointer.h"
#include "app/player/sounds.h"
#include "app/player/transport.h"

#define NUDGE_PIXELS 8.0

struct _MwBoardView {
  MwDrawing parent_instance;
  GtkWidget *cursor;
  MwPlay *play;
  MwGrip grip;
  MwIdleHint idle_hint;
  int free_left, free_top;
  guint tick;   /* only while something moves */
  guint wakeup; /* only while nothing does: for the clock's next second, or the idle hint */
  gboolean shows_swaps, is_away, is_paused, is_dimmed;
};

G_DEFINE_FINAL_TYPE(MwBoardView, mw_board_view, MW_TYPE_DRAWING)

static guint advanced_signal;

static void run(MwBoardView *self);

static gboolean may_move(MwBoardView *self) {
  return adw_get_enable_animations(GTK_WIDGET(self));
}

static MwTimings timings_of(MwBoardView *self) {
  const MwTimings *timings = mw_drawing_get_timings(self);
  return may_move(self) ? *timings : mw_timings_reduced(timings);
}

static void follow_motion_setting(MwBoardView *self) {
  MwTimings timings = timings_of(self);
  if (mw_board_view_reach(self))
    mw_play_set_timings(self->play, &timings);
}

static void mw_board_view_theme_changed(MwDrawing *drawing) {
  follow_motion_setting(MW_BOARD_VIEW(drawing));
}

static gboolean should_pause(MwBoardView *self) {
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
  const MwGame *game = mw_play_get_game(self->play);
  return game->stage->level.limit.kind == MW_LIMIT_SECONDS && game->status == MW_PLAYING &&
         !mw_play_is_scripted(self->play) && !mw_play_is_paused(self->play) &&
         !(window && gtk_window_is_active(GTK_WINDOW(window)));
}

/* Returns whether anything still moves. */
static gboolean advance(MwBoardView *self, gint64 now) {
  gboolean moving = mw_play_advance(self->play, now);
  self->is_paused = should_pause(self);
  if (self->is_away != (self->is_paused || !gtk_widget_get_mapped(GTK_WIDGET(self)))) {
    self->is_away = !self->is_away;
    mw_play_set_away(self->play, self->is_away);
    mw_grip_cancel_press(&self->grip);
    moving = TRUE;
  }
  mw_grip_follow_lesson(&self->grip);
  if (!self->shows_swaps)
    return mw_idle_hint_advance(&self->idle_hint, &self->grip, may_move(self), now) || moving;
  if (mw_play_takes_input(self->play))
    mw_play_note_assist(self->play, MW_ASSIST_SWAPS);
  return moving;
}

/* This only asks for a frame. The time itself still comes from the frame clock. */
static void on_wakeup(gpointer data) {
  MwBoardView *self = data;
  self->wakeup = 0;
  run(self);
}

static void sleep_until_needed(MwBoardView *self) {
  guint hint = mw_idle_hint_get_wait(&self->idle_hint),
        clock = mw_play_until_next_second(self->play);
  guint wait = hint && clock ? MIN(hint, clock) : MAX(hint, clock);
  if (wait)
    self->wakeup = g_timeout_add_once(wait, on_wakeup, self);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  MwBoardView *self = MW_BOARD_VIEW(widget);
  gboolean moving = advance(self, gdk_frame_clock_get_frame_time(clock));
  if (!moving) {
    self->tick = 0;
    sleep_until_needed(self);
  }
  gtk_widget_queue_draw(widget);
  g_signal_emit(self, advanced_signal, 0);
  return moving;
}

static void run(MwBoardView *self) {
  g_clear_handle_id(&self->wakeup, g_source_remove);
  if (!self->tick && gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

static void halt(MwBoardView *self) {
  g_clear_handle_id(&self->wakeup, g_source_remove);
  if (self->tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
  self->tick = 0;
}

void mw_board_view_stop(MwBoardView *self) {
  halt(self);
  self->is_away = self->is_paused = FALSE;
  self->idle_hint = (MwIdleHint){0};
  g_clear_pointer(&self->play, mw_play_free);
}

void mw_board_view_start(MwBoardView *self, const MwLevel *level, MwSeed seed,
                         const GArray *script) {
  MwTimings timings = timings_of(self);
  /* First, since the level may be the old play's own. */
  MwPlay *play = mw_play_new(level, seed, script, &timings, mw_widget_frame_time(self));
  mw_board_view_stop(self);
  self->play = play;
  mw_play_set_listener(play, mw_sounds_play, mw_sounds_get_default());
  self->grip = mw_grip_on(play);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  run(self);
  g_signal_emit(self, advanced_signal, 0);
}

const MwPlay *mw_board_view_get_play(MwBoardView *self) {
  return self->play;
}

const MwGrip *mw_board_view_get_grip(MwBoardView *self) {
  return self->play ? &self->grip : NULL;
}

MwPlay *mw_board_view_reach(MwBoardView *self) {
  if (self->play) {
    advance(self, mw_widget_frame_time(self));
    run(self);
  }
  return self->play;
}

MwGrip *mw_board_view_reach_grip(MwBoardView *self) {
  if (!mw_board_view_reach(self))
    return NULL;
  mw_idle_hint_interrupt(&self->idle_hint, mw_widget_frame_time(self));
  return &self->grip;
}

const MwIdleHint *mw_board_view_get_idle_hint(MwBoardView *self) {
  return &self->idle_hint;
}

gboolean mw_board_view_is_paused(MwBoardView *self) {
  return self->is_paused;
}

void mw_board_view_set_shows_swaps(MwBoardView *self, gboolean shows_swaps) {
  self->shows_swaps = shows_swaps;
  self->idle_hint = (MwIdleHint){0};
  mw_board_view_reach(self);
}

void mw_board_view_set_dimmed(MwBoardView *self, gboolean is_dimmed) {
  self->is_dimmed = is_dimmed;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void mw_board_view_leave_free(MwBoardView *self, int left, int top) {
  if (self->free_left == left && self->free_top == top)
    return;
  self->free_left = left;
  self->free_top = top;
  mw_board_cursor_place(MW_BOARD_CURSOR(self->cursor));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

MwViewport mw_board_view_get_viewport(MwBoardView *self) {
  const MwLayout *layout = &mw_play_get_game(self->play)->stage->level.layout;
  return mw_viewport_fit_past(layout->rows, layout->cols, self->free_left, self->free_top,
                              gtk_widget_get_width(GTK_WIDGET(self)),
                              gtk_widget_get_height(GTK_WIDGET(self)), MW_MAX_FITTED_CELL);
}

double mw_board_view_get_nudge(MwBoardView *self) {
  return fmin(NUDGE_PIXELS / mw_board_view_get_viewport(self).cell_size, 0.5);
}

static void mw_board_view_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                               int height) {
  MwBoardView *self = MW_BOARD_VIEW(drawing);
  mw_backdrop_draw_part(drawing, painter, cr);
  if (!self->play)
    return;
  MwViewport viewport = mw_board_view_get_viewport(self);
  MwBoardLook look = {&self->grip, &self->idle_hint, self->shows_swaps, self->is_paused,
                      self->is_dimmed};
  mw_board_look_draw(&look, painter, cr, &viewport);
}

static void mw_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  GTK_WIDGET_CLASS(mw_board_view_parent_class)->snapshot(widget, snapshot);
  gtk_widget_snapshot_child(widget, MW_BOARD_VIEW(widget)->cursor, snapshot);
}

static void mw_board_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  mw_board_cursor_place(MW_BOARD_CURSOR(MW_BOARD_VIEW(widget)->cursor));
}

static gboolean mw_board_view_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MW_BOARD_VIEW(widget)->cursor);
}

/* GTK's own would have Shift+Tab grab the focus for the board, and so never leave the cursor. */
static gboolean mw_board_view_focus(GtkWidget *widget, GtkDirectionType direction) {
  return gtk_widget_child_focus(MW_BOARD_VIEW(widget)->cursor, direction);
}

static void mw_board_view_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_board_view_parent_class)->map(widget);
  mw_board_view_reach(MW_BOARD_VIEW(widget));
}

static void mw_board_view_unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_board_view_parent_class)->unmap(widget);
  mw_board_view_reach(MW_BOARD_VIEW(widget));
  halt(MW_BOARD_VIEW(widget));
}

static void mw_board_view_realize(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mw_board_view_parent_class)->realize(widget);
  mw_listen(gtk_widget_get_root(widget), "notify::is-active", mw_board_view_reach, widget);
  mw_listen(gtk_widget_get_settings(widget), "notify::gtk-enable-animations", follow_motion_setting,
            widget);
}

static void mw_board_view_dispose(GObject *object) {
  mw_board_view_stop(MW_BOARD_VIEW(object));
  g_clear_pointer(&MW_BOARD_VIEW(object)->cursor, gtk_widget_unparent);
  G_OBJECT_CLASS(mw_board_view_parent_class)->dispose(object);
}

static void mw_board_view_class_init(MwBoardViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = mw_board_view_dispose;
  widget_class->realize = mw_board_view_realize;
  widget_class->map = mw_board_view_map;
  widget_class->unmap = mw_board_view_unmap;
  widget_class->snapshot = mw_board_view_snapshot;
  widget_class->size_allocate = mw_board_view_size_allocate;
  widget_class->focus = mw_board_view_focus;
  widget_class->grab_focus = mw_board_view_grab_focus;
  MW_DRAWING_CLASS(klass)->draw = mw_board_view_draw;
  MW_DRAWING_CLASS(klass)->theme_changed = mw_board_view_theme_changed;
  advanced_signal = mw_signal_new(klass, "advanced");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  mw_class_set_template(klass, "board-view");
}

static void mw_board_view_init(MwBoardView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->cursor = mw_board_cursor_new(self);
  gtk_widget_set_parent(self->cursor, GTK_WIDGET(self));
  mw_board_view_add_pointing(self, MW_BOARD_CURSOR(self->cursor));
}
