/* The reader of the manual's Markdown, the real pages as it reads them, and the search. */

#include "app/help/search.h"
#include "app/help/topics.h"

#include <string.h>

static void assert_markup(const char *source, const char *expected) {
  g_autoptr(MwProse) prose = mw_prose_parse(source, "formats/here.md");
  g_autoptr(GRegex) code = g_regex_new("<span [^>]*>(.*?)</span>", 0, 0, NULL);
  g_autofree char *markup = g_regex_replace(code, prose->markup, -1, 0, "{\\1}", 0, NULL);
  g_assert_cmpstr(markup, ==, expected);
}

static void test_prose(void) {
  assert_markup("**a** *b* _c_ ***d***", "<b>a</b> <i>b</i> <i>c</i> <b><i>d</i></b>");
  assert_markup("**a *b* `**` c**", "<b>a <i>b</i> {**} c</b>");
  assert_markup("2 * 3 * 4, snake_case_name, **open", "2 * 3 * 4, snake_case_name, **open");
  assert_markup("`<a> *b*` `` ` `` `open", "{&lt;a&gt; *b*} {`} `open");
  assert_markup("\\*a\\* \\[b](c) R&D é\\é\\", "*a* [b](c) R&amp;D é\\é\\");
  assert_markup("**** [] [a]( __", "**** [] [a]( __");
}

static void test_links(void) {
  assert_markup("[a](b.md)", "<a href=\"formats/b.md\">a</a>");
  assert_markup("[`]`](../b.md#c)", "<a href=\"b.md#c\">{]}</a>");
  assert_markup("[a](#c)", "<a href=\"formats/here.md#c\">a</a>");
  assert_markup("[a](https://a.example/(b)?c&d)",
                "<a href=\"https://a.example/(b)?c&amp;d\">a</a>");
  assert_markup("[a](../../README.md) [b](b.mwpack)", "a b");
}

/* A line for each block: its kind's initial, depth, marker, anchor or picture, and texts. */
static void assert_blocks(const char *markdown, const char *expected) {
  g_autoptr(MwPage) page = mw_page_parse("formats/here.md", markdown);
  g_autoptr(GString) outline = g_string_new(NULL);
  for (guint i = 0; i < page->blocks->len; i++) {
    const MwBlock *block = page->blocks->pdata[i];
    const char *detail = block->marker ? block->marker : block->anchor;
    detail = detail ? detail : block->picture;
    g_string_append_printf(outline, "%c%u %s", "HPCTI"[block->kind], block -> depth,
                           detail ? detail : "");
    for (guint j = 0; j < block->prose->len; j++)
      g_string_append_printf(outline, "<%s>", mw_block_get_prose(block, j)->text);
    g_string_append_c(outline, '\n');
  }
  g_assert_cmpstr(outline->str, ==, expected);
}

static void test_blocks(void) {
  assert_blocks("# `a.json`, B\r\none\r\n12. two\r\n\r\n## A\n### A\n<!-- x\n-->\n![c](../d.png)",
                "H0 ajson-b<a.json, B>\nP0 <one 12. two>\nH0 a<A>\nH0 a-1<A>\nI0 d.png<c>\n");
  assert_blocks("a:\n1. b\n   c\n   - d\n\n   ```sh\n   # e\n\n     f\n   ```\n2. g\n\nh",
                "P0 <a:>\nP1 1.<b c>\nP2 •<d>\nC1 <# e\n\n  f>\nP1 2.<g>\nP0 <h>\n");
  assert_blocks("| a | b |\n|---|--:|\n| | `c\\|` |\n| d\n\n```\nopen",
                "T0 <a><b><><c|><d><>\nC0 <open>\n");
}

static gboolean leads_somewhere(const MwManual *manual, const char *address) {
  const MwPage *page = mw_manual_find(manual, address);
  const char *anchor = mw_address_get_anchor(address);
  return page && (!anchor || mw_page_find_anchor(page, anchor) >= 0);
}

static void check_links(const MwManual *manual, const MwPage *page, const MwProse *prose) {
  g_auto(GStrv) parts = g_strsplit(prose->markup, "<a href=\"", -1);
  for (guint i = 1; i < g_strv_length(parts); i++) {
    g_autofree char *address = g_strndup(parts[i], strcspn(parts[i], "\""));
    if (!g_uri_peek_scheme(address) && !leads_somewhere(manual, address))
      g_test_fail_printf("%s links to %s, which is not there", page->path, address);
  }
}

static void check_nothing_is_raw(const MwPage *page, const MwProse *prose) {
  static GRegex *raw;
  /* Code is passed over. After it come stray marks, HTML, entities, and marks of blocks. */
  if (!raw)
    raw = g_regex_new("<span.*?</span>(*SKIP)(*FAIL)|`|\\*\\S|\\S\\*|~~|\\][([]|!<a|&lt;[a-z/!]|"
                      "&amp;\\w+;|\\|.*\\||^(#+ |&gt; |[-+] |---|===)",
                      0, 0, NULL);
  if (g_regex_match(raw, prose->markup, 0, NULL))
    g_test_fail_printf("%s has Markdown that the help cannot show: %s", page->path, prose->text);
}

static void check_block(const MwManual *manual, const MwPage *page, const MwBlock *block) {
  for (guint i = 0; block->kind != MW_BLOCK_CODE && i < block->prose->len; i++) {
    check_nothing_is_raw(page, mw_block_get_prose(block, i));
    check_links(manual, page, mw_block_get_prose(block, i));
  }
  g_autoptr(GBytes) picture = block->picture ? mw_manual_read(block->picture) : NULL;
  if (block->kind == MW_BLOCK_PICTURE && !picture)
    g_test_fail_printf("%s lacks the picture %s", page->path, mw_block_get_prose(block, 0)->text);
}

static void test_real_pages(void) {
  g_autoptr(MwManual) manual = mw_manual_load();
  g_assert_nonnull(mw_manual_find(manual, "formats/candy-kit.md"));
  for (guint i = 0; i < manual->pages->len; i++) {
    const MwPage *page = manual->pages->pdata[i];
    g_assert_cmpstr(page->title, !=, page->path);
    for (guint j = 0; j < page->blocks->len; j++)
      check_block(manual, page, page->blocks->pdata[j]);
  }
}

static void test_contents_have_every_page(void) {
  g_autoptr(MwManual) manual = mw_manual_load();
  for (guint i = 0; i < manual->pages->len; i++) {
    const MwPage *page = manual->pages->pdata[i];
    if (i < manual->chapters->len)
      g_assert_true(g_array_index(manual->chapters, MwChapter, i).page == page);
    else
      g_assert_cmpstr(page->path, ==, MW_MANUAL_CONTENTS);
  }
}

static void test_topics_exist(void) {
  g_autoptr(MwManual) manual = mw_manual_load();
  for (const MwHelpTopic *topic = mw_help_topics; topic->get_type; topic++)
    if (!leads_somewhere(manual, topic->address))
      g_test_fail_printf("F1 leads to %s, which is not there", topic->address);
}

static void assert_found(const char *query, const char *expected) {
  g_autoptr(MwPage) page = mw_page_parse(
      "a.md", "# Rules\nA starfish.\n## Jelly\nIt lies.\n\nOf all that there is on "
              "a board, only a **fish** seeks it.\n## Fish\n| a |\n|-|\n| They swim |");
  g_autoptr(GPtrArray) pages = g_ptr_array_new();
  g_ptr_array_add(pages, page);
  g_auto(GStrv) words = mw_search_split(query);
  g_autoptr(GArray) hits = mw_search(&(MwManual){pages}, (const char *const *)words);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < hits->len; i++) {
    const MwHit *hit = &g_array_index(hits, MwHit, i);
    g_string_append_printf(found, "[%s %u %s]", hit->heading, hit->block, hit->excerpt);
  }
  g_assert_cmpstr(found->str, ==, expected);
}

static void test_search(void) {
  assert_found("FIS", "[Fish 5 a][Jelly 4 is on a board, only a fish seeks it.]");
  assert_found("  swim  fish ", "[Fish 5 They swim]");
  assert_found("rules lies", "[Jelly 2 It lies.]");
  assert_found("a", "[Rules 0 A starfish.][Fish 5 a]"
                    "[Jelly 4 Of all that there is on a board, only a fish seeks it.]");
  assert_found("lies swim", "");
  assert_found("三消 <", "");
  assert_found("", "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/help/prose", test_prose);
  g_test_add_func("/help/links", test_links);
  g_test_add_func("/help/blocks", test_blocks);
  g_test_add_func("/help/search", test_search);
  g_test_add_func("/help/real-pages", test_real_pages);
  g_test_add_func("/help/topics-exist", test_topics_exist);
  g_test_add_func("/help/contents-have-every-page", test_contents_have_every_page);
  return g_test_run();
}
