/* The edits of which levels a pack has, and in what order. */

#include "pack/edits.h"
#include "pack/error.h"
#include "pack/sheet.h"
#include "pack/step.h"
#include "pack/things/merge.h"

#include <glib/gi18n.h>

/* The document's sheets, in its order, that are or are not among `some`. */
static GPtrArray *sift(MwDocument *self, const GPtrArray *some, gboolean among) {
  g_autoptr(GHashTable) set = g_hash_table_new(NULL, NULL);
  for (guint i = 0; some && i < some->len; i++)
    g_hash_table_add(set, some->pdata[i]);
  GPtrArray *sheets = mw_sheets_new(NULL);
  for (guint i = 0; i < mw_document_count_levels(self); i++)
    if (g_hash_table_contains(set, mw_document_get_sheet(self, i)) == among)
      g_ptr_array_add(sheets, g_object_ref(mw_document_get_sheet(self, i)));
  return sheets;
}

static MwPack *pack_of(MwDocument *self, const GPtrArray *sheets) {
  MwPack *pack = mw_pack_snapshot(mw_document_get_pack(self));
  g_ptr_array_set_size(pack->entries, 0);
  for (guint i = 0; i < sheets->len; i++)
    g_ptr_array_add(pack->entries, mw_entry_ref(mw_sheet_get_entry(sheets->pdata[i])));
  return pack;
}

/* The document's other sheets, with these at `position`. */
static GPtrArray *arrange(MwDocument *self, const GPtrArray *sheets, guint position) {
  g_autoptr(GPtrArray) others = sift(self, sheets, FALSE);
  GPtrArray *all = mw_sheets_new(NULL);
  position = MIN(position, others->len);
  for (guint i = 0; i < position; i++)
    g_ptr_array_add(all, g_object_ref(others->pdata[i]));
  for (guint i = 0; i < sheets->len; i++)
    g_ptr_array_add(all, g_object_ref(sheets->pdata[i]));
  for (guint i = position; i < others->len; i++)
    g_ptr_array_add(all, g_object_ref(others->pdata[i]));
  return all;
}

static gpointer ref_sheet(gconstpointer sheet, gpointer unused) {
  return g_object_ref((gpointer)sheet);
}

/* Takes the pack and `all` its sheets. */
static void perform(MwDocument *self, MwPack *pack, GPtrArray *all, GPtrArray *subjects) {
  GPtrArray *copy = g_ptr_array_copy(subjects, ref_sheet, NULL);
  mw_document_perform(self, mw_step_replace_pack(MW_TOPIC_LIST, pack, all, copy), NULL);
}

static void place(MwDocument *self, GPtrArray *sheets, guint position) {
  GPtrArray *all = arrange(self, sheets, position);
  perform(self, pack_of(self, all), all, sheets);
}

/* Takes a new entry, and gives it its name and an id after the `stem`. */
static MwSheet *new_sheet(MwEntry *entry, const char *name, const char *stem, MwIds *ids) {
  g_free(entry->id);
  entry->id = mw_ids_make(ids, stem, mw_ids_count(ids));
  mw_set_text(&entry->name, name);
  return mw_sheet_new(entry);
}

static MwSheet *add(MwDocument *self, guint position, const MwLevel *level, const char *name,
                    const char *stem) {
  const MwPack *pack = mw_document_get_pack(self);
  MwLevel added = mw_pack_translate(pack, level);
  added.settings = pack->defaults;
  g_autoptr(MwIds) ids = mw_ids_new(pack->entries);
  g_autoptr(GPtrArray) sheets = mw_sheets_new(NULL);
  g_ptr_array_add(sheets, new_sheet(mw_entry_new(NULL, &added), name, stem, ids));
  place(self, sheets, position);
  return sheets->pdata[0];
}

MwSheet *mw_document_add(MwDocument *self, guint position, const MwLevel *level, const char *name) {
  const char *text = name ? name : "";
  return add(self, position, level, text, text);
}

MwSheet *mw_document_append(MwDocument *self, const MwLevel *level) {
  guint position = mw_document_count_levels(self);
  g_autofree char *name = g_strdup_printf(_("Level %u"), position + 1);
  g_autofree char *stem = g_strdup_printf("level-%u", position + 1);
  return add(self, position, level, name, stem);
}

/* "Well" gives "Well (2)", and that gives "Well (3)". The set of `taken` names owns the result. */
static const char *name_for_copy(GHashTable *taken, const GRegex *numbering, const char *title) {
  g_autofree char *stem = g_regex_replace_literal(numbering, title, -1, 0, "", 0, NULL);
  for (guint number = 2;; number++) {
    char *name = g_strdup_printf("%s (%u)", stem, number);
    if (!g_hash_table_contains(taken, name)) {
      g_hash_table_add(taken, name);
      return name;
    }
    g_free(name);
  }
}

GPtrArray *mw_document_duplicate(MwDocument *self, const GPtrArray *sheets) {
  const MwPack *pack = mw_document_get_pack(self);
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < pack->entries->len; i++)
    g_hash_table_add(taken, g_strdup(mw_entry_title(mw_pack_entry(pack, i))));
  g_autoptr(GRegex) numbering = g_regex_new(" \\([0-9]+\\)$", 0, 0, NULL);
  g_autoptr(MwIds) ids = mw_ids_new(pack->entries);
  g_autoptr(GPtrArray) originals = sift(self, sheets, TRUE);
  GPtrArray *copies = mw_sheets_new(NULL);
  for (guint i = 0; i < originals->len; i++) {
    const MwEntry *original = mw_sheet_get_entry(originals->pdata[i]);
    const char *name = name_for_copy(taken, numbering, mw_entry_title(original));
    /* Of a name in another script, only the number would be left. */
    const char *stem = g_str_is_ascii(name) ? name : original->id;
    g_ptr_array_add(copies, new_sheet(mw_entry_copy(original), name, stem, ids));
  }
  if (copies->len > 0)
    place(self, copies, mw_sheet_get_position(originals->pdata[originals->len - 1]) + 1);
  return copies;
}

static gboolean has_room(const MwPack *pack, guint more, GError **error) {
  if (pack->entries->len + more <= MW_MAX_LEVELS)
    return TRUE;
  g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID,
              _("The pack would have %u levels, but the most is %d."), pack->entries->len + more,
              MW_MAX_LEVELS);
  return FALSE;
}

GPtrArray *mw_document_insert_pack(MwDocument *self, guint position, const MwPack *other,
                                   GPtrArray *notes, GError **error) {
  g_autoptr(MwPack) pack = mw_pack_snapshot(mw_document_get_pack(self));
  g_autoptr(MwIds) ids = mw_ids_new(pack->entries);
  guint n_old = pack->entries->len;
  if (!has_room(pack, other->entries->len, error) ||
      !mw_pack_append(pack, other->things, other->entries, ids, notes, error))
    return NULL;
  GPtrArray *sheets = mw_sheets_new(NULL);
  position = MIN(position, n_old);
  for (guint i = n_old; i < pack->entries->len; i++)
    g_ptr_array_add(sheets, mw_sheet_new(mw_entry_ref(mw_pack_entry(pack, i))));
  if (sheets->len == 0)
    return sheets;
  /* The new entries go from the end to their place. */
  gpointer *slot = pack->entries->pdata + position;
  memmove(slot + sheets->len, slot, (n_old - position) * sizeof *slot);
  for (guint i = 0; i < sheets->len; i++)
    slot[i] = (gpointer)mw_sheet_get_entry(sheets->pdata[i]);
  perform(self, g_steal_pointer(&pack), arrange(self, sheets, position), sheets);
  return sheets;
}

void mw_document_delete(MwDocument *self, const GPtrArray *sheets) {
  g_autoptr(GPtrArray) leaving = sift(self, sheets, TRUE);
  if (leaving->len == 0)
    return;
  GPtrArray *staying = sift(self, leaving, FALSE);
  perform(self, pack_of(self, staying), staying, leaving);
}

void mw_document_move(MwDocument *self, const GPtrArray *sheets, guint position) {
  g_autoptr(GPtrArray) moving = sift(self, sheets, TRUE);
  position = MIN(position, mw_document_count_levels(self) - moving->len);
  gboolean moves = FALSE;
  for (guint i = 0; i < moving->len; i++)
    moves |= mw_sheet_get_position(moving->pdata[i]) != position + i;
  if (moves)
    place(self, moving, position);
}

MwPack *mw_document_extract(MwDocument *self, const GPtrArray *sheets) {
  g_autoptr(GPtrArray) in_order = sift(self, sheets, TRUE);
  MwPack *pack = pack_of(self, in_order);
  g_clear_pointer(&pack->curve, g_array_unref);
  return pack;
}
