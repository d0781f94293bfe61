#include "pack/reshape/clip-things.h"

#include "pack/things/merge.h"

static void map(MwLayout *layout, MwMapping mapping) {
  MwLevel level = {*layout};
  mw_map_level(&mapping, &level);
  *layout = level.layout;
}

static const MwThings *find_used(const MwLayout *layout, const MwThings *kept) {
  const MwLevel level = {*layout};
  const MwThings *used = kept;
  for (MwThing thing = kept->count; (int)thing < layout->things->count; thing++) {
    MwRecipe recipe = mw_things_recipe(layout->things, thing);
    if (mw_level_uses(&level, thing))
      used = mw_things_with(used, &recipe);
  }
  return used;
}

void mw_layout_trim_things(MwLayout *layout, const MwThings *kept) {
  if (layout->things != kept)
    map(layout, mw_mapping_by_name(layout->things, find_used(layout, kept)));
}

void mw_clip_trim_things(MwClip *clip) {
  mw_layout_trim_things(&clip->layout, &mw_built_ins);
}

bool mw_clip_merge_things(MwClip *clip, const MwThings *things) {
  if (clip->layout.things == things)
    return true;
  mw_clip_trim_things(clip);
  MwMapping mapping;
  if (!mw_things_merge(things, clip->layout.things, NULL, &mapping, NULL, NULL))
    return false;
  map(&clip->layout, mapping);
  return true;
}

bool mw_clip_translate_things(MwClip *clip, const MwThings *things) {
  if (clip->layout.things == things)
    return true;
  const MwThings *used = find_used(&clip->layout, &mw_built_ins);
  map(&clip->layout, mw_mapping_by_name(clip->layout.things, things));
  MW_FOR_EACH_OWN_THING(thing, used)
    if (mw_things_find_own(things, mw_thing(used, thing)->name) == MW_NOTHING)
      return false;
  return true;
}
