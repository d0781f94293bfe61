#include "analysis/proofs.h"

#include "analysis/reach.h"

#include <glib/gi18n.h>

static bool has_refills(const MwStage *stage) {
  return mw_mask_any(mw_reach_of_refills(stage));
}

/* A shuffle may deal the pieces anew, so it is a source of colors too. */
static bool draws_colors(const MwStage *stage) {
  return has_refills(stage) || mw_mask_any(mw_board_find_undealt(&stage->board)) ||
         mw_stage_rules(stage)->deadlock == MW_DEADLOCK_SHUFFLE;
}

static bool prove_color_absent(const MwStage *stage, MwColor color, MwReport *report) {
  bool weighted = stage->colors >> color & 1;
  if (mw_mask_any(mw_board_find_colors(&stage->board, 1U << color)) ||
      (weighted && draws_colors(stage)))
    return false;
  const char *name = _(mw_color_info(color)->label);
  if (weighted)
    mw_report_add(
        report, MW_ERROR, "goal-never-appears", MW_NO_CELLS,
        _("The goal “%s” can never appear: no piece has that color, and no new pieces come in."),
        name);
  else
    mw_report_add(
        report, MW_ERROR, "goal-never-appears", MW_NO_CELLS,
        _("The goal “%s” can never appear: no piece has that color, and its weight is 0."), name);
  return true;
}

static bool refills_bring(const MwStage *stage, MwThing family) {
  const MwSpecialChance *chance = &stage->level.settings.special_chance;
  return has_refills(stage) && ((family == MW_STRIPED_ROW && chance->striped > 0) ||
                                (family == MW_WRAPPED && chance->wrapped > 0));
}

/* Specials are never counted: one stripe and a color bomb make a board full of them. */
static bool prove_special_absent(const MwStage *stage, MwThing family, MwReport *report) {
  if (mw_stage_rules(stage)->specials || refills_bring(stage, family) ||
      mw_mask_any(mw_layout_find_family(&stage->level.layout, family)))
    return false;
  mw_report_add(
      report, MW_ERROR, "goal-never-appears", MW_NO_CELLS,
      _("The goal “%s” can never appear: the board has none, and matches make no specials."),
      _(mw_built_ins.rows[family].goal_label));
  return true;
}

/* What lies under stone is out of reach, and so is the stone. A cover on it is not. */
static MwMask find_buried(const MwStage *stage, MwThing family, MwMask placed) {
  if (mw_built_ins.rows[family].layer == MW_LAYER_COVER)
    return MW_NO_CELLS;
  return mw_mask_minus(placed, mw_reach_passable_at_best(stage));
}

/* For things that only the designer places. */
static bool prove_too_few(const MwStage *stage, MwThing family, int wanted, MwReport *report) {
  MwMask placed = mw_layout_find_family(&stage->level.layout, family);
  MwMask buried = find_buried(stage, family, placed);
  int count = mw_mask_count(placed);
  const char *name = _(mw_built_ins.rows[family].goal_label);
  if (wanted <= count - mw_mask_count(buried))
    return false;
  if (count == 0)
    mw_report_add(report, MW_ERROR, "goal-never-appears", MW_NO_CELLS,
                  _("The goal “%s” can never appear: the board has none."), name);
  else if (wanted > count)
    mw_report_add(report, MW_ERROR, "goal-too-large", placed,
                  _("The goal “%s” asks for %d, and the board has only %d."), name, wanted, count);
  else
    mw_report_add(report, MW_ERROR, "goal-out-of-reach", buried,
                  _("The goal “%s” needs cells that hold stone, which never breaks."), name);
  return true;
}

static bool prove_one(const MwStage *stage, int index, MwReport *report) {
  const MwGoal *goal = &stage->level.goals[index];
  if (goal->kind == MW_GOAL_SCORE)
    return false;
  if (goal->family == MW_PIECE)
    return prove_color_absent(stage, goal->color, report);
  if (mw_thing_is(&mw_built_ins, goal->family, MW_SPECIAL))
    return prove_special_absent(stage, goal->family, report);
  return prove_too_few(stage, goal->family, stage->goal_targets[index], report);
}

bool mw_prove_goal_unmet(const MwStage *stage, MwReport *report) {
  bool proven = false;
  for (int goal = 0; goal < stage->level.n_goals; goal++)
    proven |= prove_one(stage, goal, report);
  return proven;
}
