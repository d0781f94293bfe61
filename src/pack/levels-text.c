#include "pack/levels-text.h"

#include "pack/error.h"
#include "pack/formats/format.h"
#include "pack/pack-file.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

char *mw_levels_to_text(const MwPack *pack) {
  g_autoptr(GBytes) bytes = mw_pack_print(pack);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* The readers lead every message with the name of a file, and here there is none. */
static void propagate_without_file(GError **error, const GError *fault, GFile *file) {
  g_autofree char *name = mw_file_place(file);
  g_autofree char *lead = g_strconcat(name, ": ", NULL);
  gsize skipped = g_str_has_prefix(fault->message, lead) ? strlen(lead) : 0;
  g_set_error_literal(error, fault->domain, fault->code, fault->message + skipped);
}

MwPack *mw_levels_from_text(const char *text, GError **error) {
  /* A format that looks for files beside its own finds none at this address. */
  g_autoptr(GFile) nowhere = g_file_new_for_uri("resource:///text/level");
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(GError) fault = NULL;
  g_autoptr(MwSource) source = mw_source_new(nowhere, bytes, &fault);
  g_autoptr(MwLoaded) loaded = source ? mw_format_read(NULL, source, &fault) : NULL;
  if (loaded && loaded->pack->entries->len > 0)
    return g_steal_pointer(&loaded->pack);
  if (fault && !g_error_matches(fault, MW_PACK_ERROR, MW_PACK_ERROR_NOT_LEVELS))
    propagate_without_file(error, fault, nowhere);
  else
    g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_NOT_LEVELS,
                        _("The text holds no levels."));
  return NULL;
}
