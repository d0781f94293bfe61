/* Starting a level from a template, and resizing one about an anchor. */
#include "app/templates/templates.h"
#include "window/fixture.h"

/* By keyboard, from wherever the focus is. */
static void open_popover(gpointer owner) {
  g_assert_true(gtk_widget_grab_focus(await(await(owner, "GtkMenuButton"), "GtkToggleButton")));
  press("space");
  await(owner, "GtkPopover");
}

static void choose_by_keys(gpointer owner, const char *keys) {
  open_popover(owner);
  press(keys);
  wait_until(!look_for(owner, "GtkPopover"));
}

static void assert_from_template(Fixture *f, const char *label) {
  MwLevel level;
  mw_template_fill_last_used(&level);
  g_assert_cmpstr(mw_template_label(mw_template_get_last_used()), ==, label);
  g_assert_true(mw_level_equal(level_in_view(f), &level));
}

static void test_templates_by_mouse(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'a', 'cells': ['X']}");
  GtkWidget *button = await(f->window, "MwTemplateButton");
  click(button, "Choose a Template");
  click(button, "Heart");
  assert_ids(f, "a level-2");
  assert_from_template(f, "Heart");
  await(f->window, "Winnable");
  press("ctrl+z");
  assert_ids(f, "a");
}

static void test_templates_by_keyboard(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'id': 'a', 'cells': ['X']}");
  GtkWidget *button = await(f->window, "MwTemplateButton");
  choose_by_keys(button, "Right Escape");
  assert_ids(f, "a");
  choose_by_keys(button, "Home Down Right Return");
  assert_from_template(f, "Cross");
  choose_by_keys(button, "Right Return");
  assert_from_template(f, "Ring");
  assert_ids(f, "a level-2 level-3");
}

static void test_a_resize_keeps_to_its_anchor(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['r g b', 'y p X']}");
  click(f->window, "Anchor for Resizing: Top Left");
  click(f->window, "Bottom Right");
  await(f->window, "Anchor for Resizing: Bottom Right");
  g_assert_false(is_modified(f));
  gtk_widget_grab_focus(await(f->window, "rows"));
  press("Up");
  assert_cells(f, ". . . / r g b / y p X");
  press("ctrl+z");
  assert_cells(f, "r g b / y p X");
  g_assert_false(is_modified(f));
}

static void test_growing_again_restores_both_sides(Fixture *f, gconstpointer unused) {
  open_levels(f, "{'cells': ['r g b y p']}");
  choose_by_keys(await(f->window, "MwAnchorButton"), "Down Right Return");
  gtk_widget_grab_focus(await(f->window, "columns"));
  press("Down Down");
  assert_cells(f, "g b y");
  press("Up Up Up Up");
  assert_cells(f, ". r g b y p .");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/new-boards/templates-by-mouse", test_templates_by_mouse);
  add_window_test("/new-boards/templates-by-keyboard", test_templates_by_keyboard);
  add_window_test("/new-boards/a-resize-keeps-to-its-anchor", test_a_resize_keeps_to_its_anchor);
  add_window_test("/new-boards/growing-again-restores-both-sides",
                  test_growing_again_restores_both_sides);
  return run_without_bots();
}
