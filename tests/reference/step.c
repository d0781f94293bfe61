#include "reference/step.h"

#include "reference/cakes.h"
#include "reference/score.h"
#include "reference/treasure.h"

static bool is_hurt(const RefBoard *board, MwThing thing, RefHits hits) {
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (hits.match[color] && !ref_resists(board->things, thing, color))
      return true;
  return hits.blast;
}

/* Of a cover, a blocker or jelly. */
static void remove_layer(RefGame *game, const RefStep *step, RefPos at, MwItem *item,
                         RefCorner resisted) {
  if (!is_hurt(&game->board, item->thing, step->hits[at.row][at.col])) {
    game->visits[resisted]++;
    return;
  }
  ref_score_layer(game, step->wave->number);
  game->lost_a_layer[item->thing] = true;
  if (item->layers == 1)
    ref_collect_thing(game, item->thing);
  *item = mw_layered(item->thing, item->layers - 1);
}

static void hit_cake(RefGame *game, const RefStep *step, RefPos at) {
  MwItem *cake = &ref_place(&game->board, at)->content;
  if (cake->thing == MW_NOTHING) {
    game->visits[REF_CAKE_HIT_PAST_ITS_LAST]++;
    return;
  }
  remove_layer(game, step, at, cake, REF_BLOCKER_RESISTED);
  game->visits[REF_CAKE_EATEN] += cake->thing == MW_NOTHING;
  ref_share_cake_layers(game, at);
}

static void clear_cell(RefGame *game, const RefStep *step, RefPos at) {
  RefPlace *place = ref_place(&game->board, at);
  if (ref_is_piece(place->content.thing)) {
    ref_collect_piece(game, place->content);
    if (!ref_has(&step->grouped, at))
      ref_score_blast(game, step->wave->number);
  }
  ref_put(&game->board, at, mw_item(MW_NOTHING));
  if (place->jelly.thing != MW_NOTHING)
    remove_layer(game, step, at, &place->jelly, REF_JELLY_RESISTED);
  ref_add(&step->wave->spent, at);
  if (step->hits[at.row][at.col].from_jam && !place->jam) {
    game->visits[REF_JAM_SPREAD]++;
    place->jam = true;
    ref_collect_thing(game, MW_JAM);
  }
}

static void prepare_to_fire(RefGame *game, MwThing special, RefPos at, RefFiring *firing) {
  firing->list[firing->count].thing = special;
  firing->list[firing->count].at = at;
  firing->count++;
  if (special == MW_WRAPPED && ref_rules(game)->wrapped == MW_WRAPPED_TWICE)
    ref_put(&game->board, at, mw_layered(MW_CHARGE, REF_CHARGE_REACH));
}

/* What a hit does goes by the board as the step began. */
static void hit(RefGame *game, const RefBoard *before, const RefStep *step, RefPos at,
                RefFiring *firing) {
  RefPlace *place = ref_place(&game->board, at);
  MwThing thing = ref_thing(before, at);
  if (ref_is_covered(before, at)) {
    remove_layer(game, step, at, &place->cover, REF_COVER_RESISTED);
  } else if (ref_holds(before, at, MW_CAKE)) {
    hit_cake(game, step, at);
  } else if (ref_holds_blocker(before, at)) {
    remove_layer(game, step, at, &place->content, REF_BLOCKER_RESISTED);
  } else if (ref_is_piece(thing) || thing == MW_CHARGE || thing == MW_NOTHING) {
    clear_cell(game, step, at);
    if (ref_is_special(thing) && !ref_has(&step->muted, at))
      prepare_to_fire(game, thing, at, firing);
  }
}

RefFiring ref_take_step(RefGame *game, const RefStep *step) {
  const RefBoard before = game->board;
  RefFiring firing = {0};
  REF_IN_READING_ORDER(at, &before)
    if (step->hits[at.row][at.col].any && !ref_has(&step->wave->spent, at))
      hit(game, &before, step, at, &firing);
  game->visits[REF_TREASURE_DUG_UP] += ref_collect_treasures(game);
  return firing;
}
