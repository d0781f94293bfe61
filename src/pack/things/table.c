#include "pack/things/table.h"

G_LOCK_DEFINE_STATIC(tables);
static GHashTable *tables; /* by what describe() says of them */

static char *describe(const MwThings *things) {
  GString *text = g_string_new(NULL);
  MW_FOR_EACH_OWN_THING(thing, things) {
    MwRecipe it = mw_things_recipe(things, thing);
    g_string_append_printf(text, "%d %d %d %d %d %d %x %d %s %s\n", it.like, it.layers, it.falls,
                           it.swaps, it.stops_beam, it.hurt_by, it.tint, it.emblem, it.token,
                           it.name);
  }
  return g_string_free(text, FALSE);
}

static const MwThings *intern(const MwThings *draft) {
  if (draft->count == MW_N_BUILT_INS)
    return &mw_built_ins;
  g_autofree char *key = describe(draft);
  G_LOCK(tables);
  if (!tables)
    tables = g_hash_table_new(g_str_hash, g_str_equal);
  MwThings *table = g_hash_table_lookup(tables, key);
  if (!table) {
    table = g_memdup2(draft, sizeof *draft);
    g_hash_table_insert(tables, g_steal_pointer(&key), table);
  }
  G_UNLOCK(tables);
  return table;
}

static void add_row(MwThings *draft, MwRecipe recipe) {
  g_autofree char *name = g_strstrip(g_strdup(recipe.name));
  recipe.name = g_intern_string(name);
  recipe.token = g_intern_string(recipe.token);
  mw_things_add(draft, &recipe);
}

/* `changed` may be the row after the last. Without a recipe it is left out. */
static const MwThings *rebuild(const MwThings *things, MwThing changed, const MwRecipe *recipe) {
  MwThings draft = mw_built_ins;
  for (MwThing thing = MW_N_BUILT_INS; (int)thing < things->count || thing == changed; thing++) {
    if (thing != changed)
      add_row(&draft, mw_things_recipe(things, thing));
    else if (recipe)
      add_row(&draft, *recipe);
  }
  return intern(&draft);
}

const MwThings *mw_things_with(const MwThings *things, const MwRecipe *recipe) {
  g_return_val_if_fail(things->count < MW_MAX_THINGS, things);
  return rebuild(things, things->count, recipe);
}

const MwThings *mw_things_with_changed(const MwThings *things, MwThing thing,
                                       const MwRecipe *recipe) {
  return rebuild(things, thing, recipe);
}

MwThing mw_things_require(const MwThings **things, const MwRecipe *recipe) {
  if (mw_things_find_own(*things, recipe->name) == MW_NOTHING)
    *things = mw_things_with(*things, recipe);
  return mw_things_find_own(*things, recipe->name);
}

const MwThings *mw_things_without(const MwThings *things, MwThing thing) {
  return rebuild(things, thing, NULL);
}

MwThing mw_things_find_own(const MwThings *things, const char *name) {
  MW_FOR_EACH_OWN_THING(thing, things)
    if (g_str_equal(mw_thing(things, thing)->name, name))
      return thing;
  MW_FOR_EACH_OWN_THING(thing, things)
    if (mw_names_match(mw_thing(things, thing)->name, name))
      return thing;
  return MW_NOTHING;
}

gboolean mw_thing_brings(const MwThings *things, MwThing used, MwThing thing) {
  MwThing grown = mw_thing(things, used)->grows;
  gboolean grows_earlier =
      mw_thing_is_own(thing) && thing < grown && mw_thing(things, thing)->grows;
  return thing == used || (grown != MW_NOTHING && (thing == grown || grows_earlier));
}

MwThing mw_things_find_again(const MwThings *before, MwThing thing, const MwThings *after) {
  if (!mw_thing_is_own(thing) || before->count == after->count)
    return thing;
  return mw_things_find_own(after, mw_thing(before, thing)->name);
}
