#include "pack/things/keys.h"

#include "pack/level-keys.h"
#include "pack/things/recipes.h"
#include "pack/unknown.h"

#include <glib/gi18n.h>

/* Only an export says this, of a thing that has no such option. */
enum { HURT_BY_NOTHING = MW_HURT_BY_BLASTS + 1 };

enum { LAYERS, FALLS, SWAPS, STOPS_BEAM, HURT_BY, N_OPTIONS };

static const struct {
  const char *key;
  MwOption option;
} options[N_OPTIONS] = {
    [LAYERS] = {"layers", MW_OPTION_LAYERS},   [FALLS] = {"falls", MW_OPTION_FALLS},
    [SWAPS] = {"swaps", MW_OPTION_SWAPS},      [STOPS_BEAM] = {"stopsBeam", MW_OPTION_STOPS_BEAM},
    [HURT_BY] = {"hurtBy", MW_OPTION_HURT_BY},
};

typedef struct {
  int of[N_OPTIONS];
} Values;

static Values values_of(const MwThings *things, MwThing thing) {
  MwRecipe it = mw_things_recipe(things, thing);
  int hurt_by = mw_thing_is(things, thing, MW_IMMUNE | MW_VACANT) ? HURT_BY_NOTHING : it.hurt_by;
  return (Values){{it.layers, it.falls, it.swaps, it.stops_beam, hurt_by}};
}

static void set_values(MwRecipe *recipe, Values values) {
  recipe->layers = values.of[LAYERS];
  recipe->falls = values.of[FALLS];
  recipe->swaps = values.of[SWAPS];
  recipe->stops_beam = values.of[STOPS_BEAM];
  recipe->hurt_by = values.of[HURT_BY] == HURT_BY_NOTHING ? MW_HURT_BY_MATCHES : values.of[HURT_BY];
}

static const char *hurt_name(int hurt_by) {
  static const char *const names[] = {[MW_HURT_BY_MATCHES] = "matches",
                                      [MW_HURT_BY_BLASTS] = "blasts",
                                      [HURT_BY_NOTHING] = "nothing"};
  return hurt_by < MW_N_COLORS ? mw_color_info(hurt_by)->name : names[hurt_by];
}

static const char *built_in_name(MwThing thing) {
  return mw_thing(&mw_built_ins, thing)->name;
}

/* Reading */

/* What a thing may choose from is less than what an export may say of a built-in. */
static int read_option(MwField field, int option, gboolean is_choice) {
  if (option == LAYERS)
    return is_choice ? mw_field_int(field, 1, MW_MAX_OWN_LAYERS)
                     : mw_field_int(field, 0, G_MAXUINT8);
  if (option != HURT_BY)
    return mw_field_bool(field);
  const char *names[HURT_BY_NOTHING + 1];
  for (int hurt_by = 0; hurt_by <= HURT_BY_NOTHING; hurt_by++)
    names[hurt_by] = hurt_name(hurt_by);
  return mw_field_choice(field, names, HURT_BY_NOTHING + !is_choice);
}

/* In full, an option that the built-in lacks is there too, and must say what the built-in does. */
static Values read_options(const MwField *object, MwThing like, gboolean in_full) {
  Values values = values_of(&mw_built_ins, like);
  for (int i = 0; i < N_OPTIONS; i++) {
    MwField field = mw_field_member(object, options[i].key);
    if (!field.node && !in_full)
      continue;
    if (mw_recipe_options(like) & options[i].option)
      values.of[i] = read_option(field, i, TRUE);
    else if (!in_full || read_option(field, i, FALSE) != values.of[i])
      mw_field_fail(field, _("A thing that is like “%s” cannot change this."), built_in_name(like));
  }
  return values;
}

static MwThing read_built_in(MwField field, gboolean only_bases) {
  const char *names[MW_N_BUILT_INS];
  MW_FOR_EACH_THING(thing, &mw_built_ins)
    names[thing] = !only_bases || mw_recipe_options(thing) ? built_in_name(thing) : NULL;
  return mw_field_choice(field, names, MW_N_BUILT_INS);
}

static guint32 read_tint(MwField field) {
  g_autofree char *text = g_strstrip(g_strdup(mw_field_text(field)));
  if (!g_regex_match_simple("^#[[:xdigit:]]{6}$", text, G_REGEX_RAW, 0)) {
    mw_field_fail(field, _("“%s” is not a tint. A tint is written #rrggbb, such as #4fb3e8."),
                  text);
    return 0;
  }
  return g_ascii_strtoull(text + 1, NULL, 16);
}

static MwEmblem read_emblem(MwField field) {
  const char *names[MW_N_EMBLEMS];
  for (MwEmblem emblem = 0; emblem < MW_N_EMBLEMS; emblem++)
    names[emblem] = mw_emblem_info(emblem)->name;
  return mw_field_choice(field, names, MW_N_EMBLEMS);
}

static void blame(MwField field, GError *error) {
  mw_field_fail(field, "%s", error->message);
  g_error_free(error);
}

typedef gboolean (*TextCheck)(const MwThings *things, MwThing self, const char *text,
                              GError **error);

static char *read_checked(MwField field, const MwThings *things, TextCheck check) {
  char *text = g_strstrip(g_strdup(mw_field_text(field)));
  GError *error = NULL;
  if (!check(things, MW_NOTHING, text, &error))
    blame(field, error);
  return text;
}

/* Returns the table with the thing added, or as it was on a fault. */
static const MwThings *read_own(const MwField *object, const MwThings *things, gboolean in_full) {
  GError *error = NULL;
  if (!mw_check_room_for_thing(things, &error))
    blame(*object, error);
  g_autofree char *name =
      read_checked(mw_field_member(object, "name"), things, mw_check_thing_name);
  g_autofree char *token =
      read_checked(mw_field_member(object, "token"), things, mw_check_thing_token);
  MwRecipe recipe = {name, token, read_built_in(mw_field_member(object, "like"), TRUE)};
  set_values(&recipe, read_options(object, recipe.like, in_full));
  MwField tint = mw_field_member(object, "tint"), emblem = mw_field_member(object, "emblem");
  recipe.tint = tint.node || in_full ? read_tint(tint) : mw_suggest_tint(things);
  recipe.emblem = emblem.node || in_full ? read_emblem(emblem) : MW_EMBLEM_NONE;
  return object->reader->error ? things : mw_things_with(things, &recipe);
}

const MwThings *mw_read_own_things(MwField list, JsonObject **unknown) {
  const MwThings *things = &mw_built_ins;
  for (guint i = 0; list.node && i < mw_field_length(list) && !list.reader->error; i++) {
    MwField object = mw_field_element(&list, i);
    things = read_own(&object, things, FALSE);
    mw_keep_unknown(&object, mw_thing_place(things->count - 1).text, unknown);
  }
  return things;
}

static void check_built_in(const MwField *object) {
  MwThing thing = read_built_in(mw_field_member(object, "name"), FALSE);
  Values values = values_of(&mw_built_ins, thing);
  for (int i = 0; i < N_OPTIONS; i++) {
    MwField field = mw_field_member(object, options[i].key);
    if (read_option(field, i, FALSE) != values.of[i])
      mw_field_fail(field, _("“%s” is built in, and cannot be changed."), built_in_name(thing));
  }
}

const MwThings *mw_read_things_in_full(MwField list) {
  /* Where these are not read, they follow from the rest. */
  static const char *const derived[] = {"like",  "layer", "goal", "size",  "hitBeside",
                                        "grows", "token", "tint", "emblem"};
  const MwThings *things = &mw_built_ins;
  for (guint i = 0; i < mw_field_length(list) && !list.reader->error; i++) {
    MwField object = mw_field_element(&list, i);
    if (mw_field_bool(mw_field_member(&object, "own")))
      things = read_own(&object, things, TRUE);
    else
      check_built_in(&object);
    for (gsize key = 0; key < G_N_ELEMENTS(derived); key++)
      mw_field_member(&object, derived[key]);
    mw_drop_unknown_keys(&object);
  }
  return things;
}

/* Writing */

static void print_option(MwPrinter *printer, int option, int value) {
  if (option == LAYERS)
    mw_print_int(printer, options[option].key, value);
  else if (option == HURT_BY)
    mw_print_string(printer, options[option].key, hurt_name(value));
  else
    mw_print_bool(printer, options[option].key, value);
}

static void print_tint(MwPrinter *printer, const MwThings *things, MwThing thing) {
  g_autofree char *tint = g_strdup_printf("#%06x", mw_thing(things, thing)->tint);
  mw_print_string(printer, "tint", mw_thing_is_own(thing) ? tint : MW_NONE);
}

static void print_own(MwPrinter *printer, const MwThings *things, MwThing thing) {
  const MwThingInfo *info = mw_thing(things, thing);
  mw_print_string(printer, "name", info->name);
  mw_print_string(printer, "token", info->token);
  mw_print_string(printer, "like", built_in_name(info->like));
  Values values = values_of(things, thing), usual = values_of(things, info->like);
  for (int i = 0; i < N_OPTIONS; i++)
    if (values.of[i] != usual.of[i])
      print_option(printer, i, values.of[i]);
  print_tint(printer, things, thing);
  if (info->emblem != MW_EMBLEM_NONE)
    mw_print_string(printer, "emblem", mw_emblem_info(info->emblem)->name);
}

void mw_print_own_things(MwPrinter *printer, const MwThings *things, JsonObject *unknown) {
  if (things->count == MW_N_BUILT_INS)
    return;
  mw_print_array(printer, "things", MW_LINE_EACH);
  MW_FOR_EACH_OWN_THING(thing, things) {
    mw_print_object(printer, NULL, MW_ONE_LINE);
    print_own(printer, things, thing);
    mw_close_place(printer, unknown, mw_thing_place(thing).text);
  }
  mw_print_close(printer);
}

void mw_print_thing_in_full(MwPrinter *printer, const MwThings *things, MwThing thing) {
  const MwThingInfo *info = mw_thing(things, thing);
  const char *goal = mw_thing(things, info->family)->goal_name;
  mw_print_object(printer, NULL, MW_ONE_LINE);
  mw_print_string(printer, "name", info->name);
  mw_print_bool(printer, "own", mw_thing_is_own(thing));
  mw_print_string(printer, "like", built_in_name(mw_thing_base(things, thing)));
  mw_print_string(printer, "layer", mw_layer_name(info->layer));
  mw_print_string(printer, "goal", goal ? goal : MW_NONE);
  mw_print_int(printer, "size", info->traits & MW_LARGE ? 2 : 1);
  for (int i = 0; i < N_OPTIONS; i++)
    print_option(printer, i, values_of(things, thing).of[i]);
  mw_print_bool(printer, "hitBeside", mw_thing_is(things, thing, MW_BLOCKER));
  mw_print_string(printer, "grows", info->grows ? mw_thing(things, info->grows)->name : MW_NONE);
  mw_print_string(printer, "token", mw_thing_is_own(thing) ? info->token : "");
  print_tint(printer, things, thing);
  mw_print_string(printer, "emblem", mw_emblem_info(info->emblem)->name);
  mw_print_close(printer);
}
