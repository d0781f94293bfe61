#include "pack/formats/juicy-match/xml.h"

#include "engine/level.h"
#include "pack/error.h"
#include "pack/json/guard.h"
#include "phrases.h"

#include <glib/gi18n.h>

/* Some versions of GMarkup put a tag's attributes on the stack, however many there are. */
enum { MAX_TAG_KIB = 256 };

/* A level with every value has 36. */
enum { MAX_TAGS = 40 * MW_MAX_LEVELS };

/* How many elements are open. */
enum { OUTSIDE, IN_ROOT, IN_LEVEL, IN_VALUE };

typedef struct {
  JsonObject *root; /* NULL while the text is only being checked */
  JsonObject *level;
  GString *key, *value;
  int depth, n_levels;
  gboolean had_root;
  gboolean between_tags; /* the last tag or comment that began has ended */
} Parser;

static void refuse(GError **error, char *cause) {
  g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID, cause);
  g_free(cause);
}

static void add_attributes(JsonObject *object, const char *element, const char **names) {
  for (; *names; names++) {
    /* These are XML's own, and say nothing about a level. */
    if (g_str_has_prefix(*names, "xml") || g_str_has_prefix(*names, "xsi:"))
      continue;
    g_autofree char *key = g_strconcat(element, *element ? "/@" : "@", *names, NULL);
    json_object_set_null_member(object, key);
  }
}

static void add_element(Parser *parser, const char *name, const char **attributes, GError **error) {
  JsonObject *parent = parser->depth == IN_LEVEL ? parser->root : parser->level;
  if (parser->depth == IN_ROOT) {
    add_attributes(parser->root, "", attributes);
  } else if (parser->depth > IN_VALUE) {
    g_autofree char *key = g_strconcat(parser->key->str, "/", name, NULL);
    json_object_set_null_member(parser->level, key);
  } else if (json_object_has_member(parent, name)) {
    refuse(error, g_strdup_printf(_("The element “%s” is given twice."), name));
  } else if (parser->depth == IN_LEVEL) {
    parser->level = json_object_new();
    json_object_set_object_member(parser->root, name, parser->level);
    add_attributes(parser->level, "", attributes);
  } else {
    g_string_assign(parser->key, name);
    g_string_truncate(parser->value, 0);
    add_attributes(parser->level, name, attributes);
  }
}

static void on_start(GMarkupParseContext *context, const char *name, const char **attributes,
                     const char **values, gpointer data, GError **error) {
  Parser *parser = data;
  parser->between_tags = TRUE;
  parser->depth++;
  if (parser->depth == IN_ROOT && parser->had_root)
    refuse(error, g_strdup(_("The outermost element has ended, so nothing may follow.")));
  else if (parser->depth == IN_LEVEL && ++parser->n_levels > MW_MAX_LEVELS)
    refuse(error,
           g_strdup_printf(_("The number of levels is over the limit of %d."), MW_MAX_LEVELS));
  else if (parser->depth > MW_JSON_MAX_DEPTH)
    refuse(error, g_strdup_printf(_("Elements are nested deeper than the limit of %d."),
                                  MW_JSON_MAX_DEPTH));
  else if (parser->root)
    add_element(parser, name, attributes, error);
  parser->had_root = TRUE;
}

static void add_list(JsonObject *level, const char *key, const char *text, GError **error) {
  JsonArray *words = json_array_new();
  json_object_set_array_member(level, key, words);
  while (*text && json_array_get_length(words) < MW_MAX_GOALS) {
    gsize length = strcspn(text, " ");
    g_autofree char *word = g_strndup(text, length);
    json_array_add_string_element(words, word);
    text += length + strspn(text + length, " ");
  }
  if (*text)
    refuse(error, g_strdup_printf(_("A level can have at most %d goals."), MW_MAX_GOALS));
}

static void add_value(JsonObject *level, const char *key, const char *text, GError **error) {
  if (mw_json_word_is(key, MW_JUICY_TARGETS) || mw_json_word_is(key, MW_JUICY_COUNTS))
    add_list(level, key, text, error);
  else
    json_object_set_string_member(level, key, text);
}

static void on_end(GMarkupParseContext *context, const char *name, gpointer data, GError **error) {
  Parser *parser = data;
  parser->between_tags = TRUE;
  if (parser->depth-- == IN_VALUE && parser->root)
    add_value(parser->level, parser->key->str, g_strstrip(parser->value->str), error);
}

static gboolean is_blank(const char *text, gsize length) {
  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace(text[i]))
      return FALSE;
  return TRUE;
}

/* Text that was pasted from a web page has no-break spaces. */
static void append_with_plain_spaces(GString *value, const char *text, gsize length) {
  for (const char *c = text; c < text + length; c = g_utf8_next_char(c)) {
    gunichar character = g_utf8_get_char(c);
    g_string_append_unichar(value, g_unichar_isspace(character) ? ' ' : character);
  }
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error) {
  Parser *parser = data;
  parser->between_tags = TRUE;
  if (parser->depth == IN_VALUE && parser->root)
    append_with_plain_spaces(parser->value, text, length);
  else if (parser->depth < IN_VALUE && !is_blank(text, length))
    refuse(error, g_strdup(_("The text after this tag belongs to no value.")));
}

static void on_comment(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                       GError **error) {
  Parser *parser = data;
  parser->between_tags = TRUE;
}

static void report(MwReader *reader, const char *at, const GError *fault) {
  if (fault->domain != G_MARKUP_ERROR) {
    mw_reader_fail_at(reader, at, "%s", fault->message);
    return;
  }
  /* GMarkup leads with a position of its own, which counts bytes and takes no CR for a line's end.
   */
  const char *cause = mw_after_colon(fault->message);
  mw_reader_fail_at(reader, at, _("This is not well-formed XML. %s."),
                    cause ? cause : fault->message);
}

/* Feeds the text up to one "<" at a time, so as to know at which tag a fault lies. */
static void feed(MwReader *reader, GMarkupParseContext *context, Parser *parser) {
  g_autoptr(GError) fault = NULL;
  const char *at = reader->source->text, *tag = at + strspn(at, MW_JSON_SPACES);
  for (int n_tags = 0; *at && !fault; n_tags++) {
    gsize length = strcspn(at, "<");
    length += at[length] == '<';
    if (n_tags > MAX_TAGS)
      refuse(&fault, g_strdup_printf(_("The number of tags is over the limit of %d."), MAX_TAGS));
    else if (at + length - tag > MAX_TAG_KIB << 10 && !g_str_has_prefix(tag, "<!"))
      refuse(&fault,
             g_strdup_printf(_("This tag and its text are longer than the limit of %d KiB."),
                             MAX_TAG_KIB));
    else
      g_markup_parse_context_parse(context, at, (gssize)length, &fault);
    at += length;
    if (!fault && parser->between_tags)
      tag = at - 1;
    parser->between_tags = FALSE;
  }
  if (fault)
    report(reader, tag, fault);
  else if (!g_markup_parse_context_end_parse(context, &fault))
    report(reader, at, fault);
}

static gboolean parse(MwReader *reader, JsonObject *root) {
  static const GMarkupParser handlers = {on_start, on_end, on_text, on_comment};
  g_autoptr(GString) key = g_string_new(NULL);
  g_autoptr(GString) value = g_string_new(NULL);
  Parser parser = {root, .key = key, .value = value};
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&handlers, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
  feed(reader, context, &parser);
  return reader->error == NULL;
}

/* A file that is cut short or too large is refused before any time goes into building its tree. */
JsonNode *mw_juicy_parse_xml(MwReader *reader) {
  g_autoptr(JsonObject) root = json_object_new();
  if (!parse(reader, NULL) || !parse(reader, root))
    return NULL;
  return json_node_init_object(json_node_alloc(), root);
}
