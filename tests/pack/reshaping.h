/* For the tests of pack/reshape/. */
#pragma once

#include "engine/cakes.h"
#include "engine/random-level.h"
#include "pack/fixtures.h"
#include "pack/pack-file.h"
#include "pack/random-packs.h"
#include "pack/reshape/parts.h"
#include "support/sketched-fixtures.h"

enum { N_RANDOM_LAYOUTS = 300 };

#define assert_contents(layout, expected) assert_layer((layout), MW_LAYER_CONTENT, (expected))

static inline MwLayout sketch(const char *cells) {
  return sketch_level(cells).layout;
}

/* The places that have an X. */
static inline MwMask sketch_mask(const char *cells) {
  MwLayout layout = sketch(cells);
  return mw_layout_find_family(&layout, MW_STONE);
}

#define assert_mask(mask, cells) g_assert_true(mw_mask_equal((mask), sketch_mask(cells)))

static inline MwPrinter print_layout(const MwLayout *layout) {
  MwPrinter printer = mw_printer_begin();
  mw_print_rows(&printer, layout);
  mw_print_fixtures(&printer, &mw_pack_dialect, layout, NULL);
  return printer;
}

static inline void assert_equal(const MwLayout *a, const MwLayout *b) {
  if (!mw_layout_equal(a, b))
    g_error("The layouts differ:\n%s\n%s", print_layout(a).text->str, print_layout(b).text->str);
}

static inline int compare_bytes(gconstpointer a, gconstpointer b, gpointer size) {
  return memcmp(a, b, GPOINTER_TO_SIZE(size));
}

static inline void sort_list(gpointer list, int count, gsize size) {
  g_qsort_with_data(list, count, size, compare_bytes, GSIZE_TO_POINTER(size));
}

static inline MwLayout with_sorted_lists(MwLayout layout) {
  MwFixtures *fixtures = &layout.fixtures;
  sort_list(fixtures->portals, fixtures->n_portals, sizeof(MwPortal));
  sort_list(fixtures->treasures, fixtures->n_treasures, sizeof(MwTreasure));
  sort_list(fixtures->spawners, fixtures->n_spawners, sizeof(MwSpawner));
  sort_list(fixtures->scripts, fixtures->n_scripts, sizeof(MwScriptedRefill));
  return layout;
}

/* Equal but for the order of their lists. */
static inline void assert_alike(const MwLayout *a, const MwLayout *b) {
  MwLayout sorted[] = {with_sorted_lists(*a), with_sorted_lists(*b)};
  assert_equal(&sorted[0], &sorted[1]);
}

/* Written as a pack would, it reads back the same. */
static inline void assert_saves(const MwLayout *layout) {
  MwPrinter printer = print_layout(layout);
  g_autoptr(GBytes) bytes = mw_printer_finish(&printer);
  g_autoptr(GFile) file = g_file_new_for_path("reshaped.mwpack");
  g_autoptr(MwSource) source = mw_source_new(file, bytes, NULL);
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  MwReader reader = mw_reader_begin(source, warnings);
  MwField root = mw_reader_root(&reader);
  MwLayout reopened = {layout->things};
  mw_read_rows(&root, &reopened);
  mw_read_fixtures(&root, &mw_pack_dialect, &reopened, NULL);
  mw_reader_finish(&reader, &error);
  g_assert_no_error(error);
  assert_equal(layout, &reopened);
}

static inline gboolean has_half_a_cake(const MwLayout *layout) {
  return mw_mask_any(mw_cakes_find(layout).leftovers);
}

/* As painting leaves a board: no half cakes, and no fixtures but walls on holes and gaps. */
static inline MwLayout tidied(MwLayout layout) {
  while (has_half_a_cake(&layout))
    mw_parts_clear(&layout, MW_LAYER_PART(MW_LAYER_CONTENT), mw_cakes_find(&layout).leftovers);
  mw_parts_clear(
      &layout, MW_ALL_PARTS & ~(MW_LAYER_PART(MW_LAYER_CONTENT) | MW_FIXTURE_PART(MW_FIXTURE_WALL)),
      mw_mask_minus(mw_layout_places(&layout), mw_layout_cells(&layout)));
  return layout;
}

static inline MwCell any_place(GRand *rand, const MwLayout *layout) {
  int row = g_rand_int_range(rand, 0, layout->rows);
  return mw_cell(row, g_rand_int_range(rand, 0, layout->cols));
}

/* A few rectangles, which may overlap or lie apart. */
static inline MwMask any_selection(GRand *rand, const MwLayout *layout) {
  MwMask places = MW_NO_CELLS;
  do {
    MwCell corner = any_place(rand, layout);
    int rows = g_rand_int_range(rand, 1, 7), cols = g_rand_int_range(rand, 1, 7);
    places = mw_mask_or(places, mw_mask_rectangle(corner, rows, cols));
  } while (g_rand_boolean(rand));
  return mw_mask_and(places, mw_layout_places(layout));
}

/* A tidy one of the same size, with the same table but only built-in things. */
static inline MwLayout any_layout_like(GRand *rand, const MwLayout *like) {
  MwLevel level = random_level_of_size(rand, like->rows, like->cols);
  MwMapping mapping = mw_mapping_by_name(level.layout.things, &mw_built_ins);
  mw_map_level(&mapping, &level);
  level.layout.things = like->things;
  return tidied(level.layout);
}

typedef void (*Property)(GRand *rand, MwLayout layout);

static inline void check_property(gconstpointer property) {
  int count = g_test_thorough() ? 100 * N_RANDOM_LAYOUTS : N_RANDOM_LAYOUTS;
  for (int seed = 0; seed < count; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    ((Property)property)(rand, random_pack_level(rand).layout);
  }
}

/* A test of something that holds on random layouts of all mechanics. */
static inline void add_property(const char *name, Property property) {
  g_test_add_data_func(name, (gconstpointer)property, check_property);
}
