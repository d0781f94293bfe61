#include "app/help/page.h"

#include <string.h>

enum { DEEPEST_LIST = 8, LOWEST_RANK = 6 };

#define FENCE "```"
#define DIGITS "0123456789"

typedef struct {
  MwPage *page;
  char **line;                  /* the next one */
  size_t margins[DEEPEST_LIST]; /* the column of the text, for each list that is open */
  guint depth;
} Reader;

static size_t indent_of(const char *line) {
  return strspn(line, " ");
}

static const char *text_of(const char *line) {
  return line + indent_of(line);
}

static guint heading_rank(const char *text) {
  size_t rank = strspn(text, "#");
  return rank <= LOWEST_RANK && text[rank] == ' ' ? rank : 0;
}

/* With the space after it; 0 if the text begins no item. */
static size_t marker_length(const char *text) {
  size_t digits = strspn(text, DIGITS);
  if (digits > 0)
    return g_str_has_prefix(text + digits, ". ") ? digits + 2 : 0;
  return g_str_has_prefix(text, "- ") || g_str_has_prefix(text, "* ") ? 2 : 0;
}

static void free_block(gpointer data) {
  MwBlock *block = data;
  g_ptr_array_unref(block->prose);
  g_free(block->marker);
  g_free(block->anchor);
  g_free(block->picture);
  g_free(block);
}

static MwBlock *add_block(Reader *reader, MwBlockKind kind) {
  MwBlock *block = g_new0(MwBlock, 1);
  block->kind = kind;
  block->depth = reader->depth;
  block->prose = g_ptr_array_new_with_free_func((GDestroyNotify)mw_prose_free);
  g_ptr_array_add(reader->page->blocks, block);
  return block;
}

static void add_prose(Reader *reader, MwBlock *block, const char *source) {
  g_ptr_array_add(block->prose, mw_prose_parse(source, reader->page->path));
}

static char *make_anchor(const MwPage *page, const char *heading) {
  g_autoptr(GString) stem = g_string_new(NULL);
  for (const char *at = heading; *at; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    if (g_unichar_isalnum(letter) || strchr(" -_", *at))
      g_string_append_unichar(stem, letter == ' ' ? '-' : g_unichar_tolower(letter));
  }
  char *anchor = g_strdup(stem->str);
  for (int repeat = 1; mw_page_find_anchor(page, anchor) >= 0; repeat++) {
    g_free(anchor);
    anchor = g_strdup_printf("%s-%d", stem->str, repeat);
  }
  return anchor;
}

static void read_heading(Reader *reader) {
  const char *text = text_of(*reader->line++);
  MwBlock *block = add_block(reader, MW_BLOCK_HEADING);
  block->rank = heading_rank(text);
  add_prose(reader, block, text_of(text + block->rank));
  block->anchor = make_anchor(reader->page, mw_block_get_prose(block, 0)->text);
  if (reader->page->title == reader->page->path)
    reader->page->title = mw_block_get_prose(block, 0)->text;
}

static void read_code(Reader *reader) {
  size_t margin = indent_of(*reader->line++);
  g_autoptr(GString) code = g_string_new(NULL);
  for (; *reader->line && !g_str_equal(text_of(*reader->line), FENCE); reader->line++)
    g_string_append_printf(code, "%s\n", *reader->line + MIN(margin, indent_of(*reader->line)));
  if (*reader->line)
    reader->line++;
  g_ptr_array_add(add_block(reader, MW_BLOCK_CODE)->prose,
                  mw_prose_new_verbatim(g_strchomp(code->str)));
}

static void skip_comment(Reader *reader) {
  for (gboolean has_ended = FALSE; *reader->line && !has_ended; reader->line++)
    has_ended = strstr(*reader->line, "-->") != NULL;
}

/* A bar is escaped even within code, so that is undone here. */
static GPtrArray *split_row(const char *row) {
  GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
  for (const char *at = row + 1; *at; at += *at == '|') {
    GString *cell = g_string_new(NULL);
    for (; *at && *at != '|'; at++) {
      at += g_str_has_prefix(at, "\\|");
      g_string_append_c(cell, *at);
    }
    g_ptr_array_add(cells, g_strstrip(g_string_free(cell, FALSE)));
  }
  return cells;
}

static gboolean begins_table(char **line) {
  return *text_of(line[0]) == '|' && text_of(line[0])[1] && line[1] && strchr(line[1], '-') &&
         strspn(line[1], "|-: ") == strlen(line[1]);
}

static void add_row(Reader *reader, MwBlock *table, const char *line) {
  g_autoptr(GPtrArray) cells = split_row(text_of(line));
  if (table->columns == 0)
    table->columns = cells->len;
  for (guint i = 0; i < table->columns; i++)
    add_prose(reader, table, i < cells->len ? cells->pdata[i] : "");
}

static void read_table(Reader *reader) {
  MwBlock *table = add_block(reader, MW_BLOCK_TABLE);
  add_row(reader, table, *reader->line);
  for (reader->line += 2; *reader->line && *text_of(*reader->line) == '|'; reader->line++)
    add_row(reader, table, *reader->line);
}

/* Outside a list, a line that happens to begin with "12. " goes on with its sentence. */
static gboolean ends_paragraph(const Reader *reader) {
  const char *text = *reader->line ? text_of(*reader->line) : "";
  gboolean may_be_item =
      reader->depth > 0 || !g_ascii_isdigit(*text) || g_str_has_prefix(text, "1.");
  return !*text || heading_rank(text) || g_str_has_prefix(text, FENCE) ||
         g_str_has_prefix(text, "<!--") || begins_table(reader->line) ||
         (may_be_item && marker_length(text));
}

static char *join_lines(Reader *reader, size_t skipped) {
  GString *joined = g_string_new(text_of(text_of(*reader->line++) + skipped));
  for (; !ends_paragraph(reader); reader->line++)
    g_string_append_printf(joined, " %s", text_of(*reader->line));
  return g_string_free(joined, FALSE);
}

static void read_item(Reader *reader) {
  const char *text = text_of(*reader->line);
  size_t length = marker_length(text);
  if (reader->depth < DEEPEST_LIST)
    reader->margins[reader->depth++] = indent_of(*reader->line) + length;
  MwBlock *block = add_block(reader, MW_BLOCK_PARAGRAPH);
  block->marker = g_ascii_isdigit(*text) ? g_strndup(text, length - 1) : g_strdup("•");
  g_autofree char *source = join_lines(reader, length);
  add_prose(reader, block, source);
}

/* A picture is a paragraph of nothing else. */
static void read_paragraph(Reader *reader) {
  g_autofree char *source = join_lines(reader, 0);
  char *middle = g_str_has_prefix(source, "![") ? strstr(source, "](") : NULL;
  char *closing = middle ? strchr(middle, ')') : NULL;
  if (!closing || closing[1]) {
    add_prose(reader, add_block(reader, MW_BLOCK_PARAGRAPH), source);
    return;
  }
  *middle = *closing = '\0';
  MwBlock *block = add_block(reader, MW_BLOCK_PICTURE);
  block->picture = mw_address_resolve(middle + strlen("]("), reader->page->path);
  add_prose(reader, block, source + strlen("!["));
}

static void read_block(Reader *reader) {
  const char *text = text_of(*reader->line);
  while (reader->depth > 0 && indent_of(*reader->line) < reader->margins[reader->depth - 1])
    reader->depth--;
  if (heading_rank(text))
    read_heading(reader);
  else if (g_str_has_prefix(text, FENCE))
    read_code(reader);
  else if (g_str_has_prefix(text, "<!--"))
    skip_comment(reader);
  else if (begins_table(reader->line))
    read_table(reader);
  else if (marker_length(text))
    read_item(reader);
  else
    read_paragraph(reader);
}

MwPage *mw_page_parse(const char *path, const char *markdown) {
  MwPage *self = g_new(MwPage, 1);
  self->title = self->path = g_strdup(path);
  self->blocks = g_ptr_array_new_with_free_func(free_block);
  g_auto(GStrv) lines = g_strsplit(markdown, "\n", -1);
  for (char **line = lines; *line; line++)
    g_strchomp(*line);
  for (Reader reader = {self, lines}; *reader.line;) {
    if (**reader.line)
      read_block(&reader);
    else
      reader.line++;
  }
  return self;
}

void mw_page_free(MwPage *self) {
  g_ptr_array_unref(self->blocks);
  g_free(self->path);
  g_free(self);
}

int mw_page_find_anchor(const MwPage *self, const char *anchor) {
  for (guint i = 0; anchor && i < self->blocks->len; i++) {
    const MwBlock *block = self->blocks->pdata[i];
    if (g_strcmp0(block->anchor, anchor) == 0)
      return (int)i;
  }
  return -1;
}
