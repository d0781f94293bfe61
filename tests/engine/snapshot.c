#include "engine/snapshot.h"

#include "engine/transcript.h"
#include "reference/ending.h"
#include "reference/score.h"
#include "reference/swaps.h"

#include <string.h>

Snapshot snapshot_of_game(const MwGame *game) {
  Snapshot snapshot = {
      .swaps = game->swaps,
      .status = game->status,
      .ending = game->ending,
      .stars = mw_game_stars(game),
      .moves_left = game->moves_left,
      .clock = game->clock,
      .score = game->score,
  };
  mw_game_get_layout(game, &snapshot.layout);
  memcpy(snapshot.collected_colors, game->collected_colors, sizeof snapshot.collected_colors);
  memcpy(snapshot.collected_things, game->collected_things, sizeof snapshot.collected_things);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    snapshot.boosters_left[booster] = mw_game_boosters_left(game, booster);
  for (int goal = 0; goal < game->stage->level.n_goals; goal++) {
    snapshot.goal_progress[goal] = mw_game_goal_progress(game, goal);
    snapshot.goal_targets[goal] = mw_game_goal_target(game, goal);
  }
  return snapshot;
}

static MwSwaps legal_swaps_of_reference(RefGame *game) {
  MwSwaps swaps = {0};
  for (RefPos at = {0, 0}; at.row < game->board.rows; at = ref_next_read(&game->board, at)) {
    if (ref_judge_swap(game, (RefSwap){at, {at.row, at.col + 1}}) == MW_MOVE_MADE)
      mw_mask_add(&swaps.right, mw_cell(at.row, at.col));
    if (ref_judge_swap(game, (RefSwap){at, {at.row + 1, at.col}}) == MW_MOVE_MADE)
      mw_mask_add(&swaps.down, mw_cell(at.row, at.col));
  }
  return swaps;
}

Snapshot snapshot_of_reference(RefGame *game) {
  Snapshot snapshot = {
      .swaps = legal_swaps_of_reference(game),
      .status = game->status,
      .ending = game->ending,
      .stars = ref_stars(game),
      .moves_left = game->moves_left,
      .clock = game->clock,
      .score = game->score,
  };
  ref_board_to_layout(&game->board, &snapshot.layout);
  memcpy(snapshot.collected_colors, game->collected_colors, sizeof snapshot.collected_colors);
  memcpy(snapshot.collected_things, game->collected_things, sizeof snapshot.collected_things);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    snapshot.boosters_left[booster] = game->boosters_left[booster];
  for (int goal = 0; goal < game->level->n_goals; goal++) {
    snapshot.goal_progress[goal] = ref_goal_progress(game, &game->level->goals[goal]);
    snapshot.goal_targets[goal] = ref_goal_target(game, &game->level->goals[goal]);
  }
  return snapshot;
}

bool snapshot_equal(const Snapshot *a, const Snapshot *b) {
  return mw_layout_equal(&a->layout, &b->layout) && mw_mask_equal(a->swaps.right, b->swaps.right) &&
         mw_mask_equal(a->swaps.down, b->swaps.down) && a->status == b->status &&
         a->ending == b->ending && a->stars == b->stars && a->moves_left == b->moves_left &&
         a->clock == b->clock && a->score == b->score &&
         memcmp(a->boosters_left, b->boosters_left, sizeof a->boosters_left) == 0 &&
         memcmp(a->collected_colors, b->collected_colors, sizeof a->collected_colors) == 0 &&
         memcmp(a->collected_things, b->collected_things, sizeof a->collected_things) == 0 &&
         memcmp(a->goal_progress, b->goal_progress, sizeof a->goal_progress) == 0 &&
         memcmp(a->goal_targets, b->goal_targets, sizeof a->goal_targets) == 0;
}

static void print_counts(const char *label, const int64_t *counts, int n_counts) {
  g_printerr("%s:", label);
  for (int i = 0; i < n_counts; i++)
    g_printerr(" %" G_GINT64_FORMAT, counts[i]);
  g_printerr("\n");
}

void snapshot_print(const char *title, const Snapshot *snapshot) {
  MwMove swaps[MW_MAX_SWAPS];
  g_printerr("\n%s\n", title);
  print_layout(&snapshot->layout);
  print_moves("legal swaps", swaps, mw_swaps_list(&snapshot->swaps, swaps));
  g_printerr("status %d, ending %d, stars %d, moves left %d, clock %d, score %" G_GINT64_FORMAT
             "\n",
             snapshot->status, snapshot->ending, snapshot->stars, snapshot->moves_left,
             snapshot->clock, snapshot->score);
  print_counts("boosters left", snapshot->boosters_left, MW_N_BOOSTERS);
  print_counts("collected colors", snapshot->collected_colors, MW_N_COLORS);
  print_counts("collected things", snapshot->collected_things, snapshot->layout.things->count);
  print_counts("goal progress", snapshot->goal_progress, MW_MAX_GOALS);
  print_counts("goal targets", snapshot->goal_targets, MW_MAX_GOALS);
  g_printerr("treasures left: %d\n", snapshot->layout.fixtures.n_treasures);
}
