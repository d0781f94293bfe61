#include "pack/formats/candy-kit/file.h"

#define WORDS(list)                                                                                \
  { list, G_N_ELEMENTS(list) }
#define EACH_COLOR(suffix)                                                                         \
  "Blue" suffix, "Green" suffix, "Orange" suffix, "Purple" suffix, "Red" suffix, "Yellow" suffix

static const char *const colors[] = {EACH_COLOR("")};
static const char *const candies[] = {EACH_COLOR("Candy"), "RandomCandy"};
static const char *const specials[] = {EACH_COLOR("CandyHorizontalStriped"),
                                       EACH_COLOR("CandyVerticalStriped"),
                                       EACH_COLOR("CandyWrapped"), "ColorBomb"};
static const char *const blocks[] = {"Marshmallow", "Chocolate", "Unbreakable"};
static const char *const collectables[] = {"Cherry", "Watermelon"};
static const char *const elements[] = {"None", "Honey", "Ice", "Syrup1", "Syrup2"};
static const char *const limits[] = {"Moves", "Time"};
static const char *const awards[] = {"Striped", "Wrapped"};
static const char *const boosters[MW_KIT_N_BOOSTERS] = {"Lollipop", "Bomb", "Switch", "ColorBomb"};

const MwKitWords mw_kit_colors = WORDS(colors);
const MwKitWords mw_kit_elements = WORDS(elements);
const MwKitWords mw_kit_limits = WORDS(limits);
const MwKitWords mw_kit_awards = WORDS(awards);
const MwKitWords mw_kit_boosters = WORDS(boosters);

const MwKitClass mw_kit_tile_classes[MW_KIT_N_TILE_KINDS] = {
    [MW_KIT_EMPTY] = {"LevelTile"},
    [MW_KIT_CANDY] = {"CandyTile", "type", WORDS(candies)},
    [MW_KIT_SPECIAL] = {"SpecialCandyTile", "type", WORDS(specials)},
    [MW_KIT_BLOCK] = {"SpecialBlockTile", "type", WORDS(blocks)},
    [MW_KIT_COLLECTABLE] = {"CollectableTile", "type", WORDS(collectables)},
    [MW_KIT_HOLE] = {"HoleTile"},
};

const MwKitClass mw_kit_goal_classes[MW_KIT_N_GOAL_KINDS] = {
    [MW_KIT_GOAL_SCORE] = {"ReachScoreGoal", .amount_key = "score"},
    [MW_KIT_GOAL_CANDY] = {"CollectCandyGoal", "candyType", WORDS(colors), "amount"},
    [MW_KIT_GOAL_ELEMENT] = {"CollectElementGoal", "elementType", WORDS(elements), "amount"},
    [MW_KIT_GOAL_BLOCK] = {"CollectSpecialBlockGoal", "specialBlockType", WORDS(blocks), "amount"},
    [MW_KIT_GOAL_COLLECTABLE] = {"CollectCollectableGoal", "collectableType", WORDS(collectables),
                                 "amount"},
    [MW_KIT_GOAL_ALL_CHOCOLATE] = {"DestroyAllChocolateGoal", .amount_key = "completed"},
};

static gboolean counts(MwKitGoal goal, MwKitTile tile) {
  switch (goal.kind) {
  case MW_KIT_GOAL_ELEMENT:
    /* The second kind of syrup turns into the first. */
    return tile.element == goal.type ||
           (tile.element == MW_KIT_SYRUP2 && goal.type == MW_KIT_SYRUP1);
  case MW_KIT_GOAL_BLOCK:
    return mw_kit_is_block(tile, goal.type);
  case MW_KIT_GOAL_COLLECTABLE:
    return tile.kind == MW_KIT_COLLECTABLE && tile.type == goal.type;
  default:
    return FALSE;
  }
}

int mw_kit_count(const MwKitFile *file, MwKitGoal goal) {
  int count = 0;
  for (int i = 0; i < file->width * file->height; i++)
    count += counts(goal, file->tiles[i]);
  return count;
}

int mw_kit_count_to_come(const MwKitFile *file, int collectable) {
  gint64 count = -mw_kit_count(file, (MwKitGoal){MW_KIT_GOAL_COLLECTABLE, collectable});
  for (const MwKitGoal *goal = file->goals; goal < file->goals + file->n_goals; goal++)
    if (goal->kind == MW_KIT_GOAL_COLLECTABLE && goal->type == collectable)
      count += MAX(goal->amount, 0);
  return (int)CLAMP(count, 0, MW_MAX_SPAWNER_AMOUNT);
}
