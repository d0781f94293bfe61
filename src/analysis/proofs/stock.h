/* How much a level has for its goals to collect. As in reach.h, an answer may be too large but
 * never too small. */
#pragma once

#include "analysis/proofs/entrants.h"
#include "analysis/proofs/range.h"

/* The colors that a piece could ever have. */
MwColorSet mw_stock_colors(const MwStage *stage);

/* Whether a special of this family could ever be on the board. Specials are never counted: one
 * stripe and a color bomb make a board full of them. */
bool mw_stock_has_special(const MwStage *stage, MwThing family);

/* Why some of a family can never be collected. */
typedef enum {
  MW_SNAG_UNBREAKABLE,
  MW_SNAG_RESISTS,
  MW_SNAG_BURIED,
  MW_SNAG_NO_WAY_OUT,
  MW_SNAG_NO_JAM,
  /* These come from where matches and blasts can hit. */
  MW_SNAG_UNREACHED,
  MW_SNAG_HELD_UP,
  MW_SNAG_NO_ROOM,
} MwSnag;

typedef struct {
  int64_t placed, arriving;
} MwAmounts;

typedef struct {
  MwAmounts all;
  MwMask cells; /* where those start or enter */

  MwAmounts collectable;
  MwMask snagged; /* where the others start or enter */
  MwSnag snag;
} MwStock;

/* How many of a family could enter or grow in one game. */
int64_t mw_stock_arriving(const MwStage *stage, MwThing family);

/* For any family but plain pieces. The stock of jam is the cells that have none, and that of a
 * special is none or no end of them. */
MwStock mw_stock_of(const MwStage *stage, const MwRange *range, MwThing family);

/* How many pieces of a color could be collected, the specials made of them included. */
MwStock mw_stock_of_color(const MwStage *stage, const MwRange *range, MwColor color);
