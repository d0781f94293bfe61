#include "app/files/starter.h"

#include "app/boilerplate.h"
#include "pack/files.h"
#include "pack/things/mapping.h"
#include "pack/things/recipes.h"
#include "pack/things/table.h"

#include <glib/gi18n.h>

#define ENGLISH_NAME "Starter Pack"

/* tools/translations/starter.py puts the same texts in the template, under this context. */
static const char *translated(const char *text) {
  return g_dpgettext2(NULL, "starter pack", text);
}

static void translate(char **field) {
  char *text = g_strdup(translated(*field));
  g_free(*field);
  *field = text;
}

static MwEntry *translate_entry(const MwEntry *english) {
  MwEntry *entry = mw_entry_copy(english);
  translate(&entry->name);
  translate(&entry->notes);
  for (char **tag = english->tags; *tag; tag++) {
    mw_entry_remove_tag(entry, *tag);
    mw_entry_add_tag(entry, translated(*tag));
  }
  for (int i = 0; i < entry->tutorial.n_steps; i++)
    translate(&entry->tutorial.steps[i].text);
  return entry;
}

/* A thing keeps its English name where the other would not be allowed. */
static void translate_things(MwPack *pack) {
  const MwThings *things = pack->things;
  MW_FOR_EACH_OWN_THING(thing, pack->things) {
    MwRecipe recipe = mw_things_recipe(things, thing);
    recipe.name = translated(recipe.name);
    if (mw_check_recipe(things, thing, &recipe, NULL))
      things = mw_things_with_changed(things, thing, &recipe);
  }
  MwMapping renaming = mw_mapping_in_place(things);
  mw_pack_map_things(pack, &renaming);
}

MwPack *mw_starter_pack_new(void) {
  g_autoptr(GFile) source = g_file_new_for_uri("resource://" MW_RESOURCES "/starter.mwpack");
  g_autoptr(MwLoaded) loaded = mw_load(source, NULL);
  MwPack *pack = g_steal_pointer(&loaded->pack);
  translate(&pack->name);
  translate_things(pack);
  for (guint i = 0; i < pack->entries->len; i++)
    mw_pack_replace_entry(pack, i, translate_entry(mw_pack_entry(pack, i)));
  return pack;
}

const char *mw_untranslated_pack_name(const MwPack *pack) {
  return g_str_equal(pack->name, translated(ENGLISH_NAME)) ? ENGLISH_NAME : pack->name;
}
