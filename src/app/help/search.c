#include "app/help/search.h"

#include <string.h>

enum { HEADING_WORTH = 20, TITLE_WORTH = 5, OPENING_WORTH = 3, MOST_MENTIONS = 9, LEAD_IN = 24 };

GStrv mw_search_split(const char *query) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_auto(GStrv) parts = g_strsplit(query, " ", -1);
  for (char **part = parts; *part; part++)
    if (**part)
      g_strv_builder_add(words, *part);
  return g_strv_builder_end(words);
}

const char *mw_search_find_word(const char *text, const char *from, const char *word) {
  size_t length = strlen(word);
  for (const char *at = from; *at; at++) {
    gboolean is_in_a_word = at > text && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(*at);
    if (!is_in_a_word && g_ascii_strncasecmp(at, word, length) == 0)
      return at;
  }
  return NULL;
}

static gboolean has_word(const char *text, const char *word) {
  return mw_search_find_word(text, text, word) != NULL;
}

/* A paragraph or a cell that opens with a word is likely to explain it. */
static int weigh_mention(const char *text, const char *word) {
  const char *at = mw_search_find_word(text, text, word);
  return at == text ? OPENING_WORTH : at != NULL;
}

static int count_mentions(const MwPage *page, guint start, guint end, const char *word) {
  int mentions = 0;
  for (guint i = start; i < end; i++) {
    const MwBlock *block = page->blocks->pdata[i];
    for (guint j = 0; j < block->prose->len; j++)
      mentions += weigh_mention(mw_block_get_prose(block, j)->text, word);
  }
  return mentions;
}

/* 0 unless each word is in the section or the page's title, and one at least in the section. */
static int score_section(const MwHit *hit, guint end, const char *const *words) {
  int heading_worth = hit->heading == hit->page->title ? HEADING_WORTH / 2 : HEADING_WORTH;
  int score = 0, all_mentions = 0;
  for (const char *const *word = words; *word; word++) {
    int mentions = count_mentions(hit->page, hit->block, end, *word);
    gboolean is_in_title = has_word(hit->page->title, *word);
    if (mentions == 0 && !is_in_title)
      return 0;
    all_mentions += mentions;
    score += MIN(mentions, MOST_MENTIONS) + TITLE_WORTH * is_in_title +
             heading_worth * has_word(hit->heading, *word);
  }
  return all_mentions > 0 ? score : 0;
}

static int count_words(const char *text, const char *const *words) {
  int count = 0;
  for (const char *const *word = words; *word; word++)
    count += has_word(text, *word);
  return count;
}

static void cut_excerpt(MwHit *hit, const char *text, const char *const *words) {
  const char *match = NULL;
  for (const char *const *word = words; *word && !match; word++)
    match = mw_search_find_word(text, text, *word);
  const char *space = match && match - text > LEAD_IN ? strchr(match - LEAD_IN, ' ') : NULL;
  hit->excerpt = space ? MIN(space + 1, match) : text;
  hit->is_cut = space != NULL;
}

/* The heading is the place to go if it has all the words, or stands just above them. */
static void choose_excerpt(MwHit *hit, guint end, const char *const *words) {
  gboolean is_in_heading = count_words(hit->heading, words) == (int)g_strv_length((char **)words);
  guint first = hit->block + 1;
  int most = -1;
  for (guint i = first; i < end; i++) {
    const MwBlock *block = hit->page->blocks->pdata[i];
    for (guint j = 0; j < block->prose->len; j++) {
      const char *text = mw_block_get_prose(block, j)->text;
      int count = count_words(text, words);
      if (count <= most)
        continue;
      most = count;
      hit->block = is_in_heading || i == first ? first - 1 : i;
      cut_excerpt(hit, text, words);
    }
  }
}

static guint find_end_of_section(const MwPage *page, guint start) {
  guint end = start + 1;
  while (end < page->blocks->len && ((MwBlock *)page->blocks->pdata[end])->kind != MW_BLOCK_HEADING)
    end++;
  return end;
}

static void search_page(const MwPage *page, const char *const *words, GArray *hits) {
  for (guint start = 0, end; start < page->blocks->len; start = end) {
    end = find_end_of_section(page, start);
    MwHit hit = {page, mw_block_get_prose(page->blocks->pdata[start], 0)->text, start, ""};
    hit.score = score_section(&hit, end, words);
    if (hit.score == 0)
      continue;
    choose_excerpt(&hit, end, words);
    g_array_append_val(hits, hit);
  }
}

static int by_score(gconstpointer a, gconstpointer b) {
  return ((const MwHit *)b)->score - ((const MwHit *)a)->score;
}

GArray *mw_search(const MwManual *manual, const char *const *words) {
  GArray *hits = g_array_new(FALSE, FALSE, sizeof(MwHit));
  for (guint i = 0; i < manual->pages->len; i++)
    search_page(manual->pages->pdata[i], words, hits);
  /* The sort is stable, so equals stay in the order of the contents. */
  g_array_sort(hits, by_score);
  return hits;
}
