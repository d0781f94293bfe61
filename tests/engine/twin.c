#include "engine/twin.h"

#include "engine/snapshot.h"
#include "engine/transcript.h"
#include "reference/moves.h"
#include "reference/opening.h"

static void compare(const Twin *twin, const char *title, const MwGame *game,
                    const Snapshot *expected) {
  Snapshot actual = snapshot_of_game(game);
  if (snapshot_equal(&actual, expected))
    return;
  print_transcript(&twin->stage.level, twin->seed, twin->moves, twin->n_moves);
  snapshot_print("The reference", expected);
  snapshot_print(title, &actual);
  g_error("the engines disagree");
}

static void compare_all(Twin *twin) {
  Snapshot expected = snapshot_of_reference(&twin->reference);
  compare(twin, "The engine", &twin->game, &expected);
  compare(twin, "The engine with a sink", &twin->watched, &expected);
  twin->layout = expected.layout;
}

void twin_start(Twin *twin, const MwLevel *level, MwSeed seed) {
  mw_stage_compile(&twin->stage, level);
  mw_game_start(&twin->game, &twin->stage, seed);
  twin->watched = twin->game;
  ref_start(&twin->reference, &twin->stage.level, seed);
  twin->seed = seed;
  twin->n_moves = 0;
  compare_all(twin);
}

static void ignore_event(const MwEvent *event, void *data) {}

MwMoveResult twin_play(Twin *twin, MwMove move) {
  g_assert_cmpint(twin->n_moves, <, TWIN_MAX_MOVES);
  twin->moves[twin->n_moves++] = move;
  MwMoveResult result = mw_game_play(&twin->game, move, NULL);
  MwMoveResult expected = ref_play(&twin->reference, move);
  MwMoveResult watched = mw_game_play(&twin->watched, move, &(MwSink){ignore_event});
  if (result != expected || watched != expected) {
    print_transcript(&twin->stage.level, twin->seed, twin->moves, twin->n_moves);
    g_error("the last move gives %d in the reference, %d in the engine and %d with a sink",
            expected, result, watched);
  }
  compare_all(twin);
  return result;
}

MwMoveResult twin_try(Twin *twin, const char *move) {
  MwMove parsed;
  g_assert_true(mw_move_from_notation(move, &parsed));
  return twin_play(twin, parsed);
}

void twin_make(Twin *twin, const char *move) {
  g_assert_cmpint(twin_try(twin, move), ==, MW_MOVE_MADE);
}
