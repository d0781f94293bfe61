/* Finds words in the manual. A word matches the beginning of one, in either case. */
#pragma once

#include "app/help/manual.h"

/* A heading and what follows it, up to the next. */
typedef struct {
  const MwPage *page;
  const char *heading;
  guint block;         /* where to begin reading */
  const char *excerpt; /* the text with most of the words, from a little before one */
  gboolean is_cut;     /* whether the excerpt begins in mid-text */
  int score;
} MwHit;

GStrv mw_search_split(const char *query);

/* MwHit: the sections that have all the words, the best first. They last as long as the manual. */
GArray *mw_search(const MwManual *manual, const char *const *words);

/* The first match in `text` that is at `from` or later, or NULL. */
const char *mw_search_find_word(const char *text, const char *from, const char *word);
