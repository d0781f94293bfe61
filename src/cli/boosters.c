#include "cli/boosters.h"

#include "cli/text.h"
#include "phrases.h"

#include <glib/gi18n.h>

GOptionEntry mw_boosters_option(char **text) {
  return (GOptionEntry){"boosters",
                        0,
                        0,
                        G_OPTION_ARG_FILENAME,
                        text,
                        N_("Begin each game with these specials, such as striped,colorBomb; or all "
                           "that a level allows"),
                        N_("LIST|all")};
}

static char *join_names(const int counts[MW_N_BOOSTERS], const char *separator) {
  GString *names = g_string_new(NULL);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    for (int i = 0; i < counts[booster]; i++)
      g_string_append_printf(names, "%s%s", names->len ? separator : "",
                             mw_booster_info(booster)->name);
  return g_string_free(names, FALSE);
}

static gboolean refuse_name(const char *name, GError **error) {
  int known[MW_N_BOOSTERS];
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    known[booster] = mw_booster_is_opening(booster);
  g_autofree char *names = join_names(known, mw_list_separator());
  return mw_usage_error(error,
                        _("“%s” is no opening special, and bots use no other booster. "
                          "--boosters takes “all” alone, or a list of: %s"),
                        name, names);
}

static gboolean add_name(MwBoosterChoice *choice, const char *name, GError **error) {
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    if (mw_booster_is_opening(booster) && !g_ascii_strcasecmp(name, mw_booster_info(booster)->name))
      return ++choice->counts[booster] <= MW_MAX_BOOSTERS ||
             mw_usage_error(error, _("--boosters can name “%s” at most %d times"), name,
                            MW_MAX_BOOSTERS);
  return refuse_name(name, error);
}

gboolean mw_booster_choice_read(const char *text, MwBoosterChoice *choice, GError **error) {
  *choice = (MwBoosterChoice){.all = text && g_ascii_strcasecmp(text, "all") == 0};
  if (!text || choice->all)
    return TRUE;
  g_auto(GStrv) names = g_strsplit_set(text, ", ", -1);
  for (char **name = names; *name; name++)
    if (**name && !add_name(choice, *name, error))
      return FALSE;
  return TRUE;
}

void mw_booster_choice_count(const MwBoosterChoice *choice, const MwLevel *level,
                             int counts[MW_N_BOOSTERS]) {
  const int *wanted = choice->all ? level->settings.boosters : choice->counts;
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    counts[booster] = mw_booster_is_opening(booster) ? wanted[booster] : 0;
}

char *mw_booster_choice_describe(const MwBoosterChoice *choice, const MwLevel *level) {
  int counts[MW_N_BOOSTERS];
  mw_booster_choice_count(choice, level, counts);
  return join_names(counts, ",");
}

static gboolean is_allowed(const MwBoosterChoice *choice, const MwLevel *level) {
  if (choice->all)
    return mw_settings_allow_opening_specials(&level->settings);
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
    if (choice->counts[booster] > level->settings.boosters[booster])
      return FALSE;
  return TRUE;
}

void mw_booster_choice_warn(const MwBoosterChoice *choice, const GPtrArray *levels) {
  const MwEntry *first = NULL;
  guint count = 0;
  for (guint i = 0; i < levels->len; i++) {
    const MwEntry *entry = levels->pdata[i];
    if (!is_allowed(choice, &entry->level) && count++ == 0)
      first = entry;
  }
  if (!first)
    return;
  g_autofree char *message = g_strdup_printf(
      choice->all
          ? ngettext("%u level, “%s”, allows no opening special, and is played without",
                     "%u levels, such as “%s”, allow no opening special, and are played without",
                     count)
          : ngettext("%u level, “%s”, does not allow these boosters, and is played as if it did",
                     "%u levels, such as “%s”, do not allow these boosters, and are played as if "
                     "they did",
                     count),
      count, first->id);
  mw_print_warning(message);
}
