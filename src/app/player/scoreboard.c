#include "app/player/scoreboard.h"

#include "app/player/goal-meter.h"
#include "app/player/stars.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

enum { STAR_SIZE = 30, FEW_MOVES = 3, FEW_SECONDS = 10 };

struct _MwScoreboard {
  GtkBox parent_instance;
  GtkLabel *limit_name, *limit;
  GtkInscription *score; /* unlike a label, it changes without a layout */
  GtkBox *stars, *goals;
  GtkWidget *goals_card;
};

G_DEFINE_FINAL_TYPE(MwScoreboard, mw_scoreboard, GTK_TYPE_BOX)

void mw_scoreboard_prepare(MwScoreboard *self, const MwLevel *level) {
  static const char *const limit_names[] = {[MW_LIMIT_MOVES] = N_("Moves left"),
                                            [MW_LIMIT_SECONDS] = N_("Time left"),
                                            [MW_LIMIT_NONE] = N_("Moves made")};
  gtk_label_set_text(self->limit_name, _(limit_names[level->limit.kind]));
  gtk_widget_set_visible(GTK_WIDGET(self->stars), mw_level_has_stars(level));
  gtk_widget_set_visible(self->goals_card, level->n_goals > 0);
  mw_box_clear(self->goals);
  for (int goal = 0; goal < level->n_goals; goal++)
    gtk_box_append(self->goals, mw_goal_meter_new(level->layout.things, &level->goals[goal]));
}

static void show_limit(MwScoreboard *self, const MwPlay *play) {
  const MwGame *game = mw_play_get_game(play);
  MwLimitKind kind = game->stage->level.limit.kind;
  int seconds = (mw_play_get_time_left(play) + 999) / 1000;
  if (kind == MW_LIMIT_SECONDS)
    mw_label_printf(self->limit, "%d:%02d", seconds / 60, seconds % 60);
  else
    mw_label_printf(self->limit, "%d",
                    kind == MW_LIMIT_MOVES ? game->moves_left : game->tally.moves);
  gboolean urgent = (kind == MW_LIMIT_SECONDS && seconds <= FEW_SECONDS) ||
                    (kind == MW_LIMIT_MOVES && game->moves_left <= FEW_MOVES);
  mw_widget_set_class(GTK_WIDGET(self->limit), "error", urgent);
}

void mw_scoreboard_show(MwScoreboard *self, const MwPlay *play) {
  g_autofree char *score = mw_describe_number(mw_play_get_score(play));
  gtk_inscription_set_text(self->score, score);
  show_limit(self, play);
  mw_stars_show(self->stars,
                mw_level_stars_for(&mw_play_get_game(play)->stage->level, mw_play_get_score(play)));
  int goal = 0;
  for (GtkWidget *meter = gtk_widget_get_first_child(GTK_WIDGET(self->goals)); meter;
       meter = gtk_widget_get_next_sibling(meter), goal++)
    mw_goal_meter_show(MW_GOAL_METER(meter), mw_play_get_progress(play, goal),
                       mw_play_get_target(play, goal));
}

static void mw_scoreboard_class_init(MwScoreboardClass *klass) {
  mw_class_set_template(klass, "scoreboard");
  mw_class_bind_child(klass, MwScoreboard, limit_name);
  mw_class_bind_child(klass, MwScoreboard, limit);
  mw_class_bind_child(klass, MwScoreboard, score);
  mw_class_bind_child(klass, MwScoreboard, stars);
  mw_class_bind_child(klass, MwScoreboard, goals);
  mw_class_bind_child(klass, MwScoreboard, goals_card);
}

static void mw_scoreboard_init(MwScoreboard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_stars_fill(self->stars, STAR_SIZE);
}
