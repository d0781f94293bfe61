/* Keys, records and the files of the cache of results. */
#include "analysis/fixtures.h"
#include "app/results/cache.h"
#include "app/results/drawer.h"
#include "app/results/record.h"
#include "support/user-folder.h"

#include <glib/gstdio.h>

static gboolean have_one_key(const MwLevel *a, const MwLevel *b) {
  MwResultKey keys[] = {mw_result_key(a), mw_result_key(b)};
  return memcmp(&keys[0], &keys[1], sizeof *keys) == 0;
}

static void test_every_part_of_a_level_is_in_its_key(void) {
  MwLevel level = with_goal(open_level(3), mw_score_goal(5));
  gsize first = G_STRUCT_OFFSET(MwLevel, layout.rows), last = G_STRUCT_OFFSET(MwLevel, n_goals);
  for (gsize offset = first; offset < last; offset += 3) {
    MwLevel other = level;
    ((guint8 *)&other)[offset] ^= 1;
    gboolean is_booster =
        offset - offsetof(MwLevel, settings.boosters) < sizeof level.settings.boosters;
    g_assert_cmpint(have_one_key(&level, &other), ==, is_booster);
  }
  MwLevel others[] = {level, level, level, level};
  others[0].goals[0].amount++;
  others[1].stars[2]++;
  others[2].seed++;
  others[3].goals[level.n_goals] = mw_score_goal(9);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint(have_one_key(&level, &others[i]), ==, i == 3);
}

static void test_own_things_count_by_their_meaning(void) {
  MwLevel level = own_level("BO . ."), other = level;
  MwThings things = *own_things();
  other.layout.things = &things;
  things.rows[BOULDER].tint++;
  things.rows[SAFE].resists = 0;
  things.count--;
  g_assert_true(have_one_key(&level, &other));
  things.rows[BOULDER].traits ^= MW_FALLS;
  g_assert_false(have_one_key(&level, &other));
  things.rows[BOULDER].traits ^= MW_FALLS;
  things.rows[BOULDER].label = "Pebble";
  g_assert_false(have_one_key(&level, &other));
}

static void test_each_language_has_its_own_keys(void) {
  MwLevel level = open_level(3);
  MwResultKey before = mw_result_key(&level);
  g_setenv("LANGUAGE", "fy", TRUE);
  MwResultKey after = mw_result_key(&level);
  g_unsetenv("LANGUAGE");
  g_assert_cmpint(memcmp(&before, &after, sizeof before), !=, 0);
}

static void assert_same_problems(const MwReport *a, const MwReport *b) {
  g_assert_cmpuint(a->problems->len, ==, b->problems->len);
  for (guint i = 0; i < a->problems->len; i++) {
    const MwProblem *one = mw_report_problem(a, i), *other = mw_report_problem(b, i);
    g_assert_cmpstr(one->code, ==, other->code);
    g_assert_cmpstr(one->message, ==, other->message);
    g_assert_cmpint(one->severity, ==, other->severity);
    g_assert_cmpmem(&one->cells, sizeof(MwMask), &other->cells, sizeof(MwMask));
  }
}

static MwReport *check_and_copy(MwLevel level) {
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  report->casual = mw_measure_casual_bot(&level, NULL);
  g_autoptr(GBytes) bytes = mw_report_to_bytes(report);
  MwReport *copy = mw_report_from_bytes(bytes);
  assert_same_problems(report, copy);
  g_assert_cmpint(copy->verdict, ==, report->verdict);
  g_assert_cmpmem(&copy->skilled, sizeof(MwStats), &report->skilled, sizeof(MwStats));
  g_assert_cmpmem(&copy->casual, sizeof(MwStats), &report->casual, sizeof(MwStats));
  g_assert_cmpmem(&copy->searched, sizeof(MwStats), &report->searched, sizeof(MwStats));
  g_assert_true(copy->witness_bot == report->witness_bot);
  g_assert_cmpint(copy->best_score, ==, report->best_score);
  return copy;
}

static void test_a_report_comes_back_whole(void) {
  MwLevel level = with_goal(open_level(5), mw_color_goal(MW_RED, 6));
  level.limit = (MwLimit){MW_LIMIT_SECONDS, 10};
  g_autoptr(MwReport) won = check_and_copy(level);
  assert_witness_wins(&level, won);
  g_autoptr(MwReport) lost = check_and_copy(with_goal(level, mw_color_goal(MW_WHITE, 1)));
  g_assert_cmpint(mw_report_count(lost, MW_ERROR), >, 0);
  g_autoptr(GBytes) junk = g_bytes_new_static("not a report", 12);
  g_assert_null(mw_report_from_bytes(junk));
}

/* These keys all go into the first drawer, and each report says which is its key. */
static MwResultKey key_number(int number) {
  return (MwResultKey){{0, number >> 8, number & 0xff}};
}

static void add_numbers(MwResultCache *cache, int first, int count) {
  for (int number = first; number < first + count; number++) {
    g_autoptr(MwReport) report = mw_report_new();
    report->positions = number;
    MwResultKey key = key_number(number);
    mw_result_cache_add(cache, &key, report);
  }
}

static int count_numbers(MwResultCache *cache, int first, int count) {
  int found = 0;
  for (int number = first; number < first + count; number++) {
    MwResultKey key = key_number(number);
    g_autoptr(MwReport) report = mw_result_cache_find(cache, &key);
    g_assert_true(!report || report->positions == number);
    found += report != NULL;
  }
  return found;
}

static void store(int first, int count) {
  g_autoptr(MwResultCache) cache = mw_result_cache_new(g_get_user_cache_dir());
  add_numbers(cache, first, count);
}

static int count_stored(int first, int count) {
  g_autoptr(MwResultCache) cache = mw_result_cache_new(g_get_user_cache_dir());
  return count_numbers(cache, first, count);
}

static char *first_drawer(void) {
  return g_build_filename(g_get_user_cache_dir(), "00", NULL);
}

static void overwrite(const char *bytes, gsize size) {
  g_autofree char *path = first_drawer();
  g_assert_no_errno(g_remove(path));
  g_assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
}

static void test_damage_loses_results_and_changes_none(void) {
  empty_user_folder();
  store(0, 3);
  g_autofree char *path = first_drawer(), *bytes = NULL;
  gsize size;
  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  for (gsize offset = 0; offset < size; offset += 5) {
    bytes[offset] ^= 1;
    overwrite(bytes, size);
    g_assert_cmpint(count_stored(0, 3), <, 3);
    bytes[offset] ^= 1;
  }
  overwrite(bytes, size - 9);
  store(3, 1);
  g_assert_cmpint(count_stored(0, 4), ==, 3);
}

static void test_garbage_is_replaced(void) {
  empty_user_folder();
  store(0, 1);
  const gsize sizes[] = {0, 7, 5000, 3 * MW_DRAWER_BYTES};
  for (int i = 0; i < 2 * (int)G_N_ELEMENTS(sizes); i++) {
    g_autofree char *garbage = g_strnfill(sizes[i / 2], i % 2 ? 'x' : '\0');
    overwrite(garbage, sizes[i / 2]);
    g_assert_cmpint(count_stored(0, 2), ==, 0);
    store(0, 2);
    g_assert_cmpint(count_stored(0, 2), ==, 2);
  }
}

static void test_the_oldest_make_room(void) {
  empty_user_folder();
  store(0, 1000);
  g_assert_cmpint(count_stored(0, 100), ==, 0);
  g_assert_cmpint(count_stored(600, 400), ==, 400);
  g_autofree char *path = first_drawer();
  GStatBuf status;
  g_assert_no_errno(g_stat(path, &status));
  g_assert_cmpint(status.st_size, <=, MW_DRAWER_BYTES);
}

static void test_two_writers_keep_each_others_results(void) {
  empty_user_folder();
  MwResultCache *caches[] = {mw_result_cache_new(g_get_user_cache_dir()),
                             mw_result_cache_new(g_get_user_cache_dir())};
  for (int i = 0; i < 2; i++)
    g_assert_cmpint(count_numbers(caches[i], 0, 100), ==, 0);
  for (int i = 0; i < 2; i++) {
    add_numbers(caches[i], 50 * i, 50);
    mw_result_cache_free(caches[i]);
  }
  g_assert_cmpint(count_stored(0, 100), ==, 100);
}

static void test_it_does_without_its_folder(void) {
  empty_user_folder();
  store(0, 1);
  g_autofree char *file = first_drawer(), *folder = g_build_filename(file, "results", NULL);
  g_autoptr(MwResultCache) cache = mw_result_cache_new(folder);
  add_numbers(cache, 5, 3);
  g_assert_cmpint(count_numbers(cache, 0, 10), ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cache/every-part-of-a-level-is-in-its-key",
                  test_every_part_of_a_level_is_in_its_key);
  g_test_add_func("/cache/own-things-count-by-their-meaning",
                  test_own_things_count_by_their_meaning);
  g_test_add_func("/cache/each-language-has-its-own-keys", test_each_language_has_its_own_keys);
  g_test_add_func("/cache/a-report-comes-back-whole", test_a_report_comes_back_whole);
  g_test_add_func("/cache/damage-loses-results-and-changes-none",
                  test_damage_loses_results_and_changes_none);
  g_test_add_func("/cache/garbage-is-replaced", test_garbage_is_replaced);
  g_test_add_func("/cache/the-oldest-make-room", test_the_oldest_make_room);
  g_test_add_func("/cache/two-writers-keep-each-others-results",
                  test_two_writers_keep_each_others_results);
  g_test_add_func("/cache/it-does-without-its-folder", test_it_does_without_its_folder);
  return run_with_user_folder();
}
