/* docs/legend.mwpack must keep up with the table of things. */
#include "engine/own-things.h"
#include "pack/files.h"
#include "render/picture.h"

static MwLoaded *load_legend(void) {
  g_autoptr(GFile) file = g_file_new_for_path(LEGEND_PACK);
  g_autoptr(GError) error = NULL;
  MwLoaded *loaded = mw_load(file, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  return loaded;
}

static const MwLayout *layout_of(const MwLoaded *loaded) {
  return &mw_pack_entry(loaded->pack, 0)->level.layout;
}

static bool has_thing(const MwLayout *layout, MwThing thing) {
  if (mw_thing_is(layout->things, thing, MW_RECTANGLE))
    return layout->fixtures.n_treasures > 0;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (layout->items[mw_thing(layout->things, thing)->layer][cell].thing == thing)
      return true;
  return false;
}

static void test_it_holds_every_thing_and_fixture(void) {
  g_autoptr(MwLoaded) loaded = load_legend();
  const MwLayout *layout = layout_of(loaded);
  for (MwThing thing = 0; (int)thing < layout->things->count; thing++)
    if (!mw_thing_is(layout->things, thing, MW_PLAY_ONLY) && !has_thing(layout, thing))
      g_test_fail_printf("The legend lacks %s", mw_thing(layout->things, thing)->label);
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if (!mw_mask_any(mw_fixtures_find(&layout->fixtures, fixture)))
      g_test_fail_printf("The legend lacks %s", mw_fixture_info(fixture)->label);
}

static void test_it_holds_every_base_and_emblem(void) {
  g_autoptr(MwLoaded) loaded = load_legend();
  const MwThings *things = loaded->pack->things;
  bool is_base[MW_N_BUILT_INS] = {0}, is_worn[MW_N_EMBLEMS] = {0};
  for (MwThing thing = MW_N_BUILT_INS; (int)thing < things->count; thing++) {
    is_base[mw_thing_base(things, thing)] = true;
    is_worn[mw_thing(things, thing)->emblem] = true;
  }
  for (MwThing thing = 0; thing < MW_N_BUILT_INS; thing++)
    g_assert_cmpint(is_base[thing], ==, mw_recipe_options(thing) != 0);
  for (MwEmblem emblem = 0; emblem < MW_N_EMBLEMS; emblem++)
    g_assert_true(is_worn[emblem]);
}

static bool picture_has(const MwLayout *layout, MwPictureFormat format, const char *text) {
  g_autoptr(GBytes) file =
      mw_picture_render(&(MwFigure){NULL, layout}, 1, (MwPictureOptions){format, 32}, NULL);
  gsize size, length = strlen(text);
  const char *data = g_bytes_get_data(file, &size);
  for (gsize i = 0; i + length <= size; i++)
    if (memcmp(data + i, text, length) == 0)
      return true;
  return false;
}

static void test_all_of_it_stays_vectors(void) {
  g_autoptr(MwLoaded) loaded = load_legend();
  g_assert_false(picture_has(layout_of(loaded), MW_PICTURE_SVG, "<image"));
  g_assert_false(picture_has(layout_of(loaded), MW_PICTURE_PDF, "/Subtype /Image"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/legend/things-and-fixtures", test_it_holds_every_thing_and_fixture);
  g_test_add_func("/legend/bases-and-emblems", test_it_holds_every_base_and_emblem);
  g_test_add_func("/legend/vectors", test_all_of_it_stays_vectors);
  return g_test_run();
}
