#include "app/tutorial/tutor.h"

#include "app/player/tutoring.h"
#include "app/tutorial/bubble-place.h"
#include "render/tutorial-marks.h"

#include <glib/gi18n.h>

#define N_BECKONS 3
#define BECKON_TIME (800 * G_TIME_SPAN_MILLISECOND)
#define FADE_TIME (200 * G_TIME_SPAN_MILLISECOND)

enum { NO_STEP = -1, BUBBLE_WIDTH = 400 };

struct _MwTutor {
  GtkWidget parent_instance;
  GtkWidget *bubble, *scroller, *dismiss;
  GtkLabel *text, *progress;
  MwBoardView *board;

  int step; /* on show */
  MwEdge swap;
  guint n_refusals;
  guint tick;                   /* only while the arrow moves */
  gint64 shown_at, beckoned_at; /* by the frame clock */
};

G_DEFINE_FINAL_TYPE(MwTutor, mw_tutor, GTK_TYPE_WIDGET)

static gint64 frame_time(MwTutor *self) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self));
  return clock ? gdk_frame_clock_get_frame_time(clock) : g_get_monotonic_time();
}

/* The arrow */

static double beckons_made(MwTutor *self) {
  return self->tick ? fmin((double)(frame_time(self) - self->beckoned_at) / BECKON_TIME, N_BECKONS)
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
  self->beckoned_at = frame_time(self);
  self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

/* Following the play */

static void describe_swap(MwTutor *self) {
  g_autofree char *description =
      self->swap.a == MW_NO_CELL
          ? g_strdup("")
          : g_strdup_printf(_("Swap %s with %s."), mw_cell_notation(self->swap.a).text,
                            mw_cell_notation(self->swap.b).text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
}

static void show_lesson(MwTutor *self, MwLesson lesson) {
  self->step = lesson.step;
  self->swap = lesson.swap;
  self->shown_at = frame_time(self);
  gtk_label_set_text(self->text, lesson.text);
  gtk_widget_set_visible(self->scroller, *lesson.text != '\0');
  /* Translators: a step of a tutorial. */
  mw_label_printf(self->progress, _("Step %d of %d"), lesson.step + 1, lesson.n_steps);
  gtk_widget_set_visible(self->dismiss, lesson.swap.a == MW_NO_CELL);
  describe_swap(self);
  gtk_widget_show(GTK_WIDGET(self));
  gtk_widget_queue_resize(GTK_WIDGET(self));
  rest(self);
  beckon(self);
}

static void put_away(MwTutor *self) {
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  self->step = NO_STEP;
  rest(self);
  gtk_widget_hide(GTK_WIDGET(self));
}

void mw_tutor_update(MwTutor *self) {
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

void mw_tutor_follow(MwTutor *self, MwBoardView *board) {
  self->board = board;
  mw_listen(board, "advanced", mw_tutor_update, self);
}

static void on_skip(GtkWidget *widget, const char *name, GVariant *unused) {
  mw_play_skip_tutorial(mw_board_view_reach(MW_TUTOR(widget)->board));
}

static void on_dismiss(GtkWidget *widget, const char *name, GVariant *unused) {
  mw_play_dismiss_lesson(mw_board_view_reach(MW_TUTOR(widget)->board));
}

/* The widget. It is hidden unless the board has a game. */

static const MwStage *stage_of(MwTutor *self) {
  return mw_play_get_game(mw_board_view_get_play(self->board))->stage;
}

static MwViewport viewport_of(MwTutor *self) {
  return mw_drawing_fit(self->board, &stage_of(self)->level.layout);
}

static void draw_swap(MwTutor *self, cairo_t *cr) {
  MwViewport viewport = viewport_of(self);
  double faded = self->tick ? fmin((double)(frame_time(self) - self->shown_at) / FADE_TIME, 1) : 1;
  mw_draw_swap_spotlight(cr, &viewport, stage_of(self)->cells, self->swap, faded);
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
  gtk_widget_snapshot_child(widget, self->bubble, snapshot);
}

static int least_size(gpointer widget, GtkOrientation orientation, int for_size) {
  int least;
  gtk_widget_measure(widget, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* What the text needs beyond the least that the bubble can be. A scrolled window does not ask how
 * its child wraps. */
static int overflow_at(MwTutor *self, int bubble_width) {
  GtkBorder padding;
  gtk_style_context_get_padding(gtk_widget_get_style_context(self->bubble), &padding);
  int width = bubble_width - padding.left - padding.right;
  return MAX(0, least_size(self->text, GTK_ORIENTATION_VERTICAL, width) -
                    least_size(self->scroller, GTK_ORIENTATION_VERTICAL, width));
}

static void mw_tutor_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  MwTutor *self = MW_TUTOR(widget);
  MwViewport viewport = viewport_of(self);
  gboolean has_text = gtk_widget_get_visible(self->scroller);
  cairo_rectangle_int_t wanted = {.width =
                                      least_size(self->bubble, GTK_ORIENTATION_HORIZONTAL, -1)};
  if (has_text)
    wanted.width = MAX(wanted.width, MIN(BUBBLE_WIDTH, width - 2 * MW_BUBBLE_MARGIN));
  int least = least_size(self->bubble, GTK_ORIENTATION_VERTICAL, wanted.width);
  wanted.height = least + (has_text ? overflow_at(self, wanted.width) : 0);
  cairo_rectangle_int_t place = mw_place_bubble(width, height, &viewport, self->swap, wanted);
  place.height = MAX(place.height, least);
  gtk_widget_size_allocate(self->bubble, &place, -1);
}

static gboolean mw_tutor_contains(GtkWidget *widget, double x, double y) {
  return FALSE;
}

static void mw_tutor_dispose(GObject *object) {
  g_clear_pointer(&MW_TUTOR(object)->bubble, gtk_widget_unparent);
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
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  mw_class_set_template(klass, "tutor");
  mw_class_bind_child(klass, MwTutor, bubble);
  mw_class_bind_child(klass, MwTutor, scroller);
  mw_class_bind_child(klass, MwTutor, dismiss);
  mw_class_bind_child(klass, MwTutor, text);
  mw_class_bind_child(klass, MwTutor, progress);
}

static void mw_tutor_init(MwTutor *self) {
  self->step = NO_STEP;
  self->swap = MW_ANY_SWAP;
  gtk_widget_init_template(GTK_WIDGET(self));
}
