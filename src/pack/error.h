/* Why a file was refused. Faults of the disk itself keep their GIO or GLib domain. */
#pragma once

#include <gio/gio.h>

#define MW_PACK_ERROR (mw_pack_error_quark())
GQuark mw_pack_error_quark(void);

typedef enum {
  MW_PACK_ERROR_NOT_LEVELS, /* empty, not text, or of no known format */
  MW_PACK_ERROR_COMPANION,  /* part of an export, but no level: its vectors or its art */
  MW_PACK_ERROR_TOO_LARGE,
  MW_PACK_ERROR_SYNTAX,
  MW_PACK_ERROR_INVALID,    /* well formed, but a value is wrong */
  MW_PACK_ERROR_USAGE,      /* the caller named a format, a level or a folder that will not do */
  MW_PACK_ERROR_IN_THE_WAY, /* an export would overwrite a file that is not its own */
} MwPackError;

/* Sets an error whose cause lies at `at` within `text`, led by its line and column. */
void mw_set_error_at(GError **error, MwPackError code, const char *text, const char *at,
                     const char *cause);

/* Leads an error's message with the name of the file that it is about. */
void mw_prefix_error_with_file(GError **error, GFile *file);

/* Fails for a file that a sandbox hides, where writing would seem to work and be lost. `what` is a
 * sentence on what cannot be done. */
gboolean mw_check_not_hidden(GFile *file, const char *what, GError **error);

/* Passes on a fault of the disk as the file, what could not be done, and the system's reason. */
void mw_set_disk_error(GError **error, GFile *file, const char *what, const GError *fault);
