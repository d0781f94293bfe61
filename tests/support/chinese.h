/* Has this process, and those that it starts, speak Chinese. */
#pragma once

#include <glib.h>
#include <libintl.h>
#include <locale.h>

static inline gboolean speak(const char *locale, const char *language) {
  if (!setlocale(LC_MESSAGES, locale))
    return FALSE;
  g_setenv("LC_ALL", locale, TRUE);
  g_setenv("LANGUAGE", language, TRUE);
  bindtextdomain(GETTEXT_PACKAGE, g_getenv("MW_CATALOGS"));
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  return TRUE;
}

static inline void speak_english(void) {
  g_assert_true(speak("C.UTF-8", "en"));
}

/* gettext heeds LANGUAGE in any locale but C, so the one that ./dev provides will do. Without any,
 * this skips the test and returns false. */
static inline gboolean speak_chinese(void) {
  if (speak("de_DE.UTF-8", "zh_CN") || speak("zh_CN.UTF-8", "zh_CN") ||
      speak("en_US.UTF-8", "zh_CN"))
    return TRUE;
  g_test_skip("No locale but C is installed");
  return FALSE;
}
