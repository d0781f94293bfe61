#include "reference/things.h"

static RefKind built_in_kind(MwThing thing) {
  bool swaps =
      ref_is_piece(thing) || thing == MW_CRATE || thing == MW_SWIRL || thing == MW_INGREDIENT;
  return (RefKind){
      .like = thing,
      .swaps = swaps,
      .falls = swaps || thing == MW_CHARGE,
      .stops_beam = thing == MW_SWIRL,
      .hurt_by = MW_HURT_BY_MATCHES,
  };
}

static RefKind own_kind(MwRecipe recipe) {
  RefKind kind = built_in_kind(recipe.like);
  bool is_cover = recipe.like == MW_LOCK || recipe.like == MW_MARMALADE;
  bool stays = recipe.like == MW_CAKE || recipe.like == MW_JELLY;
  if (!stays)
    kind.falls = recipe.falls;
  if (!stays && !is_cover)
    kind.swaps = recipe.swaps;
  if (recipe.like != MW_JELLY)
    kind.stops_beam = recipe.stops_beam;
  if (recipe.like != MW_STONE && recipe.like != MW_INGREDIENT)
    kind.hurt_by = recipe.hurt_by;
  return kind;
}

RefKind ref_kind(const MwThings *things, MwThing thing) {
  return mw_thing_is_own(thing) ? own_kind(mw_things_recipe(things, thing)) : built_in_kind(thing);
}

bool ref_resists(const MwThings *things, MwThing thing, MwColor color) {
  int hurt_by = ref_kind(things, thing).hurt_by;
  return hurt_by != MW_HURT_BY_MATCHES && hurt_by != (int)color;
}

bool ref_is_blocker(const MwThings *things, MwThing thing) {
  MwThing like = ref_kind(things, thing).like;
  return like == MW_FROSTING || like == MW_CRATE || like == MW_SWIRL || like == MW_CAKE ||
         like == MW_CHOCOLATE;
}

bool ref_needs_color(MwItem item) {
  return ref_is_piece(item.thing) && item.thing != MW_COLOR_BOMB && item.color == MW_NO_COLOR;
}

MwThing ref_counts_as(MwThing thing) {
  return ref_is_stripe(thing) ? MW_STRIPED_ROW : thing;
}
