#include "app/player/end-panel.h"

#include "analysis/outcome.h"
#include "app/player/stars.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

enum { STAR_SIZE = 64 };

struct _MwEndPanel {
  GtkBox parent_instance;
  GtkLabel *headline, *final_score, *reason, *details, *bonus;
  GtkBox *stars;
  AdwBin *end_controls;
};

G_DEFINE_FINAL_TYPE(MwEndPanel, mw_end_panel, GTK_TYPE_BOX)

static void add_shortfall(GString *text, const char *name, gint64 missing) {
  if (missing <= 0)
    return;
  g_autofree char *number = mw_describe_number(missing);
  g_string_append(text, text->len ? "\n" : "");
  /* Translators: a goal and how much of it was missing, as in "Jelly: 4 short". */
  g_string_append_printf(text, _("%s: %s short"), name, number);
}

static char *describe_loss(const MwGame *game) {
  const MwLevel *level = &game->stage->level;
  GString *text = g_string_new(NULL);
  for (int goal = 0; goal < level->n_goals; goal++)
    add_shortfall(text, mw_goal_label(level->layout.things, &level->goals[goal]),
                  mw_game_goal_target(game, goal) - mw_game_goal_progress(game, goal));
  /* A countdown loses the game whatever the score. */
  if (level->n_goals == 0 && game->ending != MW_END_COUNTDOWN)
    add_shortfall(text, _("First star"), level->stars[0] - game->score);
  return g_string_free(text, FALSE);
}

static char *describe_win(const MwGame *game) {
  int seconds = mw_game_time_left(game) / 1000;
  if (game->stage->level.n_goals == 0)
    return g_strdup(mw_level_has_stars(&game->stage->level)
                        ? _("With no goals, the first star wins.")
                        : _("With no goals or stars, every game is won."));
  if (game->moves_left > 0)
    return g_strdup_printf(ngettext("%d move to spare", "%d moves to spare", game->moves_left),
                           game->moves_left);
  if (seconds > 0)
    return g_strdup_printf(ngettext("%d second to spare", "%d seconds to spare", seconds), seconds);
  return g_strdup_printf(ngettext("%d move made", "%d moves made", game->tally.moves),
                         game->tally.moves);
}

static void show_bonus(MwEndPanel *self, int64_t bonus) {
  g_autofree char *points = mw_describe_number(bonus);
  /* Translators: %s is a number of points. */
  mw_label_printf(self->bonus, _("Bonus for spare moves: %s"), points);
  gtk_widget_set_visible(GTK_WIDGET(self->bonus), bonus > 0);
}

void mw_end_panel_show(MwEndPanel *self, const MwPlay *play) {
  const MwGame *game = mw_play_get_game(play);
  gboolean won = game->status == MW_WON;
  g_autofree char *score = mw_describe_number(game->score);
  g_autofree char *details = won ? describe_win(game) : describe_loss(game);
  gtk_label_set_text(self->headline, won ? _("Level Won") : _("Level Lost"));
  gtk_label_set_text(self->final_score, score);
  gtk_label_set_text(self->reason, mw_outcome_explain(game));
  gtk_label_set_text(self->details, details);
  gtk_widget_set_visible(GTK_WIDGET(self->details), *details != '\0');
  show_bonus(self, mw_play_get_bonus(play));
  mw_stars_show(self->stars, mw_game_stars(game));
  gtk_widget_set_visible(GTK_WIDGET(self->stars), mw_level_has_stars(&game->stage->level));
}

void mw_end_panel_set_controls(MwEndPanel *self, GtkWidget *controls) {
  adw_bin_set_child(self->end_controls, controls);
}

static void mw_end_panel_class_init(MwEndPanelClass *klass) {
  mw_class_set_template(klass, "end-panel");
  mw_class_bind_child(klass, MwEndPanel, headline);
  mw_class_bind_child(klass, MwEndPanel, stars);
  mw_class_bind_child(klass, MwEndPanel, final_score);
  mw_class_bind_child(klass, MwEndPanel, reason);
  mw_class_bind_child(klass, MwEndPanel, details);
  mw_class_bind_child(klass, MwEndPanel, bonus);
  mw_class_bind_child(klass, MwEndPanel, end_controls);
}

static void mw_end_panel_init(MwEndPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  mw_stars_fill(self->stars, STAR_SIZE);
}
