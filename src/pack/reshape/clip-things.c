#include "pack/reshape/clip-things.h"

#include "pack/things/merge.h"

static void map(MwClip *clip, MwMapping mapping) {
  MwLevel level = {clip->layout};
  mw_map_level(&mapping, &level);
  clip->layout = level.layout;
}

static const MwThings *find_used(const MwClip *clip) {
  const MwLevel level = {clip->layout};
  const MwThings *used = &mw_built_ins;
  MW_FOR_EACH_OWN_THING(thing, level.layout.things) {
    MwRecipe recipe = mw_things_recipe(level.layout.things, thing);
    if (mw_level_uses(&level, thing))
      used = mw_things_with(used, &recipe);
  }
  return used;
}

void mw_clip_trim_things(MwClip *clip) {
  map(clip, mw_mapping_by_name(clip->layout.things, find_used(clip)));
}

bool mw_clip_merge_things(MwClip *clip, const MwThings *things) {
  if (clip->layout.things == things)
    return true;
  mw_clip_trim_things(clip);
  MwMapping mapping;
  if (!mw_things_merge(things, clip->layout.things, NULL, &mapping, NULL, NULL))
    return false;
  map(clip, mapping);
  return true;
}

bool mw_clip_translate_things(MwClip *clip, const MwThings *things) {
  if (clip->layout.things == things)
    return true;
  const MwThings *used = find_used(clip);
  map(clip, mw_mapping_by_name(clip->layout.things, things));
  MW_FOR_EACH_OWN_THING(thing, used)
    if (mw_things_find_own(things, mw_thing(used, thing)->name) == MW_NOTHING)
      return false;
  return true;
}
