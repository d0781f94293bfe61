/* A level file of the Candy Match 3 Kit, as plain data, and the words that it is written in. Every
 * enum is in the kit's order, since its loader takes a number for a word. */
#pragma once

#include "engine/level.h"
#include "pack/json/field.h"

typedef enum {
  MW_KIT_BLUE,
  MW_KIT_GREEN,
  MW_KIT_ORANGE,
  MW_KIT_PURPLE,
  MW_KIT_RED,
  MW_KIT_YELLOW,
  MW_KIT_N_COLORS,
  MW_KIT_RANDOM = MW_KIT_N_COLORS,
} MwKitColor;

/* A color is added to each but the last. */
enum {
  MW_KIT_HORIZONTAL = 0,
  MW_KIT_VERTICAL = MW_KIT_N_COLORS,
  MW_KIT_WRAPPED = 2 * MW_KIT_N_COLORS,
  MW_KIT_COLOR_BOMB = 3 * MW_KIT_N_COLORS,
};

enum { MW_KIT_MARSHMALLOW, MW_KIT_CHOCOLATE, MW_KIT_UNBREAKABLE };
enum { MW_KIT_CHERRY, MW_KIT_WATERMELON, MW_KIT_N_COLLECTABLES };
enum { MW_KIT_NO_ELEMENT, MW_KIT_HONEY, MW_KIT_ICE, MW_KIT_SYRUP1, MW_KIT_SYRUP2 };
enum { MW_KIT_MOVES, MW_KIT_TIME };
enum { MW_KIT_AWARD_STRIPED, MW_KIT_AWARD_WRAPPED };

enum {
  MW_KIT_N_BOOSTERS = 4,
  MW_KIT_WEIGHT = 100, /* of a color, for each time that it is listed */
  MW_KIT_MAX_LISTED = MW_KIT_N_COLORS * MW_MAX_WEIGHT / MW_KIT_WEIGHT,
};

typedef struct {
  const char *const *list;
  int count;
} MwKitWords;

extern const MwKitWords mw_kit_colors, mw_kit_elements, mw_kit_limits, mw_kit_awards,
    mw_kit_boosters;

#define MW_KIT_NAMESPACE "GameVanilla.Game.Common."

/* A class of tile or goal, which an object names in its "$type", after the namespace. */
typedef struct {
  const char *name;
  const char *type_key; /* NULL if it has no types */
  MwKitWords types;
  const char *amount_key; /* of a goal */
} MwKitClass;

typedef enum {
  MW_KIT_EMPTY,
  MW_KIT_CANDY,
  MW_KIT_SPECIAL,
  MW_KIT_BLOCK,
  MW_KIT_COLLECTABLE,
  MW_KIT_HOLE,
  MW_KIT_N_TILE_KINDS,
} MwKitTileKind;

typedef enum {
  MW_KIT_GOAL_SCORE,
  MW_KIT_GOAL_CANDY,
  MW_KIT_GOAL_ELEMENT,
  MW_KIT_GOAL_BLOCK,
  MW_KIT_GOAL_COLLECTABLE,
  MW_KIT_GOAL_ALL_CHOCOLATE,
  MW_KIT_N_GOAL_KINDS,
} MwKitGoalKind;

extern const MwKitClass mw_kit_tile_classes[MW_KIT_N_TILE_KINDS];
extern const MwKitClass mw_kit_goal_classes[MW_KIT_N_GOAL_KINDS];

typedef struct {
  MwKitTileKind kind;
  int type, element;
} MwKitTile;

typedef struct {
  MwKitGoalKind kind;
  int type;
  int amount; /* for all chocolate, 1; or 0 if the file has it as completed */
} MwKitGoal;

typedef struct {
  int id;
  int width, height;
  MwKitTile tiles[MW_MAX_CELLS]; /* in reading order */
  int limit_type, limit;
  int n_goals;
  MwKitGoal goals[MW_MAX_GOALS];
  int n_colors;
  int colors[MW_KIT_MAX_LISTED];
  int scores[MW_N_STARS];
  gboolean awards;
  int award_type;
  int collectable_chance;
  gboolean boosters[MW_KIT_N_BOOSTERS];
  gboolean has_other_namespace; /* in some "$type" that was read */
} MwKitFile;

static inline MwKitTile mw_kit_tile_at(const MwKitFile *file, int row, int col) {
  return file->tiles[row * file->width + col];
}

static inline gboolean mw_kit_is_block(MwKitTile tile, int type) {
  return tile.kind == MW_KIT_BLOCK && tile.type == type;
}

/* How many of what a goal counts the board starts with. Candies are not counted. */
int mw_kit_count(const MwKitFile *file, MwKitGoal goal);

/* How many of a collectable the goals ask for beyond those on the board. The kit drops them in. */
int mw_kit_count_to_come(const MwKitFile *file, int collectable);

/* After a fault, too, the file is within the bounds above. */
void mw_kit_read(const MwField *root, MwKitFile *file);

GBytes *mw_kit_print(const MwKitFile *file);
