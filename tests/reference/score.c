#include "reference/score.h"

#include "reference/cakes.h"

#define MAX_SCORE ((INT64_C(1) << 53) - 1)

static void add_points(RefGame *game, int wave, int64_t points) {
  if (game->in_opening)
    return;
  game->score += game->level->settings.rules.multiplier ? wave * points : points;
  if (game->score > MAX_SCORE)
    game->score = MAX_SCORE;
}

void ref_score_group(RefGame *game, int wave, int size) {
  const MwScoring *scoring = &game->level->settings.scoring;
  add_points(game, wave, scoring->base + (int64_t)scoring->extra * (size - 3));
}

void ref_score_blast(RefGame *game, int wave) {
  add_points(game, wave, game->level->settings.scoring.blast);
}

void ref_score_layer(RefGame *game, int wave) {
  add_points(game, wave, game->level->settings.scoring.layer);
}

void ref_score_bonus(RefGame *game) {
  add_points(game, 1, (int64_t)game->moves_left * game->level->settings.scoring.bonus);
}

void ref_collect_piece(RefGame *game, MwItem piece) {
  if (mw_item_color(piece) != MW_NO_COLOR)
    game->collected_colors[mw_item_color(piece)]++;
  if (piece.thing != MW_PIECE)
    ref_collect_thing(game, piece.thing);
}

void ref_collect_thing(RefGame *game, MwThing thing) {
  game->collected_things[ref_counts_as(thing)]++;
}

int64_t ref_goal_progress(const RefGame *game, const MwGoal *goal) {
  if (goal->kind == MW_GOAL_SCORE)
    return game->score;
  if (goal->family == MW_PIECE)
    return game->collected_colors[goal->color];
  return game->collected_things[goal->family];
}

void ref_count_supply(RefGame *game) {
  const RefBoard *board = &game->board;
  REF_IN_READING_ORDER(at, board) {
    if (!ref_is_cell(board, at))
      continue;
    if (!ref_holds(board, at, MW_CAKE) || ref_begins_cake(game, at))
      game->supply[ref_thing(board, at)]++;
    game->supply[ref_cover(board, at)]++;
    game->supply[ref_jelly(board, at)]++;
    if (!ref_has_jam(board, at) && !ref_holds(board, at, MW_STONE) &&
        !ref_holds(board, at, MW_FOUNTAIN))
      game->supply[MW_JAM]++;
  }
  game->supply[MW_TREASURE] = board->fixtures->n_treasures;
}

int64_t ref_goal_target(const RefGame *game, const MwGoal *goal) {
  if (goal->amount != MW_ALL)
    return goal->amount;
  int64_t supply = game->supply[goal->family], collected = ref_goal_progress(game, goal);
  return game->status == MW_WON && collected < supply ? collected : supply;
}

bool ref_goal_is_met(const RefGame *game, const MwGoal *goal) {
  return ref_goal_progress(game, goal) >= ref_goal_target(game, goal);
}
