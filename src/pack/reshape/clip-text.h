/* A clip as text for the clipboard, in the keys and tokens of a pack's level. */
#pragma once

#include "pack/reshape/clip.h"

#include <glib.h>

/* It lists the own things that the clip uses, so that they can go to another pack. */
char *mw_clip_to_text(const MwClip *clip);

/* Also takes a level copied out of a pack file, some of its keys, or bare rows of tokens. `things`
 * says what the tokens mean where the text does not. The clip's `row` and `col` are 0. */
gboolean mw_clip_from_text(const char *text, const MwThings *things, MwClip *clip, GError **error);
