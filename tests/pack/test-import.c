/* Files and folders into one pack, and Cookie Crunch. */

#include "pack/fixtures.h"
#include "pack/folder.h"
#include "support/sketch.h"

#define COOKIES "{'tiles': [[0, 1, 1], [1, 1, 1]], 'targetScore': 500, 'moves': 12,}"

static void assert_ids(const MwLoaded *loaded, const char *expected) {
  g_autoptr(GString) ids = g_string_new(NULL);
  for (guint i = 0; i < loaded->pack->entries->len; i++)
    g_string_append_printf(ids, "%s%s", i > 0 ? " " : "", mw_pack_entry(loaded->pack, i)->id);
  g_assert_cmpstr(ids->str, ==, expected);
  g_assert_cmpuint(loaded->origins->len, ==, loaded->pack->entries->len);
}

static void assert_import_fails(GFile *source, const char *format, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_null(mw_import(&source, 1, format, &error));
  assert_contains(error->message, cause);
}

static void test_cookie_crunch(void) {
  g_autoptr(MwLoaded) loaded = load_file(write_json("Level_7.txt", COOKIES));
  MwLevel expected = sketch_level("# . . / . . .");
  expected.settings.rules.specials = expected.settings.rules.diagonal = FALSE;
  expected.settings.scoring.base = expected.settings.scoring.extra = 60;
  expected.settings.scoring.bonus = 0;
  expected.settings.weights[MW_ORANGE] = 100;
  expected.limit.amount = 12;
  expected.goals[expected.n_goals++] = mw_score_goal(500);
  const MwEntry *entry = mw_pack_entry(loaded->pack, 0);
  g_assert_true(mw_level_equal(&entry->level, &expected));
  g_assert_cmpstr(entry->id, ==, "level_7");
  g_assert_cmpstr(entry->name, ==, "Level 7");
  g_assert_false(loaded->native);

  const MwOrigin *origin = loaded->origins->pdata[0];
  assert_contains(origin->source, "Level_7.txt");
  assert_contains(origin->differences->pdata[0], "multiplier");
}

static void test_cookie_crunch_faults(void) {
  static const Refusal refusals[] = {
      {"{'targetScore': 1, 'moves': 1}", "“tiles”: This key is required"},
      {"{'tiles': [], 'targetScore': 1, 'moves': 1}", "number of rows is 0"},
      {"{'tiles': [[1, 1], [1]], 'targetScore': 1, 'moves': 1}", "length of row 1 is 1"},
      {"{'tiles': [[1, 2]], 'targetScore': 1, 'moves': 1}", "“tiles[0][1]”"},
      {"{'tiles': [[1]], 'moves': 1}", "“targetScore”"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
  g_autoptr(MwLoaded) loaded = load_json("{'tiles': [[1]], 'targetScore': 1, 'moves': 1, 'x': 1}");
  assert_contains(loaded->warnings->pdata[0], "“x”: This key is unknown, and is not imported");
}

static void test_cookie_crunch_samples(void) {
  GFile *folder = sample("cookie-crunch");
  if (!folder)
    return;
  g_autoptr(MwLoaded) loaded = load_file(folder);
  assert_ids(loaded, "level_0 level_1 level_2 level_3 level_4");
  g_assert_cmpuint(loaded->warnings->len, ==, 0);
  g_assert_cmpint(mw_pack_entry(loaded->pack, 3)->level.limit.amount, ==, 10);
}

static void test_natural_order(void) {
  static const char *const names[] = {"",
                                      "1",
                                      "a",
                                      "a02",
                                      "a2",
                                      "a2b",
                                      "A3",
                                      "a10",
                                      "a99999999999999999999998",
                                      "a99999999999999999999999",
                                      "B",
                                      "b",
                                      "é"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS(names); j++) {
      int order = mw_compare_naturally(names[i], names[j]);
      g_assert_cmpint(order < 0, ==, i < j);
      g_assert_cmpint(order > 0, ==, i > j);
    }
  }
}

static void test_folder(void) {
  write_json("game/10.json", COOKIES);
  write_json("game/2.json", COOKIES);
  write_json("game/2.json~", COOKIES);
  write_json("game/3.json", "{'tiles': [[");
  write_json("game/4.json", "");
  write_json("game/LICENSE", "Permission is granted");
  write_json("game/LICENSE-MIT.txt", "Permission is granted");
  write_json("game/ReadMe.txt", "These are the levels");
  write_json("game/broken.txt", "May have been a level");
  write_json("game/main.c", "/* Code */ int x;");
  write_json("game/.hidden", COOKIES);
  write_json("game/deeper/1.json", COOKIES);
  write_bytes("game/icon.png", "\x89PNG\0\0", 6);
  g_autoptr(MwLoaded) loaded = load_file(scratch("game"));
  assert_ids(loaded, "2 10");
  g_assert_cmpstr(loaded->pack->name, ==, "game");
  g_assert_cmpuint(loaded->warnings->len, ==, 3);
  assert_contains(loaded->warnings->pdata[0], "3.json: line 1");
  assert_contains(loaded->warnings->pdata[1], "4.json: The file is empty. The file was skipped.");
  assert_contains(loaded->warnings->pdata[2], "broken.txt: The file is in none of the formats");
}

static void test_broken_link(void) {
  write_json("game/1.json", COOKIES);
  g_assert_true(g_file_make_symbolic_link(scratch("game/2.json"), "absent", NULL, NULL));
  g_autoptr(MwLoaded) loaded = load_file(scratch("game"));
  g_assert_cmpuint(loaded->warnings->len, ==, 1);
  assert_contains(loaded->warnings->pdata[0], "2.json: The file cannot be read");
}

static void test_several_sources(void) {
  GFile *sources[] = {
      write_json("z.mwpack", PACK("'x': 1, 'defaults': {'rules': {'refill': 'none'}},"
                                  "'levels': [{'id': 'a', 'cells': ['.']}]")),
      write_json("LICENSE", "Named outright, so not passed over quietly"),
      write_json("a.json", COOKIES),
  };
  g_autoptr(MwLoaded) loaded = mw_import(sources, G_N_ELEMENTS(sources), NULL, NULL);
  assert_ids(loaded, "a a-2");
  g_assert_cmpuint(loaded->skipped->len, ==, 1);
  assert_contains(loaded->warnings->pdata[1], "z.mwpack: Unknown keys outside the levels");
  g_autofree char *text = pack_text(loaded->pack);
  assert_contains(text, "'rules': { 'refill': 'none' }");

  g_autoptr(MwLoaded) alone = mw_import(sources, 1, "mwpack", NULL);
  g_assert_false(alone->native);
}

static void test_nothing_to_import(void) {
  write_json("bare/README", "No levels here");
  assert_import_fails(scratch("bare"), NULL, "bare: There is no level");
  assert_import_fails(scratch("absent"), NULL, "absent: The file cannot be read");
  GFile *cookies = write_json("1.json", COOKIES);
  assert_import_fails(cookies, "json", "not in the format “json”");
  assert_import_fails(cookies, "cookies", "The formats are: mwpack, json, cookie-crunch");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/cookie-crunch/mapping", test_cookie_crunch);
  g_test_add_func("/import/cookie-crunch/faults", test_cookie_crunch_faults);
  g_test_add_func("/import/cookie-crunch/samples", test_cookie_crunch_samples);
  g_test_add_func("/import/natural-order", test_natural_order);
  g_test_add_func("/import/folder", test_folder);
  g_test_add_func("/import/broken-link", test_broken_link);
  g_test_add_func("/import/several-sources", test_several_sources);
  g_test_add_func("/import/nothing-to-import", test_nothing_to_import);
  return g_test_run();
}
