#include "app/player/result.h"

#include "analysis/outcome.h"
#include "app/player/mode.h"
#include "app/widgets/describe.h"

#include <glib/gi18n.h>

static gboolean is_endless(const MwGame *game) {
  return mw_mode_of(&game->stage->level) == MW_MODE_ENDLESS;
}

const char *mw_result_headline(const MwGame *game) {
  if (is_endless(game))
    return game->status == MW_WON ? _("Well Played") : _("Game Over");
  return game->status == MW_WON ? _("Level Won") : _("Level Lost");
}

const char *mw_result_reason(const MwGame *game) {
  if (is_endless(game) && game->ending == MW_END_DEADLOCK && game->tally.moves > 0)
    return _("You played to the last swap.");
  return mw_outcome_explain(game);
}

static char *describe_effort(const MwGame *game) {
  int seconds = mw_whole_seconds(mw_game_time_left(game));
  gboolean has_spared = game->ending == MW_END_GOALS_MET;
  if (has_spared && game->moves_left > 0)
    return g_strdup_printf(ngettext("%d move to spare", "%d moves to spare", game->moves_left),
                           game->moves_left);
  if (has_spared && seconds > 0)
    return g_strdup_printf(ngettext("%d second to spare", "%d seconds to spare", seconds), seconds);
  return g_strdup_printf(ngettext("%d move made", "%d moves made", game->tally.moves),
                         game->tally.moves);
}

/* The first figure is the one that the board's banner showed. */
static char *describe_bonus(const MwGame *game, int64_t bonus) {
  int64_t for_moves =
      MIN((int64_t)game->moves_left * game->stage->level.settings.scoring.bonus, bonus);
  g_autofree char *effort = describe_effort(game);
  g_autofree char *points = mw_describe_number(for_moves);
  g_autofree char *more = mw_describe_number(bonus - for_moves);
  /* Translators: as in "3 moves to spare: +4,500". */
  g_autofree char *spared = g_strdup_printf(_("%s: +%s"), effort, points);
  if (bonus == for_moves)
    return g_steal_pointer(&spared);
  /* Translators: the line on the moves to spare, and points. */
  return g_strdup_printf(_("%s\nBonus stripes: +%s"), for_moves > 0 ? spared : effort, more);
}

char *mw_result_details(const MwPlay *play) {
  const MwGame *game = mw_play_get_game(play);
  if (game->status != MW_WON)
    return is_endless(game) ? describe_effort(game) : NULL;
  if (game->stage->level.n_goals == 0 && !is_endless(game))
    return g_strdup(mw_level_has_stars(&game->stage->level)
                        ? _("With no goals, the first star wins.")
                        : _("With no goals or stars, every game is won."));
  int64_t bonus = mw_play_get_bonus(play);
  return bonus > 0 ? describe_bonus(game, bonus) : describe_effort(game);
}

static void add_shortfall(GArray *shortfalls, MwGoal goal, const char *name, gint64 missing) {
  if (missing <= 0)
    return;
  g_autofree char *number = mw_describe_number(missing);
  /* Translators: a goal and how much of it was missing, as in "Jelly: 4 short". */
  MwShortfall shortfall = {goal, missing, g_strdup_printf(_("%s: %s short"), name, number)};
  g_array_append_val(shortfalls, shortfall);
}

static void clear_shortfall(gpointer shortfall) {
  g_free(((MwShortfall *)shortfall)->text);
}

GArray *mw_result_list_shortfalls(const MwGame *game) {
  const MwLevel *level = &game->stage->level;
  GArray *shortfalls = g_array_new(FALSE, FALSE, sizeof(MwShortfall));
  g_array_set_clear_func(shortfalls, clear_shortfall);
  for (int goal = 0; goal < level->n_goals; goal++)
    add_shortfall(shortfalls, level->goals[goal],
                  mw_goal_label(level->layout.things, &level->goals[goal]),
                  mw_game_goal_target(game, goal) - mw_game_goal_progress(game, goal));
  /* A countdown loses the game whatever the score. */
  if (level->n_goals == 0 && game->ending != MW_END_COUNTDOWN)
    add_shortfall(shortfalls, mw_score_goal(level->stars[0]), _("First star"),
                  level->stars[0] - game->score);
  return shortfalls;
}
