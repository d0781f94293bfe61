/* The vectors are true: the reference engine, given only the exported files, plays the same games.
 */

#include "export/reading.h"
#include "export/samples.h"
#include "export/vector-checks.h"
#include "pack/random-packs.h"
#include "reference/chance.h"
#include "reference/moves.h"
#include "reference/opening.h"

#define OPEN "'cells': ['. . . . . .', '. . . . . .', '. . . . . .', '. . . . . .', '. . . . . .']"
#define ONE(members) PACK("'levels': [{'id': 'a', " OPEN ", " members "}]")

static const MwExportOptions with_vectors = {&mw_format_portable_json, .vectors = TRUE};

static void replay_game(JsonObject *vectors, JsonObject *record, const MwLevel *level) {
  g_autofree RefGame *game = g_new(RefGame, 1);
  ref_start(game, level, int_of(record, "seed"));
  assert_vector_state(vectors, json_object_get_object_member(record, "opening"), level,
                      snapshot_of_reference(game));
  for (guint i = 0; i < length_of(record, "moves"); i++) {
    JsonObject *move = element_of(record, "moves", i);
    MwMove made = read_vector_move(move, &level->layout);
    g_assert_cmpint(ref_play(game, made), ==, MW_MOVE_MADE);
    assert_vector_state(vectors, json_object_get_object_member(move, "after"), level,
                        snapshot_of_reference(game));
  }
}

static void replay_pack(const MwPack *pack) {
  g_autoptr(GPtrArray) files = export_as(pack, with_vectors);
  for (guint i = 0; i < pack->entries->len; i++) {
    g_autoptr(MwLoaded) alone = load_file(files->pdata[i]);
    const MwEntry *entry = mw_pack_entry(alone->pack, 0);
    JsonObject *vectors = read_exported("%s.vectors.json", entry->id);
    g_assert_cmpstr(text_of(vectors, "id"), ==, entry->id);
    g_assert_cmpuint(length_of(vectors, "games"), ==, MW_N_SAMPLES);
    for (guint game = 0; game < MW_N_SAMPLES; game++)
      replay_game(vectors, element_of(vectors, "games", game), &entry->level);
  }
}

static JsonObject *vectors_for(const char *json) {
  g_autoptr(MwPack) pack = pack_from_json(json);
  replay_pack(pack);
  return read_exported("a.vectors.json");
}

static JsonObject *last_state(JsonObject *vectors, guint number) {
  JsonObject *game = element_of(vectors, "games", number);
  JsonObject *move = element_of(game, "moves", length_of(game, "moves") - 1);
  return json_object_get_object_member(move, "after");
}

static void test_sample_pack(void) {
  g_autoptr(MwPack) pack = project_pack("tests/support/sample.mwpack");
  replay_pack(pack);
  for (guint i = 0; i < pack->entries->len; i++) {
    JsonObject *vectors = read_exported("%s.vectors.json", mw_pack_entry(pack, i)->id);
    g_assert_cmpstr(text_of(last_state(vectors, 0), "status"), ==, "won");
    g_assert_cmpstr(text_of(last_state(vectors, 1), "status"), ==, "lost");
  }
}

static void test_random_packs(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_rand_int());
  for (int round = 0; round < 15; round++) {
    g_autoptr(MwPack) pack = random_pack(rand);
    replay_pack(pack);
  }
}

static void test_generator(void) {
  JsonObject *vectors = vectors_for(ONE("'spawners': [{'cells': ['0,0'], 'things': ['I']}]"));
  RefStreams all = ref_streams(int_of(element_of(vectors, "games", 0), "seed"));
  RefStream expected[81] = {all.deal, all.slides, all.shuffles, [4] = all.growth,
                            all.fish, all.bonus,  all.boosters, [80] = all.spawners[0]};
  for (int i = 0; i < MW_MAX_SIZE; i++) {
    expected[16 + i] = all.columns[i].colors;
    expected[32 + i] = all.columns[i].specials;
    expected[48 + i] = all.rows[i].colors;
    expected[64 + i] = all.rows[i].specials;
  }
  g_assert_cmpuint(length_of(vectors, "streams"), ==, 7 + 2 * 6 + 2 * 5 + 1);
  for (guint i = 0; i < length_of(vectors, "streams"); i++) {
    JsonObject *stream = element_of(vectors, "streams", i);
    for (guint n = 0; n < 4; n++) {
      int below = ref_below(&expected[int_of(stream, "stream")], 1000);
      guint64 output = wide(json_array_get_string_element(list_of(stream, "outputs"), n));
      g_assert_cmpint(json_array_get_int_element(list_of(stream, "belowThousand"), n), ==, below);
      g_assert_cmpint(output * 1000 >> 32, ==, below);
    }
  }
}

static void test_large_scores(void) {
  JsonObject *vectors = vectors_for(ONE("'scoring': {'base': 2147483647}"));
  g_assert_cmpuint(wide(text_of(last_state(vectors, 0), "score")), >, G_MAXUINT32);
}

static void test_bonus(void) {
  JsonObject *end = last_state(
      vectors_for(ONE("'goals': [{'kind': 'score', 'amount': 1}], 'scoring': {'bonus': 1000000}")),
      0);
  g_assert_cmpuint(wide(text_of(end, "score")) / 1000000, ==, 29);
}

static void test_endless_level_is_cut_short(void) {
  JsonObject *vectors = vectors_for(ONE("'limit': {'kind': 'none'}"));
  g_assert_cmpuint(length_of(element_of(vectors, "games", 0), "moves"), ==, MW_MAX_SAMPLE_MOVES);
  g_assert_cmpstr(text_of(last_state(vectors, 0), "status"), ==, "playing");
}

static void test_any_time_limit_runs_out(void) {
  const char *const packs[] = {ONE("'limit': {'kind': 'seconds', 'amount': 1}"),
                               ONE("'limit': {'kind': 'seconds', 'amount': 9999}")};
  for (gsize i = 0; i < G_N_ELEMENTS(packs); i++)
    g_assert_cmpstr(text_of(last_state(vectors_for(packs[i]), 1), "ending"), ==, "outOfTime");
}

static void test_only_the_last_game_is_assisted(void) {
  JsonObject *vectors = vectors_for(ONE("'seed': 7, 'limit': {'kind': 'moves', 'amount': 3},"
                                        "'goals': [{'kind': 'score', 'amount': 99999999}]"));
  const char *const expected[] = {"swap swap swap ", "swap swap swap ",
                                  "swap swap shuffle swap extend swap swap swap "};
  for (guint number = 0; number < MW_N_SAMPLES; number++) {
    JsonObject *game = element_of(vectors, "games", number);
    g_autoptr(GString) kinds = g_string_new(NULL);
    for (guint i = 0; i < length_of(game, "moves"); i++)
      g_string_append_printf(kinds, "%s ", text_of(element_of(game, "moves", i), "kind"));
    g_assert_cmpstr(kinds->str, ==, expected[number]);
    g_assert_cmpint(json_object_get_boolean_member(game, "assisted"), ==, number == 2);
    g_assert_cmpint(int_of(game, "seed"), ==, 7);
  }
}

static void test_the_assisted_game_uses_boosters(void) {
  JsonObject *vectors = vectors_for(ONE("'limit': {'kind': 'moves', 'amount': 3},"
                                        "'boosters': {'hammer': 3, 'freeSwap': 1, 'fish': 2}"));
  JsonObject *game = element_of(vectors, "games", 2);
  g_autoptr(GString) boosters = g_string_new(NULL);
  for (guint i = 0; i < length_of(game, "moves"); i++)
    g_string_append_printf(boosters, "%s ", text_of(element_of(game, "moves", i), "booster"));
  g_assert_cmpstr(boosters->str, ==, "fish none none none hammer freeSwap none ");
  JsonObject *left = json_object_get_object_member(last_state(vectors, 2), "boostersLeft");
  g_assert_cmpint(int_of(left, "hammer"), ==, 2);
  g_assert_cmpint(int_of(left, "freeSwap"), ==, 0);
  left = json_object_get_object_member(last_state(vectors, 0), "boostersLeft");
  g_assert_cmpint(int_of(left, "hammer"), ==, 3);
}

static void test_the_level_alone_decides(void) {
  JsonObject *alone = vectors_for(ONE("'name': 'Alone'"));
  JsonObject *second =
      vectors_for(PACK("'levels': [{'id': 'b', 'cells': ['. . . .']}, {'id': 'a', " OPEN "}]"));
  g_assert_true(json_object_equal(alone, second));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/vectors/sample-pack", test_sample_pack);
  g_test_add_func("/vectors/random-packs", test_random_packs);
  g_test_add_func("/vectors/generator", test_generator);
  g_test_add_func("/vectors/large-scores", test_large_scores);
  g_test_add_func("/vectors/bonus", test_bonus);
  g_test_add_func("/vectors/endless-level-is-cut-short", test_endless_level_is_cut_short);
  g_test_add_func("/vectors/any-time-limit-runs-out", test_any_time_limit_runs_out);
  g_test_add_func("/vectors/only-the-last-game-is-assisted", test_only_the_last_game_is_assisted);
  g_test_add_func("/vectors/the-assisted-game-uses-boosters", test_the_assisted_game_uses_boosters);
  g_test_add_func("/vectors/the-level-alone-decides", test_the_level_alone_decides);
  return g_test_run();
}
