#include "pack/things/recipes.h"

#include "pack/error.h"

#include <glib/gi18n.h>

enum { WHITE = 0xffffff };

G_GNUC_PRINTF(2, 3) static gboolean refuse(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error,
                    g_error_new_valist(MW_PACK_ERROR, MW_PACK_ERROR_INVALID, format, arguments));
  va_end(arguments);
  return FALSE;
}

static gboolean is_one_line(const char *text) {
  if (!g_utf8_validate(text, -1, NULL))
    return FALSE;
  for (const char *c = text; *c; c = g_utf8_next_char(c))
    if (g_unichar_iscntrl(g_utf8_get_char(c)))
      return FALSE;
  return TRUE;
}

/* Stored packs may use any other name, so this list never grows. */
static gboolean is_reserved(const char *name) {
  static const char *const names[] = {
      MW_NONE,      "red",           "orange",    "yellow", "green",     "blue",      "purple",
      "cyan",       "white",         "empty",     "hole",   "gap",       "piece",     "striped",
      "stripedRow", "stripedColumn", "wrapped",   "fish",   "colorBomb", "countdown", "charge",
      "ingredient", "stone",         "frosting",  "crate",  "swirl",     "cake",      "chocolate",
      "fountain",   "lock",          "marmalade", "jelly",  "jam",       "treasure"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (mw_names_match(name, names[i]))
      return TRUE;
  return FALSE;
}

gboolean mw_check_thing_name(const MwThings *things, MwThing self, const char *name,
                             GError **error) {
  g_autofree char *bare = g_strstrip(g_strdup(name));
  if (!is_one_line(bare))
    return refuse(error, _("A name cannot hold line breaks or other control characters."));
  if (mw_names_match(bare, ""))
    return refuse(error, _("A thing needs a name."));
  if (g_utf8_strlen(bare, -1) > MW_MAX_NAME_LENGTH)
    return refuse(error, _("A name has at most %d characters."), MW_MAX_NAME_LENGTH);
  if (is_reserved(bare))
    return refuse(error, _("The name “%s” already means something in every pack."), bare);
  if (mw_name_begins_with(bare, MW_LATER_BUILT_IN_PREFIX))
    return refuse(error, _("Names that begin with “%s” are kept for built-in things."),
                  MW_LATER_BUILT_IN_PREFIX);
  MwThing namesake = mw_things_find_own(things, bare);
  if (namesake != MW_NOTHING && namesake != self)
    return refuse(error, _("Another thing is named “%s”."), mw_thing(things, namesake)->name);
  return TRUE;
}

static gboolean is_token(const char *text) {
  gsize letters = strspn(text, G_CSET_A_2_Z G_CSET_a_2_z);
  return g_ascii_isupper(*text) && letters <= MW_MAX_TOKEN_LENGTH && text[letters] == '\0';
}

gboolean mw_check_thing_token(const MwThings *things, MwThing self, const char *token,
                              GError **error) {
  if (!is_token(token))
    return refuse(error, _("A token is 1 to %d letters from A to Z, and begins with a capital."),
                  MW_MAX_TOKEN_LENGTH);
  MW_FOR_EACH_THING(thing, things) {
    const MwThingInfo *other = mw_thing(things, thing);
    if (thing != self && g_str_equal(other->token, token))
      return refuse(error, _("The token “%s” already stands for “%s”."), token,
                    mw_thing_is_own(thing) ? other->label : _(other->label));
  }
  return TRUE;
}

gboolean mw_check_room_for_thing(const MwThings *things, GError **error) {
  return things->count < MW_MAX_THINGS ||
         refuse(error, _("A pack has room for %d things of its own."), MW_MAX_OWN_THINGS);
}

static gboolean check_properties(const MwRecipe *recipe, GError **error) {
  unsigned options = recipe->like < MW_N_BUILT_INS ? mw_recipe_options(recipe->like) : 0;
  if (options == 0)
    return refuse(error, _("A thing must be like a blocker, a cover, jelly or an ingredient."));
  if ((options & MW_OPTION_LAYERS) && (recipe->layers < 1 || recipe->layers > MW_MAX_OWN_LAYERS))
    return refuse(error, _("A thing has 1 to %d layers."), MW_MAX_OWN_LAYERS);
  g_return_val_if_fail(recipe->hurt_by >= 0 && recipe->hurt_by <= MW_HURT_BY_BLASTS, FALSE);
  g_return_val_if_fail(recipe->tint <= WHITE && recipe->emblem < MW_N_EMBLEMS, FALSE);
  return TRUE;
}

gboolean mw_check_recipe(const MwThings *things, MwThing self, const MwRecipe *recipe,
                         GError **error) {
  return (self != MW_NOTHING || mw_check_room_for_thing(things, error)) &&
         mw_check_thing_name(things, self, recipe->name, error) &&
         mw_check_thing_token(things, self, recipe->token, error) &&
         check_properties(recipe, error);
}

/* The name's letters in lower case, and then the alphabet, which has more than a table can use. */
static char *letters_for(const char *name) {
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_autofree char *ascii = g_str_to_ascii(valid, "C");
  GString *letters = g_string_new(NULL);
  for (const char *c = ascii; *c; c++)
    if (g_ascii_isalpha(*c))
      g_string_append_c(letters, g_ascii_tolower(*c));
  if (letters->len == 0)
    g_string_append_c(letters, 't');
  return g_string_free(g_string_append(letters, G_CSET_a_2_z), FALSE);
}

MwToken mw_suggest_token(const MwThings *things, MwThing self, const char *name) {
  g_autofree char *letters = letters_for(name);
  MwToken token = {{g_ascii_toupper(*letters)}};
  for (const char *next = letters + 1; *next; next++) {
    if (mw_check_thing_token(things, self, token.text, NULL))
      return token;
    token.text[1] = *next;
  }
  for (const char *next = G_CSET_a_2_z G_CSET_A_2_Z;
       !mw_check_thing_token(things, self, token.text, NULL); next++)
    token.text[2] = *next;
  return token;
}

static int count_tinted(const MwThings *things, guint32 tint) {
  int count = 0;
  MW_FOR_EACH_OWN_THING(thing, things)
    count += mw_thing(things, thing)->tint == tint;
  return count;
}

const MwNamedTint mw_named_tints[] = {
    {N_("Brick"), 0xe0483e},   {N_("Amber"), 0xf0883e, 2}, {N_("Gold"), 0xf2cc4d, 5},
    {N_("Moss"), 0x62c462, 3}, {N_("Teal"), 0x35bfae, 7},  {N_("Sky"), 0x4fb3e8, 1},
    {N_("Ink"), 0x5a6ee0},     {N_("Lilac"), 0xb57be0, 4}, {N_("Rose"), 0xe8608c, 6},
    {N_("Wood"), 0x9a6a44},    {N_("Slate"), 0x8a94a6, 8},
};

guint32 mw_suggest_tint(const MwThings *things) {
  guint32 rarest = 0;
  int soonest = G_MAXINT;
  for (int i = 0; i < MW_N_NAMED_TINTS; i++) {
    const MwNamedTint *named = &mw_named_tints[i];
    /* Each thing that has it puts its turn off by a round. */
    int due = count_tinted(things, named->tint) * MW_N_NAMED_TINTS + named->turn;
    if (named->turn > 0 && due < soonest) {
      rarest = named->tint;
      soonest = due;
    }
  }
  return rarest;
}
