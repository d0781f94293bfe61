/* What lies behind the Pack view: its mechanics, filters, orders and selection, with no window. */
#include "app/pack/listing.h"
#include "app/pack/slots.h"
#include "pack/fixtures.h"
#include "pack/things/table.h"
#include "support/main-loop.h"

#define LEVELS                                                                                     \
  PACK("'things': [{'name': 'Ivy', 'token': 'V', 'like': 'chocolate'},"                            \
       "{'name': 'Nut', 'token': 'N', 'like': 'crate'}],"                                          \
       "'targetCurve': [{'level': 1, 'percent': 10}],"                                             \
       "'levels': [{'id': 'a', 'name': 'Level 10', 'cells': ['. # _'], 'status': 'final'},"        \
       "{'id': 'b', 'name': 'Crème Brûlée', 'cells': ['B1 r|'], 'tags': ['boss', 'ice']},"      \
       "{'id': 'c', 'name': 'Level 9', 'cells': ['B1 r-', '. .'], 'walls': ['0,0-1,0'],"           \
       "'notes': 'Ask Zoë', 'status': 'draft', 'tags': ['bosses']},"                              \
       "{'id': 'd', 'name': 'Attic', 'cells': ['. . . .', '. . . .', '. . . .', '. . . .'],"       \
       "'goals': [{'kind': 'score', 'amount': 1}], 'properties': {'music': 'Waltz'},"              \
       "'spawners': [{'cells': ['0,0'], 'things': ['N1'], 'chance': 1}], 'status': 'draft'}]")

typedef struct {
  MwWorkers *workers;
  MwDocument *document;
  MwWorkspace *workspace;
  MwListing *listing;
  MwFilter *filter;
} Fixture;

static void set_up(Fixture *f, gconstpointer unused) {
  f->workers = mw_workers_new_with_threads(1);
  f->document = mw_document_new(pack_from_json(LEVELS), NULL, FALSE);
  f->workspace = mw_workspace_new(f->workers);
  mw_workspace_set_document(f->workspace, f->document);
  f->listing = mw_listing_of(f->workspace);
  f->filter = mw_listing_get_filter(f->listing);
  mw_listing_set_active(f->listing, TRUE);
}

static void tear_down(Fixture *f, gconstpointer unused) {
  g_object_unref(f->workspace);
  g_object_unref(f->document);
  mw_workers_free(f->workers);
  run_what_is_due();
}

/* By the first letters of their ids. */
static char *spell(const GPtrArray *sheets) {
  GString *letters = g_string_new(NULL);
  for (guint i = 0; i < sheets->len; i++)
    g_string_append_c(letters, *mw_sheet_get_entry(sheets->pdata[i])->id);
  return g_string_free(letters, FALSE);
}

#define assert_sheets(sheets, expected)                                                            \
  G_STMT_START {                                                                                   \
    g_autofree char *letters = spell(sheets);                                                      \
    g_assert_cmpstr(letters, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END
#define assert_rows(f, expected) assert_sheets(mw_listing_get_rows((f)->listing), expected)
#define assert_selected(f, expected)                                                               \
  assert_sheets(mw_workspace_get_selection((f)->workspace), expected)

static void search(Fixture *f, const char *text) {
  g_strfreev(f->filter->words);
  f->filter->words = mw_split_search(text);
  mw_listing_arrange(f->listing);
}

static void show_drafts(Fixture *f) {
  *f->filter = (MwFilter){.has_status = true, .status = MW_DRAFT};
  mw_listing_arrange(f->listing);
}

/* They are in the order of the set, and end with MW_NO_MECHANIC. */
static void assert_mechanics(MwMechanicSet set, const MwMechanic *expected) {
  int count = 0;
  MW_FOR_EACH_MECHANIC(mechanic, set)
    g_assert_cmpint(mechanic, ==, expected[count++]);
  g_assert_cmpint(expected[count], ==, MW_NO_MECHANIC);
  g_assert_cmpint(mw_mechanics_count(set), ==, count);
}

static void test_a_set_holds_every_mechanic(Fixture *f, gconstpointer unused) {
  MwMechanicSet set = {0};
  MwMechanic all[MW_N_MECHANICS] = {0};
  for (MwMechanic mechanic = 1; mechanic < MW_N_MECHANICS; mechanic++) {
    g_assert_false(mw_mechanics_have(set, mechanic));
    mw_mechanics_add(&set, mechanic);
    all[mechanic - 1] = mechanic;
  }
  for (const MwMechanic *rest = all; *rest != MW_NO_MECHANIC; rest++) {
    assert_mechanics(set, rest);
    mw_mechanics_remove(&set, *rest);
  }
}

static void test_mechanics(Fixture *f, gconstpointer unused) {
  const MwMechanic wall = MW_MAX_THINGS + MW_FIXTURE_WALL, nut = FIRST_OWN + 1;
  assert_mechanics(mw_listing_get_facts(f->listing, 0).mechanics, (MwMechanic[]){0});
  assert_mechanics(mw_listing_get_facts(f->listing, 1).introduced,
                   (MwMechanic[]){MW_STRIPED_ROW, MW_CRATE, 0});
  assert_mechanics(mw_listing_get_facts(f->listing, 2).mechanics,
                   (MwMechanic[]){MW_STRIPED_ROW, MW_CRATE, wall, 0});
  assert_mechanics(mw_listing_get_facts(f->listing, 2).introduced, (MwMechanic[]){wall, 0});
  const MwMechanicIndex *index = mw_listing_get_mechanics(f->listing);
  g_assert_cmpuint(index->first[nut], ==, 3);
  g_assert_cmpuint(index->n_users[MW_CRATE], ==, 2);

  mw_document_set_level(f->document, sheet_at(f->document, 0), level_in(f->document, 1), NULL);
  g_assert_cmpuint(index->first[MW_CRATE], ==, 0);
  move_level(f->document, sheet_at(f->document, 3), 0);
  g_assert_cmpuint(index->first[nut], ==, 0);
}

static void test_specials_to_make_are_mechanics(Fixture *f, gconstpointer unused) {
  MwSheet *sheet = sheet_at(f->document, 0);
  MwLevel level = *level_in(f->document, 0);
  level.goals[level.n_goals++] = mw_thing_goal(MW_WRAPPED, 2);
  level.goals[level.n_goals++] = mw_color_goal(MW_RED, 2);
  level.settings.rules.squares = true;
  mw_document_set_level(f->document, sheet, &level, NULL);
  assert_mechanics(mw_mechanics_of(sheet), (MwMechanic[]){MW_WRAPPED, MW_FISH, 0});
  level.settings.rules.specials = false;
  mw_document_set_level(f->document, sheet, &level, NULL);
  g_assert_false(mw_mechanics_have(mw_mechanics_of(sheet), MW_FISH));
}

static void test_search(Fixture *f, gconstpointer unused) {
  static const char *const cases[][2] = {
      {"CREME brulee", "b"}, {"zoe", "c"},   {"lèvel", "ac"}, {"waltz", "d"},
      {"music", "d"},        {"boss", "bc"}, {"crate", "bc"}, {"nut", "d"},
      {"crate  wall", "c"},  {"  ", "abcd"}, {"4", "d"},      {"crate waltz", ""},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    search(f, cases[i][0]);
    assert_rows(f, cases[i][1]);
  }
}

static void test_filters_combine(Fixture *f, gconstpointer unused) {
  show_drafts(f);
  assert_rows(f, "cd");
  f->filter->mechanic = MW_CRATE;
  mw_listing_arrange(f->listing);
  assert_rows(f, "c");
  *f->filter = (MwFilter){.tag = g_strdup("boss")};
  mw_listing_arrange(f->listing);
  assert_rows(f, "b");
}

static void test_results_filter(void) {
  MwFacts pending = {0}, easy = {.result = {true, MW_WINNABLE, .warnings = 1}, .is_off = true};
  g_assert_false(mw_filter_passes(&(MwFilter){.verdict = MW_ONLY_UNKNOWN}, &pending));
  g_assert_false(mw_filter_passes(&(MwFilter){.is_off = true}, &pending));
  g_assert_false(mw_filter_passes(&(MwFilter){.verdict = MW_ONLY_IMPOSSIBLE}, &easy));
  g_assert_true(mw_filter_passes(&(MwFilter){.verdict = MW_ONLY_PROBLEMS}, &easy));
  g_assert_true(mw_filter_passes(&(MwFilter){.verdict = MW_ONLY_WINNABLE, .is_off = true}, &easy));
}

static void test_sorting(Fixture *f, gconstpointer unused) {
  static const struct {
    MwSort sort;
    const char *rows;
  } cases[] = {
      {{MW_COLUMN_NUMBER, true}, "dcba"}, {{MW_COLUMN_NAME}, "dbca"},
      {{MW_COLUMN_SIZE}, "bacd"},         {{MW_COLUMN_MECHANICS, true}, "cdba"},
      {{MW_COLUMN_STATUS}, "cdab"},       {{MW_COLUMN_STATUS, true}, "acdb"},
      {{MW_COLUMN_INTRODUCED}, "bcda"},   {{MW_COLUMN_TAGS, true}, "cbad"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    mw_listing_set_sort(f->listing, cases[i].sort);
    assert_rows(f, cases[i].rows);
  }
}

static void test_results_move_nothing(Fixture *f, gconstpointer unused) {
  MwSheet *easy = sheet_at(f->document, 3);
  mw_workspace_select(f->workspace, easy);
  mw_listing_set_sort(f->listing, (MwSort){MW_COLUMN_WIN_RATE, true});
  run_until(mw_listing_get_facts(f->listing, 3).is_off);
  assert_rows(f, "abcd");
  g_assert_true(mw_listing_is_outdated(f->listing));
  mw_listing_arrange(f->listing);
  g_assert_cmpuint(mw_listing_find(f->listing, easy), ==, 0);
}

static void test_edits_move_nothing(Fixture *f, gconstpointer unused) {
  search(f, "level");
  mw_listing_set_sort(f->listing, (MwSort){MW_COLUMN_NAME});
  g_assert_false(mw_listing_is_outdated(f->listing));
  mw_document_rename_level(f->document, sheet_at(f->document, 2), "Yard", NULL);
  assert_rows(f, "ca");
  mw_document_add(f->document, 3, level_in(f->document, 0), "New");
  assert_rows(f, "cna");
  g_assert_true(mw_listing_is_outdated(f->listing));
  mw_listing_arrange(f->listing);
  assert_rows(f, "a");
}

static void test_hidden_is_never_selected(Fixture *f, gconstpointer unused) {
  mw_workspace_select_many(f->workspace, mw_listing_get_rows(f->listing));
  search(f, "level");
  assert_selected(f, "ac");

  mw_workspace_select(f->workspace, sheet_at(f->document, 0));
  delete_level(f->document, sheet_at(f->document, 0));
  assert_selected(f, "c");
  delete_level(f->document, sheet_at(f->document, 1));
  assert_rows(f, "");
  assert_selected(f, "");

  mw_workspace_select(f->workspace, sheet_at(f->document, 1));
  g_assert_false(mw_filter_is_set(f->filter));
  assert_rows(f, "bd");
}

static void test_moving_among_hidden(Fixture *f, gconstpointer unused) {
  search(f, "level");
  mw_listing_move_selection(f->listing, 2);
  mw_listing_clear_filter(f->listing);
  assert_rows(f, "bcad");
  search(f, "level");
  mw_listing_move_selection(f->listing, 0);
  mw_listing_clear_filter(f->listing);
  assert_rows(f, "bacd");
}

static void test_filter_follows_its_thing(Fixture *f, gconstpointer unused) {
  f->filter->mechanic = FIRST_OWN + 1;
  mw_document_remove_thing(f->document, FIRST_OWN);
  mw_listing_arrange(f->listing);
  assert_rows(f, "d");
  mw_document_remove_thing(f->document, FIRST_OWN);
  g_assert_false(mw_filter_is_set(f->filter));
}

static void count_call(int *count) {
  ++*count;
}

static void test_inactive_is_idle(Fixture *f, gconstpointer unused) {
  int changes = 0;
  mw_listing_set_active(f->listing, FALSE);
  g_signal_connect_swapped(f->listing, "changed", G_CALLBACK(count_call), &changes);
  mw_document_set_level(f->document, sheet_at(f->document, 0), level_in(f->document, 1), NULL);
  g_assert_cmpint(changes, ==, 0);
  g_assert_cmpuint(mw_listing_get_mechanics(f->listing)->first[MW_CRATE], ==, 1);
  mw_listing_set_active(f->listing, TRUE);
  g_assert_cmpuint(mw_listing_get_mechanics(f->listing)->first[MW_CRATE], ==, 0);
}

static void test_slots(void) {
  MwSlots grid = mw_slots_fit(5, (GtkRequisition){90, 50}, 10, 340, TRUE);
  g_assert_cmpint(grid.per_line, ==, 3);
  g_assert_cmpuint(mw_slots_find(&grid, 130, 80), ==, 4);
  g_assert_cmpuint(mw_slots_find(&grid, 115, 80), ==, G_MAXUINT);
  g_assert_cmpuint(mw_slots_find(&grid, 250, 80), ==, G_MAXUINT);
  g_assert_cmpuint(mw_slots_find_seam(&grid, -20, -20).before, ==, 0);
  g_assert_cmpuint(mw_slots_find_seam(&grid, 330, 20).before, ==, 3);
  g_assert_cmpuint(mw_slots_find_seam(&grid, 20, 80).before, ==, 3);
  g_assert_cmpuint(mw_slots_find_seam(&grid, 20, 300).before, ==, 5);

  grid.turned_in = 340;
  g_assert_cmpint(mw_slots_place(&grid, 0).x, ==, 230);
  g_assert_cmpuint(mw_slots_find(&grid, 250, 80), ==, 3);
  g_assert_cmpuint(mw_slots_find(&grid, 20, 80), ==, G_MAXUINT);
  g_assert_cmpuint(mw_slots_find_seam(&grid, 320, 20).before, ==, 0);
  g_assert_cmpuint(mw_slots_find_seam(&grid, 240, 20).before, ==, 1);
  g_assert_cmpint(mw_slots_find_seam(&grid, 240, 20).line.x, ==, 223);
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*test)(Fixture *, gconstpointer);
  } tests[] = {
      {"/listing/a-set-holds-every-mechanic", test_a_set_holds_every_mechanic},
      {"/listing/mechanics", test_mechanics},
      {"/listing/specials-to-make-are-mechanics", test_specials_to_make_are_mechanics},
      {"/listing/search", test_search},
      {"/listing/filters-combine", test_filters_combine},
      {"/listing/sorting", test_sorting},
      {"/listing/results-move-nothing", test_results_move_nothing},
      {"/listing/edits-move-nothing", test_edits_move_nothing},
      {"/listing/hidden-is-never-selected", test_hidden_is_never_selected},
      {"/listing/moving-among-hidden", test_moving_among_hidden},
      {"/listing/filter-follows-its-thing", test_filter_follows_its_thing},
      {"/listing/inactive-is-idle", test_inactive_is_idle},
  };
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
    g_test_add(tests[i].name, Fixture, NULL, set_up, tests[i].test, tear_down);
  g_test_add_func("/listing/results-filter", test_results_filter);
  g_test_add_func("/listing/slots", test_slots);
  return g_test_run();
}
