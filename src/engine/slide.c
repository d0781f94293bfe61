#include "engine/slide.h"

typedef struct {
  MwCell from, to;
} Slide;

typedef struct {
  Slide items[2 * MW_MAX_SIZE];
  int count;
} Slides;

static void list_lowest(Slides *slides, MwMask starved, MwMask loose) {
  MwMask from_left = mw_mask_and(starved, mw_mask_down(mw_mask_right(loose)));
  MwMask from_right = mw_mask_and(starved, mw_mask_down(mw_mask_left(loose)));
  MwMask ends = mw_mask_or(from_left, from_right);
  slides->count = 0;
  if (!mw_mask_any(ends))
    return;
  MW_FOR_EACH_CELL(to, mw_mask_bottom_row(ends)) {
    if (mw_mask_has(&from_left, to))
      slides->items[slides->count++] = (Slide){mw_cell_offset(to, -1, -1), to};
    if (mw_mask_has(&from_right, to))
      slides->items[slides->count++] = (Slide){mw_cell_offset(to, -1, 1), to};
  }
}

static bool overlap(Slide a, Slide b) {
  return a.from == b.from || a.to == b.to;
}

static bool has_rival(const Slides *slides, int index) {
  for (int i = 0; i < slides->count; i++)
    if (i != index && overlap(slides->items[i], slides->items[index]))
      return true;
  return false;
}

/* Drawing among all rivals at once favors neither side, as any scan would. Slides without a rival
 * draw nothing, so that a puzzle stays free of chance. */
static Slide choose(const Slides *slides, MwRandom *random) {
  for (int i = 0; i < slides->count; i++)
    if (!has_rival(slides, i))
      return slides->items[i];
  return slides->items[mw_random_below(random, slides->count)];
}

static void strike_overlapping(Slides *slides, Slide made) {
  int kept = 0;
  for (int i = 0; i < slides->count; i++)
    if (!overlap(slides->items[i], made))
      slides->items[kept++] = slides->items[i];
  slides->count = kept;
}

bool mw_slide(MwGame *game, MwMask starved, const MwSink *sink) {
  Slides slides;
  list_lowest(&slides, starved, mw_board_find_traits(&game->board, MW_FALLS));
  bool any = slides.count > 0;
  while (slides.count > 0) {
    Slide slide = choose(&slides, &game->streams.slides);
    MW_EMIT(sink, MW_EVENT_FALL, slide.to, slide.from, mw_board_get(&game->board, slide.from));
    mw_board_exchange(&game->board, slide.from, slide.to);
    strike_overlapping(&slides, slide);
  }
  return any;
}
