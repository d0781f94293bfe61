#include "engine/own-things.h"

#include "engine/translatable.h"

const MwEmblemInfo *mw_emblem_info(MwEmblem emblem) {
  static const MwEmblemInfo emblems[MW_N_EMBLEMS] = {
      [MW_EMBLEM_NONE] = {"none", N_("No emblem")},
      [MW_EMBLEM_STAR] = {"star", N_("Star")},
      [MW_EMBLEM_HEART] = {"heart", N_("Heart")},
      [MW_EMBLEM_LEAF] = {"leaf", N_("Leaf")},
      /* Translators: a picture of a drop of water. */
      [MW_EMBLEM_DROP] = {"drop", N_("Drop")},
      /* Translators: a picture of lightning. */
      [MW_EMBLEM_BOLT] = {"bolt", N_("Bolt")},
      [MW_EMBLEM_MOON] = {"moon", N_("Moon")},
      [MW_EMBLEM_CROWN] = {"crown", N_("Crown")},
      /* Translators: a picture of a key for a lock. */
      [MW_EMBLEM_KEY] = {"key", N_("Key")},
      [MW_EMBLEM_FLOWER] = {"flower", N_("Flower")},
      [MW_EMBLEM_DIAMOND] = {"diamond", N_("Diamond")},
      [MW_EMBLEM_RING] = {"ring", N_("Ring")},
  };
  return &emblems[emblem];
}

unsigned mw_recipe_options(MwThing like) {
  enum {
    BREAKS = MW_OPTION_LAYERS | MW_OPTION_HURT_BY,
    MOVES = MW_OPTION_FALLS | MW_OPTION_SWAPS,
    BLOCKER = BREAKS | MOVES | MW_OPTION_STOPS_BEAM,
    COVER = BREAKS | MW_OPTION_FALLS | MW_OPTION_STOPS_BEAM,
  };
  static const uint8_t options[MW_MAX_THINGS] = {
      [MW_INGREDIENT] = MOVES | MW_OPTION_STOPS_BEAM,
      [MW_STONE] = MOVES | MW_OPTION_STOPS_BEAM,
      [MW_FROSTING] = BLOCKER,
      [MW_CRATE] = BLOCKER,
      [MW_SWIRL] = BLOCKER,
      [MW_CAKE] = BREAKS | MW_OPTION_STOPS_BEAM,
      [MW_CHOCOLATE] = BLOCKER,
      [MW_LOCK] = COVER,
      [MW_MARMALADE] = COVER,
      [MW_JELLY] = BREAKS,
  };
  return options[like];
}

static int hurt_by(MwColorSet resists) {
  if (resists == 0 || resists == MW_ALL_COLORS)
    return resists ? MW_HURT_BY_BLASTS : MW_HURT_BY_MATCHES;
  return __builtin_ctz(~resists);
}

static MwColorSet resistance(int hurt) {
  return hurt == MW_HURT_BY_MATCHES ? 0 : MW_ALL_COLORS & ~(1U << hurt);
}

MwRecipe mw_things_recipe(const MwThings *things, MwThing thing) {
  const MwThingInfo *row = mw_thing(things, thing);
  return (MwRecipe){
      .name = row->name,
      .token = row->token,
      .like = mw_thing_base(things, thing),
      .layers = row->max_layers,
      .falls = row->traits & MW_FALLS,
      .swaps = row->traits & MW_SWAPS,
      .stops_beam = row->traits & MW_STOPS_BEAM,
      .hurt_by = hurt_by(row->resists),
      .tint = row->tint,
      .emblem = row->emblem,
  };
}

static unsigned with_trait(unsigned traits, MwTrait trait, bool wanted) {
  return wanted ? traits | trait : traits & ~trait;
}

static void apply_options(MwThingInfo *row, const MwRecipe *recipe) {
  unsigned options = mw_recipe_options(recipe->like);
  if (options & MW_OPTION_LAYERS)
    row->max_layers = recipe->layers;
  if (options & MW_OPTION_FALLS)
    row->traits = with_trait(row->traits, MW_FALLS, recipe->falls);
  if (options & MW_OPTION_SWAPS)
    row->traits = with_trait(row->traits, MW_SWAPS, recipe->swaps);
  if (options & MW_OPTION_STOPS_BEAM)
    row->traits = with_trait(row->traits, MW_STOPS_BEAM, recipe->stops_beam);
  if (options & MW_OPTION_HURT_BY)
    row->resists = resistance(recipe->hurt_by);
}

MwThing mw_things_add(MwThings *things, const MwRecipe *recipe) {
  MwThing thing = things->count++;
  const MwThingInfo *base = mw_thing(things, recipe->like);
  things->rows[thing] = (MwThingInfo){
      .name = recipe->name,
      .token = recipe->token,
      .layer = base->layer,
      .traits = base->traits,
      .max_layers = base->max_layers,
      .family = thing,
      .goal_name = recipe->name,
      .grows = base->grows == MW_NOTHING ? MW_NOTHING : thing,
      .label = recipe->name,
      .goal_label = recipe->name,
      .like = recipe->like,
      .tint = recipe->tint,
      .emblem = recipe->emblem,
  };
  apply_options(&things->rows[thing], recipe);
  return thing;
}
