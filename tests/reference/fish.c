#include "reference/fish.h"

#include "reference/chance.h"
#include "reference/score.h"
#include "reference/treasure.h"

/* With MW_PIECE, the color says which. */
static bool open_goal_counts(const RefGame *game, MwThing thing, MwColor color) {
  for (int i = 0; i < game->level->n_goals; i++) {
    const MwGoal *goal = &game->level->goals[i];
    if (goal->kind != MW_GOAL_SCORE && goal->family == ref_counts_as(thing) &&
        goal->color == color && !ref_goal_is_met(game, goal))
      return true;
  }
  return false;
}

static bool is_wanted(const RefGame *game, MwThing thing) {
  return open_goal_counts(game, thing, MW_NO_COLOR);
}

static bool hides_wanted_treasure(RefAim aim, RefPos at) {
  const RefBoard *board = &aim.game->board;
  bool hides = ref_jelly(board, at) != MW_NOTHING && ref_is_over_treasure(board, at) &&
               is_wanted(aim.game, MW_TREASURE);
  aim.game->visits[REF_FISH_TO_TREASURE] += hides;
  return hides;
}

static bool has_wanted_obstacle(RefAim aim, RefPos at) {
  const RefBoard *board = &aim.game->board;
  return is_wanted(aim.game, ref_cover(board, at)) || is_wanted(aim.game, ref_jelly(board, at)) ||
         (ref_holds_blocker(board, at) && is_wanted(aim.game, ref_thing(board, at))) ||
         hides_wanted_treasure(aim, at);
}

static bool holds_up_wanted_ingredient(RefAim aim, RefPos at) {
  const RefBoard *board = &aim.game->board;
  if (!ref_holds_piece(board, at) && !ref_holds_blocker(board, at))
    return false;
  REF_IN_READING_ORDER(before, board)
    if (ref_same(ref_route(&aim.game->routes, before).next, at) &&
        ref_holds(board, before, MW_INGREDIENT) && is_wanted(aim.game, ref_thing(board, before)))
      return true;
  return false;
}

static bool would_get_wanted_jam(RefAim aim, RefPos at) {
  const RefBoard *board = &aim.game->board;
  bool would = aim.starts_on_jam && is_wanted(aim.game, MW_JAM) && !ref_has_jam(board, at) &&
               !ref_is_covered(board, at) &&
               (ref_holds_piece(board, at) || ref_thing(board, at) == MW_NOTHING);
  aim.game->visits[REF_FISH_TO_SPREAD_JAM] += would;
  return would;
}

static bool has_wanted_piece(RefAim aim, RefPos at) {
  const RefBoard *board = &aim.game->board;
  bool counted = open_goal_counts(aim.game, MW_PIECE, ref_color(board, at)) ||
                 is_wanted(aim.game, ref_thing(board, at));
  return (ref_holds_piece(board, at) && counted) || would_get_wanted_jam(aim, at);
}

static bool has_countdown(RefAim aim, RefPos at) {
  return ref_thing(&aim.game->board, at) == MW_COUNTDOWN;
}

static bool has_obstacle(RefAim aim, RefPos at) {
  return ref_is_covered(&aim.game->board, at) || ref_holds_blocker(&aim.game->board, at);
}

static bool has_jelly(RefAim aim, RefPos at) {
  return ref_jelly(&aim.game->board, at) != MW_NOTHING;
}

static bool has_piece(RefAim aim, RefPos at) {
  return ref_holds_piece(&aim.game->board, at);
}

enum { N_RANKS = 7 };

static const struct {
  bool (*applies)(RefAim aim, RefPos at);
  RefCorner corner;
} ranks[N_RANKS] = {
    {has_wanted_obstacle, REF_FISH_TO_GOAL},
    {holds_up_wanted_ingredient, REF_FISH_UNDER_INGREDIENT},
    {has_wanted_piece, REF_FISH_TO_WANTED_PIECE},
    {has_countdown, REF_FISH_TO_COUNTDOWN},
    {has_obstacle, REF_FISH_TO_OBSTACLE},
    {has_jelly, REF_FISH_TO_JELLY},
    {has_piece, REF_FISH_TO_ANY_PIECE},
};

/* What an earlier fish chose is among the step's hits by now. */
static bool is_candidate(RefAim aim, RefPos at) {
  const RefBoard *board = &aim.game->board;
  return ref_is_cell(board, at) &&
         (ref_is_covered(board, at) || !ref_holds_unbreakable(board, at)) &&
         !ref_has(&aim.step->wave->spent, at) && !aim.step->hits[at.row][at.col].any;
}

RefPos ref_aim_fish(RefAim aim) {
  for (int rank = 0; rank < N_RANKS; rank++) {
    RefList candidates = {0};
    REF_IN_READING_ORDER(at, &aim.game->board)
      if (is_candidate(aim, at) && ranks[rank].applies(aim, at))
        ref_append(&candidates, at);
    RefPos target = ref_pick_cell(&aim.game->streams.fish, &candidates);
    if (ref_exists(target)) {
      aim.game->visits[ranks[rank].corner]++;
      ref_aim_at_cell(aim, target);
      return target;
    }
  }
  aim.game->visits[REF_FISH_WITHOUT_TARGET]++;
  return REF_NOWHERE;
}
