#include "analysis/proofs/proofs.h"

#include "analysis/outcome.h"
#include "analysis/proofs/stock.h"

#include <glib/gi18n.h>

/* A goal that is being looked into. */
typedef struct {
  const MwStage *stage;
  const MwRange *range;
  const MwGoal *goal;
  int target;
  const char *name;
  MwReport *report;
} Claim;

static void report_absent(const Claim *claim, const char *reason) {
  mw_report_add(claim->report, MW_ERROR, "goal-never-appears", MW_NO_CELLS,
                /* Translators: the second %s is a reason, such as "the level has none". */
                _("The goal “%s” can never appear: %s."), claim->name, reason);
}

static bool prove_color_absent(const Claim *claim) {
  MwColorSet color = 1U << claim->goal->color;
  if (mw_stock_colors(claim->stage) & color)
    return false;
  report_absent(claim, claim->stage->colors & color
                           ? _("no piece has that color, and no random pieces come in")
                           : _("no piece has that color, and its weight is 0"));
  return true;
}

static bool prove_special_absent(const Claim *claim) {
  if (mw_stock_has_special(claim->stage, claim->goal->family))
    return false;
  report_absent(claim, mw_stage_rules(claim->stage)->specials
                           ? _("the level has none, and squares do not count as matches")
                           : _("the level has none, and matches make no specials"));
  return true;
}

static void report_too_large(const Claim *claim, const MwStock *stock) {
  int most = (int)(stock->all.placed + stock->all.arriving);
  mw_report_add(claim->report, MW_ERROR, "goal-too-large", stock->cells,
                stock->all.arriving > 0
                    ? _("The goal “%s” asks for %d, and no more than %d can appear in one game.")
                    : _("The goal “%s” asks for %d, and the board has only %d."),
                claim->name, claim->target, most);
}

static void report_snag(const Claim *claim, const MwStock *stock) {
  static const char *const reasons[] = {
      [MW_SNAG_UNBREAKABLE] = N_("it never breaks"),
      [MW_SNAG_RESISTS] = N_("it resists every color in the level, and there are no specials"),
      [MW_SNAG_BURIED] = N_("it needs cells that hold something that never breaks or moves"),
      [MW_SNAG_NO_WAY_OUT] = N_("too few have a way to an exit"),
      [MW_SNAG_NO_JAM] = N_("no match or blast can ever start on jam, so none can spread"),
      [MW_SNAG_UNREACHED] = N_("no match or blast can ever reach the marked cells, even after all "
                               "that can break is gone. Open a way to them, or ask for less"),
      [MW_SNAG_HELD_UP] = N_("the way from the marked cells to an exit is held by what no match or "
                             "blast can ever clear. Open it, or move the exit"),
      [MW_SNAG_NO_ROOM] = N_("the board has no room for the match that makes one"),
  };
  /* Where no swap exists nothing is reached, and to say so would only hide the cause. */
  if (stock->snag >= MW_SNAG_UNREACHED && mw_report_has(claim->report, "no-swap"))
    return;
  mw_report_add(claim->report, MW_ERROR, "goal-out-of-reach", stock->snagged,
                /* Translators: the second %s is a reason, such as "it never breaks". */
                _("The goal “%s” cannot be met: %s."), claim->name, _(reasons[stock->snag]));
}

static bool prove_too_few(const Claim *claim) {
  const MwGoal *goal = claim->goal;
  MwStock stock = goal->family == MW_PIECE
                      ? mw_stock_of_color(claim->stage, claim->range, goal->color)
                      : mw_stock_of(claim->stage, claim->range, goal->family);
  /* A goal for all rises with each one that arrives, so those cannot make up for another. */
  int64_t extra = goal->amount == MW_ALL ? 0 : stock.collectable.arriving;
  if (claim->target <= stock.collectable.placed + extra)
    return false;

  int64_t all = stock.all.placed + stock.all.arriving;
  if (stock.snag == MW_SNAG_NO_JAM ? !mw_mask_any(stock.snagged) : all == 0)
    report_absent(claim, _("the level has none"));
  else if (claim->target > all)
    report_too_large(claim, &stock);
  else
    report_snag(claim, &stock);
  return true;
}

/* The bonus comes only after the win. */
static bool prove_no_points(const MwStage *stage, const char *name, MwReport *report) {
  const MwScoring *scoring = &stage->level.settings.scoring;
  if (scoring->base || scoring->extra || scoring->blast || scoring->layer)
    return false;
  mw_report_add(report, MW_ERROR, "goal-out-of-reach", MW_NO_CELLS,
                _("The goal “%s” cannot be met: %s."), name,
                _("matches, blasts and layers all score 0"));
  return true;
}

static bool prove_one(const MwStage *stage, const MwRange *range, int index, MwReport *report) {
  const MwThings *things = stage->board.things;
  const MwGoal *goal = &stage->level.goals[index];
  Claim claim = {stage, range, goal, stage->goal_targets[index], mw_goal_label(things, goal),
                 report};
  if (goal->kind == MW_GOAL_SCORE)
    return prove_no_points(stage, claim.name, report);
  if (goal->family == MW_PIECE && prove_color_absent(&claim))
    return true;
  if (mw_thing_is(things, goal->family, MW_SPECIAL) && prove_special_absent(&claim))
    return true;
  return prove_too_few(&claim);
}

bool mw_prove_goal_unmet(const MwStage *stage, MwReport *report) {
  MwRange range;
  mw_range_find(&range, stage);
  bool proven = false;
  for (int goal = 0; goal < stage->level.n_goals; goal++)
    proven |= prove_one(stage, &range, goal, report);
  return proven;
}
