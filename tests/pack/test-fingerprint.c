#include "pack/fingerprint.h"
#include "pack/fixtures.h"
#include "pack/levels-text.h"
#include "pack/random-packs.h"
#include "pack/settings.h"
#include "support/trials.h"

static gboolean match(const MwLevel *a, const MwLevel *b) {
  return g_str_equal(mw_level_fingerprint(a).text, mw_level_fingerprint(b).text);
}

static MwFingerprint fingerprint_of(const char *json) {
  g_autoptr(MwPack) pack = pack_from_json(json);
  return mw_level_fingerprint(&mw_pack_entry(pack, 0)->level);
}

/* Replays and logs hold these. A change that fails here would mark all of them as stale. */
static void test_is_pinned(void) {
  MwFingerprint plain = fingerprint_of(LEVEL("'name': 'Plain'"));
  MwFingerprint mechanics = fingerprint_of(MECHANICS);
  MwFingerprint settings = fingerprint_of(
      LEVEL("'seed': 7, 'limit': {'kind': 'seconds', 'amount': 60}, 'boosters': {'hammer': 2},"
            "'colors': {'red': 100, 'cyan': 5}, 'rules': {'refill': 'calm', 'squares': true},"
            "'scoring': {'base': 7}, 'goals': [{'kind': 'score', 'amount': 900}]"));
  MwFingerprint starred = fingerprint_of(LEVEL("'stars': [10, 20, 30]"));
  g_autofree char *all =
      g_strjoin(" ", plain.text, mechanics.text, settings.text, starred.text, NULL);
  g_assert_cmpstr(all, ==, "9448af0b30 b8487cb037 4e94c62919 1029f11932");
}

static void test_ignores_names_and_unused_things(void) {
  MwFingerprint a =
      fingerprint_of(PACK("'things': [{'name': 'Ivy', 'token': 'V', 'like': 'crate'}],"
                          "'levels': [{'cells': ['V1 .']}]"));
  MwFingerprint b =
      fingerprint_of(PACK("'things': [{'name': 'Nut', 'token': 'N', 'like': 'stone'},"
                          "{'name': 'Oak', 'token': 'O', 'like': 'crate', 'tint': '#123456'}],"
                          "'levels': [{'name': 'Other', 'cells': ['O1 .']}]"));
  MwFingerprint c = fingerprint_of(
      PACK("'things': [{'name': 'Ivy', 'token': 'V', 'like': 'crate', 'hurtBy': 'red'}],"
           "'levels': [{'cells': ['V1 .']}]"));
  g_assert_cmpstr(a.text, ==, b.text);
  g_assert_cmpstr(a.text, !=, c.text);
}

static void test_covers_a_star_only_where_it_wins(void) {
  MwLevel level;
  mw_level_init(&level, 3, 3);
  MwLevel starred = level, regraded = level;
  memcpy(starred.stars, (int[]){10, 20, 30}, sizeof starred.stars);
  memcpy(regraded.stars, (int[]){10, 21, 31}, sizeof regraded.stars);
  g_assert_false(match(&level, &starred));
  g_assert_true(match(&starred, &regraded));
  level.goals[level.n_goals++] = starred.goals[starred.n_goals++] = mw_score_goal(10);
  g_assert_true(match(&level, &starred));
}

static void test_covers_every_setting(void) {
  MwLevel level;
  mw_level_init(&level, 3, 3);
  for (int index = 0; index < (int)(sizeof(MwSettings) / sizeof(int)); index++) {
    MwLevel other = level;
    mw_setting_set(&other.settings, index, !mw_setting_get(&level.settings, index));
    g_assert_false(match(&level, &other));
  }
}

/* Each part of a level in turn is exchanged for that of another. */
static void test_covers_every_part(void) {
#define PART(member)                                                                               \
  { offsetof(MwLevel, member), G_SIZEOF_MEMBER(MwLevel, member) }
  static const size_t parts[][2] = {PART(layout.items[MW_LAYER_GROUND]),
                                    PART(layout.items[MW_LAYER_FLOOR]),
                                    PART(layout.items[MW_LAYER_CONTENT]),
                                    PART(layout.items[MW_LAYER_COVER]),
                                    PART(layout.fixtures.exits),
                                    PART(layout.fixtures.walls),
                                    PART(layout.fixtures.flows),
                                    PART(layout.fixtures.conveyors),
                                    PART(layout.fixtures.n_portals),
                                    PART(layout.fixtures.n_treasures),
                                    PART(layout.fixtures.n_spawners),
                                    PART(layout.fixtures.n_scripts),
                                    PART(limit),
                                    PART(n_goals),
                                    PART(seed)};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int trial = 0; trial < trials(100); trial++) {
    MwLevel level = random_pack_level(rand), plain;
    mw_level_init(&plain, level.layout.rows, level.layout.cols);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
      MwLevel other = level;
      memcpy((char *)&other + parts[i][0], (char *)&plain + parts[i][0], parts[i][1]);
      g_assert_cmpint(
          match(&level, &other), ==,
          memcmp((char *)&level + parts[i][0], (char *)&plain + parts[i][0], parts[i][1]) == 0);
    }
  }
}

static void test_outlasts_a_save(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int trial = 0; trial < trials(20); trial++) {
    g_autoptr(MwPack) pack = random_pack(rand);
    g_autofree char *text = mw_levels_to_text(pack);
    g_autoptr(MwPack) again = mw_levels_from_text(text, NULL);
    for (guint i = 0; i < pack->entries->len; i++)
      g_assert_true(match(&mw_pack_entry(pack, i)->level, &mw_pack_entry(again, i)->level));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fingerprint/pinned", test_is_pinned);
  g_test_add_func("/fingerprint/ignores", test_ignores_names_and_unused_things);
  g_test_add_func("/fingerprint/stars", test_covers_a_star_only_where_it_wins);
  g_test_add_func("/fingerprint/settings", test_covers_every_setting);
  g_test_add_func("/fingerprint/parts", test_covers_every_part);
  g_test_add_func("/fingerprint/save", test_outlasts_a_save);
  return g_test_run();
}
