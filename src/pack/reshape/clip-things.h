/* The own things of a clip, which need not be those of the board where it lands. */
#pragma once

#include "pack/reshape/clip.h"

/* Its table begins with `kept`. Of the rows after those, it leaves only the ones in use. */
void mw_layout_trim_things(MwLayout *layout, const MwThings *kept);

/* Leaves in its table only the own things that it uses. */
void mw_clip_trim_things(MwClip *clip);

/* Takes the clip to a table that has `things` in their rows, and after them what it needs besides,
 * as mw_things_merge() has it. False if there is no room; a stamp then goes by names. */
bool mw_clip_merge_things(MwClip *clip, const MwThings *things);

/* Own things become their namesakes. Returns whether each that is in use had one. */
bool mw_clip_translate_things(MwClip *clip, const MwThings *things);
