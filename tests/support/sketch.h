/* Boards written as text, for tests: pack tokens, with " / " between rows. */
#pragma once

#include "engine/level.h"

#include <glib.h>

/* A level with the default settings and these cells, such as "r r g r / # X F2 .". */
MwLevel sketch_level(const char *cells);

/* Replaces one layer. The text must have the layout's size. */
void sketch_layer(MwLayout *layout, MwLayer layer, const char *text);

/* One layer as text, in the same form. */
char *sketch_describe(const MwLayout *layout, MwLayer layer);

#define assert_layer(layout, layer, expected)                                                      \
  G_STMT_START {                                                                                   \
    g_autofree char *described = sketch_describe((layout), (layer));                               \
    g_assert_cmpstr(described, ==, (expected));                                                    \
  }                                                                                                \
  G_STMT_END
