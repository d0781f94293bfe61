#include "reference/settling.h"

#include "reference/chance.h"

typedef struct {
  RefPos start, end;
} Slide;

typedef struct {
  int count;
  Slide list[2 * MW_MAX_SIZE];
} Slides;

static bool is_stop(const RefBoard *board, RefPos at) {
  return ref_thing(board, at) != MW_HOLE && !ref_is_vacant(board, at) && !ref_is_loose(board, at);
}

static bool is_open(const RefBoard *board, RefPos at) {
  for (int row = at.row - 1; row >= 0; row--)
    if (is_stop(board, (RefPos){row, at.col}))
      return false;
  return true;
}

static void drop(RefBoard *board, RefPos from) {
  RefPos landing = from;
  for (RefPos at = {from.row + 1, from.col}; at.row < board->rows; at.row++) {
    if (ref_is_vacant(board, at))
      landing = at;
    else if (ref_thing(board, at) != MW_HOLE)
      break;
  }
  ref_exchange(board, from, landing);
}

static void fall(RefBoard *board) {
  for (int col = 0; col < board->cols; col++)
    for (RefPos at = {board->rows - 1, col}; at.row >= 0; at.row--)
      if (ref_is_loose(board, at))
        drop(board, at);
}

static MwThing draw_new_thing(RefGame *game, int col) {
  int s = game->level->settings.special_chance.striped;
  int w = game->level->settings.special_chance.wrapped;
  if (s + w == 0)
    return MW_PIECE;
  int t = ref_below(&game->streams.specials[col], 200);
  if (t < s)
    return MW_STRIPED_ROW;
  if (t < 2 * s)
    return MW_STRIPED_COLUMN;
  return t < 2 * s + 2 * w ? MW_WRAPPED : MW_PIECE;
}

static MwItem new_piece(RefGame *game, int col, bool colored) {
  MwThing thing = draw_new_thing(game, col);
  return mw_colored(thing,
                    colored ? ref_draw_color(game, &game->streams.colors[col]) : MW_NO_COLOR);
}

static void refill(RefGame *game, bool colored) {
  RefBoard *board = &game->board;
  if (ref_rules(game)->refill == MW_REFILL_NONE || !ref_any_color_has_weight(game))
    return;
  for (int col = 0; col < board->cols; col++)
    for (RefPos at = {board->rows - 1, col}; at.row >= 0; at.row--)
      if (ref_is_vacant(board, at) && is_open(board, at))
        ref_put(board, at, new_piece(game, col, colored));
}

static Slides slides_into_row(const RefBoard *board, int row) {
  Slides slides = {0};
  for (RefPos end = {row, 0}; end.col < board->cols; end.col++) {
    if (!ref_is_vacant(board, end) || is_open(board, end))
      continue;
    for (RefPos start = {row - 1, end.col - 1}; start.col <= end.col + 1; start.col += 2)
      if (ref_is_loose(board, start))
        slides.list[slides.count++] = (Slide){start, end};
  }
  return slides;
}

/* True of a slide and itself, too. */
static bool share_a_cell(Slide a, Slide b) {
  return ref_same(a.start, b.start) || ref_same(a.end, b.end);
}

static bool has_competitor(const Slides *slides, int index) {
  for (int i = 0; i < slides->count; i++)
    if (i != index && share_a_cell(slides->list[i], slides->list[index]))
      return true;
  return false;
}

static Slide choose_slide(RefGame *game, const Slides *slides) {
  for (int i = 0; i < slides->count; i++)
    if (!has_competitor(slides, i))
      return slides->list[i];
  game->visits[REF_CONTESTED_SLIDE]++;
  return slides->list[ref_below(&game->streams.slides, slides->count)];
}

static void strike_with_competitors(Slides *slides, Slide made) {
  int kept = 0;
  for (int i = 0; i < slides->count; i++)
    if (!share_a_cell(slides->list[i], made))
      slides->list[kept++] = slides->list[i];
  slides->count = kept;
}

/* False if no slide is possible. */
static bool slide(RefGame *game) {
  Slides slides = {0};
  for (int row = game->board.rows - 1; row > 0 && slides.count == 0; row--)
    slides = slides_into_row(&game->board, row);
  if (slides.count == 0)
    return false;
  while (slides.count > 0) {
    Slide made = choose_slide(game, &slides);
    ref_exchange(&game->board, made.start, made.end);
    strike_with_competitors(&slides, made);
  }
  return true;
}

static void come_to_rest(RefGame *game, bool refills_are_colored) {
  do {
    fall(&game->board);
    refill(game, refills_are_colored);
  } while (ref_rules(game)->diagonal && slide(game));
}

void ref_settle_uncolored(RefGame *game) {
  come_to_rest(game, false);
}

void ref_settle(RefGame *game) {
  bool calm = ref_rules(game)->refill == MW_REFILL_CALM || game->in_opening;
  come_to_rest(game, !calm);
  REF_IN_READING_ORDER(at, &game->board)
    if (ref_is_uncolored(&game->board, at))
      ref_draw_calm_color(game, at, &game->streams.colors[at.col]);
}
