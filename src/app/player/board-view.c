#include "app/player/board-view.h"

#include "app/player/backdrop.h"
#include "render/art/cues.h"

#include <math.h>

#define SWIPE_CELLS 0.3
#define NUDGE_PIXELS 8.0

struct _MwBoardView {
  MwDrawing parent_instance;
  MwPlay *play;
  MwGrip grip;
  guint tick;   /* only while something moves */
  guint wakeup; /* only while a timed level is still: its next second */
  MwCell pressed;
  gboolean shows_swaps;
};

G_DEFINE_FINAL_TYPE(MwBoardView, mw_board_view, MW_TYPE_DRAWING)

static guint advanced_signal;

static void run(MwBoardView *self);

static gint64 frame_time(MwBoardView *self) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self));
  return clock ? gdk_frame_clock_get_frame_time(clock) : g_get_monotonic_time();
}

static MwViewport viewport_of(MwBoardView *self) {
  return mw_drawing_fit(self, &mw_play_get_game(self->play)->stage->level.layout);
}

/* This only asks for a frame. The time itself still comes from the frame clock. */
static void on_wakeup(gpointer data) {
  MwBoardView *self = data;
  self->wakeup = 0;
  run(self);
}

static void sleep_until_next_second(MwBoardView *self) {
  guint wait = mw_play_until_next_second(self->play);
  if (wait > 0)
    self->wakeup = g_timeout_add_once(wait, on_wakeup, self);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  MwBoardView *self = MW_BOARD_VIEW(widget);
  gboolean moving = mw_play_advance(self->play, gdk_frame_clock_get_frame_time(clock));
  if (self->shows_swaps && mw_play_takes_input(self->play))
    mw_play_note_assist(self->play, MW_ASSIST_SWAPS);
  if (!moving) {
    self->tick = 0;
    sleep_until_next_second(self);
  }
  gtk_widget_queue_draw(widget);
  g_signal_emit(self, advanced_signal, 0);
  return moving;
}

static void run(MwBoardView *self) {
  g_clear_handle_id(&self->wakeup, g_source_remove);
  if (!self->tick)
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

void mw_board_view_stop(MwBoardView *self) {
  g_clear_handle_id(&self->wakeup, g_source_remove);
  if (self->tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
  self->tick = 0;
  self->pressed = MW_NO_CELL;
  g_clear_pointer(&self->play, mw_play_free);
}

void mw_board_view_start(MwBoardView *self, const MwLevel *level, MwSeed seed,
                         const GArray *script) {
  /* First, since the level may be the old play's own. */
  MwPlay *play = mw_play_new(level, seed, script, &mw_default_timings, frame_time(self));
  mw_board_view_stop(self);
  self->play = play;
  self->grip = mw_grip_on(play);
  run(self);
  g_signal_emit(self, advanced_signal, 0);
}

const MwPlay *mw_board_view_get_play(MwBoardView *self) {
  return self->play;
}

MwPlay *mw_board_view_reach(MwBoardView *self) {
  if (self->play) {
    mw_play_advance(self->play, frame_time(self));
    run(self);
  }
  return self->play;
}

const MwGrip *mw_board_view_get_grip(MwBoardView *self) {
  return &self->grip;
}

static gboolean begin_input(MwBoardView *self) {
  return mw_board_view_reach(self) && mw_play_takes_input(self->play);
}

void mw_board_view_hint(MwBoardView *self) {
  if (begin_input(self))
    mw_grip_ask_hint(&self->grip);
}

void mw_board_view_set_shows_swaps(MwBoardView *self, gboolean shows_swaps) {
  self->shows_swaps = shows_swaps;
  mw_board_view_reach(self);
}

static double nudge_in_cells(MwBoardView *self) {
  return fmin(NUDGE_PIXELS / viewport_of(self).cell_size, 0.5);
}

static void on_press(MwBoardView *self, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->pressed = MW_NO_CELL;
  if (!begin_input(self))
    return;
  MwViewport viewport = viewport_of(self);
  self->pressed = mw_viewport_cell_at(&viewport, x, y);
}

static void on_drag(MwBoardView *self, double dx, double dy) {
  if (self->pressed == MW_NO_CELL ||
      fmax(fabs(dx), fabs(dy)) < SWIPE_CELLS * viewport_of(self).cell_size)
    return;
  MwCell from = self->pressed;
  self->pressed = MW_NO_CELL;
  MwCell to = fabs(dx) > fabs(dy) ? mw_cell_offset(from, 0, dx > 0 ? 1 : -1)
                                  : mw_cell_offset(from, dy > 0 ? 1 : -1, 0);
  if (begin_input(self))
    mw_grip_swipe(&self->grip, from, to, nudge_in_cells(self));
}

static void on_release(MwBoardView *self, double dx, double dy) {
  on_drag(self, dx, dy);
  if (self->pressed != MW_NO_CELL && begin_input(self))
    mw_grip_click(&self->grip, self->pressed, nudge_in_cells(self));
  self->pressed = MW_NO_CELL;
}

static void mw_board_view_draw(MwDrawing *drawing, MwPainter *painter, cairo_t *cr, int width,
                               int height) {
  MwBoardView *self = MW_BOARD_VIEW(drawing);
  mw_backdrop_draw_part(drawing, painter, cr);
  if (!self->play)
    return;
  MwViewport viewport = viewport_of(self);
  mw_painter_draw_scene(painter, cr, &viewport, mw_play_get_scene(self->play));
  mw_painter_draw_mark(painter, cr, &viewport,
                       mw_mask_or(mw_grip_get_hint(&self->grip), mw_play_get_pointed(self->play)),
                       MW_MARK_HINT);
  mw_painter_draw_mark(painter, cr, &viewport, mw_grip_get_selected(&self->grip), MW_MARK_SELECTED);
  if (self->shows_swaps && mw_play_takes_input(self->play))
    mw_draw_swap_cues(cr, &viewport, &mw_play_get_game(self->play)->swaps);
}

static void mw_board_view_dispose(GObject *object) {
  mw_board_view_stop(MW_BOARD_VIEW(object));
  G_OBJECT_CLASS(mw_board_view_parent_class)->dispose(object);
}

static void mw_board_view_class_init(MwBoardViewClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_board_view_dispose;
  MW_DRAWING_CLASS(klass)->draw = mw_board_view_draw;
  advanced_signal = mw_signal_new(klass, "advanced");
  mw_class_set_template(klass, "board-view");
  mw_class_bind_callback(klass, on_press);
  mw_class_bind_callback(klass, on_drag);
  mw_class_bind_callback(klass, on_release);
}

static void mw_board_view_init(MwBoardView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->pressed = MW_NO_CELL;
}
