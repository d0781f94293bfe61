/* Whatever differs in play must differ to the eye: at 32 pixels a cell, without color. */
#include "engine/own-things.h"
#include "engine/paint.h"
#include "print.h"
#include "render/art/sprites.h"
#include "support/sketch.h"

/* How many pixels must differ, for each kind of difference. */
enum {
  ANOTHER_THING = CELL * CELL / 10,
  ANOTHER_LAYER = CELL * CELL / 20, /* over or under the same content */
  ANOTHER_DETAIL = 16,              /* a pip or an emblem */
  ANOTHER_GLYPH = 5,
};

/* The painter of the test that is running, in its style, and the prints that it has collected. */
typedef struct {
  MwPainter *painter;
  GArray *prints;
} Studio;

static void set_up(Studio *studio, const void *dark) {
  *studio = (Studio){mw_painter_new(), g_array_new(FALSE, FALSE, sizeof(Print))};
  mw_painter_set_style(studio->painter, GPOINTER_TO_INT(dark), 1);
}

static void tear_down(Studio *studio, const void *dark) {
  mw_painter_free(studio->painter);
  g_array_unref(studio->prints);
}

static void add(Studio *studio, Print print) {
  g_array_append_val(studio->prints, print);
}

static void add_layout(Studio *studio, const MwLayout *layout) {
  add(studio, print_layout(studio->painter, layout));
}

/* Judges the prints so far, and starts anew. */
static void compare(Studio *studio, int least) {
  g_assert_cmpuint(studio->prints->len, >, 1);
  assert_all_differ((const Print *)studio->prints->data, studio->prints->len, least);
  g_array_set_size(studio->prints, 0);
}

static GArray *every_item(void) {
  GArray *items = g_array_new(FALSE, FALSE, sizeof(MwItem));
  for (MwThing thing = 0; thing < MW_N_BUILT_INS; thing++) {
    bool colored = mw_thing_is(&mw_built_ins, thing, MW_COLORED);
    int variants = colored ? MW_N_COLORS + 1 : MAX(mw_built_ins.rows[thing].max_layers, 1);
    for (int i = 0; i < variants; i++) {
      MwItem item = colored ? mw_colored(thing, i) : mw_layered(thing, i + 1);
      g_array_append_val(items, item);
    }
  }
  return items;
}

/* Empty cells, but for this item in the top left one. */
static MwLayout board_with(const MwThings *things, MwItem item) {
  MwLayout layout = sketch_level_with(things, "_ _ / _ _").layout;
  if (mw_thing_is(things, item.thing, MW_RECTANGLE))
    sketch_fixtures(&layout, "treasure 0,0 0,0");
  else
    mw_layout_paint(&layout, 0, mw_thing(things, item.thing)->layer, item);
  return layout;
}

static void test_icons(Studio *studio, const void *dark) {
  g_autoptr(GArray) items = every_item();
  for (guint i = 0; i < items->len; i++) {
    MwItem item = g_array_index(items, MwItem, i);
    /* A cake's icon is at half its size, and one shows only the whole of it. */
    if (item.thing != MW_CAKE || item.layers == mw_thing(&mw_built_ins, MW_CAKE)->max_layers)
      add(studio, print_icon(studio->painter, &mw_built_ins, item, CELL));
  }
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++) {
    cairo_t *cr = begin_print(1);
    mw_painter_draw_fixture_icon(studio->painter, cr, fixture, 0, 0, CELL);
    add(studio, end_print(cr));
  }
  add(studio, blank_print());
  compare(studio, ANOTHER_THING);
}

static void test_things_on_a_board(Studio *studio, const void *dark) {
  g_autoptr(GArray) items = every_item();
  for (guint i = 0; i < items->len; i++) {
    MwLayout layout = board_with(&mw_built_ins, g_array_index(items, MwItem, i));
    add_layout(studio, &layout);
  }
  MwLevel leftover = sketch_level("K8 _ / _ _");
  add_layout(studio, &leftover.layout);
  compare(studio, ANOTHER_THING);
}

static void test_gems_in_a_thumbnail(Studio *studio, const void *dark) {
  for (MwColor color = 0; color <= MW_NO_COLOR; color++)
    add(studio, print_icon(studio->painter, &mw_built_ins, mw_colored(MW_PIECE, color), 6));
  compare(studio, 6);
}

static void add_floors(Studio *studio, MwLayout layout) {
  for (int jam = 0; jam <= 1; jam++)
    for (int jelly = 0; jelly <= 2; jelly++) {
      layout.items[MW_LAYER_GROUND][0] = mw_layered(MW_JAM, jam);
      layout.items[MW_LAYER_FLOOR][0] = mw_layered(MW_JELLY, jelly);
      add_layout(studio, &layout);
    }
}

static void test_layers_show_with_any_content(Studio *studio, const void *dark) {
  g_autoptr(GArray) items = every_item();
  for (guint i = 0; i < items->len; i++) {
    MwItem item = g_array_index(items, MwItem, i);
    if (mw_thing(&mw_built_ins, item.thing)->layer != MW_LAYER_CONTENT ||
        mw_thing_is(&mw_built_ins, item.thing, MW_NOT_A_CELL))
      continue;
    MwLayout layout = board_with(&mw_built_ins, item);
    add_floors(studio, layout);
    for (MwThing cover = MW_LOCK; cover <= MW_MARMALADE; cover++) {
      layout.items[MW_LAYER_COVER][0] = mw_item(cover);
      add_layout(studio, &layout);
    }
    compare(studio, ANOTHER_LAYER);
  }
}

static void test_contents_show_under_a_cover(Studio *studio, const void *dark) {
  g_autoptr(GArray) items = every_item();
  for (MwThing cover = MW_LOCK; cover <= MW_MARMALADE; cover++) {
    for (guint i = 0; i < items->len; i++) {
      MwItem item = g_array_index(items, MwItem, i);
      MwLayout layout = board_with(&mw_built_ins, item);
      layout.items[MW_LAYER_COVER][0] = mw_item(cover);
      if (mw_thing(&mw_built_ins, item.thing)->layer == MW_LAYER_CONTENT)
        add_layout(studio, &layout);
    }
    compare(studio, ANOTHER_LAYER);
  }
}

static void test_countdowns(Studio *studio, const void *dark) {
  for (int locked = 0; locked <= 1; locked++) {
    for (int moves = 0; moves <= mw_thing(&mw_built_ins, MW_COUNTDOWN)->max_layers; moves++) {
      MwLayout layout = board_with(&mw_built_ins, mw_countdown(MW_PURPLE, moves));
      layout.items[MW_LAYER_COVER][0] = mw_layered(MW_LOCK, locked);
      add_layout(studio, &layout);
    }
    compare(studio, ANOTHER_GLYPH);
  }
  for (int moves = 3; moves <= 4; moves++)
    add(studio, print_icon(studio->painter, &mw_built_ins, mw_countdown(MW_RED, moves), CELL));
  compare(studio, ANOTHER_THING);
}

/* With all the layers that it may have. */
static MwRecipe recipe_of(MwThing like, MwEmblem emblem, int hurt_by) {
  return (MwRecipe){
      "Own", "O", like, MW_MAX_OWN_LAYERS, .hurt_by = hurt_by, .tint = 0x3fae49, .emblem = emblem};
}

/* With a piece to be seen with, if it is no content. */
static void add_recipe(Studio *studio, MwRecipe recipe, int layers) {
  MwThings things = mw_built_ins;
  MwLayout layout = board_with(&things, mw_layered(mw_things_add(&things, &recipe), layers));
  if (mw_thing(&things, recipe.like)->layer != MW_LAYER_CONTENT)
    layout.items[MW_LAYER_CONTENT][0] = mw_colored(MW_PIECE, MW_GREEN);
  add_layout(studio, &layout);
}

static void add_own_thing(Studio *studio, MwThing like, MwEmblem emblem, int layers) {
  add_recipe(studio, recipe_of(like, emblem, MW_HURT_BY_MATCHES), layers);
}

static void test_own_things_show_what_hurts_them(Studio *studio, const void *dark) {
  for (MwThing like = 0; like < MW_N_BUILT_INS; like++) {
    if (!(mw_recipe_options(like) & MW_OPTION_HURT_BY))
      continue;
    for (int hurt_by = 0; hurt_by <= MW_HURT_BY_BLASTS; hurt_by++)
      add_recipe(studio, recipe_of(like, MW_EMBLEM_STAR, hurt_by), 2);
    compare(studio, ANOTHER_GLYPH);
  }
}

static void test_own_things(Studio *studio, const void *dark) {
  for (MwThing like = 0; like < MW_N_BUILT_INS; like++) {
    unsigned options = mw_recipe_options(like);
    if (options == 0)
      continue;
    for (MwEmblem emblem = 0; emblem < MW_N_EMBLEMS; emblem++)
      add_own_thing(studio, like, emblem, 1);
    compare(studio, ANOTHER_DETAIL);
    if (!(options & MW_OPTION_LAYERS))
      continue;
    for (int layers = 1; layers <= MW_MAX_OWN_LAYERS; layers++)
      add_own_thing(studio, like, MW_EMBLEM_STAR, layers);
    compare(studio, ANOTHER_GLYPH);
  }
  for (MwThing like = 0; like < MW_N_BUILT_INS; like++)
    if (mw_recipe_options(like))
      add_own_thing(studio, like, MW_EMBLEM_STAR, 1);
  compare(studio, ANOTHER_THING);
}

static void add_fixtures(Studio *studio, MwLayout layout, MwDirection heading) {
  static const char *const fixtures[] = {"exit 1,1", "portal 1,1 0,0", "portal 0,0 1,1",
                                         "spawner 1,1 I", "script 1,1 r"};
  MwCell middle = mw_cell(1, 1);
  MwLayout walled = layout, conveying = layout;
  mw_links_set(&walled.fixtures.walls, middle, mw_cell_step(middle, heading), true);
  add_layout(studio, &walled);
  mw_fixtures_set_conveyor(&conveying.fixtures, middle, heading);
  add_layout(studio, &conveying);
  layout.fixtures.flows[middle] = heading;
  add_layout(studio, &layout);
  for (guint i = 0; i < G_N_ELEMENTS(fixtures); i++) {
    MwLayout fitted = layout;
    sketch_fixtures(&fitted, fixtures[i]);
    add_layout(studio, &fitted);
  }
}

static void test_fixtures(Studio *studio, const void *dark) {
  const char *boards[] = {"_ _ _ / _ _ _ / _ _ _", "g g g / g w g / g g g",
                          "B1 B1 B1 / B1 F1 B1 / B1 B1 B1"};
  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    for (MwDirection heading = 0; heading < MW_N_DIRECTIONS; heading++)
      add_fixtures(studio, sketch_level(boards[i]).layout, heading);
    compare(studio, ANOTHER_LAYER);
  }
}

static void add_sketches(Studio *studio, const char *const *fixtures) {
  for (; *fixtures; fixtures++) {
    MwLevel level = sketch_level("g g / g g");
    sketch_fixtures(&level.layout, *fixtures);
    add_layout(studio, &level.layout);
  }
}

static void test_fixtures_tell_their_details(Studio *studio, const void *dark) {
  add_sketches(studio,
               (const char *[]){"portal 0,0 1,0; portal 0,1 1,1", "portal 0,0 1,1; portal 0,1 1,0",
                                "spawner 0,0 I", "spawner 0,0 S", "spawner 0,0 S I",
                                "spawner 0,0 S I B1", "spawner 0,0 S I B1 B2", NULL});
  compare(studio, ANOTHER_DETAIL);
}

static void test_treasure_shows_through_jelly(Studio *studio, const void *dark) {
  const char *jellies[] = {"2 2 / 2 2", "1 1 / 1 1", ". 1 / 1 1", ". . / . ."};
  for (guint i = 0; i < G_N_ELEMENTS(jellies); i++) {
    MwLevel level = sketch_level("g g / g g");
    sketch_layer(&level.layout, MW_LAYER_FLOOR, jellies[i]);
    add_layout(studio, &level.layout);
    sketch_fixtures(&level.layout, "treasure 0,0 1,1");
    add_layout(studio, &level.layout);
  }
  compare(studio, ANOTHER_THING);
}

static void test_jam_shows_under_treasure(Studio *studio, const void *dark) {
  MwLevel level = sketch_level("g g / g g");
  sketch_fixtures(&level.layout, "treasure 0,0 1,1");
  add_floors(studio, level.layout);
  compare(studio, ANOTHER_LAYER);
}

static MwLayout board_on_own_jelly(MwThings *things, uint32_t tint, int layers) {
  MwRecipe sand = {"Sand", "Sd", MW_JELLY, 2, .hurt_by = MW_HURT_BY_MATCHES, .tint = tint};
  MwItem floor = mw_layered(mw_things_add(things, &sand), layers);
  MwLayout layout = sketch_level_with(things, "g g / g g").layout;
  MW_FOR_EACH_IN_LAYOUT(cell, &layout)
    layout.items[MW_LAYER_FLOOR][cell] = floor;
  return layout;
}

/* A board can be full of it, and a number on every cell would hide the rest. */
static void test_plain_own_jelly_has_no_badge(Studio *studio, const void *dark) {
  for (int layers = 1; layers <= 2; layers++) {
    MwThings things = mw_built_ins;
    MwLayout own = board_on_own_jelly(&things, mw_jelly_pink.base >> 8, layers), usual = own;
    MW_FOR_EACH_IN_LAYOUT(cell, &usual)
      usual.items[MW_LAYER_FLOOR][cell] = mw_layered(MW_JELLY, layers);
    g_assert_cmpint(
        difference(print_layout(studio->painter, &own), print_layout(studio->painter, &usual)), <,
        ANOTHER_DETAIL);
    add_layout(studio, &own);
  }
  compare(studio, ANOTHER_THING);
}

static void test_treasure_shows_through_gold(Studio *studio, const void *dark) {
  for (int layers = 1; layers <= 2; layers++) {
    MwThings things = mw_built_ins;
    MwLayout layout = board_on_own_jelly(&things, 0xd9b36c, layers);
    add_layout(studio, &layout);
    sketch_fixtures(&layout, "treasure 0,0 1,1");
    add_layout(studio, &layout);
    compare(studio, 4 * ANOTHER_THING);
  }
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(Studio *studio, const void *dark);
  } tests[] = {
      {"icons", test_icons},
      {"things-on-a-board", test_things_on_a_board},
      {"gems-in-a-thumbnail", test_gems_in_a_thumbnail},
      {"layers-show-with-any-content", test_layers_show_with_any_content},
      {"contents-show-under-a-cover", test_contents_show_under_a_cover},
      {"countdowns", test_countdowns},
      {"own-things", test_own_things},
      {"own-things-show-what-hurts-them", test_own_things_show_what_hurts_them},
      {"fixtures", test_fixtures},
      {"fixtures-tell-their-details", test_fixtures_tell_their_details},
      {"treasure-shows-through-jelly", test_treasure_shows_through_jelly},
      {"treasure-shows-through-gold", test_treasure_shows_through_gold},
      {"jam-shows-under-treasure", test_jam_shows_under_treasure},
      {"plain-own-jelly-has-no-badge", test_plain_own_jelly_has_no_badge},
  };
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
    for (gboolean dark = FALSE; dark <= TRUE; dark++) {
      g_autofree char *path = g_strdup_printf("/art/%s/%s", tests[i].name, dark ? "dark" : "light");
      g_test_add(path, Studio, GINT_TO_POINTER(dark), set_up, tests[i].run, tear_down);
    }
  return g_test_run();
}
