#include "reference/score.h"

#define MAX_SCORE ((INT64_C(1) << 53) - 1)

static void add_points(RefGame *game, int wave, int64_t points) {
  if (game->in_opening)
    return;
  game->score += wave * points;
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

void ref_collect_piece(RefGame *game, MwItem piece) {
  if (mw_item_color(piece) != MW_NO_COLOR)
    game->collected_colors[mw_item_color(piece)]++;
  if (ref_is_special(piece.thing))
    ref_collect_thing(game, piece.thing);
}

void ref_collect_thing(RefGame *game, MwThing thing) {
  game->collected_things[ref_is_stripe(thing) ? MW_STRIPED_ROW : thing]++;
}

int64_t ref_goal_progress(const RefGame *game, const MwGoal *goal) {
  if (goal->kind == MW_GOAL_SCORE)
    return game->score;
  if (goal->family == MW_PIECE)
    return game->collected_colors[goal->color];
  return game->collected_things[goal->family];
}

static int count_jelly_cells(const MwLevel *level) {
  RefBoard board;
  ref_board_from_layout(&board, &level->layout);
  int count = 0;
  REF_IN_READING_ORDER(at, &board)
    if (ref_place(&board, at)->jelly > 0)
      count++;
  return count;
}

bool ref_goal_is_met(const RefGame *game, const MwGoal *goal) {
  int amount = goal->amount == MW_ALL ? count_jelly_cells(game->level) : goal->amount;
  return ref_goal_progress(game, goal) >= amount;
}
