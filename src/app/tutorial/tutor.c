#include "app/tutorial/tutor.h"

#include "app/player/tutoring.h"
#include "app/tutorial/bubble-place.h"
#include "app/tutorial/bubble.h"
#include "render/tutorial-marks.h"

#include <math.h>

#define N_BECKONS 3
#define BECKON_TIME (800 * G_TIME_SPAN_MILLISECOND)
#define FADE_TIME (200 * G_TIME_SPAN_MILLISECOND)

enum { NO_STEP = -1 };

struct _MwTutor {
  MwDrawing parent_instance;
  MwBubble *bubble;
  MwBoardView *board;

  int step; /* on show */
  MwEdge swap;
  MwMask lit;
  guint n_refusals;
  guint tick;                   /* only while the arrow moves */
  gint64 shown_at, beckoned_at; /* by the frame clock */
};

G_DEFINE_FINAL_TYPE(MwTutor, mw_tutor, MW_TYPE_DRAWING)

/* The arrow */

static double beckons_made(MwTutor *self) {
  return self->tick ? fmin((double)(mw_widget_frame_time(self) - self->beckoned_at) / BECKON_TIME,
                           N_BECKONS)
                    : N_BECKONS;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  MwTutor *self = MW_TUTOR(widget);
  gtk_widget_queue_draw(widget);
  if (beckons_made(self) >= N_BECKONS)
    self->tick = 0;
  return self->tick != 0;
}

static void rest(MwTutor *self) {
  if (self->tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
  self->tick = 0;
}

static void beckon(MwTutor *self) {
  if (self->tick || self->swap.a == MW_NO_CELL || !adw_get_enable_animations(GTK_WIDGET(self)))
    return;
  self->beckoned_at = mw_widget_frame_time(self);
  self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

/* Following the play */

static void show_lesson(MwTutor *self, MwLesson lesson) {
  self->step = lesson.step;
  self->swap = lesson.swap;
  self->lit = mw_play_find_lesson_cells(mw_board_view_get_play(self->board));
  self->shown_at = mw_widget_frame_time(self);
  mw_bubble_show(self->bubble, lesson);
  gtk_widget_show(GTK_WIDGET(self->bubble));
  gtk_widget_queue_resize(GTK_WIDGET(self));
  rest(self);
  beckon(self);
}

static void put_away(MwTutor *self) {
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  self->step = NO_STEP;
  self->swap = MW_ANY_SWAP;
  rest(self);
  gtk_widget_hide(GTK_WIDGET(self->bubble));
}

static void follow_play(MwTutor *self) {
  const MwPlay *play = mw_board_view_get_play(self->board);
  if (!play || !mw_play_takes_input(play) || !mw_play_is_tutored(play)) {
    put_away(self);
    return;
  }
  MwLesson lesson = mw_play_get_lesson(play);
  if (lesson.step != self->step || lesson.swap.a != self->swap.a)
    show_lesson(self, lesson);
  else if (self->n_refusals != mw_play_count_refusals(play))
    beckon(self);
  self->n_refusals = mw_play_count_refusals(play);
}

void mw_tutor_update(MwTutor *self) {
  const MwPlay *play = mw_board_view_get_play(self->board);
  gboolean has_tutorial = play && mw_play_get_tutorial(play)->n_steps > 0;
  follow_play(self);
  if (!has_tutorial)
    mw_board_view_leave_free(self->board, 0, 0);
  gtk_widget_set_visible(GTK_WIDGET(self), has_tutorial);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void mw_tutor_follow(MwTutor *self, MwBoardView *board) {
  self->board = board;
  mw_listen(board, "advanced", follow_play, self);
}

static void on_skip(GtkWidget *widget, const char *name, GVariant *unused) {
  mw_play_skip_tutorial(mw_board_view_reach(MW_TUTOR(widget)->board));
}

static void on_dismiss(GtkWidget *widget, const char *name, GVariant *unused) {
  mw_play_dismiss_lesson(mw_board_view_reach(MW_TUTOR(widget)->board));
}

/* The widget. It is hidden in a game that has no tutorial. */

static const MwStage *stage_of(MwTutor *self) {
  return mw_play_get_game(mw_board_view_get_play(self->board))->stage;
}

static void draw_swap(MwTutor *self, cairo_t *cr) {
  MwViewport viewport = mw_board_view_get_viewport(self->board);
  double faded =
      self->tick ? fmin((double)(mw_widget_frame_time(self) - self->shown_at) / FADE_TIME, 1) : 1;
  mw_draw_spotlight(cr, &viewport, stage_of(self)->cells, self->lit, faded);
  /* A text may be about any of them, wherever its swap is. */
  mw_painter_draw_fixtures(mw_drawing_get_painter(self), cr, &viewport,
                           &mw_play_get_scene(mw_board_view_get_play(self->board))->board);
  mw_draw_swap_frame(cr, &viewport, self->swap);
  mw_draw_swap_arrow(cr, &viewport, self->swap, beckons_made(self));
}

static void mw_tutor_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MwTutor *self = MW_TUTOR(widget);
  if (self->swap.a != MW_NO_CELL) {
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                                gtk_widget_get_height(widget)));
    draw_swap(self, cr);
    cairo_destroy(cr);
  }
  gtk_widget_snapshot_child(widget, GTK_WIDGET(self->bubble), snapshot);
}

static int tallest_bubble(MwTutor *self, const MwTutorial *tutorial, int width) {
  int tallest = 0;
  for (int step = 0; step < tutorial->n_steps; step++) {
    int height = mw_bubble_measure_text(self->bubble, tutorial->steps[step].text, width);
    tallest = MAX(tallest, height);
  }
  return tallest;
}

static void place_bubble(MwTutor *self, const MwBoardArea *area, MwBubbleRoom room,
                         const char *text) {
  GtkWidget *bubble = GTK_WIDGET(self->bubble);
  cairo_rectangle_int_t place =
      mw_place_bubble(area, room, mw_bubble_measure_text(self->bubble, text, room.width));
  GtkRequisition least;
  gtk_widget_get_preferred_size(bubble, &least, NULL);
  place.width = MAX(place.width, least.width);
  place.height = MAX(place.height, least.height);
  gtk_widget_size_allocate(bubble, &place, -1);
}

static void mw_tutor_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  MwTutor *self = MW_TUTOR(widget);
  const MwPlay *play = mw_board_view_get_play(self->board);
  const MwTutorial *tutorial = mw_play_get_tutorial(play);
  const MwLayout *layout = &stage_of(self)->level.layout;
  MwBoardArea area = {width, height, layout->rows, layout->cols, MW_MAX_FITTED_CELL};
  MwBubbleRoom room =
      mw_find_bubble_room(&area, tallest_bubble(self, tutorial, mw_banner_width(&area)));
  mw_board_view_leave_free(self->board, room.left, room.top);
  if (self->step != NO_STEP)
    place_bubble(self, &area, room, tutorial->steps[self->step].text);
}

static gboolean mw_tutor_contains(GtkWidget *widget, double x, double y) {
  return FALSE;
}

static void mw_tutor_dispose(GObject *object) {
  MwTutor *self = MW_TUTOR(object);
  if (self->bubble)
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->bubble)));
  G_OBJECT_CLASS(mw_tutor_parent_class)->dispose(object);
}

static void mw_tutor_class_init(MwTutorClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = mw_tutor_dispose;
  widget_class->snapshot = mw_tutor_snapshot;
  widget_class->size_allocate = mw_tutor_size_allocate;
  widget_class->contains = mw_tutor_contains;
  gtk_widget_class_install_action(widget_class, "tutor.skip", NULL, on_skip);
  gtk_widget_class_install_action(widget_class, "tutor.dismiss", NULL, on_dismiss);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void mw_tutor_init(MwTutor *self) {
  self->step = NO_STEP;
  self->swap = MW_ANY_SWAP;
  self->bubble = g_object_new(MW_TYPE_BUBBLE, NULL);
  gtk_widget_set_parent(GTK_WIDGET(self->bubble), GTK_WIDGET(self));
  gtk_widget_hide(GTK_WIDGET(self));
}
