#include "export/vector-checks.h"

#include "analysis/outcome.h"
#include "export/reading.h"
#include "pack/level-keys.h"

guint64 wide(const char *digits) {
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

void assert_vector_state(JsonObject *vectors, JsonObject *state, const MwLevel *level,
                         Snapshot expected) {
  g_assert_cmpstr(text_of(state, "status"), ==, mw_status_name(expected.status));
  g_assert_cmpstr(text_of(state, "ending"), ==, mw_ending_name(expected.ending));
  g_assert_cmpint(wide(text_of(state, "score")), ==, expected.score);
  g_assert_cmpint(int_of(state, "stars"), ==, expected.stars);
  g_assert_cmpint(int_of(state, "movesLeft"), ==, expected.moves_left);
  JsonObject *boosters = json_object_get_object_member(state, "boostersLeft");
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    g_assert_cmpint(
        json_object_get_int_member_with_default(boosters, mw_booster_info(booster)->name, 0), ==,
        expected.boosters_left[booster]);
  g_assert_cmpint(int_of(state, "clock"), ==, expected.clock);
  g_assert_cmpint(int_of(state, "legalSwaps"), ==, mw_swaps_count(&expected.swaps));
  g_assert_cmpint(length_of(state, "goals"), ==, level->n_goals);
  for (int i = 0; i < level->n_goals; i++) {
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

MwMove read_vector_move(JsonObject *object, const MwLayout *layout) {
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
