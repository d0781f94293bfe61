#include "engine/turn.h"

#include "reference/cakes.h"
#include "reference/score.h"

void turn_set_level(Turn *turn, const MwLevel *level) {
  RefGame *seen = &turn->seen;
  *seen = (RefGame){.level = level};
  ref_board_from_layout(&seen->board, &level->layout);
  ref_find_routes(&seen->board, &seen->routes, seen->visits);
  ref_find_cakes(seen);
  ref_count_supply(seen);
}

void turn_start_game(Turn *turn, const MwStage *stage, MwSeed seed) {
  mw_game_start(&turn->after, stage, seed);
  mw_game_get_layout(&turn->after, &turn->layout);
  turn->result = MW_MOVE_MADE;
}

static void record_event(const MwEvent *event, void *events) {
  g_array_append_vals(events, event, 1);
}

void turn_play(Turn *turn, MwMove move, GArray *events) {
  turn->before = turn->after;
  turn->old_layout = turn->layout;
  turn->move = move;
  if (events)
    g_array_set_size(events, 0);
  turn->result = mw_game_play(&turn->after, move, events ? &(MwSink){record_event, events} : NULL);
  turn->events = events ? (const void *)events->data : NULL;
  turn->n_events = events ? (int)events->len : 0;
  mw_game_get_layout(&turn->after, &turn->layout);
  ref_board_from_layout(&turn->seen.board, &turn->layout);
}

bool turn_made_swap(const Turn *turn) {
  return turn->after.tally.moves > turn->before.tally.moves;
}

bool turn_made_boost(const Turn *turn) {
  return turn->after.tally.boosts > turn->before.tally.boosts;
}

bool turn_stirred_board(const Turn *turn) {
  return turn_made_swap(turn) || (turn_made_boost(turn) && !mw_move_is_opening_special(turn->move));
}

int turn_count_events(const Turn *turn, MwEventKind kind) {
  int count = 0;
  for (int i = 0; i < turn->n_events; i++)
    count += turn->events[i].kind == kind;
  return count;
}
