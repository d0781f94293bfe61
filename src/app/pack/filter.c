#include "app/pack/filter.h"

#include <glib/gi18n.h>

static char *fold(const char *text) {
  if (g_str_is_ascii(text))
    return g_ascii_strdown(text, -1);
  g_autofree char *lower = g_utf8_casefold(text, -1);
  g_autofree char *decomposed = g_utf8_normalize(lower, -1, G_NORMALIZE_NFKD);
  GString *bare = g_string_new(NULL);
  for (const char *at = decomposed; *at; at = g_utf8_next_char(at))
    if (!g_unichar_ismark(g_utf8_get_char(at)))
      g_string_append_unichar(bare, g_utf8_get_char(at));
  return g_string_free(bare, FALSE);
}

GStrv mw_split_search(const char *text) {
  g_autofree char *folded = g_strstrip(fold(text));
  return *folded ? g_strsplit_set(folded, " \t\n", -1) : NULL;
}

void mw_filter_clear(MwFilter *filter) {
  g_strfreev(filter->words);
  g_free(filter->tag);
  *filter = (MwFilter){0};
}

bool mw_filter_is_set(const MwFilter *filter) {
  return filter->words || filter->verdict != MW_ANY_VERDICT || filter->has_status || filter->tag ||
         filter->mechanic != MW_NO_MECHANIC || filter->is_off || filter->overrides;
}

static void add_text(GString *all, const char *text) {
  g_string_append(g_string_append_c(all, '\n'), text);
}

static void add_property(JsonObject *properties, const char *key, JsonNode *value, gpointer all) {
  add_text(all, key);
  add_text(all, json_node_get_string(value));
}

static char *gather_text(const MwFacts *facts) {
  const MwEntry *entry = facts->entry;
  g_autoptr(GString) all = g_string_new(NULL);
  g_string_printf(all, "%u", facts->position + 1);
  add_text(all, entry->name);
  add_text(all, entry->id);
  add_text(all, entry->notes);
  for (GStrv tag = entry->tags; *tag; tag++)
    add_text(all, *tag);
  if (entry->properties)
    json_object_foreach_member(entry->properties, add_property, all);
  MW_FOR_EACH_MECHANIC(mechanic, facts->mechanics) {
    add_text(all, mw_mechanic_label(entry->level.layout.things, mechanic));
  }
  return fold(all->str);
}

static bool has_words(const MwFacts *facts, GStrv words) {
  g_autofree char *text = gather_text(facts);
  for (GStrv word = words; *word; word++)
    if (!strstr(text, *word))
      return false;
  return true;
}

static bool has_verdict(MwResult result, MwVerdictFilter filter) {
  static const MwVerdict verdicts[] = {[MW_ONLY_WINNABLE] = MW_WINNABLE,
                                       [MW_ONLY_UNKNOWN] = MW_UNKNOWN,
                                       [MW_ONLY_IMPOSSIBLE] = MW_IMPOSSIBLE};
  if (filter == MW_ONLY_PROBLEMS)
    return result.errors + result.warnings > 0;
  return filter == MW_ANY_VERDICT || (result.is_known && result.verdict == verdicts[filter]);
}

bool mw_filter_passes(const MwFilter *filter, const MwFacts *facts) {
  return has_verdict(facts->result, filter->verdict) && (!filter->is_off || facts->is_off) &&
         (!filter->has_status || facts->entry->status == filter->status) &&
         (!filter->tag || g_strv_contains((const char *const *)facts->entry->tags, filter->tag)) &&
         (filter->mechanic == MW_NO_MECHANIC ||
          mw_mechanics_have(facts->mechanics, filter->mechanic)) &&
         (!filter->overrides || mw_pack_find_overrides(facts->pack, facts->entry)) &&
         (!filter->words || has_words(facts, filter->words));
}

const char *mw_verdict_filter_label(MwVerdictFilter verdict) {
  const char *labels[MW_N_VERDICT_FILTERS] = {
      _("Any Verdict"), mw_verdict_label(MW_WINNABLE), mw_verdict_label(MW_UNKNOWN),
      mw_verdict_label(MW_IMPOSSIBLE), _("Problems or Warnings")};
  return labels[verdict];
}

const char *mw_status_filter_label(MwWorkStatus status) {
  return status == MW_NO_STATUS ? _("Without a Status") : mw_work_status_label(status);
}

static int collate(gconstpointer a, gconstpointer b) {
  return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *mw_list_pack_tags(const MwPack *pack) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *tags = g_ptr_array_new();
  for (guint i = 0; i < pack->entries->len; i++)
    for (GStrv tag = mw_pack_entry(pack, i)->tags; *tag; tag++)
      if (g_hash_table_add(seen, *tag))
        g_ptr_array_add(tags, *tag);
  g_ptr_array_sort(tags, collate);
  return tags;
}
