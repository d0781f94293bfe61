#include "app/player/scoreboard.h"

#include "app/player/dial.h"
#include "app/player/goal-grid.h"
#include "app/player/goal-meter.h"
#include "app/player/mode.h"
#include "app/player/star-bar.h"
#include "app/widgets/describe.h"
#include "app/widgets/pop.h"

/* The most characters that fit in the larger type. */
enum { SHORT_LIMIT = 3, SHORT_SCORE = 7 };

struct _MwScoreboard {
  GtkBox parent_instance;
  MwPop *limit_pop;
  MwDial *dial;
  GtkInscription *limit, *score; /* unlike labels, they change without a layout */
  GtkLabel *limit_name, *mode_name, *aim, *match_rule;
  MwStarBar *star_bar;
  GtkWidget *goals;
  MwGoalMeter *meters[MW_MAX_GOALS];
  int n_meters;
  MwMode mode;
};

G_DEFINE_FINAL_TYPE(MwScoreboard, mw_scoreboard, GTK_TYPE_BOX)

static void prepare_goals(MwScoreboard *self, const MwLevel *level) {
  g_autofree char *aim = level->n_goals == 0 ? mw_describe_aim(level) : NULL;
  mw_label_show_if_any(self->aim, aim);
  gtk_widget_set_visible(self->goals, level->n_goals > 0);
  mw_widget_unparent_children(self->goals);
  self->n_meters = level->n_goals;
  for (int goal = 0; goal < level->n_goals; goal++) {
    self->meters[goal] = mw_goal_meter_new(level->layout.things, &level->goals[goal]);
    gtk_widget_set_parent(GTK_WIDGET(self->meters[goal]), self->goals);
  }
}

void mw_scoreboard_prepare(MwScoreboard *self, const MwLevel *level) {
  self->mode = mw_mode_of(level);
  mw_label_show_if_any(self->mode_name, mw_mode_label(self->mode));
  mw_label_show_if_any(self->match_rule, mw_match_rule_note(&level->settings.rules));
  gtk_label_set_text(self->limit_name, mw_limit_caption(level->limit.kind));
  mw_star_bar_prepare(self->star_bar, level);
  prepare_goals(self, level);
}

/* Returns whether it was another. */
static gboolean show_number(GtkInscription *inscription, const char *text, int most_in_large) {
  if (g_strcmp0(gtk_inscription_get_text(inscription), text) == 0)
    return FALSE;
  gtk_inscription_set_text(inscription, text);
  mw_widget_set_class(GTK_WIDGET(inscription), "long", g_utf8_strlen(text, -1) > most_in_large);
  return TRUE;
}

static void show_limit(MwScoreboard *self, const MwPlay *play) {
  static const MwColor colors[] = {[MW_MODE_MOVES] = MW_BLUE,
                                   [MW_MODE_TIMED] = MW_GREEN,
                                   [MW_MODE_ENDLESS] = MW_PURPLE,
                                   [MW_MODE_RELAXED] = MW_PURPLE,
                                   [MW_MODE_PUZZLE] = MW_ORANGE};
  MwLimitReading reading = mw_limit_reading(play);
  mw_dial_show(self->dial, reading.is_urgent ? MW_RED : colors[self->mode], reading.fraction);
  mw_widget_set_class(GTK_WIDGET(self->limit_name), "urgent", reading.is_urgent);
  if (show_number(self->limit, reading.text, SHORT_LIMIT) && reading.is_urgent)
    mw_pop_bump(self->limit_pop);
}

void mw_scoreboard_show(MwScoreboard *self, const MwPlay *play) {
  g_autofree char *score = mw_describe_number(mw_play_get_score(play));
  show_number(self->score, score, SHORT_SCORE);
  show_limit(self, play);
  mw_star_bar_show(self->star_bar, mw_play_get_score(play),
                   mw_play_is_over(play) && mw_play_get_game(play)->status == MW_WON);
  for (int goal = 0; goal < self->n_meters; goal++)
    mw_goal_meter_show(self->meters[goal], mw_play_get_progress(play, goal),
                       mw_play_get_target(play, goal));
}

GtkWidget *mw_scoreboard_get_goal_icon(MwScoreboard *self, int goal) {
  return mw_goal_meter_get_icon(self->meters[goal]);
}

static void mw_scoreboard_class_init(MwScoreboardClass *klass) {
  mw_ensure_types(MW_TYPE_DIAL, MW_TYPE_GOAL_GRID, MW_TYPE_POP, MW_TYPE_STAR_BAR);
  mw_class_set_template(klass, "scoreboard");
  mw_class_bind_child(klass, MwScoreboard, limit_pop);
  mw_class_bind_child(klass, MwScoreboard, dial);
  mw_class_bind_child(klass, MwScoreboard, limit);
  mw_class_bind_child(klass, MwScoreboard, score);
  mw_class_bind_child(klass, MwScoreboard, limit_name);
  mw_class_bind_child(klass, MwScoreboard, mode_name);
  mw_class_bind_child(klass, MwScoreboard, aim);
  mw_class_bind_child(klass, MwScoreboard, match_rule);
  mw_class_bind_child(klass, MwScoreboard, star_bar);
  mw_class_bind_child(klass, MwScoreboard, goals);
}

static void mw_scoreboard_init(MwScoreboard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
