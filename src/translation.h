/* The first thing that each program does. */
#pragma once

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

static inline void mw_set_up_translation(void) {
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, MW_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
