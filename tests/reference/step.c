#include "reference/step.h"

#include "reference/aim.h"
#include "reference/score.h"

static void remove_cover(RefGame *game, const RefWave *wave, RefPlace *place) {
  ref_score_layer(game, wave->number);
  ref_collect_thing(game, place->cover);
  place->cover = MW_NOTHING;
}

static void remove_blocker_layer(RefGame *game, const RefWave *wave, RefPlace *place) {
  ref_score_layer(game, wave->number);
  if (--place->content.layers == 0) {
    ref_collect_thing(game, place->content.thing);
    place->content = mw_item(MW_NOTHING);
  }
}

static void remove_jelly_layer(RefGame *game, const RefWave *wave, RefPlace *place) {
  ref_score_layer(game, wave->number);
  if (--place->jelly == 0)
    ref_collect_thing(game, MW_JELLY);
}

static void clear_cell(RefGame *game, RefWave *wave, const RefStep *step, RefPos at) {
  RefPlace *place = ref_place(&game->board, at);
  if (ref_is_piece(place->content.thing)) {
    ref_collect_piece(game, place->content);
    if (!ref_has(&step->grouped, at))
      ref_score_blast(game, wave->number);
  }
  place->content = mw_item(MW_NOTHING);
  if (place->jelly > 0)
    remove_jelly_layer(game, wave, place);
  ref_add(&wave->spent, at);
}

static void prepare_to_fire(RefGame *game, MwThing special, RefPos at, RefFiring *firing) {
  firing->list[firing->count].thing = special;
  firing->list[firing->count].at = at;
  firing->count++;
  if (special == MW_WRAPPED && ref_rules(game)->wrapped == MW_WRAPPED_TWICE)
    ref_put(&game->board, at, mw_layered(MW_CHARGE, REF_CHARGE_REACH));
}

static void hit(RefGame *game, RefWave *wave, const RefStep *step, RefPos at, RefFiring *firing) {
  RefPlace *place = ref_place(&game->board, at);
  MwThing thing = place->content.thing;
  if (ref_is_covered(&game->board, at)) {
    remove_cover(game, wave, place);
  } else if (ref_is_blocker(thing)) {
    remove_blocker_layer(game, wave, place);
  } else if (ref_is_piece(thing) || thing == MW_CHARGE || thing == MW_NOTHING) {
    clear_cell(game, wave, step, at);
    if (ref_is_special(thing) && !ref_has(&step->muted, at))
      prepare_to_fire(game, thing, at, firing);
  }
}

RefFiring ref_take_step(RefGame *game, RefWave *wave, const RefStep *step) {
  RefFiring firing = {0};
  REF_IN_READING_ORDER(at, &game->board)
    if (ref_has(&step->targets, at) && !ref_has(&wave->spent, at))
      hit(game, wave, step, at, &firing);
  return firing;
}

static MwColor commonest_color(const RefBoard *board) {
  int counts[MW_N_COLORS] = {0};
  REF_IN_READING_ORDER(at, board)
    if (ref_color(board, at) != MW_NO_COLOR)
      counts[ref_color(board, at)]++;
  MwColor commonest = 0;
  for (MwColor color = 1; color < MW_N_COLORS; color++)
    if (counts[color] > counts[commonest])
      commonest = color;
  return commonest;
}

static void aim_special(const RefGame *game, MwThing special, RefPos at, RefSet *targets) {
  const RefBoard *board = &game->board;
  if (special == MW_STRIPED_ROW)
    ref_aim_at_rows(board, at, 0, targets);
  else if (special == MW_STRIPED_COLUMN)
    ref_aim_at_columns(board, at, 0, targets);
  else if (special == MW_COLOR_BOMB)
    ref_aim_at_color_and_blockers(board, commonest_color(board), targets);
  else if (ref_rules(game)->wrapped == MW_WRAPPED_CROSS)
    ref_aim_at_cross(board, at, targets);
  else
    ref_aim_at_square(board, at, 1, targets);
}

RefStep ref_aim_later_step(const RefGame *game, const RefFiring *firing) {
  RefStep step = {0};
  for (int i = 0; i < firing->count; i++)
    aim_special(game, firing->list[i].thing, firing->list[i].at, &step.targets);
  return step;
}
