#include "app/player/flights.h"

#include "render/motion/easing.h"

/* In pixels. One size, so that each sprite is painted once. */
enum { SPRITE_SIZE = 48, LANDING_SIZE = 30 };

#define ARC_HEIGHT 0.22 /* as a share of the distance */

struct _MwFlights {
  MwDrawing parent_instance;
  MwBoardView *board;
  MwScoreboard *scoreboard;
  gboolean shows_any;
};

G_DEFINE_FINAL_TYPE(MwFlights, mw_flights, MW_TYPE_DRAWING)

static const MwScene *scene_in_flight(MwFlights *self) {
  const MwPlay *play = mw_board_view_get_play(self->board);
  if (!play || mw_board_view_is_paused(self->board) || mw_play_get_scene(play)->n_flights == 0)
    return NULL;
  return mw_play_get_scene(play);
}

static void on_advanced(MwFlights *self) {
  if (self->shows_any || scene_in_flight(self))
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void mw_flights_connect(MwFlights *self, MwBoardView *board, MwScoreboard *scoreboard) {
  self->board = board;
  self->scoreboard = scoreboard;
  mw_listen(board, "advanced", on_advanced, self);
}

static MwPoint locate(MwFlights *self, GtkWidget *widget, double x, double y) {
  MwPoint point = MW_ORIGIN;
  gtk_widget_translate_coordinates(widget, GTK_WIDGET(self), x, y, &point.x, &point.y);
  return point;
}

static MwPoint destination_of(MwFlights *self, int goal) {
  GtkWidget *icon = mw_scoreboard_get_goal_icon(self->scoreboard, goal);
  return locate(self, icon, gtk_widget_get_width(icon) / 2.0, gtk_widget_get_height(icon) / 2.0);
}

/* Each has a small node of its own: the software renderer repaints all that a node covers. */
static void add_flight(MwFlights *self, GtkSnapshot *snapshot, const MwScene *scene,
                       const MwFlight *flight) {
  MwViewport viewport = mw_board_view_get_viewport(self->board);
  MwPoint from =
      locate(self, GTK_WIDGET(self->board), viewport.x + flight->from.x * viewport.cell_size,
             viewport.y + flight->from.y * viewport.cell_size);
  MwPoint to = destination_of(self, flight->goal);
  double way = mw_ease((MwEasing){MW_EASE_IN_OUT}, flight->progress);
  MwPoint at = mw_between(from, to, way);
  at.y -= 4 * way * (1 - way) * fmin(ARC_HEIGHT * mw_distance(from, to), at.y);
  double size = mw_lerp(viewport.cell_size * 0.85, LANDING_SIZE, way);

  graphene_rect_t bounds;
  graphene_rect_round_extents(&GRAPHENE_RECT_INIT(at.x - size / 2, at.y - size / 2, size, size),
                              &bounds);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
  cairo_translate(cr, at.x - size / 2, at.y - size / 2);
  cairo_scale(cr, size / SPRITE_SIZE, size / SPRITE_SIZE);
  mw_painter_draw_icon(mw_drawing_get_painter(self), cr, scene->board.things, flight->item, 0, 0,
                       SPRITE_SIZE);
  cairo_destroy(cr);
}

static void mw_flights_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MwFlights *self = MW_FLIGHTS(widget);
  const MwScene *scene = scene_in_flight(self);
  self->shows_any = scene != NULL;
  for (int i = 0; scene && i < scene->n_flights; i++)
    add_flight(self, snapshot, scene, &scene->flights[i]);
}

static void mw_flights_class_init(MwFlightsClass *klass) {
  GTK_WIDGET_CLASS(klass)->snapshot = mw_flights_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void mw_flights_init(MwFlights *self) {
  gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}
