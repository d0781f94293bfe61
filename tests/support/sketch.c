#include "support/sketch.h"

MwLevel sketch_level(const char *cells) {
  g_auto(GStrv) rows = g_strsplit(cells, " / ", -1);
  g_auto(GStrv) first_row = g_strsplit(rows[0], " ", -1);
  MwLevel level;
  mw_level_init(&level, (int)g_strv_length(rows), (int)g_strv_length(first_row));
  sketch_layer(&level.layout, MW_LAYER_CONTENT, cells);
  return level;
}

void sketch_layer(MwLayout *layout, MwLayer layer, const char *text) {
  g_auto(GStrv) rows = g_strsplit(text, " / ", -1);
  g_assert_cmpint(g_strv_length(rows), ==, layout->rows);
  for (int row = 0; row < layout->rows; row++) {
    g_auto(GStrv) tokens = g_strsplit(rows[row], " ", -1);
    g_assert_cmpint(g_strv_length(tokens), ==, layout->cols);
    for (int col = 0; col < layout->cols; col++)
      if (!mw_item_from_token(layout->things, tokens[col], layer,
                              &layout->items[layer][mw_cell(row, col)]))
        g_error("\"%s\" is no token, in \"%s\"", tokens[col], text);
  }
}

char *sketch_describe(const MwLayout *layout, MwLayer layer) {
  GString *text = g_string_new(NULL);
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    if (text->len > 0)
      g_string_append(text, mw_col(cell) == 0 ? " / " : " ");
    g_string_append(text, mw_item_token(layout->things, layout->items[layer][cell], layer).text);
  }
  return g_string_free(text, FALSE);
}
