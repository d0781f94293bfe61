/* The vectors are true: the reference engine, given only the exported files, plays the same games.
 */

#include "analysis/outcome.h"
#include "engine/snapshot.h"
#include "export/reading.h"
#include "export/samples.h"
#include "pack/level-keys.h"
#include "reference/chance.h"
#include "reference/moves.h"
#include "reference/opening.h"

#define OPEN "'cells': ['. . . . . .', '. . . . . .', '. . . . . .', '. . . . . .', '. . . . . .']"
#define ONE(members) PACK("'levels': [{'id': 'a', " OPEN ", " members "}]")

static const MwExportOptions with_vectors = {&mw_format_portable_json, .vectors = TRUE};

static guint64 wide(const char *digits) {
  guint64 value = 0;
  g_assert_true(g_ascii_string_to_unsigned(digits, 10, 0, G_MAXINT64, &value, NULL));
  return value;
}

static MwCell cell_at(const MwLayout *layout, gint64 position) {
  return mw_cell(position / layout->cols, position % layout->cols);
}

static void assert_stack(JsonObject *stack, const MwLayout *layout, MwCell cell) {
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++) {
    MwItem item = layout->items[layer][cell];
    g_autofree char *layers_key = g_strconcat(mw_layer_name(layer), "Layers", NULL);
    gboolean none = item.thing == MW_NOTHING && layer != MW_LAYER_CONTENT;
    g_assert_cmpstr(text_of(stack, mw_layer_name(layer)), ==,
                    none ? "none" : mw_thing(layout->things, item.thing)->name);
    g_assert_cmpint(int_of(stack, layers_key), ==, item.layers);
  }
  MwItem content = mw_layout_content(layout, cell);
  g_assert_cmpstr(text_of(stack, "color"), ==,
                  mw_thing_has_color(content.thing) ? mw_color_info(content.color)->name : "none");
}

static void assert_board(JsonObject *vectors, JsonObject *state, const MwLayout *layout) {
  g_assert_cmpint(length_of(state, "cells"), ==, layout->rows * layout->cols);
  for (guint i = 0; i < length_of(state, "cells"); i++)
    assert_stack(
        element_of(vectors, "stacks", json_array_get_int_element(list_of(state, "cells"), i)),
        layout, cell_at(layout, i));
  g_assert_cmpint(length_of(state, "treasures"), ==, layout->fixtures.n_treasures);
  for (int i = 0; i < layout->fixtures.n_treasures; i++)
    g_assert_cmpint(cell_at(layout, json_array_get_int_element(list_of(state, "treasures"), i)), ==,
                    layout->fixtures.treasures[i].corner);
}

static void assert_state(JsonObject *vectors, JsonObject *state, RefGame *game) {
  Snapshot expected = snapshot_of_reference(game);
  g_assert_cmpstr(text_of(state, "status"), ==, mw_status_name(expected.status));
  g_assert_cmpstr(text_of(state, "ending"), ==, mw_ending_name(expected.ending));
  g_assert_cmpint(wide(text_of(state, "score")), ==, expected.score);
  g_assert_cmpint(int_of(state, "stars"), ==, expected.stars);
  g_assert_cmpint(int_of(state, "movesLeft"), ==, expected.moves_left);
  JsonObject *boosters = json_object_get_object_member(state, "boostersLeft");
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    g_assert_cmpint(int_of(boosters, mw_booster_info(booster)->name), ==,
                    expected.boosters_left[booster]);
  g_assert_cmpint(int_of(state, "clock"), ==, expected.clock);
  g_assert_cmpint(int_of(state, "legalSwaps"), ==, mw_swaps_count(&expected.swaps));
  g_assert_cmpint(length_of(state, "goals"), ==, game->level->n_goals);
  for (int i = 0; i < game->level->n_goals; i++) {
    JsonObject *goal = element_of(state, "goals", i);
    g_assert_cmpint(wide(text_of(goal, "progress")), ==, expected.goal_progress[i]);
    g_assert_cmpint(wide(text_of(goal, "target")), ==, expected.goal_targets[i]);
  }
  assert_board(vectors, state, &expected.layout);
}

static MwBooster booster_named(const char *name) {
  MwBooster booster = 0;
  while (!g_str_equal(mw_booster_info(booster)->name, name))
    g_assert_cmpint(++booster, <, MW_N_BOOSTERS);
  return booster;
}

/* By its keys, which the notation must agree with. */
static MwMove read_move(JsonObject *object, const MwLayout *layout) {
  const char *kind = text_of(object, "kind");
  MwMove move = {MW_MOVE_WAIT, .amount = int_of(object, "amount"), .time = int_of(object, "time")};
  if (g_str_equal(kind, "boost")) {
    move.kind = MW_MOVE_BOOST;
    move.booster = booster_named(text_of(object, "booster"));
  } else if (g_str_equal(kind, "swap")) {
    move.kind = MW_MOVE_SWAP;
  } else if (!g_str_equal(kind, "wait")) {
    move.kind = g_str_equal(kind, "extend") ? MW_MOVE_EXTEND : MW_MOVE_SHUFFLE;
  }
  if (mw_move_has_cells(move)) {
    move.from = cell_at(layout, int_of(object, "from"));
    move.to = cell_at(layout, int_of(object, "to"));
  }
  MwNotation notation = mw_move_notation(move);
  g_assert_cmpstr(text_of(object, "notation"), ==, notation.text);
  return move;
}

static void replay_game(JsonObject *vectors, JsonObject *record, const MwLevel *level) {
  g_autofree RefGame *game = g_new(RefGame, 1);
  ref_start(game, level, int_of(record, "seed"));
  assert_state(vectors, json_object_get_object_member(record, "opening"), game);
  for (guint i = 0; i < length_of(record, "moves"); i++) {
    JsonObject *move = element_of(record, "moves", i);
    MwMove made = read_move(move, &level->layout);
    g_assert_cmpint(ref_play(game, made), ==, MW_MOVE_MADE);
    assert_state(vectors, json_object_get_object_member(move, "after"), game);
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

static void test_starter_pack(void) {
  g_autoptr(MwPack) pack = project_pack("data/starter.mwpack");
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
  g_test_add_func("/vectors/starter-pack", test_starter_pack);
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
