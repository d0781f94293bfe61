#include "pack/formats/candy-kit/nearest.h"

#include "engine/stage.h"
#include "pack/causes.h"
#include "pack/formats/candy-kit/meaning.h"
#include "pack/formats/losses.h"
#include "pack/things/table.h"

#include <glib/gi18n.h>

enum {
  /* The kit's deal rules out up to two colors for a cell, and fails if that leaves none. */
  FEWEST_COLORS = 3,
  POINTS_A_MOVE = 3 * MW_KIT_POINTS,
};

typedef struct {
  const MwLevel *level;
  const MwThings *things;
  MwThingSet supplied; /* by spawners and scripts */
  MwKitColor colors[MW_NO_COLOR + 1];
  MwThing cherry; /* the ingredient that becomes cherries; any other becomes watermelons */
  MwKitFile *file;
  GPtrArray *losses;
} Fit;

static MwColorSet find_colors_in_use(const MwLevel *level) {
  MwColorSet used = mw_level_colors(level);
  MW_FOR_EACH_IN_LAYOUT(cell, &level->layout)
    used |= 1U << mw_item_color(mw_layout_content(&level->layout, cell));
  for (int i = 0; i < level->n_goals; i++)
    used |= 1U << level->goals[i].color;
  return used;
}

/* A color that the kit lacks takes one that the level does not use, while there is any. */
static void choose_colors(Fit *fit) {
  MwColorSet used = find_colors_in_use(fit->level);
  for (MwColor color = 0; color <= MW_NO_COLOR; color++)
    fit->colors[color] = MW_KIT_RANDOM;
  for (MwKitColor theirs = 0; theirs < MW_KIT_N_COLORS; theirs++)
    fit->colors[mw_kit_color_meaning(theirs)] = theirs;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    for (MwKitColor spare = 0; spare < MW_KIT_N_COLORS; spare++)
      if (fit->colors[color] == MW_KIT_RANDOM && (used & 1U << color) &&
          !(used & 1U << mw_kit_color_meaning(spare))) {
        fit->colors[color] = spare;
        used |= 1U << mw_kit_color_meaning(spare);
      }
}

static void list_colors(Fit *fit) {
  unsigned listed = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    if (fit->level->settings.weights[color] > 0 && fit->colors[color] != MW_KIT_RANDOM)
      listed |= 1U << fit->colors[color];
  for (MwKitColor color = 0; __builtin_popcount(listed) < FEWEST_COLORS; color++)
    listed |= 1U << color;
  for (MwKitColor color = 0; color < MW_KIT_N_COLORS; color++)
    if (listed & 1U << color)
      fit->file->colors[fit->file->n_colors++] = (int)color;
}

static MwThingSet set_of(const MwItem *items, int count) {
  MwThingSet things = 0;
  for (int i = 0; i < count; i++)
    things |= mw_thing_set(items[i].thing);
  return things;
}

static MwThingSet find_supplied(const MwFixtures *fixtures) {
  MwThingSet things = 0;
  for (int i = 0; i < fixtures->n_spawners; i++)
    things |= set_of(fixtures->spawners[i].items, fixtures->spawners[i].n_items);
  for (int i = 0; i < fixtures->n_scripts; i++)
    things |= set_of(fixtures->scripts[i].items, fixtures->scripts[i].length);
  return things;
}

const MwSpawner *mw_kit_find_dropper(const MwLayout *layout) {
  const MwFixtures *fixtures = &layout->fixtures;
  for (int i = 0; i < fixtures->n_spawners; i++)
    for (int j = 0; j < fixtures->spawners[i].n_items; j++)
      if (mw_thing_is(layout->things, fixtures->spawners[i].items[j].thing, MW_LEAVES))
        return &fixtures->spawners[i];
  return NULL;
}

static MwThing choose_cherry(const Fit *fit) {
  MwThingSet used =
      fit->supplied | set_of(fit->level->layout.items[MW_LAYER_CONTENT], MW_MAX_CELLS);
  for (int i = 0; i < fit->level->n_goals; i++)
    used |= mw_thing_set(fit->level->goals[i].family);
  MW_FOR_EACH_THING(thing, fit->things)
    if ((used & mw_thing_set(thing)) && mw_thing_is(fit->things, thing, MW_LEAVES) &&
        thing != mw_things_find_own(fit->things, "Watermelon"))
      return thing;
  return MW_NOTHING;
}

/* Goes by traits, so that any thing finds a tile. */
static MwKitTile nearest_obstacle(const Fit *fit, MwThing thing) {
  if (mw_thing_is(fit->things, thing, MW_NOT_A_CELL))
    return (MwKitTile){MW_KIT_HOLE};
  if (mw_thing_is(fit->things, thing, MW_LEAVES))
    return (MwKitTile){MW_KIT_COLLECTABLE,
                       thing == fit->cherry ? MW_KIT_CHERRY : MW_KIT_WATERMELON};
  if (mw_thing_is(fit->things, thing, MW_IMMUNE))
    return (MwKitTile){MW_KIT_BLOCK, MW_KIT_UNBREAKABLE};
  if (!mw_thing_is(fit->things, thing, MW_BLOCKER))
    return (MwKitTile){MW_KIT_EMPTY};
  gboolean grows = mw_thing(fit->things, thing)->grows != MW_NOTHING;
  return (MwKitTile){MW_KIT_BLOCK, grows ? MW_KIT_CHOCOLATE : MW_KIT_MARSHMALLOW};
}

/* The kit has no special of a random color. Neighbors get different ones, so as not to match. */
static MwKitTile special(const Fit *fit, int shape, int color, MwCell cell) {
  if (color == MW_KIT_RANDOM)
    color = fit->file->colors[(mw_row(cell) + mw_col(cell)) % fit->file->n_colors];
  return (MwKitTile){MW_KIT_SPECIAL, shape + color};
}

static MwKitTile nearest_content(const Fit *fit, MwCell cell) {
  MwItem item = mw_layout_content(&fit->level->layout, cell);
  int color = (int)fit->colors[mw_item_color(item)];
  switch (item.thing) {
  case MW_STRIPED_ROW:
    return special(fit, MW_KIT_HORIZONTAL, color, cell);
  case MW_STRIPED_COLUMN:
    return special(fit, MW_KIT_VERTICAL, color, cell);
  case MW_WRAPPED:
    return special(fit, MW_KIT_WRAPPED, color, cell);
  case MW_COLOR_BOMB:
    return (MwKitTile){MW_KIT_SPECIAL, MW_KIT_COLOR_BOMB};
  default:
    return mw_thing_has_color(item.thing) ? (MwKitTile){MW_KIT_CANDY, color}
                                          : nearest_obstacle(fit, item.thing);
  }
}

static int nearest_element(const Fit *fit, MwItem item) {
  MwLayer layer = mw_thing(fit->things, item.thing)->layer;
  if (layer != MW_LAYER_FLOOR)
    return layer == MW_LAYER_COVER ? MW_KIT_ICE : MW_KIT_NO_ELEMENT;
  if (mw_thing_is_own(item.thing))
    return MW_KIT_HONEY;
  return item.layers > 1 ? MW_KIT_SYRUP2 : MW_KIT_SYRUP1;
}

/* A tile has one element, and jelly is more often a goal than a cover is. */
static void lay_tiles(Fit *fit) {
  const MwLayout *layout = &fit->level->layout;
  MwKitTile *tile = fit->file->tiles;
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    *tile = nearest_content(fit, cell);
    MwLayer layer =
        layout->items[MW_LAYER_FLOOR][cell].thing != MW_NOTHING ? MW_LAYER_FLOOR : MW_LAYER_COVER;
    if (tile->kind != MW_KIT_HOLE)
      tile->element = nearest_element(fit, layout->items[layer][cell]);
    tile++;
  }
}

/* False if the kit counts nothing like it. */
static gboolean choose_goal(const Fit *fit, const MwGoal *goal, MwKitGoal *nearest) {
  int element = nearest_element(fit, mw_item(goal->family));
  MwKitTile tile = nearest_obstacle(fit, goal->family);
  if (goal->kind == MW_GOAL_SCORE)
    *nearest = (MwKitGoal){MW_KIT_GOAL_SCORE};
  else if (goal->family == MW_PIECE && fit->colors[goal->color] != MW_KIT_RANDOM)
    *nearest = (MwKitGoal){MW_KIT_GOAL_CANDY, (int)fit->colors[goal->color]};
  else if (element != MW_KIT_NO_ELEMENT)
    *nearest = (MwKitGoal){MW_KIT_GOAL_ELEMENT, element};
  else if (mw_kit_is_block(tile, MW_KIT_CHOCOLATE) && goal->amount == MW_ALL)
    *nearest = (MwKitGoal){MW_KIT_GOAL_ALL_CHOCOLATE};
  else if (tile.kind == MW_KIT_BLOCK)
    *nearest = (MwKitGoal){MW_KIT_GOAL_BLOCK, tile.type};
  else if (tile.kind == MW_KIT_COLLECTABLE)
    *nearest = (MwKitGoal){MW_KIT_GOAL_COLLECTABLE, tile.type};
  else
    return FALSE;
  return TRUE;
}

/* Whether the kit's board has all that the goal can ever count. */
static gboolean is_finite(const MwKitFile *file, MwKitGoal goal) {
  if (goal.kind == MW_KIT_GOAL_BLOCK && goal.type == MW_KIT_CHOCOLATE)
    return mw_kit_count(file, goal) == 0;
  return goal.kind == MW_KIT_GOAL_ELEMENT || goal.kind == MW_KIT_GOAL_BLOCK;
}

/* A goal that could be met here must not ask for more than the export leaves. */
static int choose_amount(const Fit *fit, const MwGoal *goal, MwKitGoal nearest) {
  if (nearest.kind == MW_KIT_GOAL_ALL_CHOCOLATE)
    return 1;
  int on_board = mw_kit_count(fit->file, nearest);
  if (goal->amount == MW_ALL)
    return on_board;
  /* The kit makes a list with an entry for each. */
  if (nearest.kind == MW_KIT_GOAL_COLLECTABLE)
    return MIN(goal->amount, MW_MAX_SPAWNER_AMOUNT);
  if (!is_finite(fit->file, nearest))
    return goal->amount;
  gboolean had_enough = (fit->supplied & mw_thing_set(goal->family)) ||
                        mw_layout_count(&fit->level->layout, goal->family) >= goal->amount;
  return had_enough ? MIN(goal->amount, on_board) : goal->amount;
}

static void add_goal(Fit *fit, int index) {
  const MwGoal *goal = &fit->level->goals[index];
  int target = mw_level_goal_target(fit->level, index);
  MwKitGoal nearest = {0};
  gboolean is_counted = choose_goal(fit, goal, &nearest);
  nearest.amount = is_counted ? choose_amount(fit, goal, nearest) : 0;
  if (!is_counted || (nearest.amount == 0 && target > 0)) {
    mw_note_lost_goal(fit->losses, fit->things, goal);
    return;
  }
  fit->file->goals[fit->file->n_goals++] = nearest;
  const MwThings *things = &mw_built_ins;
  MwGoal held = mw_kit_goal_meaning(nearest, &things);
  if (nearest.amount > 0 && !mw_goals_count_same(fit->things, goal, things, &held))
    mw_note_changed_goal(fit->losses, fit->things, goal, things, &held);
  if (nearest.kind != MW_KIT_GOAL_ALL_CHOCOLATE && nearest.amount != target)
    mw_note_changed_amount(fit->losses, fit->things, goal);
}

static void add_goals(Fit *fit) {
  MwKitFile *file = fit->file;
  for (int i = 0; i < fit->level->n_goals; i++)
    add_goal(fit, i);
  if (file->n_goals > 0)
    return;
  file->goals[file->n_goals++] = (MwKitGoal){MW_KIT_GOAL_SCORE, .amount = file->scores[0]};
  mw_note(fit->losses, _("The kit ends a level without goals after one move, so the first star’s "
                         "score becomes its goal."));
}

/* The kit divides by the last score, so a level cannot do without them. */
static void set_scores(const MwLevel *level, MwKitFile *file) {
  int first = file->limit * POINTS_A_MOVE;
  for (int i = 0; i < level->n_goals; i++)
    if (level->goals[i].kind == MW_GOAL_SCORE)
      first = MIN(level->goals[i].amount, G_MAXINT32 / MW_N_STARS);
  for (int i = 0; i < MW_N_STARS; i++)
    file->scores[i] = mw_level_has_stars(level) ? level->stars[i] : first * (i + 1);
}

void mw_kit_nearest(const MwLevel *level, int number, MwKitFile *file, GPtrArray *goal_losses) {
  const MwLayout *layout = &level->layout;
  const MwSpawner *dropper = mw_kit_find_dropper(layout);
  *file = (MwKitFile){
      .id = number,
      .width = layout->cols,
      .height = layout->rows,
      .limit_type = level->limit.kind == MW_LIMIT_SECONDS ? MW_KIT_TIME : MW_KIT_MOVES,
      .limit = level->limit.kind == MW_LIMIT_NONE ? MW_MAX_LIMIT : level->limit.amount,
      .awards = level->settings.rules.bonus == MW_BONUS_STRIPES,
      .collectable_chance = dropper ? MAX(dropper->chance - 1, 0) : 0,
      .boosters = {TRUE, TRUE, TRUE, TRUE},
  };
  Fit fit = {level, layout->things, find_supplied(&layout->fixtures), .file = file,
             .losses = goal_losses};
  fit.cherry = choose_cherry(&fit);
  choose_colors(&fit);
  list_colors(&fit);
  lay_tiles(&fit);
  set_scores(level, file);
  add_goals(&fit);
}
