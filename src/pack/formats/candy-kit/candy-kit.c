/* The Candy Match 3 Kit for Unity: one JSON file a level, named by its number. Both ways lead
 * through an MwKitFile, so what an export loses is what the import of that file would lack. */

#include "pack/formats/candy-kit/differences.h"
#include "pack/formats/candy-kit/kept.h"
#include "pack/formats/candy-kit/meaning.h"
#include "pack/formats/candy-kit/nearest.h"
#include "pack/formats/losses.h"
#include "pack/numbering.h"

#include <glib/gi18n.h>

#define NUMBER_PROPERTY "candyKitNumber"
#define ID_PROPERTY "candyKitId"

/* The kit records progress by the id, so one that is not the file's number goes back only into the
 * file that it came from. */
static void restore_id(const MwEntry *entry, MwKitFile *file) {
  g_autofree char *number = g_strdup_printf("%d", file->id);
  const char *text = mw_entry_property(entry, ID_PROPERTY);
  gint64 id = 0;
  if (text && g_strcmp0(mw_entry_property(entry, NUMBER_PROPERTY), number) == 0 &&
      g_ascii_string_to_signed(text, 10, G_MININT32, G_MAXINT32, &id, NULL))
    file->id = (int)id;
}

static gboolean is_kits(const char *property) {
  return mw_kit_is_kept(property) || g_str_equal(property, NUMBER_PROPERTY) ||
         g_str_equal(property, ID_PROPERTY);
}

static GBytes *print_level(const MwEntry *entry, int number, GPtrArray *losses) {
  MwKitFile file;
  g_autoptr(GPtrArray) goal_losses = g_ptr_array_new_with_free_func(g_free);
  mw_kit_nearest(&entry->level, number, &file, goal_losses);
  mw_kit_restore(entry, &file, losses);
  restore_id(entry, &file);

  MwLevel held = mw_kit_meaning(&file);
  mw_note_losses(losses, &entry->level, &held);
  if (!mw_kit_goals_are_same(&entry->level, &held))
    g_ptr_array_extend_and_steal(losses, g_steal_pointer(&goal_losses));
  mw_note_lost_texts(losses, entry, is_kits);
  return mw_kit_print(&file);
}

static const MwTarget target = {print_level, "", 1, NUMBER_PROPERTY};

static void keep_the_rest(MwEntry *entry, const MwKitFile *file, int number) {
  mw_keep_number(entry, &target, number);
  g_autofree char *id = g_strdup_printf("%d", file->id);
  if (file->id != number)
    mw_entry_set_property(entry, ID_PROPERTY, id);
  MwKitFile nearest;
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  mw_kit_nearest(&entry->level, number, &nearest, losses);
  mw_kit_keep(entry, file, &nearest);
}

static void read_file(MwReader *reader, MwLoaded *loaded) {
  MwField root = mw_reader_root(reader);
  MwKitFile file;
  mw_kit_read(&root, &file);
  MwLevel level = mw_kit_meaning(&file);
  g_autofree char *stem = mw_file_stem(reader->source->file);
  MwEntry *entry = mw_loaded_add_foreign(loaded, &level, stem, reader->source->name);
  int number = mw_number_in_title(stem);
  keep_the_rest(entry, &file, number >= 0 ? number : file.id);
  mw_kit_note_differences(loaded, &file, &level);
}

static gboolean recognizes(const MwSource *source) {
  return mw_source_member(source, "availableColors") ||
         (mw_source_member(source, "tiles") && mw_source_member(source, "limitType"));
}

const MwFormat mw_format_candy_kit = {
    .name = "candy-kit",
    .label = N_("Candy Match 3 Kit"),
    .extension = ".json",
    .recognizes = recognizes,
    .read = read_file,
    .target = &target,
};
