/* No built-in takes a name or a token that release 1.0.0 let a pack give to a thing of its own. */

#include "pack/things/recipes.h"

/* These two never change. */
#define NAMES_OF_VERSION_1                                                                         \
  " red orange yellow green blue purple cyan white empty hole gap piece striped stripedRow"        \
  " stripedColumn wrapped fish colorBomb countdown charge ingredient stone frosting crate swirl"   \
  " cake chocolate fountain lock marmalade jelly jam treasure "
#define LETTER_TOKENS_OF_VERSION_1 " I X F B S K C CF L M J "

static gboolean is_among(const char *words, const char *word) {
  g_autofree char *spaced = g_strdup_printf(" %s ", word);
  return strstr(words, spaced) != NULL;
}

static gboolean is_free(const char *name) {
  return mw_check_thing_name(&mw_built_ins, MW_NOTHING, name, NULL);
}

static void assert_never_was_free(const char *name) {
  if (!is_among(NAMES_OF_VERSION_1, name) && !g_str_has_prefix(name, "mw_"))
    g_test_fail_printf("A stored pack may have its own \"%s\": use \"mw_%s\"", name, name);
  else if (is_free(name))
    g_test_fail_printf("An own thing can take the name \"%s\"", name);
}

static void test_built_ins_take_no_free_name(void) {
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    assert_never_was_free(mw_color_info(color)->name);
  MW_FOR_EACH_THING(thing, &mw_built_ins) {
    const MwThingInfo *info = mw_thing(&mw_built_ins, thing);
    assert_never_was_free(info->name);
    if (info->goal_name)
      assert_never_was_free(info->goal_name);
  }
}

/* An own token is a capital and further letters, and the number of layers follows it. */
static void test_built_ins_take_no_free_token(void) {
  MW_FOR_EACH_THING(thing, &mw_built_ins) {
    const char *token = mw_thing(&mw_built_ins, thing)->token;
    if (g_regex_match_simple("^[A-Z][A-Za-z]*[0-9]*$", token, 0, 0) &&
        !is_among(LETTER_TOKENS_OF_VERSION_1, token))
      g_test_fail_printf("A stored pack may have its own \"%s\": use a sign", token);
  }
}

static void test_free_names_stay_free(void) {
  static const char *const names[] = {"Barrel", "barrel", "Ice", "Honey", "random", "mw", "MW 2"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (!is_free(names[i]))
      g_test_fail_printf("A pack with its own \"%s\" no longer opens", names[i]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/compat/names/built-ins-take-no-free-name", test_built_ins_take_no_free_name);
  g_test_add_func("/compat/names/built-ins-take-no-free-token", test_built_ins_take_no_free_token);
  g_test_add_func("/compat/names/free-names-stay-free", test_free_names_stay_free);
  return g_test_run();
}
