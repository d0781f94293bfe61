#include "pack/formats/jelly-garden/level.h"

#include "pack/things/table.h"

enum { COLOR_WEIGHT = 100, POINTS_A_PIECE = 10, POINTS_A_LAYER = 100 };

/* As the kit's own art has them. */
static const MwColor colors[MW_GARDEN_N_COLORS] = {MW_RED,  MW_ORANGE, MW_PURPLE,
                                                   MW_BLUE, MW_GREEN,  MW_YELLOW};

typedef struct {
  const char *name, *token;
  MwThing like;
  guint32 tint;
  MwEmblem emblem;
} OwnThing;

static const OwnThing cage = {"Cage", "Cg", MW_LOCK, 0x9a6b3f, MW_EMBLEM_NONE};

static const OwnThing ingredients[MW_GARDEN_N_INGREDIENTS] = {
    {"Cherry", "Ch", MW_INGREDIENT, 0xc2203a, MW_EMBLEM_HEART},
    {"Nut", "Nu", MW_INGREDIENT, 0xc9a26b, MW_EMBLEM_LEAF},
};

/* Adds it to the layout's table, the first time. All three fall: a cage stops swaps only. */
static MwThing use_thing(MwLayout *layout, const OwnThing *own) {
  MwRecipe recipe = mw_things_recipe(&mw_built_ins, own->like);
  recipe.name = own->name;
  recipe.token = own->token;
  recipe.falls = true;
  recipe.tint = own->tint;
  recipe.emblem = own->emblem;
  return mw_things_require(&layout->things, &recipe);
}

static MwSettings make_settings(int n_colors) {
  MwSettings settings = mw_default_settings();
  settings.rules.wrapped = MW_WRAPPED_ONCE;
  settings.rules.bonus = MW_BONUS_STRIPES;
  settings.rules.multiplier = FALSE;
  settings.scoring = (MwScoring){.base = 3 * POINTS_A_PIECE,
                                 .extra = POINTS_A_PIECE,
                                 .blast = POINTS_A_PIECE,
                                 .layer = POINTS_A_LAYER};
  memset(settings.weights, 0, sizeof settings.weights);
  for (int i = 0; i < n_colors; i++)
    settings.weights[colors[i]] = COLOR_WEIGHT;
  return settings;
}

static MwThing content_of(MwGardenSquare square) {
  switch (square.obstacle) {
  case MW_GARDEN_SOLID:
    return MW_FROSTING;
  case MW_GARDEN_INDESTRUCTIBLE:
    return MW_STONE;
  case MW_GARDEN_GROWING:
    return MW_CHOCOLATE;
  default:
    return square.floor == MW_GARDEN_NONE ? MW_HOLE : MW_PIECE;
  }
}

static void paint_board(MwLayout *layout, const MwGardenFile *file) {
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    MwGardenSquare square = file->squares[mw_row(cell)][mw_col(cell)];
    layout->items[MW_LAYER_CONTENT][cell] = mw_item(content_of(square));
    layout->items[MW_LAYER_FLOOR][cell] = mw_layered(MW_JELLY, mw_garden_jelly_layers(square));
    if (square.obstacle == MW_GARDEN_CAGE)
      layout->items[MW_LAYER_COVER][cell] = mw_item(use_thing(layout, &cage));
  }
}

/* The first cell of each column, coming from row `from` by `step`, unless it holds stone. */
static MwMask find_column_ends(const MwLayout *layout, int from, int step) {
  MwMask ends = {0};
  for (int col = 0; col < layout->cols; col++) {
    int row = from;
    while (row >= 0 && row < layout->rows && !mw_layout_is_cell(layout, mw_cell(row, col)))
      row += step;
    if (row >= 0 && row < layout->rows)
      ends = mw_mask_or(ends, mw_mask_of(mw_cell(row, col)));
  }
  return mw_mask_minus(ends, mw_layout_find_family(layout, MW_STONE));
}

/* Spawners cannot share a cell, so the kinds take turns along the top. The open cells are shared
 * out first, so that neither kind has only blocked ones. */
static void share_out_tops(const MwLayout *layout, MwSpawner *spawners, int n_spawners) {
  MwMask tops = find_column_ends(layout, 0, 1);
  MwMask blocked = mw_mask_and(tops, mw_layout_find_traits(layout, MW_BLOCKER));
  const MwMask rounds[] = {mw_mask_minus(tops, blocked), blocked};
  int turn = 0;
  for (gsize round = 0; round < G_N_ELEMENTS(rounds); round++)
    MW_FOR_EACH_CELL(cell, rounds[round]) {
      MwSpawner *spawner = &spawners[turn++ % n_spawners];
      spawner->cells = mw_mask_or(spawner->cells, mw_mask_of(cell));
    }
}

/* In the kit each new piece, those of the deal too, is an ingredient of a kind with a chance of
 * one in the moves or seconds left. So `least` is what the deal would bring. */
static MwSpawner make_spawner(const MwLevel *level, const MwGoal *goal, int n_kinds) {
  int n_dealt = mw_mask_count(mw_layout_find_family(&level->layout, MW_PIECE));
  int limit = level->limit.amount;
  return (MwSpawner){
      .items = {mw_item(goal->family)},
      .n_items = 1,
      .chance = CLAMP((100 * n_kinds + limit / 2) / limit, 1, 100),
      .total = goal->amount <= MW_MAX_SPAWNER_AMOUNT ? goal->amount : 0,
      .least = CLAMP(n_dealt / limit, 1, goal->amount),
  };
}

/* The level's goals so far are one for each kind. */
static void add_ingredient_fixtures(MwLevel *level) {
  MwLayout *layout = &level->layout;
  MwSpawner spawners[MW_GARDEN_N_ORDERS];
  for (int i = 0; i < level->n_goals; i++)
    spawners[i] = make_spawner(level, &level->goals[i], level->n_goals);
  share_out_tops(layout, spawners, level->n_goals);
  if (level->n_goals > 1 && !mw_mask_any(spawners[1].cells)) {
    /* One cell serves both. It picks a kind at random, so it cannot stop at a total. */
    spawners[0].items[spawners[0].n_items++] = spawners[1].items[0];
    spawners[0].total = 0;
  }
  for (int i = 0; i < level->n_goals; i++)
    if (mw_mask_any(spawners[i].cells))
      mw_fixtures_add_spawner(&layout->fixtures, &spawners[i]);
  layout->fixtures.exits = find_column_ends(layout, layout->rows - 1, -1);
}

static void add_goals(MwLevel *level, const MwGardenFile *file) {
  for (int i = 0; i < file->n_orders; i++) {
    MwGardenOrder order = file->orders[i];
    level->goals[level->n_goals++] =
        file->mode == MW_GARDEN_MODE_COLORS
            ? mw_color_goal(colors[order.item - 1], order.count)
            : mw_thing_goal(use_thing(&level->layout, &ingredients[order.item - 1]), order.count);
  }
  if (file->mode == MW_GARDEN_MODE_INGREDIENTS && file->n_orders > 0)
    add_ingredient_fixtures(level);
  if (file->mode == MW_GARDEN_MODE_JELLY)
    level->goals[level->n_goals++] = mw_jelly_goal(MW_ALL);
  if (file->stars[0] > 0)
    level->goals[level->n_goals++] = mw_score_goal(file->stars[0]);
}

static void set_stars(MwLevel *level, const int *stars) {
  if (stars[0] == 0 && stars[1] == 0 && stars[2] == 0)
    return;
  for (int star = 0; star < MW_N_STARS; star++)
    level->stars[star] = MAX(stars[star], (star > 0 ? level->stars[star - 1] : 0) + 1);
}

MwLevel mw_garden_make_level(const MwGardenFile *file) {
  MwLevel level;
  mw_level_init(&level, file->rows, file->cols);
  level.settings = make_settings(file->n_colors);
  level.limit = file->limit;
  paint_board(&level.layout, file);
  add_goals(&level, file);
  set_stars(&level, file->stars);
  return level;
}
