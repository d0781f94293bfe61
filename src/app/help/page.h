/* A page of the manual, read from the part of Markdown that the manual is written in. */
#pragma once

#include "app/help/prose.h"

typedef enum {
  MW_BLOCK_HEADING,
  MW_BLOCK_PARAGRAPH,
  MW_BLOCK_CODE,
  MW_BLOCK_TABLE,
  MW_BLOCK_PICTURE,
} MwBlockKind;

/* Blocks do not nest: an item of a list is a paragraph with a marker and a depth. */
typedef struct {
  MwBlockKind kind;
  GPtrArray
      *prose;    /* MwProse: a table's cells by rows, a picture's description, or else its text */
  guint depth;   /* how many lists it is in */
  char *marker;  /* "•" or "2.", if it begins an item */
  guint rank;    /* of a heading, from 1 */
  char *anchor;  /* of a heading, as GitHub makes them */
  guint columns; /* of a table, whose first row is its head */
  char *picture; /* an address */
} MwBlock;

typedef struct {
  char *path;
  const char *title; /* its first heading, or else its path */
  GPtrArray *blocks; /* MwBlock */
} MwPage;

MwPage *mw_page_parse(const char *path, const char *markdown);
void mw_page_free(MwPage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwPage, mw_page_free)

/* The index of the heading with this anchor, or -1. */
int mw_page_find_anchor(const MwPage *self, const char *anchor);

static inline const MwProse *mw_block_get_prose(const MwBlock *block, guint index) {
  return block->prose->pdata[index];
}
