/* Whatever a designer calls a level or a thing, it stays plain text in the files that go out. */

#include "export/reading.h"
#include "render/picture.h"

#define THING "<i>\"a\" & 'b' \\n/%s"
#define TITLE "</svg><script>\"x\"</script>\n]]>&amp;\t\\u0041 %n"

static MwPack *new_unruly_pack(void) {
  MwPack *pack = mw_pack_new(TITLE);
  MwRecipe recipe = recipe_like(MW_CRATE, THING, "T");
  MwLevel level;
  mw_level_init(&level, 1, 1);
  level.layout.things = pack->things = mw_things_with(pack->things, &recipe);
  level.layout.items[MW_LAYER_CONTENT][0] = mw_item(FIRST_OWN);
  level.goals[level.n_goals++] = mw_thing_goal(FIRST_OWN, MW_ALL);
  MwEntry *entry = mw_entry_new("a", &level);
  mw_set_text(&entry->name, TITLE);
  mw_set_text(&entry->notes, TITLE);
  g_ptr_array_add(pack->entries, entry);
  return pack;
}

static void test_json(void) {
  g_autoptr(MwPack) pack = new_unruly_pack();
  g_ptr_array_unref(export_as(pack, with_everything));
  JsonObject *index = read_exported("index.json"), *level = read_exported("a.json");
  g_assert_cmpstr(text_of(index, "name"), ==, TITLE);
  g_assert_cmpstr(text_of(element_of(index, "levels", 0), "name"), ==, TITLE);
  g_assert_cmpstr(text_of(element_of(index, "things", 0), "name"), ==, THING);
  g_assert_cmpstr(text_of(level, "name"), ==, TITLE);
  g_assert_cmpstr(text_of(level, "notes"), ==, TITLE);
  g_assert_cmpstr(text_of(element_of(level, "cells", 0), "content"), ==, THING);
  g_assert_cmpstr(text_of(element_of(level, "goals", 0), "what"), ==, THING);
  g_assert_cmpstr(text_of(element_of(read_exported("a.vectors.json"), "stacks", 0), "content"), ==,
                  THING);

  JsonObject *atlas = read_exported("sprites.atlas.json");
  int found = 0;
  for (guint i = 0; i < length_of(atlas, "sprites"); i++)
    found += g_str_equal(text_of(element_of(atlas, "sprites", i), "name"), "item/" THING "/none/1");
  g_assert_cmpint(found, ==, 1);

  /* json-glib would take a raw line break in a string, where other parsers do not. */
  g_autofree char *text = read_text(scratch("out/a.json"));
  assert_contains(text, "</script>\\n]]>&amp;\\t\\\\u0041 %n");
}

static void refuse_script(GMarkupParseContext *parser, const char *element, const char **keys,
                          const char **values, gpointer data, GError **error) {
  g_assert_cmpstr(element, !=, "script");
}

static GBytes *draw_svg(const MwPack *pack, const char *title) {
  MwFigure figure = {title, &mw_pack_entry(pack, 0)->level.layout};
  /* Wide enough that the title is not cut short before its markup ends. */
  MwLayout wide;
  mw_layout_init(&wide, 1, MW_MAX_SIZE);
  GBytes *file = mw_picture_render((MwFigure[]){figure, {"", &wide}}, 2,
                                   (MwPictureOptions){MW_PICTURE_SVG, 32}, NULL);
  g_autoptr(GMarkupParseContext) parser =
      g_markup_parse_context_new(&(GMarkupParser){refuse_script}, 0, NULL, NULL);
  g_assert_true(g_markup_parse_context_parse(parser, g_bytes_get_data(file, NULL),
                                             (gssize)g_bytes_get_size(file), NULL));
  g_assert_true(g_markup_parse_context_end_parse(parser, NULL));
  return file;
}

static void test_svg(void) {
  g_autoptr(MwPack) pack = new_unruly_pack();
  g_bytes_unref(draw_svg(pack, TITLE));
  /* Read as markup, the longer title would have the fewer glyphs. */
  g_autoptr(GBytes) tagged = draw_svg(pack, "<span>a</span>");
  g_autoptr(GBytes) plain = draw_svg(pack, "span");
  g_assert_cmpuint(g_bytes_get_size(tagged), >, g_bytes_get_size(plain));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/names/json", test_json);
  g_test_add_func("/names/svg", test_svg);
  return g_test_run();
}
