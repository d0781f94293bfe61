/* The table of timings, and its page in the manual. */
#include "render/motion/timings.h"

#include <glib.h>
#include <math.h>
#include <string.h>

static void test_each_field_has_one_name(void) {
  for (int i = 0; i < MW_N_TIMINGS; i++) {
    g_assert_cmpuint(mw_timing_infos[i].offset, ==, i * sizeof(double));
    for (int earlier = 0; earlier < i; earlier++)
      g_assert_cmpstr(mw_timing_infos[earlier].name, !=, mw_timing_infos[i].name);
  }
}

static void test_a_value_must_be_in_range(void) {
  MwTimings timings = mw_default_timings;
  const MwTimingInfo *speed = &mw_timing_infos[offsetof(MwTimings, beam_speed) / sizeof(double)];
  g_assert_true(mw_timing_set(&timings, speed, 7));
  const double wrong[] = {0, -1, 1001, INFINITY, NAN};
  for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
    g_assert_false(mw_timing_set(&timings, speed, wrong[i]));
  g_assert_cmpfloat(timings.beam_speed, ==, 7);
}

static void test_the_manual_lists_them_all(void) {
  g_autofree char *page = NULL;
  g_assert_true(g_file_get_contents(MOTION_PAGE, &page, NULL, NULL));
  const char *rest = strstr(page, "\n| `");
  for (const MwTimingInfo *info = mw_timing_infos; info < mw_timing_infos + MW_N_TIMINGS; info++) {
    g_autofree char *row = g_strdup_printf("\n| `%s` | %g | %g to %g |", info->name,
                                           mw_timing_get(&mw_default_timings, info) * info->steps,
                                           info->least * info->steps, info->most * info->steps);
    g_assert_nonnull(rest);
    g_autofree char *written = g_strndup(rest, strlen(row));
    g_assert_cmpstr(written, ==, row);
    rest = strstr(rest + 1, "\n| `");
  }
  g_assert_null(rest);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/timings/names", test_each_field_has_one_name);
  g_test_add_func("/timings/ranges", test_a_value_must_be_in_range);
  g_test_add_func("/timings/manual", test_the_manual_lists_them_all);
  return g_test_run();
}
