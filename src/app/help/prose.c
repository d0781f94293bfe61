#include "app/help/prose.h"

#include <string.h>

/* A gray that lets the background through suits the light style and the dark. */
#define CODE_STYLE "face=\"monospace\" size=\"92%\" bgcolor=\"#808080\" bgalpha=\"16%\""
#define ROOT "manual:/docs/"

/* So that "--level" does not break at a hyphen. */
enum { LONGEST_UNBROKEN_CODE = 20 };

typedef struct {
  const char *source, *page;
  GString *text, *markup;
} Reader;

/* Each reads one construct at `at` and returns what follows it, or NULL if there is none. */
typedef const char *Construct(Reader *reader, const char *at, const char *end);

static void read_range(Reader *reader, const char *at, const char *end);

char *mw_address_resolve(const char *target, const char *page) {
  g_autofree char *base = g_strconcat(ROOT, page, NULL);
  g_autofree char *uri = g_uri_resolve_relative(base, target, G_URI_FLAGS_NONE, NULL);
  return uri && g_str_has_prefix(uri, ROOT) ? g_uri_unescape_string(uri + strlen(ROOT), NULL)
                                            : NULL;
}

char *mw_address_get_path(const char *address) {
  return g_strndup(address, strcspn(address, "#"));
}

const char *mw_address_get_anchor(const char *address) {
  const char *mark = strchr(address, '#');
  return mark ? mark + 1 : NULL;
}

static void add_text(Reader *reader, const char *start, const char *end) {
  g_autofree char *escaped = g_markup_escape_text(start, end - start);
  g_string_append_len(reader->text, start, end - start);
  g_string_append(reader->markup, escaped);
}

static size_t run_length(const char *at, const char *end) {
  size_t length = 1;
  while (at + length < end && at[length] == *at)
    length++;
  return length;
}

static gboolean is_escape(const char *at, const char *end) {
  return *at == '\\' && at + 1 < end && g_ascii_ispunct(at[1]);
}

/* The backticks that close those at `at`, or NULL. */
static const char *find_end_of_code(const char *at, const char *end) {
  size_t length = run_length(at, end);
  for (at += length; at < end; at += run_length(at, end))
    if (*at == '`' && run_length(at, end) == length)
      return at;
  return NULL;
}

/* Past an escape, a span of code or a character, since no mark counts within the first two. */
static const char *step(const char *at, const char *end) {
  const char *closing = *at == '`' ? find_end_of_code(at, end) : NULL;
  if (closing)
    return closing + run_length(closing, end);
  return is_escape(at, end) ? at + 2 : at + 1;
}

static const char *find_partner(const char *at, const char *end, char closer) {
  char opener = *at;
  for (int depth = 0; at < end; at = step(at, end)) {
    depth += (*at == opener) - (*at == closer);
    if (depth == 0)
      return at;
  }
  return NULL;
}

static const char *read_escape(Reader *reader, const char *at, const char *end) {
  if (!is_escape(at, end))
    return NULL;
  add_text(reader, at + 1, at + 2);
  return at + 2;
}

static const char *read_code(Reader *reader, const char *at, const char *end) {
  const char *closing = *at == '`' ? find_end_of_code(at, end) : NULL;
  if (!closing)
    return NULL;
  size_t length = run_length(at, end);
  const char *start = at + length;
  int padding = closing - start > 2 && *start == ' ' && closing[-1] == ' ';
  g_string_append_printf(reader->markup, "<span %s allow_breaks=\"%s\">", CODE_STYLE,
                         closing - start > LONGEST_UNBROKEN_CODE ? "true" : "false");
  add_text(reader, start + padding, closing - padding);
  g_string_append(reader->markup, "</span>");
  return closing + length;
}

static const char *find_end_of_emphasis(const char *opening, size_t length, const char *end) {
  for (const char *at = opening + length; at < end;) {
    size_t run = *at == *opening ? run_length(at, end) : 0;
    gboolean is_in_a_word = *at == '_' && g_ascii_isalnum(at[run]);
    if ((run == length || run == 3) && at[-1] != ' ' && !is_in_a_word)
      return at + run - length;
    at = run ? at + run : step(at, end);
  }
  return NULL;
}

static const char *read_emphasis(Reader *reader, const char *at, const char *end) {
  gboolean is_in_a_word = at > reader->source && g_ascii_isalnum(at[-1]);
  if (*at != '*' && (*at != '_' || is_in_a_word))
    return NULL;
  size_t run = run_length(at, end), length = MIN(run, 2);
  const char *closing = at[run] == ' ' ? NULL : find_end_of_emphasis(at, length, end);
  if (!closing || closing < at + run)
    return NULL;
  g_string_append(reader->markup, length == 2 ? "<b>" : "<i>");
  read_range(reader, at + length, closing);
  g_string_append(reader->markup, length == 2 ? "</b>" : "</i>");
  return closing + length;
}

static char *find_destination(const char *target, const char *page) {
  if (g_str_has_prefix(target, "https://") || g_str_has_prefix(target, "http://"))
    return g_strdup(target);
  g_autofree char *address = mw_address_resolve(target, page);
  g_autofree char *path = address ? mw_address_get_path(address) : NULL;
  return path && g_str_has_suffix(path, ".md") ? g_steal_pointer(&address) : NULL;
}

static const char *read_link(Reader *reader, const char *at, const char *end) {
  const char *bracket = *at == '[' ? find_partner(at, end, ']') : NULL;
  const char *closing = bracket && bracket[1] == '(' ? find_partner(bracket + 1, end, ')') : NULL;
  if (!closing)
    return NULL;
  g_autofree char *target = g_strndup(bracket + 2, closing - bracket - 2);
  g_autofree char *destination = find_destination(target, reader->page);
  g_autofree char *tag =
      destination ? g_markup_printf_escaped("<a href=\"%s\">", destination) : NULL;
  g_string_append(reader->markup, tag ? tag : "");
  read_range(reader, at + 1, bracket);
  g_string_append(reader->markup, tag ? "</a>" : "");
  return closing + 1;
}

static const char *read_plain(Reader *reader, const char *at, const char *end) {
  const char *stop = at + 1 + strcspn(at + 1, "\\`*_[");
  add_text(reader, at, MIN(stop, end));
  return MIN(stop, end);
}

static void read_range(Reader *reader, const char *at, const char *end) {
  static Construct *const constructs[] = {read_escape, read_code, read_emphasis, read_link,
                                          read_plain};
  while (at < end) {
    const char *next = NULL;
    for (size_t i = 0; !next; i++)
      next = constructs[i](reader, at, end);
    at = next;
  }
}

MwProse *mw_prose_parse(const char *source, const char *page) {
  Reader reader = {source, page, g_string_new(NULL), g_string_new(NULL)};
  read_range(&reader, source, source + strlen(source));
  MwProse *self = g_new(MwProse, 1);
  *self = (MwProse){g_string_free(reader.text, FALSE), g_string_free(reader.markup, FALSE)};
  return self;
}

MwProse *mw_prose_new_verbatim(const char *text) {
  MwProse *self = g_new(MwProse, 1);
  *self = (MwProse){g_strdup(text), g_markup_escape_text(text, -1)};
  return self;
}

void mw_prose_free(MwProse *self) {
  g_free(self->text);
  g_free(self->markup);
  g_free(self);
}
