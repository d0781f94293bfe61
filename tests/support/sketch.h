/* Boards written as text, for tests: pack tokens, with " / " between rows. */
#pragma once

#include "engine/level.h"
#include "support/says.h"

#include <glib.h>

/* By MwDirection. */
#define SKETCH_ARROWS "v^<>"

/* A level with the default settings and these cells, such as "r r g r / # X F2 .". */
MwLevel sketch_level(const char *cells);
MwLevel sketch_level_with(const MwThings *things, const char *cells);

/* Replaces one layer. The text must have the layout's size. */
void sketch_layer(MwLayout *layout, MwLayer layer, const char *text);

/* Rows of . v ^ < >, of the layout's size. */
void sketch_flows(MwLayout *layout, const char *text);
void sketch_conveyors(MwLayout *layout, const char *text);

/* Adds fixtures, with "; " between them:
 *   exit 8,0 8,1        portal 3,0 5,6        wall 0,1 0,2        treasure 1,1 2,3 (its corners)
 *   script 0,3 r g b    spawner 0,0 0,1 I B2 chance=50 interval=2 total=3 least=1 most=2
 * A spawner's chance is 100 unless it is given. */
void sketch_fixtures(MwLayout *layout, const char *text);

/* One layer as text, in the same form. */
char *sketch_describe(const MwLayout *layout, MwLayer layer);

#define assert_layer(layout, layer, expected)                                                      \
  assert_says(sketch_describe((layout), (layer)), (expected))
