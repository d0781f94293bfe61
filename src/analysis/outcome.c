#include "analysis/outcome.h"

#include <glib/gi18n.h>

const char *mw_status_name(MwStatus status) {
  static const char *const names[] = {
      [MW_PLAYING] = "playing", [MW_WON] = "won", [MW_LOST] = "lost"};
  return names[status];
}

static const struct {
  const char *name, *explanation;
} endings[] = {
    [MW_END_NONE] = {"none", N_("The game goes on.")},
    [MW_END_GOALS_MET] = {"goalsMet", N_("Every goal is met.")},
    [MW_END_OUT_OF_MOVES] = {"outOfMoves", N_("The moves ran out.")},
    [MW_END_OUT_OF_TIME] = {"outOfTime", N_("The time ran out.")},
    [MW_END_DEADLOCK] = {"deadlock", N_("No swap is left, and this level does not shuffle.")},
    [MW_END_NO_SHUFFLE] = {"noShuffle", N_("No swap is left, and no shuffle can make one.")},
    [MW_END_COUNTDOWN] = {"countdown", N_("A countdown reached 0.")},
};

const char *mw_ending_name(MwEnding ending) {
  return endings[ending].name;
}

const char *mw_outcome_explain(const MwGame *game) {
  return _(endings[game->ending].explanation);
}

const char *mw_refusal_explain(MwMoveResult result) {
  static const char *const reasons[] = {
      [MW_MOVE_GAME_OVER] = N_("The game is over."),
      [MW_MOVE_OFF_BOARD] = N_("A cell is outside the board."),
      [MW_MOVE_NOT_NEIGHBORS] = N_("The cells are not side by side."),
      [MW_MOVE_IMMOVABLE] = N_("A cell holds nothing that can be moved."),
      [MW_MOVE_WALLED] = N_("A wall stands between the two cells."),
      [MW_MOVE_NO_MATCH] = N_("The swap makes no match."),
      [MW_MOVE_CLOCK_BACKWARDS] = N_("Its time is before that of the move before it."),
      [MW_MOVE_NOT_ALLOWED] = N_("The level or the board does not allow it."),
      [MW_MOVE_NO_BOOSTER] = N_("No booster of that kind is left."),
      [MW_MOVE_TOO_LATE] = N_("An opening special must come before every other kind of move."),
      [MW_MOVE_NO_TARGET] = N_("The booster has nothing to act on there."),
  };
  g_return_val_if_fail(result != MW_MOVE_MADE, NULL);
  return _(reasons[result]);
}

const char *mw_goal_label(const MwThings *things, const MwGoal *goal) {
  if (goal->kind == MW_GOAL_SCORE)
    return _("Score");
  if (goal->family == MW_PIECE)
    return _(mw_color_info(goal->color)->label);
  const char *label = mw_thing(things, goal->family)->goal_label;
  return mw_thing_is_own(goal->family) ? label : _(label);
}
