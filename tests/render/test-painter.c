#include "engine/own-things.h"
#include "print.h"
#include "render/easel.h"
#include "support/sketch.h"

static Print print_scene(MwPainter *painter, const MwScene *scene) {
  cairo_t *cr = begin_print(1);
  MwViewport viewport = viewport_of(&scene->board);
  mw_painter_draw_scene(painter, cr, &viewport, scene);
  return end_print(cr);
}

static void test_only_a_hole_shows_what_is_behind(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  const char *boards[] = {". . . / . # . / . . .", ". . . / . = . / . . .",
                          ". . . / . _ . / . . ."};
  Print prints[G_N_ELEMENTS(boards)];
  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    MwLevel level = sketch_level(boards[i]);
    prints[i] = print_layout(painter, &level.layout);
    g_assert_cmpint(prints[i].gray[SIDE / 2][SIDE / 2] == blank_print().gray[0][0], ==, i == 0);
  }
  assert_all_differ(prints, G_N_ELEMENTS(prints), CELL * CELL / 2);
}

static void test_scale_2_is_drawn_not_enlarged(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwItem item = mw_colored(MW_WRAPPED, MW_RED);
  Print large = print_icon(painter, &mw_built_ins, item, 2 * CELL);
  cairo_t *cr = begin_print(2);
  mw_painter_set_style(painter, MW_LIGHT, 2);
  mw_painter_draw_icon(painter, cr, &mw_built_ins, item, 0, 0, CELL);
  g_assert_cmpint(difference(end_print(cr), large), ==, 0);
}

static void test_many_sizes_change_nothing(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwItem item = mw_item(MW_HOLE);
  Print first = print_icon(painter, &mw_built_ins, item, CELL);
  for (int size = 1500; size < 1505; size++)
    print_icon(painter, &mw_built_ins, item, size);
  g_assert_cmpint(difference(print_icon(painter, &mw_built_ins, item, CELL), first), ==, 0);
}

static void test_an_actor_shows_only_in_its_window(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  g_autofree MwScene *scene = g_new0(MwScene, 1);
  scene->board = sketch_level("_ / _").layout;
  Print empty = print_scene(painter, scene);

  scene->actors[scene->n_actors++] = mw_pose(mw_colored(MW_PIECE, MW_YELLOW), (MwPoint){0.5, 1.5});
  scene->actors[0].window = mw_cell(0, 0);
  g_assert_cmpint(difference(print_scene(painter, scene), empty), ==, 0);

  scene->actors[0].at.y = 0.5;
  MwLevel resting = sketch_level("y / _");
  g_assert_cmpint(difference(print_scene(painter, scene), print_layout(painter, &resting.layout)),
                  ==, 0);
}

static void test_every_decoration_looks_different(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  g_autofree MwScene *scene = g_new0(MwScene, 1);
  g_autoptr(GArray) prints = g_array_new(FALSE, FALSE, sizeof(Print));
  MwItem item = mw_colored(MW_PIECE, MW_GREEN);
  MwPoint middle = {1.5, 1.5};
  scene->board = sketch_level("_ _ _ / _ _ _ / _ _ _").layout;
  g_array_append_vals(prints, (Print[]){print_scene(painter, scene)}, 1);

  scene->particles[scene->n_particles++] = (MwParticle){item, .at = middle, .radius = 0.2};
  g_array_append_vals(prints, (Print[]){print_scene(painter, scene)}, 1);
  scene->n_effects = 1;
  for (MwEffectKind kind = 0; kind < MW_N_EFFECTS; kind++) {
    scene->effects[0] = (MwEffect){kind, item, middle, {3, 1.5}, 0.4};
    g_array_append_vals(prints, (Print[]){print_scene(painter, scene)}, 1);
  }
  scene->n_labels = 1;
  for (MwLabelKind kind = 0; kind < MW_N_LABEL_KINDS; kind++) {
    scene->labels[0] = (MwLabel){kind, 2, item, middle, 1, 1};
    g_array_append_vals(prints, (Print[]){print_scene(painter, scene)}, 1);
  }
  assert_all_differ((const Print *)prints->data, prints->len, 20);
}

static void test_every_mark_looks_different(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwViewport viewport = mw_viewport_fit(1, 1, SIDE, SIDE, SIDE);
  Print prints[MW_MARK_ERROR + 1];
  for (MwMark mark = 0; mark <= MW_MARK_ERROR; mark++) {
    cairo_t *cr = begin_print(1);
    mw_painter_draw_mark(painter, cr, &viewport, mw_mask_of(0), mark);
    prints[mark] = end_print(cr);
  }
  assert_all_differ(prints, G_N_ELEMENTS(prints), 100);
}

static void test_each_edge_is_marked_for_itself(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwViewport viewport = mw_viewport_fit(3, 3, SIDE, SIDE, CELL);
  MwCell middle = mw_cell(1, 1);
  Print prints[MW_N_DIRECTIONS];
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    cairo_t *cr = begin_print(1);
    mw_painter_draw_edge_mark(painter, cr, &viewport, middle, mw_cell_step(middle, side),
                              MW_MARK_HOVER);
    prints[side] = end_print(cr);
  }
  assert_all_differ(prints, G_N_ELEMENTS(prints), 200);
  g_assert_cmpint(prints[MW_RIGHT].gray[SIDE / 2 + CELL / 3][SIDE / 2 + CELL / 2], >,
                  blank_print().gray[0][0]);
}

/* How many pixels the guides change. */
static int guides_on(const char *cells, const char *flows, const char *fixtures) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwLevel level = sketch_level(cells);
  if (flows)
    sketch_flows(&level.layout, flows);
  if (fixtures)
    sketch_fixtures(&level.layout, fixtures);
  MwViewport viewport = viewport_of(&level.layout);
  cairo_t *cr = begin_print(1);
  mw_painter_draw_layout(painter, cr, &viewport, &level.layout);
  mw_painter_draw_guides(painter, cr, &viewport, &level.layout);
  return difference(end_print(cr), print_layout(painter, &level.layout));
}

static void test_guides_show_only_what_is_unusual(void) {
  g_assert_cmpint(guides_on("_ _ / _ _", NULL, NULL), ==, 0);
  g_assert_cmpint(guides_on("# _ / _ _", NULL, "spawner 0,1 I; exit 1,1"), ==, 0);
  g_assert_cmpint(guides_on("_ _ / _ _", "^ ^ / ^ ^", NULL), >, 40);
  g_assert_cmpint(guides_on("_ _ / _ _", NULL, "portal 0,0 1,1"), >, 20);
  g_assert_cmpint(guides_on("_ _ / _ _", NULL, "script 0,0 r b"), >, 40);
}

static void test_guides_show_where_a_flow_turns_down(void) {
  const char *cells = "_ _ _ / _ _ _ / _ _ _";
  g_assert_cmpint(guides_on(cells, ". . . / . > . / . . .", NULL), >, 20);
  g_assert_cmpint(guides_on(cells, ". . . / . > > / . . .", NULL), ==, 0);
}

static void test_an_inlet_leaves_the_cell_behind_in_sight(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  const char *inlets[] = {"spawner 1,0 I S B1 B2", "script 1,0 r"};
  MwLevel bare = sketch_level("g / g");
  Print before = print_layout(painter, &bare.layout);
  for (guint i = 0; i < G_N_ELEMENTS(inlets); i++) {
    MwLevel fitted = bare;
    sketch_fixtures(&fitted.layout, inlets[i]);
    Print after = print_layout(painter, &fitted.layout);
    gsize upper_rows = (SIDE / 2 - CELL / 5) * sizeof before.gray[0];
    g_assert_cmpmem(after.gray, upper_rows, before.gray, upper_rows);
    g_assert_cmpint(difference(after, before), >, CELL * CELL / 20);
  }
}

static void test_a_table_may_change_between_icons(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwRecipe recipe = mw_things_recipe(&mw_built_ins, MW_STONE);
  const uint32_t tints[] = {0x202060, 0xffe080, 0x202060};
  Print prints[G_N_ELEMENTS(tints)];
  MwThings things;
  for (guint i = 0; i < G_N_ELEMENTS(tints); i++) {
    things = mw_built_ins;
    recipe.tint = tints[i];
    prints[i] = print_icon(painter, &things, mw_item(mw_things_add(&things, &recipe)), CELL);
  }
  g_assert_cmpint(difference(prints[0], prints[1]), >, CELL * CELL / 2);
  g_assert_cmpint(difference(prints[0], prints[2]), ==, 0);
}

static Print print_treads(MwPainter *painter, MwMask running, double tread) {
  MwLevel level = sketch_level("_ _ _ / _ _ _");
  sketch_conveyors(&level.layout, "> > v / ^ < <");
  MwViewport viewport = viewport_of(&level.layout);
  MwEasel easel = {painter, begin_print(1), &viewport, &level.layout, running, tread};
  mw_easel_draw_underlay(&easel);
  return end_print(easel.cr);
}

static void test_only_running_treads_move(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwMask all = mw_mask_rectangle(0, 2, 3);
  Print still = print_treads(painter, all, 0);
  g_assert_cmpint(difference(print_treads(painter, all, 0.25), still), >, CELL * CELL / 4);
  g_assert_cmpint(difference(print_treads(painter, all, 1), still), ==, 0);
  g_assert_cmpint(difference(print_treads(painter, MW_NO_CELLS, 0.25), still), ==, 0);
}

static void test_a_hole_has_no_fixtures(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  MwLevel bare = sketch_level("_ # / _ #"), fitted = bare;
  sketch_flows(&fitted.layout, ". > / . ^");
  sketch_conveyors(&fitted.layout, ". v / . ^");
  sketch_fixtures(&fitted.layout,
                  "exit 1,1; portal 0,1 1,1; spawner 0,1 I; script 1,1 r; treasure 0,1 1,1");
  g_assert_cmpint(
      difference(print_layout(painter, &fitted.layout), print_layout(painter, &bare.layout)), ==,
      0);
}

static void test_stars_and_backdrops_differ(void) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  Print prints[5] = {blank_print()};
  for (gboolean on = FALSE; on <= TRUE; on++) {
    cairo_t *cr = begin_print(1);
    mw_draw_star(cr, 0, 0, SIDE, on);
    prints[1 + on] = end_print(cr);

    cr = begin_print(1);
    mw_painter_set_style(painter, on ? MW_DARK : MW_LIGHT, 1);
    mw_painter_draw_backdrop(painter, cr, SIDE, SIDE);
    prints[3 + on] = end_print(cr);
  }
  assert_all_differ(prints + 1, 4, SIDE * SIDE / 10);
  g_assert_cmpint(difference(prints[0], prints[3]), ==, SIDE * SIDE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/painter/only-a-hole-is-see-through", test_only_a_hole_shows_what_is_behind);
  g_test_add_func("/painter/scale-2-is-drawn-not-enlarged", test_scale_2_is_drawn_not_enlarged);
  g_test_add_func("/painter/many-sizes-change-nothing", test_many_sizes_change_nothing);
  g_test_add_func("/painter/window", test_an_actor_shows_only_in_its_window);
  g_test_add_func("/painter/decorations", test_every_decoration_looks_different);
  g_test_add_func("/painter/marks", test_every_mark_looks_different);
  g_test_add_func("/painter/edge-marks", test_each_edge_is_marked_for_itself);
  g_test_add_func("/painter/guides", test_guides_show_only_what_is_unusual);
  g_test_add_func("/painter/turns", test_guides_show_where_a_flow_turns_down);
  g_test_add_func("/painter/inlets", test_an_inlet_leaves_the_cell_behind_in_sight);
  g_test_add_func("/painter/changing-table", test_a_table_may_change_between_icons);
  g_test_add_func("/painter/treads", test_only_running_treads_move);
  g_test_add_func("/painter/no-fixtures-on-holes", test_a_hole_has_no_fixtures);
  g_test_add_func("/painter/stars-and-backdrops", test_stars_and_backdrops_differ);
  return g_test_run();
}
