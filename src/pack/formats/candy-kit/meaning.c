#include "pack/formats/candy-kit/meaning.h"

#include "pack/formats/losses.h"
#include "pack/things/table.h"

enum { SHORTEST_RUN = 3, ALL_PERCENT = 100 };

static const MwRecipe honey = {"Honey",
                               "Ho",
                               MW_JELLY,
                               1,
                               .hurt_by = MW_HURT_BY_MATCHES,
                               .tint = 0xf2b01e,
                               .emblem = MW_EMBLEM_DROP};
static const MwRecipe ice = {"Ice",
                             "Ic",
                             MW_LOCK,
                             1,
                             .falls = true,
                             .hurt_by = MW_HURT_BY_MATCHES,
                             .tint = 0x8fd8f5,
                             .emblem = MW_EMBLEM_DIAMOND};
static const MwRecipe watermelon = {"Watermelon",
                                    "Wm",
                                    MW_INGREDIENT,
                                    1,
                                    .falls = true,
                                    .swaps = true,
                                    .hurt_by = MW_HURT_BY_MATCHES,
                                    .tint = 0x3fae4c,
                                    .emblem = MW_EMBLEM_LEAF};

static const MwThing blocks[] = {[MW_KIT_MARSHMALLOW] = MW_FROSTING,
                                 [MW_KIT_CHOCOLATE] = MW_CHOCOLATE,
                                 [MW_KIT_UNBREAKABLE] = MW_STONE};

MwColor mw_kit_color_meaning(MwKitColor color) {
  static const MwColor colors[] = {
      [MW_KIT_BLUE] = MW_BLUE,      [MW_KIT_GREEN] = MW_GREEN, [MW_KIT_ORANGE] = MW_ORANGE,
      [MW_KIT_PURPLE] = MW_PURPLE,  [MW_KIT_RED] = MW_RED,     [MW_KIT_YELLOW] = MW_YELLOW,
      [MW_KIT_RANDOM] = MW_NO_COLOR};
  return colors[color];
}

static MwThing collectable_meaning(int type, const MwThings **things) {
  return type == MW_KIT_CHERRY ? MW_INGREDIENT : mw_things_require(things, &watermelon);
}

static MwItem element_meaning(int element, const MwThings **things) {
  if (element == MW_KIT_HONEY || element == MW_KIT_ICE)
    return mw_item(mw_things_require(things, element == MW_KIT_ICE ? &ice : &honey));
  return mw_layered(MW_JELLY, element == MW_KIT_SYRUP2 ? 2 : 1);
}

static MwItem content_meaning(MwKitTile tile, const MwThings **things) {
  static const MwThing specials[] = {MW_STRIPED_ROW, MW_STRIPED_COLUMN, MW_WRAPPED, MW_COLOR_BOMB};
  switch (tile.kind) {
  case MW_KIT_CANDY:
    return mw_colored(MW_PIECE, mw_kit_color_meaning(tile.type));
  case MW_KIT_SPECIAL:
    return mw_colored(specials[tile.type / MW_KIT_N_COLORS],
                      mw_kit_color_meaning(tile.type % MW_KIT_N_COLORS));
  case MW_KIT_BLOCK:
    return mw_item(blocks[tile.type]);
  case MW_KIT_COLLECTABLE:
    return mw_item(collectable_meaning(tile.type, things));
  default:
    return mw_item(tile.kind == MW_KIT_HOLE ? MW_HOLE : MW_NOTHING);
  }
}

static void lay_tiles(const MwKitFile *file, MwLayout *layout) {
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    MwKitTile tile = mw_kit_tile_at(file, mw_row(cell), mw_col(cell));
    layout->items[MW_LAYER_CONTENT][cell] = content_meaning(tile, &layout->things);
    if (tile.element == MW_KIT_NO_ELEMENT)
      continue;
    MwItem element = element_meaning(tile.element, &layout->things);
    layout->items[mw_thing(layout->things, element.thing)->layer][cell] = element;
  }
}

static MwGoal element_goal(MwKitGoal goal, const MwThings **things) {
  /* Like a goal for stone, it can never be met. */
  if (goal.type == MW_KIT_NO_ELEMENT)
    return mw_thing_goal(MW_STONE, goal.amount);
  MwThing thing = element_meaning(goal.type, things).thing;
  return thing == MW_JELLY ? mw_jelly_goal(goal.amount) : mw_thing_goal(thing, goal.amount);
}

MwGoal mw_kit_goal_meaning(MwKitGoal goal, const MwThings **things) {
  /* Any swap meets a goal that asks for nothing, and scores. */
  if (goal.amount <= 0)
    return mw_score_goal(1);
  switch (goal.kind) {
  case MW_KIT_GOAL_CANDY:
    return mw_color_goal(mw_kit_color_meaning(goal.type), goal.amount);
  case MW_KIT_GOAL_ELEMENT:
    return element_goal(goal, things);
  case MW_KIT_GOAL_BLOCK:
    return mw_thing_goal(blocks[goal.type], goal.amount);
  case MW_KIT_GOAL_COLLECTABLE:
    return mw_thing_goal(collectable_meaning(goal.type, things), goal.amount);
  case MW_KIT_GOAL_ALL_CHOCOLATE:
    return mw_thing_goal(MW_CHOCOLATE, MW_ALL);
  default:
    return mw_score_goal(goal.amount);
  }
}

/* A collectable leaves when there is nothing under it in its column but unbreakable blocks. */
static void add_exits(MwLayout *layout, int col) {
  gboolean is_lowest = TRUE, is_over_anything = FALSE;
  for (int row = layout->rows - 1; row >= 0; row--) {
    MwThing thing = mw_layout_content(layout, mw_cell(row, col)).thing;
    if (thing == MW_STONE) {
      is_lowest = !is_over_anything;
    } else if (thing != MW_HOLE) {
      mw_mask_set(&layout->fixtures.exits, mw_cell(row, col), is_lowest);
      is_lowest = FALSE;
      is_over_anything |= thing != MW_NOTHING;
    }
  }
}

/* Where new candies come in, or MW_NO_CELL if none ever can. */
static MwCell top_of(const MwLayout *layout, int col) {
  for (int row = 0; row < layout->rows; row++)
    if (mw_layout_is_cell(layout, mw_cell(row, col)))
      return mw_layout_content(layout, mw_cell(row, col)).thing == MW_STONE ? MW_NO_CELL
                                                                            : mw_cell(row, col);
  return MW_NO_CELL;
}

/* A spawner counts all of its things together, so each kind has its own, and the two take the
 * columns in turn. */
static void add_spawners(const MwKitFile *file, MwLayout *layout) {
  MwSpawner spawners[MW_KIT_N_COLLECTABLES];
  int count = 0;
  for (int type = 0; type < MW_KIT_N_COLLECTABLES && file->collectable_chance >= 0; type++)
    if (mw_kit_count_to_come(file, type) > 0)
      spawners[count++] = (MwSpawner){
          .items = {mw_item(collectable_meaning(type, &layout->things))},
          .n_items = 1,
          /* The kit draws a number from 0 to 99, and takes one that is not above the chance. */
          .chance = MIN(file->collectable_chance, ALL_PERCENT - 1) + 1,
          .total = mw_kit_count_to_come(file, type),
      };
  for (int col = 0, turn = 0; col < layout->cols && count > 0; col++)
    if (top_of(layout, col) != MW_NO_CELL)
      mw_mask_add(&spawners[turn++ % count].cells, top_of(layout, col));
  for (int i = 0; i < count; i++)
    if (mw_mask_any(spawners[i].cells))
      mw_fixtures_add_spawner(&layout->fixtures, &spawners[i]);
}

static MwSettings settings_meaning(const MwKitFile *file) {
  MwSettings settings = {
      .rules = {.specials = TRUE,
                .wrapped = MW_WRAPPED_ONCE,
                .bonus = file->awards ? MW_BONUS_STRIPES : MW_BONUS_POINTS},
      .scoring = {.base = SHORTEST_RUN * MW_KIT_POINTS,
                  .extra = MW_KIT_POINTS,
                  .blast = MW_KIT_POINTS,
                  .layer = MW_KIT_POINTS},
  };
  for (int i = 0; i < file->n_colors; i++)
    settings.weights[mw_kit_color_meaning(file->colors[i])] += MW_KIT_WEIGHT;
  return settings;
}

static void set_stars(const int *scores, int *stars) {
  if (scores[0] <= 0 && scores[1] <= 0 && scores[2] <= 0)
    return;
  for (int i = 0; i < MW_N_STARS; i++) {
    int least = i > 0 ? stars[i - 1] + 1 : 1;
    stars[i] = CLAMP(scores[i], least, G_MAXINT32 - (MW_N_STARS - 1 - i));
  }
}

MwLevel mw_kit_meaning(const MwKitFile *file) {
  MwLevel level;
  mw_level_init(&level, file->height, file->width);
  MwLayout *layout = &level.layout;
  lay_tiles(file, layout);
  add_spawners(file, layout);
  if (layout->fixtures.n_spawners > 0 || mw_mask_any(mw_layout_find_traits(layout, MW_LEAVES)))
    for (int col = 0; col < layout->cols; col++)
      add_exits(layout, col);
  level.settings = settings_meaning(file);
  level.limit = (MwLimit){file->limit_type == MW_KIT_TIME ? MW_LIMIT_SECONDS : MW_LIMIT_MOVES,
                          CLAMP(file->limit, 1, MW_MAX_LIMIT)};
  for (int i = 0; i < file->n_goals; i++)
    level.goals[level.n_goals++] = mw_kit_goal_meaning(file->goals[i], &layout->things);
  set_stars(file->scores, level.stars);
  return level;
}

gboolean mw_kit_goals_are_same(const MwLevel *a, const MwLevel *b) {
  gboolean same = a->n_goals == b->n_goals;
  for (int i = 0; same && i < a->n_goals; i++)
    same = a->goals[i].amount == b->goals[i].amount &&
           mw_goals_count_same(a->layout.things, &a->goals[i], b->layout.things, &b->goals[i]);
  return same;
}
