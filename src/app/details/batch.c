#include "app/details/batch.h"

#include "pack/error.h"

#include <glib/gi18n.h>

#define refuse(error, ...)                                                                         \
  (g_set_error((error), MW_PACK_ERROR, MW_PACK_ERROR_INVALID, __VA_ARGS__), FALSE)

static void edit(MwBatch batch, MwEntryEdit function, gconstpointer data) {
  mw_document_edit_entries(batch.document, batch.sheets, function, data, NULL);
}

static void set_status(MwEntry *entry, gconstpointer status) {
  entry->status = *(const MwWorkStatus *)status;
}

void mw_batch_set_status(MwBatch batch, MwWorkStatus status) {
  edit(batch, set_status, &status);
}

static void set_notes(MwEntry *entry, gconstpointer notes) {
  mw_set_text(&entry->notes, notes);
}

void mw_batch_set_notes(MwBatch batch, const char *notes, const char *gesture) {
  mw_document_edit_entries(batch.document, batch.sheets, set_notes, notes, gesture);
}

static void set_seed(MwEntry *entry, gconstpointer seed) {
  entry->level.seed = *(const MwSeed *)seed;
}

gboolean mw_batch_set_seed(MwBatch batch, const char *text, GError **error) {
  g_autofree char *digits = g_strstrip(g_strdup(text));
  gint64 seed = MW_NO_SEED;
  if (*digits && !g_ascii_string_to_signed(digits, 10, 0, MW_MAX_SEED, &seed, NULL))
    return refuse(error, _("“%s” cannot be a seed. A seed is a whole number from 0 to %d."), digits,
                  MW_MAX_SEED);
  edit(batch, set_seed, &(MwSeed){(MwSeed)seed});
  return TRUE;
}

typedef struct {
  const MwEntry *entry;
  MwAspects aspects;
} Model;

static void take_after(MwEntry *entry, gconstpointer data) {
  const Model *model = data;
  if (model->aspects & MW_ASPECT_STATUS)
    entry->status = model->entry->status;
  if (model->aspects & MW_ASPECT_NOTES)
    mw_set_text(&entry->notes, model->entry->notes);
  if (model->aspects & MW_ASPECT_SEED)
    entry->level.seed = model->entry->level.seed;
  if (model->aspects & MW_ASPECT_LIMIT)
    entry->level.limit = model->entry->level.limit;
}

void mw_batch_unify(MwBatch batch, MwAspects aspects) {
  edit(batch, take_after, &(Model){mw_entry_at(batch.sheets, 0), aspects});
}

/* Tags */

static void add_tags(MwEntry *entry, gconstpointer tags) {
  for (const char *const *tag = tags; *tag; tag++)
    mw_entry_add_tag(entry, *tag);
}

static gboolean has_room_for(const MwEntry *entry, const char *const *tags) {
  if (g_strv_length(entry->tags) + g_strv_length((GStrv)tags) <= MW_MAX_TAGS)
    return TRUE;
  g_autoptr(MwEntry) trial = mw_entry_copy(entry);
  add_tags(trial, tags);
  for (; *tags; tags++) {
    g_autofree char *tag = g_strstrip(g_strdup(*tags));
    if (*tag && !g_strv_contains((const char *const *)trial->tags, tag))
      return FALSE;
  }
  return TRUE;
}

GStrv mw_split_tags(const char *text) {
  return g_regex_split_simple(",|，|、", text, 0, 0);
}

gboolean mw_batch_add_tags(MwBatch batch, const char *const *tags, GError **error) {
  for (guint i = 0; i < batch.sheets->len; i++)
    if (!has_room_for(mw_entry_at(batch.sheets, i), tags))
      return refuse(error, _("“%s” would have too many tags. The most is %d."),
                    mw_entry_title(mw_entry_at(batch.sheets, i)), MW_MAX_TAGS);
  edit(batch, add_tags, tags);
  return TRUE;
}

static void remove_tag(MwEntry *entry, gconstpointer tag) {
  mw_entry_remove_tag(entry, tag);
}

void mw_batch_remove_tag(MwBatch batch, const char *tag) {
  edit(batch, remove_tag, tag);
}

/* Properties */

typedef struct {
  const char *key, *text;
} Property;

static void set_property(MwEntry *entry, gconstpointer data) {
  const Property *property = data;
  mw_entry_set_property(entry, property->key, property->text);
}

void mw_batch_set_property(MwBatch batch, const char *key, const char *value, const char *gesture) {
  mw_document_edit_entries(batch.document, batch.sheets, set_property, &(Property){key, value},
                           gesture);
}

static void add_property(MwEntry *entry, gconstpointer property) {
  if (!mw_entry_property(entry, ((const Property *)property)->key))
    set_property(entry, property);
}

/* NULL, with an error, if nothing is left of it. */
static char *trim_key(const char *key, GError **error) {
  g_autofree char *trimmed = g_strstrip(g_strdup(key));
  if (!*trimmed)
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID, _("A property needs a key."));
  return *trimmed ? g_steal_pointer(&trimmed) : NULL;
}

gboolean mw_batch_add_property(MwBatch batch, const char *key, const char *value, GError **error) {
  g_autofree char *trimmed = trim_key(key, error);
  if (!trimmed)
    return FALSE;
  gboolean all_have_it = TRUE;
  for (guint i = 0; i < batch.sheets->len; i++)
    all_have_it &= mw_entry_property(mw_entry_at(batch.sheets, i), trimmed) != NULL;
  if (all_have_it)
    return refuse(error, _("There is a property “%s” already."), trimmed);
  edit(batch, add_property, &(Property){trimmed, value});
  return TRUE;
}

static void rename_property(MwEntry *entry, gconstpointer data) {
  const Property *renaming = data;
  if (!entry->properties)
    return;
  g_autoptr(JsonObject) old = g_steal_pointer(&entry->properties);
  g_autoptr(GList) keys = json_object_get_members(old);
  for (const GList *key = keys; key; key = key->next)
    mw_entry_set_property(entry, g_str_equal(key->data, renaming->key) ? renaming->text : key->data,
                          json_object_get_string_member(old, key->data));
}

gboolean mw_batch_rename_property(MwBatch batch, const char *key, const char *new_key,
                                  GError **error) {
  g_autofree char *trimmed = trim_key(new_key, error);
  if (!trimmed)
    return FALSE;
  for (guint i = 0; i < batch.sheets->len && !g_str_equal(key, trimmed); i++) {
    const MwEntry *entry = mw_entry_at(batch.sheets, i);
    if (mw_entry_property(entry, key) && mw_entry_property(entry, trimmed))
      return refuse(error, _("“%s” has a property “%s” already."), mw_entry_title(entry), trimmed);
  }
  edit(batch, rename_property, &(Property){key, trimmed});
  return TRUE;
}

/* Limits */

MwLimitKind mw_find_limit_unit(const GPtrArray *sheets) {
  MwLimitKind unit = MW_LIMIT_NONE;
  for (guint i = 0; i < sheets->len && unit != MW_LIMIT_MOVES; i++)
    if (mw_entry_at(sheets, i)->level.limit.kind != MW_LIMIT_NONE)
      unit = mw_entry_at(sheets, i)->level.limit.kind;
  return unit;
}

static void shift_limit(MwEntry *entry, gconstpointer data) {
  const MwLimit *shift = data;
  MwLimit *limit = &entry->level.limit;
  if (limit->kind == shift->kind && limit->kind != MW_LIMIT_NONE)
    limit->amount = CLAMP(limit->amount + shift->amount, 1, MW_MAX_LIMIT);
}

void mw_batch_shift_limits(MwBatch batch, int amount) {
  edit(batch, shift_limit, &(MwLimit){mw_find_limit_unit(batch.sheets), amount});
}
