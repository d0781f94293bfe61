/* The Notes tab, the Pack view's inspector, and the marks on what a level overrides. */
#include "app/panels/overrides.h"
#include "window/fixture.h"

#define BOARD "'cells': ['. . . .', '. . . .', '. . . .']"
#define THREE_LEVELS                                                                               \
  "{'id': 'a', 'tags': ['ice'], 'properties': {'music': 'calm'}, " BOARD                           \
  ", 'limit': {'kind': 'moves', 'amount': 10}, 'rules': {'refill': 'calm', 'diagonal': false}}, "  \
  "{'id': 'b', 'tags': ['boss', 'ice'], 'status': 'final', 'notes': 'Hard', 'seed': 7, " BOARD     \
  ", 'specialChance': {'wrapped': 60}, 'colors': {'red': 50, 'blue': 9, 'green': 9}}, "            \
  "{'id': 'c', " BOARD "}"

static const MwSettings *settings_of(Fixture *f, guint position) {
  return &entry_of(f, position)->level.settings;
}

#define assert_tags(entry, ...)                                                                    \
  g_assert_cmpstrv((entry)->tags, ((const char *[]){__VA_ARGS__, NULL}))

static gpointer open_notes(Fixture *f) {
  click(await(f->window, "side_switcher"), "Notes");
  return await(f->window, "MwDetailsForm");
}

static gpointer open_inspector(Fixture *f, guint n_selected) {
  press("ctrl+3");
  g_autoptr(GPtrArray) sheets = mw_list_all_sheets(document_of(f));
  g_ptr_array_set_size(sheets, (int)n_selected);
  mw_workspace_select_many(workspace_of(f), sheets);
  return await(f->window, "MwInspector");
}

static void retype(gpointer within, const char *field, const char *text) {
  click(within, field);
  press("ctrl+a");
  type_text(text);
}

static gpointer row_of(gpointer within, const char *control) {
  return gtk_widget_get_parent(await(within, control));
}

static void test_saved_and_reopened(Fixture *f, gconstpointer unused) {
  open_levels(f, THREE_LEVELS);
  g_assert_null(look_for(f->window, "MwDetailsForm"));
  gpointer form = open_notes(f);
  click(form, "In review");
  click(form, "new_tag");
  type_text("bo");
  click(form, "Add the tag “boss”");
  type_text("<b>&, hot\r");
  click(form, "Remove the tag “ice”");
  g_assert_cmpuint(count_steps(f), ==, 4);
  click(form, "notes");
  type_text("One\rTwo");
  g_assert_cmpuint(count_steps(f), ==, 5);
  retype(form, "key", "song\t\t\tprize\t3\t");
  retype(form, "seed", "42");
  press("ctrl+s");
  wait_until(entry_of(f, 0)->level.seed == 42 && !is_modified(f));
  press("ctrl+w");
  wait_until(!f->window);

  open_window(f, path_of(f, "pack.mwpack"));
  const MwEntry *entry = entry_of(f, 0);
  g_assert_cmpint(entry->status, ==, MW_IN_REVIEW);
  assert_tags(entry, "boss", "<b>&", "hot");
  g_assert_cmpstr(entry->notes, ==, "One\nTwo");
  g_assert_null(mw_entry_property(entry, "music"));
  g_assert_cmpstr(mw_entry_property(entry, "song"), ==, "calm");
  g_assert_cmpstr(mw_entry_property(entry, "prize"), ==, "3");
  form = open_notes(f);
  await(form, "<b>&");
  g_assert_cmpstr(gtk_editable_get_text(await(form, "seed")), ==, "42");
}

static void test_refusals(Fixture *f, gconstpointer unused) {
  open_levels(f, THREE_LEVELS);
  gpointer form = open_notes(f);
  retype(form, "id", "b\r");
  await(form, "The level “b” has this id.");
  g_assert_cmpstr(gtk_editable_get_text(await(form, "id")), ==, "b");
  press("Escape");
  g_assert_cmpstr(gtk_editable_get_text(await(form, "id")), ==, "a");

  /* A value waits for a key that will do. */
  gpointer blank = gtk_widget_get_next_sibling(await(form, "MwPropertyRow"));
  retype(blank, "value", "9");
  await(blank, "A property needs a key.");
  retype(blank, "key", "music\r");
  await(blank, "There is a property “music” already.");
  g_assert_cmpuint(count_steps(f), ==, 0);
  type_text("2\r");
  g_assert_cmpstr(mw_entry_property(entry_of(f, 0), "music2"), ==, "9");
  g_assert_null(look_for(blank, "reason"));
  click(form, "Remove the Property");
  g_assert_null(mw_entry_property(entry_of(f, 0), "music"));

  retype(form, "id", "first");
  press("ctrl+Next");
  assert_ids(f, "first b c");
  retype(form, "id", "No good");
  press("ctrl+Next");
  assert_ids(f, "first b c");
  await(await(f->window, "AdwToastWidget"), "“No good” cannot be an id.");
  g_assert_cmpstr(gtk_editable_get_text(await(form, "id")), ==, "c");
}

static void test_batch(Fixture *f, gconstpointer unused) {
  open_levels(f, THREE_LEVELS);
  gpointer inspector = open_inspector(f, 2);
  await(inspector, "2 Levels");
  await(inspector, "mixed_limit");
  await(inspector, "mixed_notes");
  g_assert_null(look_for(inspector, "id"));
  retype(inspector, "shift", "5");
  click(inspector, "shift_down");
  g_assert_cmpint(entry_of(f, 0)->level.limit.amount, ==, 5);
  g_assert_cmpint(entry_of(f, 1)->level.limit.amount, ==, 25);
  /* The mark goes, and leaves the focus nearby. */
  gtk_widget_grab_focus(await(inspector, "mixed_limit"));
  press("space");
  wait_until(!look_for(inspector, "mixed_limit"));
  g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(GTK_WINDOW(f->window)),
                                       await(inspector, "limit_kind")));
  g_assert_cmpint(entry_of(f, 1)->level.limit.amount, ==, 5);
  set_number(inspector, "limit_amount", "18");
  click(inspector, "Give all the tag “boss”");
  assert_tags(entry_of(f, 0), "ice", "boss");
  click(inspector, "In 1 of 2");
  g_assert_cmpstr(mw_entry_property(entry_of(f, 1), "music"), ==, "calm");
  click(await(inspector, "special_chance"), "fold");
  set_number(inspector, "striped_chance", "70");
  g_assert_cmpint(settings_of(f, 0)->special_chance.wrapped, ==, 0);
  g_assert_cmpint(settings_of(f, 1)->special_chance.wrapped, ==, 30);
  g_assert_cmpint(entry_of(f, 1)->level.limit.amount, ==, 18);
  g_assert_cmpstr(entry_of(f, 1)->notes, ==, "Hard");
  g_assert_cmpint(entry_of(f, 2)->level.limit.amount, ==, 30);
  g_assert_cmpuint(count_steps(f), ==, 6);

  click(await(inspector, "special_chance"), "fold");
  click(await(inspector, "inspector_switcher"), "Defaults");
  press("ctrl+z");
  g_assert_cmpint(settings_of(f, 1)->special_chance.wrapped, ==, 60);
  await(await(inspector, "MwSelectionPage"), "striped_chance");
  press("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_false(is_modified(f));
  g_assert_cmpint(entry_of(f, 1)->level.limit.amount, ==, 30);
}

static void test_batch_of_colors(Fixture *f, gconstpointer unused) {
  open_levels(f, THREE_LEVELS);
  gpointer colors = await(open_inspector(f, 2), "MwColorsSection");
  click(colors, "fold");
  gpointer red = await(colors, "MwColorRow");
  await(red, "mixed");
  set_number(red, "weight", "70");
  g_assert_null(look_for(red, "mixed"));
  g_assert_cmpint(settings_of(f, 1)->weights[MW_RED], ==, 70);
  g_assert_cmpint(settings_of(f, 1)->weights[MW_BLUE], ==, 9);
  click(colors, "Mixed");
  g_assert_cmpint(settings_of(f, 1)->weights[MW_BLUE], ==, 100);
  click(colors, "2 overrides");
  g_assert_cmpint(settings_of(f, 1)->weights[MW_RED], ==, 100);
  g_assert_null(look_for(colors, "inherit"));
  g_assert_cmpuint(count_steps(f), ==, 3);
}

static void test_defaults_and_overrides(Fixture *f, gconstpointer unused) {
  open_levels(f, THREE_LEVELS);
  await(await(f->window, "rules"), "2 overridden");
  g_assert_null(look_for(row_of(f->window, "match"), "Overridden"));
  click(row_of(f->window, "diagonal"), "Go back to the pack’s default\nDiagonal slides: On");
  g_assert_true(settings_of(f, 0)->rules.diagonal);
  click(await(f->window, "rules"), "fold");
  await(await(f->window, "rules"), "1 overridden");

  gpointer inspector = open_inspector(f, 1);
  click(await(inspector, "inspector_switcher"), "Defaults");
  await(inspector, "2 levels of 3 override");
  choose_last(inspector, "refill");
  g_assert_cmpint(settings_of(f, 0)->rules.refill, ==, MW_REFILL_CALM);
  g_assert_cmpint(settings_of(f, 2)->rules.refill, ==, MW_REFILL_NONE);
  press("ctrl+1");
  await(f->window, "Go back to the pack’s default\nRefill: None");
  press("ctrl+3");
  click(row_of(inspector, "refill"), "1 override");
  g_assert_cmpint(settings_of(f, 0)->rules.refill, ==, MW_REFILL_NONE);
  click(inspector, "impose");
  await(inspector, "Every level follows");
  g_assert_cmpint(settings_of(f, 1)->weights[MW_RED], ==, 100);

  press("ctrl+z ctrl+z");
  await(inspector, "MwSelectionPage");
  press("ctrl+z");
  g_assert_cmpuint(gtk_drop_down_get_selected(await(await(inspector, "MwDefaultsPage"), "refill")),
                   ==, MW_REFILL_RANDOM);
}

static void test_mode_and_boosters(Fixture *f, gconstpointer unused) {
  open_levels(f, THREE_LEVELS);
  choose_last(f->window, "mode");
  g_assert_cmpint(settings_of(f, 0)->rules.refill, ==, MW_REFILL_NONE);
  g_assert_cmpint(settings_of(f, 0)->rules.deadlock, ==, MW_DEADLOCK_END);
  set_number(f->window, "hammer", "3");
  await(await(f->window, "boosters"), "1 overridden");
  g_assert_cmpuint(count_steps(f), ==, 2);

  gpointer inspector = open_inspector(f, 2);
  click(await(inspector, "boosters"), "fold");
  set_number(inspector, "start_color_bomb", "2");
  g_assert_cmpmem(settings_of(f, 0)->boosters, sizeof(int[MW_N_BOOSTERS]),
                  ((int[]){3, 0, 0, 0, 0, 2}), sizeof(int[MW_N_BOOSTERS]));
  g_assert_cmpint(settings_of(f, 1)->boosters[MW_BOOSTER_COLOR_BOMB], ==, 2);
  g_assert_cmpint(settings_of(f, 1)->boosters[MW_BOOSTER_HAMMER], ==, 0);
}

static gboolean is_in_sight(GtkWidget *widget) {
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  return gtk_widget_get_mapped(widget) && gtk_widget_compute_bounds(widget, viewport, &bounds) &&
         bounds.origin.y >= 0 &&
         bounds.origin.y + bounds.size.height <= (float)gtk_widget_get_height(viewport);
}

static void undo_and_await(gpointer within, const char *control) {
  press("ctrl+z");
  wait_until(is_in_sight(await(within, control)));
}

/* Each is far down a page, and all but the first on one that was never shown. */
static void test_undo_scrolls_to_its_change(Fixture *f, gconstpointer unused) {
  open_levels(f, THREE_LEVELS);
  MwDocument *document = document_of(f);
  MwLevel level = entry_of(f, 2)->level;
  level.settings.scoring.bonus++;
  mw_document_set_defaults(document, &level.settings, NULL);
  level.seed = 1;
  mw_document_set_level(document, mw_document_get_sheet(document, 2), &level, NULL);
  level.settings.scoring.layer++;
  mw_document_set_level(document, mw_document_get_sheet(document, 2), &level, NULL);
  click(await(f->window, "side_switcher"), "Analysis");
  undo_and_await(f->window, "layer");
  undo_and_await(f->window, "seed");
  undo_and_await(f->window, "bonus");
  await(f->window, "MwDefaultsPage");
}

/* For so many, a change waits for a pause. Whatever comes sooner must not lose it. */
static void test_many_levels(Fixture *f, gconstpointer unused) {
  enum { MANY = 250 };
  g_autoptr(GString) levels = g_string_new("{'cells': ['.']}");
  for (int i = 1; i < MANY; i++)
    g_string_append(levels, ", {'cells': ['.']}");
  open_levels(f, levels->str);
  gpointer inspector = open_inspector(f, MANY - 1);
  click(inspector, "notes");
  type_text("ab");
  wait_until(g_str_equal(entry_of(f, MANY - 2)->notes, "ab"));
  press("c ctrl+s");
  wait_until(!is_modified(f));
  g_autoptr(MwLoaded) saved = load_file(f, "pack.mwpack");
  g_assert_cmpstr(mw_pack_entry(saved->pack, MANY - 2)->notes, ==, "abc");
  g_assert_cmpuint(count_steps(f), ==, 1);

  retype(inspector, "limit_amount", "12");
  mw_workspace_select(workspace_of(f), mw_document_get_sheet(document_of(f), MANY - 1));
  g_assert_cmpint(entry_of(f, MANY - 2)->level.limit.amount, ==, 12);
  g_assert_cmpint(entry_of(f, MANY - 1)->level.limit.amount, ==, 30);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_window_test("/details/saved-and-reopened", test_saved_and_reopened);
  add_window_test("/details/refusals", test_refusals);
  add_window_test("/details/batch", test_batch);
  add_window_test("/details/batch-of-colors", test_batch_of_colors);
  add_window_test("/details/defaults-and-overrides", test_defaults_and_overrides);
  add_window_test("/details/mode-and-boosters", test_mode_and_boosters);
  add_window_test("/details/undo-scrolls", test_undo_scrolls_to_its_change);
  add_window_test("/details/many-levels", test_many_levels);
  return run_without_bots();
}
