/* What a level file of Jelly Garden says, in the kit's own terms. */
#pragma once

#include "engine/level.h"
#include "pack/json/field.h"

enum {
  MW_GARDEN_N_COLORS = 6,
  MW_GARDEN_N_INGREDIENTS = 2,
  MW_GARDEN_N_ORDERS = 2,
};

typedef enum {
  MW_GARDEN_MODE_SCORE,
  MW_GARDEN_MODE_COLORS,
  MW_GARDEN_MODE_INGREDIENTS,
  MW_GARDEN_MODE_JELLY,
} MwGardenMode;

/* Floors and obstacles share one range of digits. */
typedef enum {
  MW_GARDEN_NONE,
  MW_GARDEN_PLAIN,
  MW_GARDEN_JELLY,
  MW_GARDEN_CAGE,
  MW_GARDEN_SOLID,
  MW_GARDEN_DOUBLE_JELLY,
  MW_GARDEN_INDESTRUCTIBLE,
  MW_GARDEN_GROWING,
} MwGardenDigit;

typedef struct {
  guint8 floor, obstacle; /* MwGardenDigit; there is no obstacle without a floor */
} MwGardenSquare;

/* So many of a color or an ingredient, as the mode has it. */
typedef struct {
  int item; /* from 1 */
  int count;
} MwGardenOrder;

typedef struct {
  MwGardenMode mode;
  int rows, cols;
  MwLimit limit;
  int n_colors;
  int stars[MW_N_STARS]; /* need not rise */
  int n_orders;
  MwGardenOrder orders[MW_GARDEN_N_ORDERS]; /* of different items, and none for 0 */
  MwGardenSquare squares[MW_MAX_SIZE][MW_MAX_SIZE];
} MwGardenFile;

/* True of Juice Fresh's files too, so that they are refused by that name. */
gboolean mw_garden_recognizes(const MwSource *source);

/* False if the reader met a fault. */
gboolean mw_garden_parse(MwReader *reader, MwGardenFile *file);

static inline int mw_garden_jelly_layers(MwGardenSquare square) {
  return square.floor == MW_GARDEN_DOUBLE_JELLY ? 2 : square.floor == MW_GARDEN_JELLY;
}
