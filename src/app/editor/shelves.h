/* What is on each page of the palette. It is all read from the tables of things and fixtures. */
#pragma once

#include "app/editor/swatch.h"

#include <glib.h>

typedef enum {
  MW_SHELF_LAYOUT,
  MW_SHELF_PIECES,
  MW_SHELF_OBSTACLES,
  MW_SHELF_FLOOR,
  MW_SHELF_FLOW,
  MW_N_SHELVES,
} MwShelf;

/* Translated. */
const char *mw_shelf_title(MwShelf shelf);

/* An array of MwSwatch. Each own thing follows the built-in that it is like. */
GArray *mw_shelf_list(MwShelf shelf, const MwThings *things);
