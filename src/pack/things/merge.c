#include "pack/things/merge.h"

#include "pack/error.h"
#include "pack/things/recipes.h"

#include <glib/gi18n.h>

typedef struct {
  const MwThings *other;
  MwMapping mapping;
  MwThing last_grower; /* things grow in the table's order, so theirs must be kept */
  GPtrArray *notes;
} Merge;

static gboolean are_alike(MwRecipe a, MwRecipe b) {
  return a.like == b.like && a.layers == b.layers && a.falls == b.falls && a.swaps == b.swaps &&
         a.stops_beam == b.stops_beam && a.hurt_by == b.hurt_by && a.tint == b.tint &&
         a.emblem == b.emblem;
}

static gboolean can_stand_for(const Merge *merge, MwThing row, MwThing thing) {
  const MwThings *things = merge->mapping.things;
  return are_alike(mw_things_recipe(things, row), mw_things_recipe(merge->other, thing)) &&
         (mw_thing(things, row)->grows == MW_NOTHING || row > merge->last_grower) &&
         !memchr(merge->mapping.rows, (int)row, thing);
}

/* "Ice", "Ice 2", "Ice 3"... */
static char *numbered(const char *name, int number) {
  if (number == 1)
    return g_strdup(name);
  g_autofree char *suffix = g_strdup_printf(" %d", number);
  glong room = MW_MAX_NAME_LENGTH - (glong)strlen(suffix);
  g_autofree char *stem = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), room));
  return g_strconcat(stem, suffix, NULL);
}

/* A free name, or that of the row which the thing became when it was brought in before. */
static char *choose_name(const Merge *merge, MwThing thing) {
  for (int number = 1;; number++) {
    g_autofree char *name = numbered(mw_thing(merge->other, thing)->name, number);
    MwThing row = mw_things_find_own(merge->mapping.things, name);
    gboolean is_anothers = number > 1 && mw_things_find_own(merge->other, name) != MW_NOTHING;
    if (!is_anothers && (row == MW_NOTHING || can_stand_for(merge, row, thing)))
      return g_steal_pointer(&name);
  }
}

static void note_changes(GPtrArray *notes, const MwRecipe *old, const MwRecipe *new) {
  if (!g_str_equal(old->name, new->name))
    g_ptr_array_add(notes, g_strdup_printf(_("The pack has another thing named “%s”, so the one "
                                             "that was brought in is now “%s”."),
                                           old->name, new->name));
  if (!g_str_equal(old->token, new->token))
    g_ptr_array_add(notes,
                    g_strdup_printf(_("The token “%s” is taken, so that of “%s” is now “%s”."),
                                    old->token, new->name, new->token));
}

static MwThing add(Merge *merge, MwThing thing, const char *name) {
  const MwThings *things = merge->mapping.things;
  MwRecipe old = mw_things_recipe(merge->other, thing), recipe = old;
  MwToken free_token = mw_suggest_token(things, MW_NOTHING, name);
  recipe.name = name;
  if (!mw_check_thing_token(things, MW_NOTHING, recipe.token, NULL))
    recipe.token = free_token.text;
  note_changes(merge->notes, &old, &recipe);
  merge->mapping.things = mw_things_with(things, &recipe);
  return things->count;
}

static gboolean bring(Merge *merge, MwThing thing, GError **error) {
  g_autofree char *name = choose_name(merge, thing);
  MwThing row = mw_things_find_own(merge->mapping.things, name);
  if (row == MW_NOTHING && merge->mapping.things->count == MW_MAX_THINGS) {
    g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_TOO_LARGE,
                _("There is no room for the thing “%s”: a pack can have %d things of its own."),
                mw_thing(merge->other, thing)->name, MW_MAX_OWN_THINGS);
    return FALSE;
  }
  if (row == MW_NOTHING)
    row = add(merge, thing, name);
  merge->mapping.rows[thing] = row;
  if (mw_thing(merge->other, thing)->grows != MW_NOTHING)
    merge->last_grower = row;
  return TRUE;
}

static gboolean is_used(const GPtrArray *entries, MwThing thing) {
  for (guint i = 0; i < entries->len; i++)
    if (mw_level_uses(&((const MwEntry *)entries->pdata[i])->level, thing))
      return TRUE;
  return FALSE;
}

static gboolean is_needed(const MwThings *things, const GPtrArray *entries, MwThing thing) {
  MW_FOR_EACH_OWN_THING(used, things)
    if (mw_thing_brings(things, used, thing) && is_used(entries, used))
      return TRUE;
  return FALSE;
}

static void leave_behind(Merge *merge, MwThing thing) {
  const char *name = mw_thing(merge->other, thing)->name;
  merge->mapping.rows[thing] = MW_NOTHING;
  if (mw_things_find_own(merge->mapping.things, name) == MW_NOTHING)
    g_ptr_array_add(merge->notes, g_strdup_printf(_("The thing “%s” is not brought in, since none "
                                                    "of the levels that come with it uses it."),
                                                  name));
}

gboolean mw_things_merge(const MwThings *into, const MwThings *other, const GPtrArray *entries,
                         MwMapping *mapping, GPtrArray *notes, GError **error) {
  g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
  Merge merge = {other, mw_mapping_in_place(into), .notes = changes};
  MW_FOR_EACH_OWN_THING(thing, other) {
    if (entries && !is_needed(other, entries, thing))
      leave_behind(&merge, thing);
    else if (!bring(&merge, thing, error))
      return FALSE;
  }
  if (notes)
    g_ptr_array_extend_and_steal(notes, g_steal_pointer(&changes));
  *mapping = merge.mapping;
  return TRUE;
}
