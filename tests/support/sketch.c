#include "support/sketch.h"

#include <string.h>

MwLevel sketch_level(const char *cells) {
  return sketch_level_with(&mw_built_ins, cells);
}

MwLevel sketch_level_with(const MwThings *things, const char *cells) {
  g_auto(GStrv) rows = g_strsplit(cells, " / ", -1);
  g_auto(GStrv) first_row = g_strsplit(rows[0], " ", -1);
  MwLevel level;
  mw_level_init(&level, (int)g_strv_length(rows), (int)g_strv_length(first_row));
  level.layout.things = things;
  sketch_layer(&level.layout, MW_LAYER_CONTENT, cells);
  return level;
}

/* The tokens of each cell. */
typedef struct {
  char of[MW_MAX_CELLS][sizeof(MwToken)];
} Grid;

static Grid read_grid(const MwLayout *layout, const char *text) {
  Grid grid = {{{0}}};
  g_auto(GStrv) rows = g_strsplit(text, " / ", -1);
  g_assert_cmpint(g_strv_length(rows), ==, layout->rows);
  for (int row = 0; row < layout->rows; row++) {
    g_auto(GStrv) tokens = g_strsplit(rows[row], " ", -1);
    g_assert_cmpint(g_strv_length(tokens), ==, layout->cols);
    for (int col = 0; col < layout->cols; col++)
      g_strlcpy(grid.of[mw_cell(row, col)], tokens[col], sizeof(MwToken));
  }
  return grid;
}

static MwItem read_item(const MwLayout *layout, MwLayer layer, const char *token) {
  MwItem item;
  if (!mw_item_from_token(layout->things, token, layer, &item))
    g_error("\"%s\" is no token", token);
  return item;
}

void sketch_layer(MwLayout *layout, MwLayer layer, const char *text) {
  Grid grid = read_grid(layout, text);
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    layout->items[layer][cell] = read_item(layout, layer, grid.of[cell]);
}

static MwDirection read_direction(const char *token) {
  static const char arrows[] = SKETCH_ARROWS;
  const char *arrow = strchr(arrows, token[0]);
  g_assert_nonnull(arrow);
  return arrow - arrows;
}

void sketch_flows(MwLayout *layout, const char *text) {
  Grid grid = read_grid(layout, text);
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (grid.of[cell][0] != '.')
      layout->fixtures.flows[cell] = read_direction(grid.of[cell]);
}

void sketch_conveyors(MwLayout *layout, const char *text) {
  Grid grid = read_grid(layout, text);
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (grid.of[cell][0] != '.')
      mw_fixtures_set_conveyor(&layout->fixtures, cell, read_direction(grid.of[cell]));
}

/* The words of one fixture after its name, sorted by what they are. */
typedef struct {
  MwCell first, last;
  MwSpawner spawner;       /* its cells and its numbers */
  MwScriptedRefill script; /* its items */
} Words;

static void read_number(MwSpawner *spawner, const char *word) {
  static const char *const keys[] = {"chance=", "interval=", "total=", "least=", "most="};
  int *fields[] = {&spawner->chance, &spawner->interval, &spawner->total, &spawner->least,
                   &spawner->most};
  size_t i = 0;
  while (!g_str_has_prefix(word, keys[i]))
    g_assert_cmpuint(++i, <, G_N_ELEMENTS(keys));
  *fields[i] = (int)g_ascii_strtoll(word + strlen(keys[i]), NULL, 10);
}

static Words read_words(const MwLayout *layout, char **words) {
  Words read = {MW_NO_CELL, .spawner.chance = 100};
  for (; *words; words++) {
    const char *comma = strchr(*words, ',');
    if (comma) {
      read.last = mw_cell((int)g_ascii_strtoll(*words, NULL, 10),
                          (int)g_ascii_strtoll(comma + 1, NULL, 10));
      read.first = read.first == MW_NO_CELL ? read.last : read.first;
      mw_mask_add(&read.spawner.cells, read.last);
    } else if (strchr(*words, '=')) {
      read_number(&read.spawner, *words);
    } else {
      read.script.items[read.script.length++] = read_item(layout, MW_LAYER_CONTENT, *words);
    }
  }
  return read;
}

static void add_fixture(MwFixtures *fixtures, const char *name, Words words) {
  if (g_str_equal(name, "exit")) {
    fixtures->exits = mw_mask_or(fixtures->exits, words.spawner.cells);
  } else if (g_str_equal(name, "portal")) {
    mw_fixtures_add_portal(fixtures, words.first, words.last);
  } else if (g_str_equal(name, "wall")) {
    mw_links_set(&fixtures->walls, words.first, words.last, true);
  } else if (g_str_equal(name, "treasure")) {
    mw_fixtures_add_treasure(fixtures,
                             (MwTreasure){words.first, mw_row(words.last) - mw_row(words.first) + 1,
                                          mw_col(words.last) - mw_col(words.first) + 1});
  } else if (g_str_equal(name, "script")) {
    words.script.cell = words.first;
    mw_fixtures_add_script(fixtures, &words.script);
  } else {
    g_assert_cmpstr(name, ==, "spawner");
    words.spawner.n_items = words.script.length;
    memcpy(words.spawner.items, words.script.items, sizeof words.spawner.items);
    mw_fixtures_add_spawner(fixtures, &words.spawner);
  }
}

void sketch_fixtures(MwLayout *layout, const char *text) {
  g_auto(GStrv) fixtures = g_strsplit(text, "; ", -1);
  for (char **fixture = fixtures; *fixture; fixture++) {
    g_auto(GStrv) words = g_strsplit(*fixture, " ", -1);
    add_fixture(&layout->fixtures, words[0], read_words(layout, words + 1));
  }
}

char *sketch_describe(const MwLayout *layout, MwLayer layer) {
  GString *text = g_string_new(NULL);
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    if (text->len > 0)
      g_string_append(text, mw_col(cell) == 0 ? " / " : " ");
    MwToken token = mw_item_token(layout->things, layout->items[layer][cell], layer);
    g_string_append(text, token.text);
  }
  return g_string_free(text, FALSE);
}
