#include "app/details/shared.h"

MwAspects mw_find_mixed_aspects(const GPtrArray *sheets, MwAspects among) {
  MwAspects mixed = 0;
  for (guint i = 1; i < sheets->len && mixed != among; i++)
    mixed |= mw_entry_compare(mw_entry_at(sheets, 0), mw_entry_at(sheets, i), among & ~mixed);
  return mixed;
}

typedef struct {
  GArray *shares;
  GHashTable *numbers; /* from a name to its index, plus one */
} Census;

static Census begin_census(void) {
  return (Census){g_array_new(FALSE, FALSE, sizeof(MwShare)),
                  g_hash_table_new(g_str_hash, g_str_equal)};
}

static void count(Census *census, const char *name, const char *value, guint place) {
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(census->numbers, name));
  if (number == 0) {
    MwShare first = {name, value};
    number = g_array_append_val(census->shares, first)->len;
    g_hash_table_insert(census->numbers, (gpointer)name, GUINT_TO_POINTER(number));
  }
  MwShare *share = &g_array_index(census->shares, MwShare, number - 1);
  share->is_mixed |= g_strcmp0(share->value, value) != 0;
  share->count++;
  share->place = MAX(share->place, place);
}

static int by_place(gconstpointer a, gconstpointer b) {
  return (int)((const MwShare *)a)->place - (int)((const MwShare *)b)->place;
}

static int most_used_first(gconstpointer a, gconstpointer b) {
  return (int)((const MwShare *)b)->count - (int)((const MwShare *)a)->count;
}

static GArray *finish_census(Census census) {
  g_hash_table_unref(census.numbers);
  g_array_sort(census.shares, by_place);
  return census.shares;
}

GArray *mw_count_tags(const GPtrArray *sheets) {
  Census census = begin_census();
  for (guint i = 0; i < sheets->len; i++) {
    GStrv tags = mw_entry_at(sheets, i)->tags;
    for (guint place = 0; tags[place]; place++)
      count(&census, tags[place], NULL, place);
  }
  return finish_census(census);
}

GArray *mw_count_properties(const GPtrArray *sheets) {
  Census census = begin_census();
  for (guint i = 0; i < sheets->len; i++) {
    const MwEntry *entry = mw_entry_at(sheets, i);
    g_autoptr(GList) keys = entry->properties ? json_object_get_members(entry->properties) : NULL;
    guint place = 0;
    for (const GList *key = keys; key; key = key->next)
      count(&census, key->data, mw_entry_property(entry, key->data), place++);
  }
  return finish_census(census);
}

GStrv mw_list_other_tags(MwDocument *document, const GPtrArray *sheets) {
  g_autoptr(GPtrArray) all = mw_list_all_sheets(document);
  g_autoptr(GArray) in_pack = mw_count_tags(all);
  g_autoptr(GHashTable) had = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < sheets->len; i++)
    for (GStrv tag = mw_entry_at(sheets, i)->tags; *tag; tag++)
      g_hash_table_add(had, *tag);
  g_array_sort(in_pack, most_used_first);
  g_autoptr(GStrvBuilder) others = g_strv_builder_new();
  for (guint i = 0; i < in_pack->len; i++)
    if (!g_hash_table_contains(had, mw_share_at(in_pack, i)->name))
      g_strv_builder_add(others, mw_share_at(in_pack, i)->name);
  return g_strv_builder_end(others);
}
