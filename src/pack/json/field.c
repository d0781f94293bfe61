#include "pack/json/field.h"

#include "pack/error.h"
#include "pack/json/guard.h"
#include "pack/names.h"
#include "phrases.h"

#include <glib/gi18n.h>
#include <math.h>

MwReader mw_reader_begin(const MwSource *source, GPtrArray *warnings) {
  return (MwReader){source, warnings, g_hash_table_new(NULL, NULL)};
}

gboolean mw_reader_finish(MwReader *reader, GError **error) {
  g_hash_table_unref(reader->visits);
  if (!reader->error)
    return TRUE;
  g_propagate_error(error, reader->error);
  return FALSE;
}

void mw_reader_fail_at(MwReader *reader, const char *at, const char *format, ...) {
  if (reader->error)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  mw_set_error_at(&reader->error, MW_PACK_ERROR_INVALID, reader->source->text, at, cause);
  mw_prefix_error_with_file(&reader->error, reader->source->file);
}

void mw_reader_warn_at(MwReader *reader, const char *at, const char *message) {
  g_autoptr(GError) placed = NULL;
  mw_set_error_at(&placed, MW_PACK_ERROR_INVALID, reader->source->text, at, message);
  mw_prefix_error_with_file(&placed, reader->source->file);
  g_ptr_array_add(reader->warnings, g_steal_pointer(&placed->message));
}

MwField mw_reader_root(MwReader *reader) {
  return (MwField){reader, reader->source->json.root};
}

/* Appends a path such as goals[1].amount, and returns the title of what it starts from. */
static const char *append_path(GString *path, const MwField *field) {
  if (field->title || !field->parent)
    return field->title;
  const char *title = append_path(path, field->parent);
  if (field->key)
    g_string_append_printf(path, "%s%s", path->len > 0 ? "." : "", field->key);
  else
    g_string_append_printf(path, "[%u]", field->index);
  return title;
}

static char *describe_place(const MwField *field) {
  g_autoptr(GString) path = g_string_new(NULL);
  const char *title = append_path(path, field);
  if (!title)
    return g_strdup_printf(_("key “%s”"), path->str);
  /* Translators: a level, and a key in it. */
  return path->len > 0 ? g_strdup_printf(_("%s, key “%s”"), title, path->str) : g_strdup(title);
}

/* The file leads in the same way in any language, so that a caller can take it off again. */
static char *message_about(const MwField *field, const char *cause) {
  g_autofree char *place = describe_place(field);
  g_autofree char *message = g_strdup_printf(_("%s: %s"), place, cause);
  return g_strdup_printf("%s: %s", field->reader->source->name, message);
}

void mw_field_fail(MwField field, const char *format, ...) {
  if (field.reader->error)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *message = message_about(&field, cause);
  field.reader->error = g_error_new_literal(MW_PACK_ERROR, MW_PACK_ERROR_INVALID, message);
}

void mw_field_warn(MwField field, const char *message) {
  g_ptr_array_add(field.reader->warnings, message_about(&field, message));
}

static gboolean holds(MwField field, GType type) {
  return field.node && json_node_get_value_type(field.node) == type;
}

static void fail_as_not(MwField field, const char *expectation) {
  mw_field_fail(field, "%s", field.node ? expectation : _("This key is required, but missing."));
}

JsonObject *mw_field_object(MwField field) {
  if (holds(field, JSON_TYPE_OBJECT))
    return json_node_get_object(field.node);
  fail_as_not(field, _("This must be keys and values between “{” and “}”."));
  return NULL;
}

static void match_member(JsonObject *object, const char *key, JsonNode *node, gpointer data) {
  MwField *member = data;
  if (!mw_json_word_is(key, member->key))
    return;
  if (member->node)
    mw_field_fail(*member, _("The key “%s” is given twice."), member->key);
  member->node = node;
  g_hash_table_add(member->reader->visits, node);
}

MwField mw_field_member(const MwField *object, const char *key) {
  MwField member = {object->reader, .parent = object, .key = key};
  JsonObject *members = object->node ? mw_field_object(*object) : NULL;
  if (members)
    json_object_foreach_member(members, match_member, &member);
  return member;
}

guint mw_field_length(MwField field) {
  if (holds(field, JSON_TYPE_ARRAY))
    return json_array_get_length(json_node_get_array(field.node));
  fail_as_not(field, _("This must be a list between “[” and “]”."));
  return 0;
}

MwField mw_field_element(const MwField *array, guint index) {
  MwField element = {array->reader, .parent = array, .index = index};
  if (index < mw_field_length(*array))
    element.node = json_array_get_element(json_node_get_array(array->node), index);
  return element;
}

void mw_field_each_level(const MwField *root, void (*read)(MwField level, gpointer data),
                         gpointer data) {
  MwReader *reader = root->reader;
  MwField list = mw_field_member(root, "levels");
  guint count = mw_field_length(list);
  /* The nodes of one level may lie where those of the last did. */
  GHashTable *outer_visits = reader->visits;
  reader->visits = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < count && !reader->error; i++) {
    g_autoptr(JsonNode) node =
        json_from_string(reader->source->json.levels->pdata[i], &reader->error);
    read((MwField){reader, node, &list, .index = i}, data);
    g_hash_table_remove_all(reader->visits);
  }
  g_hash_table_unref(reader->visits);
  reader->visits = outer_visits;
}

const char *mw_field_text(MwField field) {
  if (holds(field, G_TYPE_STRING))
    return json_node_get_string(field.node);
  fail_as_not(field, _("This must be text between quotation marks."));
  return "";
}

const char *mw_field_optional_text(MwField field) {
  return field.node ? mw_field_text(field) : "";
}

gboolean mw_may_group_thousands(const char *number) {
  const char *point = strchr(number, '.');
  return point && strspn(point + 1, G_CSET_DIGITS) == 3;
}

/* NAN if the value is no number, even in quotation marks. */
static double number_in(MwField field) {
  if (holds(field, G_TYPE_INT64) || holds(field, G_TYPE_DOUBLE))
    return json_node_get_double(field.node);
  if (!holds(field, G_TYPE_STRING))
    return NAN;
  const char *text = json_node_get_string(field.node);
  char *end = NULL;
  double number = g_ascii_strtod(text, &end);
  gboolean is_plain = !strpbrk(text, "xX") && !mw_may_group_thousands(text);
  return end != text && mw_json_word_is(end, "") && is_plain ? number : NAN;
}

int mw_field_int(MwField field, int min, int max) {
  double number = number_in(field);
  if (number >= min && number <= max && number == floor(number))
    return (int)number;
  g_autofree char *range =
      g_strdup_printf(_("This must be a whole number from %d to %d."), min, max);
  fail_as_not(field, range);
  return min;
}

gint64 mw_field_score(MwField field) {
  if (holds(field, G_TYPE_INT64) && json_node_get_int(field.node) >= 0)
    return json_node_get_int(field.node);
  return mw_field_int(field, 0, G_MAXINT);
}

static char *list_words(const char *const *words, int n_words) {
  GString *list = g_string_new(NULL);
  for (int i = 0; i < n_words; i++)
    if (words[i])
      mw_append_listed(list, words[i]);
  return g_string_free(list, FALSE);
}

static int find_word(const char *text, const char *const *words, int n_words,
                     gboolean (*matches)(const char *, const char *)) {
  for (int i = 0; text && i < n_words; i++)
    if (words[i] && matches(text, words[i]))
      return i;
  return -1;
}

int mw_field_choice(MwField field, const char *const *words, int n_words) {
  const char *text = holds(field, G_TYPE_STRING) ? json_node_get_string(field.node) : NULL;
  /* The quick way finds all but a designer's name with another case beyond ASCII. */
  int choice = find_word(text, words, n_words, mw_json_word_is);
  if (choice < 0)
    choice = find_word(text, words, n_words, mw_names_match);
  if (choice >= 0)
    return choice;
  g_autofree char *list = list_words(words, n_words);
  g_autofree char *expectation = text ? g_strdup_printf(_("“%s” is not one of: %s."), text, list)
                                      : g_strdup_printf(_("This must be one of: %s."), list);
  fail_as_not(field, expectation);
  return 0;
}

gboolean mw_field_bool(MwField field) {
  static const char *const words[] = {"false", "true"};
  if (holds(field, G_TYPE_BOOLEAN))
    return json_node_get_boolean(field.node);
  return mw_field_choice(field, words, G_N_ELEMENTS(words));
}

typedef struct {
  const MwField *object;
  const char *warning;
  JsonObject *found;
} Leftovers;

static void gather_leftover(JsonObject *object, const char *key, JsonNode *node, gpointer data) {
  Leftovers *leftovers = data;
  MwField member = {leftovers->object->reader, node, leftovers->object, key};
  if (g_hash_table_contains(member.reader->visits, node))
    return;
  mw_field_warn(member, leftovers->warning);
  if (!leftovers->found)
    leftovers->found = json_object_new();
  json_object_set_member(leftovers->found, key, json_node_copy(node));
}

JsonObject *mw_field_leftovers(const MwField *object, const char *warning) {
  Leftovers leftovers = {object, warning};
  if (holds(*object, JSON_TYPE_OBJECT))
    json_object_foreach_member(json_node_get_object(object->node), gather_leftover, &leftovers);
  return leftovers.found;
}
