/* The first thing that each program does. */
#pragma once

#include "installation.h"

#include <glib/gi18n.h>
#include <locale.h>

static inline void mw_set_up_translation(void) {
  setlocale(LC_ALL, "");
  g_autofree char *catalogs = mw_find_own_folder(MW_BIN_TO_LOCALES, "po");
  bindtextdomain(GETTEXT_PACKAGE, catalogs);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
