/* Comparing a layout's fixtures with sketches of them. */
#pragma once

#include "support/sketch.h"

/* Each sketch may be NULL for none. */
static inline gboolean has_fixtures(const MwLayout *layout, const char *fixtures,
                                    const char *conveyors, const char *flows) {
  MwLayout expected = *layout;
  memset(&expected.fixtures, 0, sizeof expected.fixtures);
  if (fixtures)
    sketch_fixtures(&expected, fixtures);
  if (conveyors)
    sketch_conveyors(&expected, conveyors);
  if (flows)
    sketch_flows(&expected, flows);
  return mw_layout_equal(layout, &expected);
}

/* Each also asserts that there are no other fixtures. */
#define assert_fixtures(layout, sketch) g_assert_true(has_fixtures((layout), (sketch), NULL, NULL))
#define assert_conveyors(layout, sketch) g_assert_true(has_fixtures((layout), NULL, (sketch), NULL))
#define assert_flows(layout, sketch) g_assert_true(has_fixtures((layout), NULL, NULL, (sketch)))
