#include "pack/error.h"

#include "pack/sandbox/portal.h"
#include "phrases.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(MwPackError, mw_pack_error)

void mw_set_error_at(GError **error, MwPackError code, const char *text, const char *at,
                     const char *cause) {
  int line = 1;
  const char *line_start = text;
  for (const char *c = text; c < at; c++) {
    if (*c == '\n' || (*c == '\r' && c[1] != '\n')) {
      line++;
      line_start = c + 1;
    }
  }
  int column = (int)g_utf8_strlen(line_start, at - line_start) + 1;
  /* A parser may quote one byte of a longer character. */
  g_autofree char *valid = g_utf8_make_valid(cause, -1);
  g_set_error(error, MW_PACK_ERROR, code, _("line %d, column %d: %s"), line, column, valid);
}

void mw_prefix_error_with_file(GError **error, GFile *file) {
  g_autofree char *name = mw_file_place(file);
  g_prefix_error(error, "%s: ", name);
}

gboolean mw_check_not_hidden(GFile *file, const char *what, GError **error) {
  if (!mw_sandbox_hides(file))
    return TRUE;
  const char *reason = mw_is_in_portal(file)
                           ? _("The sandbox hides it until you choose it or its folder.")
                           : _("It is outside the sandbox. Choose it in a file dialog, or give "
                               "its folder to “flatpak run” with --filesystem.");
  g_autofree char *message = mw_join_sentences(what, reason);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, message);
  mw_prefix_error_with_file(error, file);
  return FALSE;
}

void mw_set_disk_error(GError **error, GFile *file, const char *what, const GError *fault) {
  if (!mw_check_not_hidden(file, what, error))
    return;
  /* GLib puts the reason last, after system calls and temporary files that help no designer. */
  const char *reason = fault->message;
  for (const char *rest; (rest = mw_after_colon(reason));)
    reason = rest;
  /* Translators: a sentence, and then the system's reason, which has no full stop. */
  g_set_error(error, fault->domain, fault->code, _("%s %s."), what, reason);
  mw_prefix_error_with_file(error, file);
}
