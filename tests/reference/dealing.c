#include "reference/dealing.h"

#include "reference/chance.h"
#include "reference/matches.h"
#include "reference/swaps.h"

enum { MAX_REDRAWS = 32, MAX_ATTEMPTS = 32 };

static void draw_anew(RefGame *game, const RefSet *pieces, RefStream *stream) {
  ref_uncolor(&game->board, pieces);
  REF_IN_READING_ORDER(at, &game->board)
    if (ref_has(pieces, at))
      ref_draw_calm_color(game, at, stream);
}

/* False if none of the pieces is in a match. */
static bool find_matched(const RefGame *game, const RefSet *pieces, RefSet *matched) {
  bool any = false;
  *matched = (RefSet){0};
  REF_IN_READING_ORDER(at, &game->board) {
    if (ref_has(pieces, at) && ref_in_match(game, at)) {
      ref_add(matched, at);
      any = true;
    }
  }
  return any;
}

static MwColor checkerboard_color(const RefGame *game, RefPos at) {
  MwColor preferred[MW_N_COLORS + 1] = {0};
  int count = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (ref_has_weight(game, color))
      preferred[count++] = color;

  /* With the first color repeated at the end, to start one later is to move it there. */
  preferred[count] = preferred[0];
  int first = (at.row + at.col) % 2;
  for (int i = first; i < first + count; i++)
    if (!ref_would_match(game, at, preferred[i]))
      return preferred[i];
  return preferred[first];
}

static void lay_checkerboard(RefGame *game, const RefSet *pieces) {
  game->visits[REF_CHECKERBOARD]++;
  ref_uncolor(&game->board, pieces);
  REF_IN_READING_ORDER(at, &game->board)
    if (ref_has(pieces, at))
      ref_set_color(&game->board, at, checkerboard_color(game, at));
}

bool ref_attempt_to_deal(RefGame *game, const RefSet *pieces, RefStream *stream) {
  RefSet matched;
  draw_anew(game, pieces, stream);
  for (int redraw = 0; redraw < MAX_REDRAWS && find_matched(game, pieces, &matched); redraw++)
    draw_anew(game, &matched, stream);
  if (find_matched(game, pieces, &matched))
    lay_checkerboard(game, pieces);
  return !find_matched(game, pieces, &matched) && ref_has_legal_swap(game);
}

bool ref_deal(RefGame *game, const RefSet *pieces, RefStream *stream) {
  for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++)
    if (ref_attempt_to_deal(game, pieces, stream))
      return true;
  return false;
}
