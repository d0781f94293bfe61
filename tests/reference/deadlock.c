#include "reference/deadlock.h"

#include "reference/chance.h"
#include "reference/dealing.h"
#include "reference/ending.h"
#include "reference/matches.h"
#include "reference/planting.h"
#include "reference/swaps.h"

enum { MAX_SHUFFLES = 32 };

/* Plain pieces in the hand, which differ only in their color. */
typedef struct {
  int count;
  MwColor list[MW_MAX_CELLS];
} Lifted;

static RefSet uncovered_plain_pieces(const RefBoard *board) {
  RefSet pieces = {0};
  REF_IN_READING_ORDER(at, board)
    if (ref_thing(board, at) == MW_PIECE && !ref_is_covered(board, at))
      ref_add(&pieces, at);
  return pieces;
}

static Lifted lift(const RefBoard *board, const RefSet *pieces) {
  Lifted lifted = {0};
  REF_IN_READING_ORDER(at, board)
    if (ref_has(pieces, at))
      lifted.list[lifted.count++] = ref_color(board, at);
  return lifted;
}

static MwColor take_out(Lifted *lifted, int index) {
  MwColor taken = lifted->list[index];
  lifted->count--;
  for (int i = index; i < lifted->count; i++)
    lifted->list[i] = lifted->list[i + 1];
  return taken;
}

/* False if every piece that is left would be in a match there. */
static bool place_one(RefGame *game, Lifted *lifted, RefPos at) {
  int fitting[MW_MAX_CELLS];
  int n = 0;
  for (int i = 0; i < lifted->count; i++)
    if (!ref_would_match(game, at, lifted->list[i]))
      fitting[n++] = i;
  if (n == 0)
    return false;
  int chosen = fitting[ref_below(&game->streams.shuffles, n)];
  ref_set_color(&game->board, at, take_out(lifted, chosen));
  return true;
}

static bool shuffle_once(RefGame *game, const RefSet *pieces, Lifted lifted) {
  ref_uncolor(&game->board, pieces);
  REF_IN_READING_ORDER(at, &game->board)
    if (ref_has(pieces, at) && !place_one(game, &lifted, at))
      return false;
  return ref_has_legal_swap(game);
}

static bool shuffle(RefGame *game, const RefSet *pieces) {
  Lifted lifted = lift(&game->board, pieces);
  for (int i = 0; i < MAX_SHUFFLES; i++) {
    if (shuffle_once(game, pieces, lifted)) {
      game->visits[REF_SHUFFLED]++;
      return true;
    }
  }
  return false;
}

static bool deal_anew(RefGame *game, const RefSet *pieces) {
  if (!ref_deal(game, pieces, &game->streams.shuffles))
    return false;
  game->visits[REF_DEALT_ANEW]++;
  return true;
}

bool ref_rearrange(RefGame *game) {
  const RefBoard before = game->board;
  const RefStream stream_before = game->streams.shuffles;
  RefSet pieces = uncovered_plain_pieces(&before);
  if (shuffle(game, &pieces))
    return true;
  if (ref_any_color_has_weight(game) && (deal_anew(game, &pieces) || ref_plant(game, &pieces)))
    return true;
  game->board = before;
  game->streams.shuffles = stream_before;
  return false;
}

void ref_check_deadlock(RefGame *game) {
  if (ref_has_legal_swap(game))
    return;
  if (ref_rules(game)->deadlock == MW_DEADLOCK_END)
    ref_end_game(game, MW_END_DEADLOCK);
  else if (!ref_rearrange(game))
    ref_end_game(game, MW_END_NO_SHUFFLE);
}
