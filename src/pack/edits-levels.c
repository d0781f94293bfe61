/* The edits of what levels hold. */

#include "pack/edits.h"
#include "pack/error.h"
#include "pack/settings.h"
#include "pack/sheet.h"
#include "pack/step.h"

#include <glib/gi18n.h>

static gboolean holds(MwDocument *self, MwSheet *sheet) {
  return mw_document_find(self, sheet) != MW_NOWHERE;
}

/* Takes the entry. */
static void replace_entry(MwDocument *self, MwTopic topic, MwSheet *sheet, MwEntry *entry,
                          const char *gesture) {
  if (mw_entry_equal(mw_sheet_get_entry(sheet), entry))
    mw_entry_unref(entry);
  else
    mw_document_perform(self, mw_step_replace_entry(topic, sheet, entry), gesture);
}

static MwEntry *with_level(MwDocument *self, MwSheet *sheet, const MwLevel *level) {
  MwLevel translated = mw_pack_translate(mw_document_get_pack(self), level);
  return mw_entry_edit(mw_sheet_get_entry(sheet), &translated);
}

void mw_document_set_level(MwDocument *self, MwSheet *sheet, const MwLevel *level,
                           const char *gesture) {
  g_return_if_fail(holds(self, sheet));
  replace_entry(self, MW_TOPIC_LEVEL, sheet, with_level(self, sheet, level), gesture);
}

void mw_document_reshape_level(MwDocument *self, MwSheet *sheet, const MwLevel *level,
                               const MwTutorial *tutorial, const char *gesture) {
  g_return_if_fail(holds(self, sheet));
  MwEntry *entry = with_level(self, sheet, level);
  mw_tutorial_clear(&entry->tutorial);
  entry->tutorial = mw_tutorial_copy(tutorial);
  mw_tutorial_carry(&entry->tutorial, NULL, &level->layout);
  replace_entry(self, MW_TOPIC_LEVEL, sheet, entry, gesture);
}

void mw_document_rename_level(MwDocument *self, MwSheet *sheet, const char *name,
                              const char *gesture) {
  g_return_if_fail(holds(self, sheet));
  MwEntry *entry = mw_entry_copy(mw_sheet_get_entry(sheet));
  mw_set_text(&entry->name, name);
  replace_entry(self, MW_TOPIC_LIST, sheet, entry, gesture);
}

gboolean mw_document_set_id(MwDocument *self, MwSheet *sheet, const char *id, GError **error) {
  g_return_val_if_fail(holds(self, sheet), FALSE);
  if (!mw_check_id(id, error))
    return FALSE;
  const MwEntry *owner = mw_pack_find(mw_document_get_pack(self), id);
  if (owner && owner != mw_sheet_get_entry(sheet)) {
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID, _("The level “%s” has this id."),
                mw_entry_title(owner));
    return FALSE;
  }
  MwEntry *entry = mw_entry_copy(mw_sheet_get_entry(sheet));
  mw_set_text(&entry->id, id);
  replace_entry(self, MW_TOPIC_DETAILS, sheet, entry, NULL);
  return TRUE;
}

/* Edits of many levels, on their way to being one step. */
typedef struct {
  MwPack *pack;
  GPtrArray *changed; /* MwSheet */
  MwTopic topic;
} Batch;

static Batch begin_batch(MwDocument *self) {
  return (Batch){mw_pack_snapshot(mw_document_get_pack(self)), mw_sheets_new(NULL),
                 MW_TOPIC_DETAILS};
}

/* The seed is edited among a level's details. */
static gboolean differ_beyond_details(const MwEntry *old, const MwEntry *entry) {
  MwLevel level = entry->level;
  level.seed = old->level.seed;
  return old->stated != entry->stated || !mw_level_equal(&old->level, &level);
}

static void add_to_batch(Batch *batch, MwSheet *sheet, const MwEntry *entry) {
  const MwEntry *old = mw_sheet_get_entry(sheet);
  if (mw_entry_equal(old, entry))
    return;
  if (differ_beyond_details(old, entry))
    batch->topic = MW_TOPIC_BATCH;
  mw_pack_replace_entry(batch->pack, mw_sheet_get_position(sheet), mw_entry_ref(entry));
  g_ptr_array_add(batch->changed, g_object_ref(sheet));
}

static void finish_batch(MwDocument *self, Batch batch, const char *gesture) {
  gboolean is_empty = batch.changed->len == 0;
  MwStep *step = mw_step_replace_pack(batch.topic, batch.pack, NULL, batch.changed);
  if (is_empty)
    mw_step_free(step);
  else
    mw_document_perform(self, step, gesture);
}

void mw_document_set_levels(MwDocument *self, const MwLevelEdit *edits, guint count) {
  Batch batch = begin_batch(self);
  for (const MwLevelEdit *edit = edits; edit < edits + count; edit++) {
    if (!holds(self, edit->sheet))
      continue;
    g_autoptr(MwEntry) entry = with_level(self, edit->sheet, edit->level);
    add_to_batch(&batch, edit->sheet, entry);
  }
  finish_batch(self, batch, NULL);
}

void mw_document_edit_entries(MwDocument *self, const GPtrArray *sheets, MwEntryEdit edit,
                              gconstpointer data, const char *gesture) {
  Batch batch = begin_batch(self);
  for (guint i = 0; i < sheets->len; i++) {
    if (!holds(self, sheets->pdata[i]))
      continue;
    const MwEntry *old = mw_sheet_get_entry(sheets->pdata[i]);
    g_autoptr(MwEntry) entry = mw_entry_copy(old);
    edit(entry, data);
    mw_tutorial_carry(&entry->tutorial, NULL, &entry->level.layout);
    if (mw_settings_overrides(&entry->level.settings, &old->level.settings))
      entry->stated = mw_pack_find_overrides(batch.pack, entry);
    add_to_batch(&batch, sheets->pdata[i], entry);
  }
  finish_batch(self, batch, gesture);
}
