/* Jelly Garden, a Unity kit: one text file a level, with lines of keys and numbers, and then rows
 * of two-digit cells. */

#include "pack/formats/format.h"

#include "pack/formats/jelly-garden/level.h"
#include "pack/formats/jelly-garden/targets.h"

#include <glib/gi18n.h>

enum { MAX_BONUS_STRIPES = 15 };

static const char *const always[] = {
    N_("In Jelly Garden three new pieces never land as a match of their own. Here they can, so "
       "cascades are a little more common."),
    N_("In Jelly Garden a special that a cascade makes gets a random place and stripe. Here its "
       "match decides both."),
    N_("In Jelly Garden blasts pass over a color bomb, and the specials that it makes when swapped "
       "with one stay on the board. Here all of them fire."),
    N_("In Jelly Garden a board without a swap gets new pieces. Here its pieces are shuffled."),
};

static gboolean has(const MwLevel *level, MwThing family) {
  return mw_layout_count(&level->layout, family) > 0;
}

static void note_board(MwLoaded *loaded, const MwLevel *level) {
  const MwLayout *layout = &level->layout;
  if (mw_mask_any(mw_layout_find_layer(layout, MW_LAYER_COVER)))
    mw_loaded_differs(loaded, _("In Jelly Garden a hit on a cage clears the piece in it too. Here "
                                "it removes only the cage."));
  if (has(level, MW_FROSTING) || has(level, MW_CHOCOLATE))
    mw_loaded_differs(loaded, _("In Jelly Garden a block also breaks when a blast clears a piece "
                                "beside it. Here a blast must hit the block itself."));
  if (has(level, MW_CHOCOLATE))
    mw_loaded_differs(loaded, _("In Jelly Garden a growing block spreads from the left, and never "
                                "onto jelly or a special. Here it takes any piece beside it."));
  if (mw_mask_any(layout->fixtures.exits)) {
    mw_loaded_differs(loaded, _("In Jelly Garden ingredients may start anywhere on the board, and "
                                "enter in any column. Here they all enter from the top, and two "
                                "kinds take alternate columns."));
    mw_loaded_differs(loaded, _("In Jelly Garden two swapped color bombs collect every ingredient "
                                "on the board. Here ingredients stay."));
  }
  if (mw_mask_meets(layout->fixtures.exits, mw_layout_find_layer(layout, MW_LAYER_COVER)))
    mw_loaded_differs(loaded, _("In Jelly Garden an ingredient leaves from a cage at the bottom. "
                                "Here the cage must be broken first."));
}

static void note_limit(MwLoaded *loaded, MwLimit limit) {
  if (limit.kind == MW_LIMIT_SECONDS) {
    mw_loaded_differs(loaded, _("In Jelly Garden some pieces of a timed level add seconds when "
                                "they are cleared. Here none does, so the time is shorter."));
    mw_loaded_differs(loaded, _("In Jelly Garden a timed level that is won ends with a bonus of "
                                "stripes. Here it has no bonus."));
  } else if (limit.amount - 1 > MAX_BONUS_STRIPES) {
    mw_loaded_differs(loaded, _("In Jelly Garden at most fifteen spare moves become stripes at a "
                                "win. Here all do."));
  }
}

static void note_goals(MwLoaded *loaded, const MwLevel *level, const MwGardenFile *file) {
  if (file->mode == MW_GARDEN_MODE_SCORE)
    mw_loaded_differs(loaded, _("Older versions of Jelly Garden play a score level to its limit. "
                                "Here, as in later ones, it ends when the score is reached."));
  if (memcmp(level->stars, file->stars, sizeof level->stars) != 0)
    mw_loaded_differs(loaded, _("In Jelly Garden stars may have equal scores, or none. Here each "
                                "is raised above the one before."));
}

static void note_other_goals(MwLoaded *loaded, MwEntry *entry, const char *goals) {
  mw_entry_set_property(entry, "jellyGardenTargets", goals);
  mw_loaded_differs(loaded, _("The level’s asset in the folder “Targets” has other goals than its "
                              "file, and Jelly Garden plays by those. Here the file’s count, and "
                              "the asset’s are in the property “jellyGardenTargets”."));
}

static void read_file(MwReader *reader, MwLoaded *loaded) {
  const MwSource *source = reader->source;
  MwGardenFile file;
  if (!mw_garden_parse(reader, &file))
    return;
  MwLevel level = mw_garden_make_level(&file);
  g_autofree char *stem = mw_file_stem(source->file);
  MwEntry *entry = mw_loaded_add_foreign(loaded, &level, stem, source->name);

  for (gsize i = 0; i < G_N_ELEMENTS(always); i++)
    mw_loaded_differs(loaded, _(always[i]));
  note_board(loaded, &level);
  note_limit(loaded, level.limit);
  note_goals(loaded, &level, &file);
  g_autofree char *other_goals = mw_garden_find_other_goals(source->file, &file);
  if (other_goals)
    note_other_goals(loaded, entry, other_goals);
}

const MwFormat mw_format_jelly_garden = {
    .name = "jelly-garden",
    .label = N_("Jelly Garden"),
    .extension = ".txt",
    .recognizes = mw_garden_recognizes,
    .read = read_file,
};
