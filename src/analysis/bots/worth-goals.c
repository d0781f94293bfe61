#include "analysis/bots/worth.h"

#include "analysis/proofs/reach.h"

#include <glib.h>

enum {
  WORTH_PIECE = 100,
  /* Each piece that is cleared lets in a new one, which may have the color. Without this, specials
   * seem worth more in hand than fired, and are hoarded. */
  WORTH_TURNOVER = 80,
  WORTH_SCORE_OF_A_MATCH = 150,
  WORTH_SPECIAL = 900,
  WORTH_COUNTDOWN = 400,
  WORTH_TREASURE = 400, /* besides the jelly over it */
  WORTH_INGREDIENT = 1000,
  WORTH_STEP_TO_AN_EXIT = 250,
  WORTH_LAYER_IN_THE_WAY = 150,
};

static unsigned traits_of_goal(const MwStage *stage, int goal) {
  return mw_thing(stage->board.things, stage->level.goals[goal].family)->traits;
}

void mw_outlook_init(MwOutlook *outlook, const MwGame *game) {
  const MwStage *stage = game->stage;
  outlook->game = game;
  outlook->plans_pairs = false;
  outlook->places = mw_find_places(game);
  for (int goal = 0; goal < stage->level.n_goals; goal++) {
    unsigned traits = traits_of_goal(stage, goal);
    if (!(traits & MW_LEAVES) || mw_still_needed(game, goal) == 0)
      continue;
    MwWays ways;
    MwTerrain terrain = {mw_reach_passable(stage), mw_find_stops(stage, &game->board)};
    mw_ways_find(&ways, stage, terrain, mw_means_of(traits));
    mw_ways_measure(&ways, mw_stage_fixtures(stage)->exits, &outlook->to_exits[goal]);
  }
}

/* Capped far above any sane scoring, so that the expert can scale and add it without overflow. */
static int64_t worth_of_points(const MwGame *game, int64_t points) {
  const MwScoring *scoring = &game->stage->level.settings.scoring;
  int64_t worth = points * WORTH_SCORE_OF_A_MATCH / MAX(1, MAX(scoring->base, scoring->blast));
  return MIN(worth, INT64_C(1) << 48);
}

/* Only along its fall, for as long as that brings it nearer: any other step may have an equal on
 * the other side. */
static int count_layers_in_the_way(const MwGame *game, const MwDistances *distances, MwCell cell) {
  const int16_t *next = game->stage->routes.next;
  int layers = mw_count_layers_at(&game->board, cell);
  for (; next[cell] != MW_NO_CELL && distances->of[next[cell]] < distances->of[cell];
       cell = next[cell])
    layers += mw_count_layers_at(&game->board, next[cell]);
  return layers;
}

/* One that is stranded is at MW_NO_WAY, which outweighs any ordinary gain. */
static int64_t worth_of_ingredients(const MwGame *game, MwThing kind,
                                    const MwDistances *distances) {
  int64_t worth = 0;
  MW_FOR_EACH_CELL(cell, mw_board_find_contents(&game->board, MW_LEAVES)) {
    if (mw_board_thing(&game->board, cell)->family != kind)
      continue;
    worth -= distances->of[cell] * WORTH_STEP_TO_AN_EXIT +
             count_layers_in_the_way(game, distances, cell) * WORTH_LAYER_IN_THE_WAY;
  }
  return worth;
}

static int count_jelly_over_treasures(const MwGame *game) {
  int layers = 0;
  MW_FOR_EACH_CELL(cell, game->buried)
    layers += game->board.floor.layers[cell];
  return layers;
}

static int count_specials(const MwBoard *board, MwThing family) {
  int count = 0;
  MW_FOR_EACH_CELL(cell, mw_board_find_traits(board, MW_SPECIAL))
    count += mw_board_thing(board, cell)->family == family;
  return count;
}

static int64_t worth_for_goal(const MwOutlook *outlook, const MwGame *after, int goal) {
  const MwGame *before = outlook->game;
  MwThing family = before->stage->level.goals[goal].family;
  unsigned traits = traits_of_goal(before->stage, goal);
  int64_t gained = mw_still_needed(before, goal) - mw_still_needed(after, goal);
  if (before->stage->level.goals[goal].kind == MW_GOAL_SCORE)
    return worth_of_points(before, gained);
  /* Making a special is half the way to collecting it. */
  if (traits & MW_SPECIAL)
    return gained * WORTH_SPECIAL + count_specials(&after->board, family) * WORTH_SPECIAL / 2;
  if (traits & MW_COLORED)
    return gained * (traits & MW_TICKS ? WORTH_COUNTDOWN : WORTH_PIECE);
  if (traits & MW_LEAVES)
    return gained * WORTH_INGREDIENT +
           worth_of_ingredients(after, family, &outlook->to_exits[goal]);
  if (traits & MW_RECTANGLE)
    return gained * WORTH_TREASURE - count_jelly_over_treasures(after) * MW_WORTH_GOAL_LAYER;
  /* Jam is collected without being peeled. */
  return MAX(gained, after->peeled[family] - before->peeled[family]) * MW_WORTH_GOAL_LAYER;
}

static bool wants_a_color(const MwGame *game) {
  const MwLevel *level = &game->stage->level;
  for (int goal = 0; goal < level->n_goals; goal++)
    if (level->goals[goal].family == MW_PIECE && mw_still_needed(game, goal) > 0)
      return true;
  return false;
}

int64_t mw_worth_for_goals(const MwOutlook *outlook, const MwGame *after) {
  const MwGame *before = outlook->game;
  int n_goals = before->stage->level.n_goals;
  int64_t worth = n_goals == 0 ? worth_of_points(before, after->score - before->score) : 0;
  for (int goal = 0; goal < n_goals; goal++)
    if (mw_still_needed(before, goal) > 0)
      worth += worth_for_goal(outlook, after, goal);
  if (before->refill != MW_REFILL_NONE && wants_a_color(before))
    worth += (after->tally.cleared - before->tally.cleared) * WORTH_TURNOVER;
  return worth;
}
