#include "reference/planting.h"

#include "reference/chance.h"
#include "reference/dealing.h"
#include "reference/matches.h"

enum { MOST_PLANTED = 4, SHAPE_REACH = 2 };

typedef struct {
  int count;
  RefPos pieces[MOST_PLANTED]; /* A, then the others */
  MwColor color;
} Candidate;

/* Candidates are offered in their order, and the first of each kind is kept. */
typedef struct {
  bool found_any, found_calm;
  Candidate first, first_calm;
} Search;

static bool is_match_shape(const RefGame *game, RefPos a, RefPos b, RefPos c) {
  bool connected = ref_are_neighbors(a, b) + ref_are_neighbors(b, c) + ref_are_neighbors(a, c) == 2;
  bool straight = (a.row == b.row && b.row == c.row) || (a.col == b.col && b.col == c.col);
  return connected && (straight || ref_rules(game)->match == MW_MATCH_REGIONS);
}

static bool can_be_planted(const RefGame *game, const Candidate *candidate) {
  const RefBoard *board = &game->board;
  for (int i = 0; i < candidate->count; i++) {
    RefPos at = candidate->pieces[i];
    bool has_color =
        ref_color(board, at) == candidate->color && !ref_would_hide(board, at, candidate->color);
    if (!ref_is_uncolored(board, at) && !has_color)
      return false;
  }
  return ref_has_weight(game, candidate->color);
}

static void give_color(RefGame *game, const Candidate *candidate) {
  for (int i = 0; i < candidate->count; i++)
    ref_set_color(&game->board, candidate->pieces[i], candidate->color);
}

static bool is_calm(const RefGame *game, const Candidate *candidate) {
  RefGame trial = *game;
  give_color(&trial, candidate);
  for (int i = 0; i < candidate->count; i++)
    if (ref_in_match(&trial, candidate->pieces[i]))
      return false;
  return true;
}

static void offer_colors(const RefGame *game, Candidate candidate, Search *search) {
  for (candidate.color = 0; candidate.color < MW_N_COLORS; candidate.color++) {
    if (!can_be_planted(game, &candidate))
      continue;
    if (!search->found_any) {
      search->found_any = true;
      search->first = candidate;
    }
    if (!search->found_calm && is_calm(game, &candidate)) {
      search->found_calm = true;
      search->first_calm = candidate;
    }
  }
}

static void offer_threes(const RefGame *game, RefPos b, RefPos a, Search *search) {
  RefPos near[MW_MAX_CELLS];
  int count = 0;
  for (int row = b.row - SHAPE_REACH; row <= b.row + SHAPE_REACH; row++)
    for (RefPos at = {row, b.col - SHAPE_REACH}; at.col <= b.col + SHAPE_REACH; at.col++)
      if (!ref_same(at, a) && !ref_same(at, b))
        near[count++] = at;

  for (int first = 0; first < count; first++)
    for (int second = first + 1; second < count; second++)
      if (is_match_shape(game, b, near[first], near[second]))
        offer_colors(game, (Candidate){3, {a, near[first], near[second]}}, search);
}

static void offer_squares(const RefGame *game, RefPos b, RefPos a, Search *search) {
  for (int row = b.row - 1; row <= b.row + 1; row += 2) {
    for (int col = b.col - 1; col <= b.col + 1; col += 2) {
      RefPos beside = {b.row, col};
      RefPos above_or_below = {row, b.col};
      if (!ref_same(a, beside) && !ref_same(a, above_or_below))
        offer_colors(game, (Candidate){4, {a, beside, above_or_below, {row, col}}}, search);
    }
  }
}

static Search search_candidates(const RefGame *game) {
  const RefBoard *board = &game->board;
  Search search = {0};
  REF_IN_READING_ORDER(b, board) {
    for (int i = 0; i < REF_N_NEIGHBORS; i++) {
      RefPos a = ref_neighbor(b, i);
      if (!ref_swaps(board, b) || !ref_swaps(board, a) || ref_is_walled(board, a, b))
        continue;
      offer_threes(game, b, a, &search);
      if (ref_rules(game)->match == MW_MATCH_LINES && ref_rules(game)->squares)
        offer_squares(game, b, a, &search);
    }
  }
  return search;
}

bool ref_plant(RefGame *game, const RefSet *pieces) {
  ref_uncolor(&game->board, pieces);
  Search search = search_candidates(game);
  if (!search.found_any)
    return false;
  game->visits[search.found_calm ? REF_PLANTED : REF_PLANTED_IN_MATCH]++;
  const Candidate *chosen = search.found_calm ? &search.first_calm : &search.first;
  game->visits[REF_PLANTED_SQUARE] += chosen->count == 4;
  give_color(game, chosen);
  RefSet rest = ref_uncolored_pieces(&game->board);
  ref_attempt_to_deal(game, &rest, &game->streams.shuffles);
  return true;
}
