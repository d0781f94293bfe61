/* The art as one sheet of sprites, for a front end that has no Cairo. */
#pragma once

#include "engine/layout.h"
#include "render/art/fittings.h"

#include <glib.h>

enum {
  MW_ATLAS_PADDING = 2,     /* pixels around each sprite, which repeat its edge */
  MW_ATLAS_MAX_SIDE = 4096, /* the largest texture that every phone takes */
};

typedef enum {
  MW_ATLAS_TILE,
  MW_ATLAS_ITEM,
  MW_ATLAS_LEFTOVER,
  MW_ATLAS_DAB,
  MW_ATLAS_TREASURE,
  MW_ATLAS_FLOW,
  MW_ATLAS_FLOW_ARROW,
  MW_ATLAS_CONVEYOR,
  MW_ATLAS_CONVEYOR_ARROW,
  MW_ATLAS_CONVEYOR_HOOD,
  MW_ATLAS_WALL,
  MW_ATLAS_SPAWNER,
  MW_ATLAS_SCRIPT,
  MW_ATLAS_EXIT,
  MW_ATLAS_PORTAL_FROM,
  MW_ATLAS_PORTAL_TO,
  MW_N_ATLAS_KINDS,
} MwAtlasKind;

/* The fields by which sprites of one kind differ. */
typedef enum {
  MW_BY_ITEM = 1 << 0,
  MW_BY_DIRECTION = 1 << 1,
  MW_BY_ARRIVAL = 1 << 2,
  MW_BY_NUMBER = 1 << 3,
  MW_BY_SIZE = 1 << 4,
} MwAtlasField;

/* Its name in files, and a set of MwAtlasField. */
const char *mw_atlas_kind_name(MwAtlasKind kind);
unsigned mw_atlas_kind_fields(MwAtlasKind kind);

/* False for a part that no sheet has, such as one of the editor's guides. */
bool mw_atlas_find_kind(MwFittingFunc *draw, MwAtlasKind *kind);

typedef struct {
  MwAtlasKind kind;
  MwItem item;
  MwDirection direction, arrival;
  int number;              /* of a portal, or a tile's color in the checkerboard */
  int rows, cols;          /* the cells that it lies on */
  int x, y, width, height; /* in pixels, without the padding */
} MwAtlasSprite;

typedef struct {
  const MwThings *things;
  GArray *sprites;              /* MwAtlasSprite */
  int cell_size, width, height; /* in pixels */
  const MwTheme *theme;
} MwAtlas;

/* Every thing of the table and every fixture. Of what has hundreds of forms (countdowns, portals
 * and treasures), it has the first few and those that the layouts (MwLayout) can come to show. The
 * theme, whose sprites it has at their own size if they fit, must outlive it. */
MwAtlas *mw_atlas_new(const MwThings *things, const GPtrArray *layouts, const MwTheme *theme);
void mw_atlas_free(MwAtlas *atlas);

/* A PNG file. */
GBytes *mw_atlas_draw(const MwAtlas *atlas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwAtlas, mw_atlas_free)
