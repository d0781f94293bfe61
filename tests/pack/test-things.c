/* A pack's own things: their tables, what they may be, and their keys in the file. */

#include "pack/fixtures.h"
#include "pack/things/recipes.h"

#define THINGS(list) PACK("'levels': [], 'things': [" list "]")
#define ICE(members) THINGS("{'name': 'Ice', 'token': 'Ic', " members "}")
#define NAMED(name) THINGS("{'name': '" name "', 'token': 'Ic', 'like': 'lock'}")
#define WITH_TOKEN(token) THINGS("{'name': 'Ice', 'token': '" token "', 'like': 'lock'}")

#define ORCHARD                                                                                    \
  PACK("'things': [{'emblem': 'leaf', 'tint': '#00Ff0a', 'hurtBy': 'red', 'stopsBeam': true,"      \
       "'swaps': false, 'falls': true, 'layers': 2, 'like': 'crate', 'token': 'Ap',"               \
       "'name': ' Äpfel '}, {'name': 'Moss', 'token': 'Mo', 'like': 'jelly'}],"                   \
       "'levels': [{'cells': ['Ap1 Ap'], 'jelly': ['Mo2 1'],"                                      \
       "'goals': [{'kind': 'collect', 'what': 'äPFEL'}]}]")

static void test_meaning(void) {
  g_autoptr(MwPack) pack = pack_from_json(ORCHARD);
  MwRecipe apples = {"Äpfel",
                     "Ap",
                     MW_CRATE,
                     2,
                     .falls = true,
                     .stops_beam = true,
                     .hurt_by = MW_RED,
                     .tint = 0x00ff0a,
                     .emblem = MW_EMBLEM_LEAF};
  const MwThings *first = mw_things_with(&mw_built_ins, &apples);
  MwRecipe moss = recipe_like(MW_JELLY, "Moss", "Mo");
  moss.tint = mw_suggest_tint(first);
  g_assert_true(pack->things == mw_things_with(first, &moss));

  const MwLevel *level = &mw_pack_entry(pack, 0)->level;
  g_assert_true(level->layout.things == pack->things);
  g_assert_true(
      mw_item_equal(mw_layout_content(&level->layout, mw_cell(0, 1)), mw_layered(FIRST_OWN, 2)));
  g_assert_cmpint(level->goals[0].family, ==, FIRST_OWN);
  g_assert_cmpint(level->goals[0].amount, ==, MW_ALL);
}

static void test_only_what_differs_is_written(void) {
  g_autofree char *text = saved_text(ORCHARD);
  assert_contains(text,
                  "  'things': [\n"
                  "    { 'name': 'Äpfel', 'token': 'Ap', 'like': 'crate', 'layers': 2,"
                  " 'swaps': false, 'stopsBeam': true, 'hurtBy': 'red', 'tint': '#00ff0a',"
                  " 'emblem': 'leaf' },\n"
                  "    { 'name': 'Moss', 'token': 'Mo', 'like': 'jelly', 'tint': '#4fb3e8' }\n"
                  "  ],\n  'levels'");
  assert_contains(text, "{ 'kind': 'collect', 'what': 'Äpfel' }");
  assert_contains(text, "'Ap1 Ap2'");
}

static void test_a_pasted_name_is_found(void) {
  g_autofree char *text = saved_text(
      PACK("'things': [{'name': 'Old Ice', 'token': 'Ic', 'like': 'lock'}], 'levels': ["
           "{'cells': ['.'], 'goals': [{'kind': 'collect', 'what': 'old\\u00a0ice '}]}]"));
  assert_contains(text, "'what': 'Old Ice'");
}

static void test_faults_of_names(void) {
  static const Refusal refusals[] = {
      {NAMED(" "), "“things[0].name”: A thing needs a name"},
      {NAMED("\\u00a0"), "A thing needs a name"},
      {NAMED("a\\nb"), "control characters"},
      {NAMED("a\\u0085b"), "control characters"},
      {NAMED("ééééééééééééééééééééééééééééééééééééééééé"), "at most 40 characters"},
      {NAMED("RED"), "“RED” already means something"},
      {NAMED("Frosting"), "already means"},
      {NAMED("striped"), "already means"},
      {NAMED("empty"), "already means"},
      {NAMED("None"), "already means"},
      {NAMED("mw_barrel"), "begin with “mw_” are kept"},
      {NAMED("\\u00a0ＭＷ_Barrel"), "are kept"},
      {THINGS("{'name': 'Épée', 'token': 'A', 'like': 'lock'}, {'name': 'e\\u0301pÉe'}"),
       "“things[1].name”: Another thing is named “Épée”"},
      {WITH_TOKEN(""), "“things[0].token”: A token is 1 to 3 letters"},
      {WITH_TOKEN("ic"), "begins with a capital"},
      {WITH_TOKEN("Iced"), "1 to 3 letters"},
      {WITH_TOKEN("I2"), "1 to 3 letters"},
      {WITH_TOKEN("Ié"), "1 to 3 letters"},
      {WITH_TOKEN("CF"), "“CF” already stands for “Fountain”"},
      {ICE("'like': 'lock'}, {'name': 'Icing', 'token': 'Ic'"), "already stands for “Ice”"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
  g_free(saved_text(NAMED("éééééééééééééééééééééééééééééééééééééééé")));
}

static void test_faults_of_options(void) {
  static const Refusal refusals[] = {
      {THINGS("5"), "“things[0]”: This must be keys and values"},
      {ICE("'layers': 1"), "“things[0].like”: This key is required"},
      {ICE("'like': 'piece'"), "“piece” is not one of: ingredient, stone, frosting"},
      {ICE("'like': 'jelly', 'falls': true"),
       "“things[0].falls”: A thing that is like “jelly” cannot"},
      {ICE("'like': 'stone', 'layers': 1"), "like “stone” cannot change this"},
      {ICE("'like': 'lock', 'layers': 10"), "from 1 to 9"},
      {ICE("'like': 'lock', 'hurtBy': 'nothing'"), "white, matches, blasts."},
      {ICE("'like': 'lock', 'tint': 'blue'"), "“blue” is not a tint"},
      {ICE("'like': 'lock', 'tint': '#12345'"), "is not a tint"},
      {ICE("'like': 'lock', 'emblem': 'cat'"), "“cat” is not one of: none, star"},
      {PACK("'things': [{'name': 'Ice', 'token': 'Ic', 'like': 'lock'}],"
            "'levels': [{'cells': ['Ic']}]"),
       "The token “Ic” in row 0, column 0 is unknown"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

static void test_a_full_table(void) {
  g_autoptr(MwPack) pack = mw_pack_new("");
  pack->things = full_table();
  g_autofree char *text = pack_text(pack);
  g_autoptr(MwPack) reopened = pack_from_json(text);
  g_assert_true(reopened->things == pack->things);

  g_autoptr(GString) more = g_string_new(text);
  g_string_replace(more, "\"things\": [",
                   "'things': [{'name': 'Z', 'token': 'Zzz', 'like': 'lock'},", 1);
  assert_file_refused(write_json("more", more->str), "“things[32]”: A pack has room for 32");
}

static void assert_suggests(const MwThings *things, MwThing self, const char *name,
                            const char *token) {
  MwToken suggested = mw_suggest_token(things, self, name);
  g_assert_cmpstr(suggested.text, ==, token);
}

static void test_suggested_tokens(void) {
  MwRecipe ice = recipe_like(MW_LOCK, "Ice", "Ic");
  const MwThings *things = mw_things_with(&mw_built_ins, &ice);
  assert_suggests(things, MW_NOTHING, "honey", "H");
  assert_suggests(things, MW_NOTHING, "Ice", "Ie");
  assert_suggests(things, FIRST_OWN, "Ice", "Ic");
  assert_suggests(things, MW_NOTHING, "2 Éclairs", "E");
  assert_suggests(things, MW_NOTHING, "果冻", "T");
}

static gpointer make_full_table(gpointer unused) {
  return (gpointer)full_table();
}

static void test_equal_tables_are_one(void) {
  GThread *threads[4];
  for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
    threads[i] = g_thread_new(NULL, make_full_table, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
    g_assert_true(g_thread_join(threads[i]) == full_table());

  char name[] = "Ice";
  MwRecipe ice = recipe_like(MW_JELLY, name, "Ic");
  const MwThings *things = mw_things_with(&mw_built_ins, &ice);
  ice.falls = true;
  g_assert_true(mw_things_with_changed(things, FIRST_OWN, &ice) == things);
  g_assert_true(mw_things_without(things, FIRST_OWN) == &mw_built_ins);
  name[0] = 'A';
  g_assert_cmpstr(mw_thing(things, FIRST_OWN)->name, ==, "Ice");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/things/equal-tables-are-one", test_equal_tables_are_one);
  g_test_add_func("/things/meaning", test_meaning);
  g_test_add_func("/things/only-what-differs-is-written", test_only_what_differs_is_written);
  g_test_add_func("/things/a-pasted-name-is-found", test_a_pasted_name_is_found);
  g_test_add_func("/things/faults/names", test_faults_of_names);
  g_test_add_func("/things/faults/options", test_faults_of_options);
  g_test_add_func("/things/a-full-table", test_a_full_table);
  g_test_add_func("/things/suggested-tokens", test_suggested_tokens);
  return g_test_run();
}
