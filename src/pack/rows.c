#include "pack/rows.h"

#include "pack/json/guard.h"
#include "pack/level-keys.h"

#include <glib/gi18n.h>

#define BLANK "."

static const char arrows[MW_N_DIRECTIONS] = {
    [MW_DOWN] = 'v', [MW_UP] = '^', [MW_LEFT] = '<', [MW_RIGHT] = '>'};

typedef struct Grid Grid;
struct Grid {
  const char *key;
  MwToken (*token_at)(const Grid *grid, const MwLayout *layout, MwCell cell);
  /* False if the grid has no such token. */
  gboolean (*place)(const Grid *grid, MwField rows, MwLayout *layout, MwCell cell,
                    const char *token);
  MwLayer layer; /* for a grid of items */
};

static MwToken item_at(const Grid *grid, const MwLayout *layout, MwCell cell) {
  return mw_item_token(layout->things, layout->items[grid->layer][cell], grid->layer);
}

static gboolean place_item(const Grid *grid, MwField rows, MwLayout *layout, MwCell cell,
                           const char *token) {
  MwItem item;
  if (!mw_item_from_token(layout->things, token, grid->layer, &item))
    return FALSE;
  mw_place_item(rows, layout, cell, grid->layer, item);
  return TRUE;
}

static MwToken arrow_if(gboolean shown, MwDirection direction) {
  return shown ? (MwToken){{arrows[direction]}} : (MwToken){BLANK};
}

static gboolean read_arrow(const char *token, MwDirection *direction) {
  for (*direction = 0; *direction < MW_N_DIRECTIONS; (*direction)++)
    if (g_str_equal(token, arrow_if(TRUE, *direction).text))
      return TRUE;
  return FALSE;
}

static MwToken flow_at(const Grid *grid, const MwLayout *layout, MwCell cell) {
  return arrow_if(layout->fixtures.flows[cell] != MW_DOWN, layout->fixtures.flows[cell]);
}

static gboolean place_flow(const Grid *grid, MwField rows, MwLayout *layout, MwCell cell,
                           const char *token) {
  MwDirection direction;
  if (!read_arrow(token, &direction))
    return g_str_equal(token, BLANK);
  layout->fixtures.flows[cell] = direction;
  return TRUE;
}

static MwToken conveyor_at(const Grid *grid, const MwLayout *layout, MwCell cell) {
  const MwFixtures *fixtures = &layout->fixtures;
  return arrow_if(mw_mask_has(&fixtures->conveyors, cell), fixtures->conveyor_directions[cell]);
}

static gboolean place_conveyor(const Grid *grid, MwField rows, MwLayout *layout, MwCell cell,
                               const char *token) {
  MwDirection direction;
  if (!read_arrow(token, &direction))
    return g_str_equal(token, BLANK);
  mw_fixtures_set_conveyor(&layout->fixtures, cell, direction);
  return TRUE;
}

/* In the order of the file. The first is required, and gives the board its size. */
static const Grid grids[] = {
    {"cells", item_at, place_item, MW_LAYER_CONTENT},
    {"jelly", item_at, place_item, MW_LAYER_FLOOR},
    {"covers", item_at, place_item, MW_LAYER_COVER},
    {"jam", item_at, place_item, MW_LAYER_GROUND},
    {"flow", flow_at, place_flow},
    {"conveyors", conveyor_at, place_conveyor},
};

static const Grid *grid_of(MwLayer layer) {
  const Grid *grid = grids;
  while (grid->layer != layer)
    grid++;
  return grid;
}

const char *mw_layer_key(MwLayer layer) {
  return grid_of(layer)->key;
}

/* Reading */

static char *with_plain_spaces(const char *row) {
  char *text = g_strdup(row);
  for (char *at = text; (at = strstr(at, MW_NO_BREAK_SPACE));)
    memset(at, ' ', strlen(MW_NO_BREAK_SPACE));
  return text;
}

/* Returns the token at `*rest`, and moves past it. */
static char *next_token(const char **rest) {
  const char *start = *rest + strspn(*rest, MW_JSON_SPACES);
  gsize length = strcspn(start, MW_JSON_SPACES);
  *rest = start + length;
  return g_strndup(start, length);
}

static guint count_tokens(const char *row) {
  guint count = 0;
  for (const char *c = row; *c; c++)
    count += !strchr(MW_JSON_SPACES, *c) && (c == row || strchr(MW_JSON_SPACES, c[-1]));
  return count;
}

static void read_row(const Grid *grid, const MwField *rows, int row, MwLayout *layout) {
  g_autofree char *text = with_plain_spaces(mw_field_text(mw_field_element(rows, row)));
  const char *rest = text;
  if (!mw_check_row_length(*rows, row, count_tokens(rest), layout))
    return;
  for (int col = 0; col < layout->cols; col++) {
    g_autofree char *token = next_token(&rest);
    if (!grid->place(grid, *rows, layout, mw_cell(row, col), token))
      mw_field_fail(*rows, _("The token “%s” in row %d, column %d is unknown."), token, row, col);
  }
}

static void read_grid(const Grid *grid, const MwField *rows, MwLayout *layout) {
  guint n_rows = mw_field_length(*rows);
  if (n_rows != (guint)layout->rows)
    mw_field_fail(*rows, _("The number of rows is %u, but the board has %d."), n_rows,
                  layout->rows);
  for (int row = 0; row < layout->rows; row++)
    read_row(grid, rows, row, layout);
}

void mw_read_rows(const MwField *level, MwLayout *layout) {
  MwField cells = mw_field_member(level, grids[0].key);
  g_autofree char *first = with_plain_spaces(mw_field_optional_text(mw_field_element(&cells, 0)));
  mw_read_board_size(cells, count_tokens(first), layout);
  for (gsize i = 0; i < G_N_ELEMENTS(grids); i++) {
    MwField rows = mw_field_member(level, grids[i].key);
    if (rows.node)
      read_grid(&grids[i], &rows, layout);
  }
}

/* Writing */

static gsize widest_token(const Grid *grid, const MwLayout *layout) {
  gsize widest = 0;
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    MwToken token = grid->token_at(grid, layout, cell);
    widest = MAX(widest, strlen(token.text));
  }
  return widest;
}

static GStrv describe(const Grid *grid, const MwLayout *layout, gboolean aligned) {
  gsize width = aligned ? widest_token(grid, layout) : 0;
  GStrv rows = g_new0(char *, layout->rows + 1);
  for (int row = 0; row < layout->rows; row++) {
    GString *text = g_string_new(NULL);
    for (int col = 0; col < layout->cols; col++) {
      while (text->len < col * (width + 1))
        g_string_append_c(text, ' ');
      MwToken token = grid->token_at(grid, layout, mw_cell(row, col));
      g_string_append(text, token.text);
      g_string_append_c(text, ' ');
    }
    rows[row] = g_strchomp(g_string_free(text, FALSE));
  }
  return rows;
}

GStrv mw_layer_rows(const MwLayout *layout, MwLayer layer) {
  return describe(grid_of(layer), layout, FALSE);
}

static gboolean is_blank(const Grid *grid, const MwLayout *layout) {
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (!g_str_equal(grid->token_at(grid, layout, cell).text, BLANK))
      return FALSE;
  return TRUE;
}

void mw_print_rows(MwPrinter *printer, const MwLayout *layout) {
  for (gsize i = 0; i < G_N_ELEMENTS(grids); i++) {
    if (i > 0 && is_blank(&grids[i], layout))
      continue;
    g_auto(GStrv) rows = describe(&grids[i], layout, TRUE);
    mw_print_array(printer, grids[i].key, MW_LINE_EACH);
    for (char **row = rows; *row; row++)
      mw_print_string(printer, NULL, *row);
    mw_print_close(printer);
  }
}
