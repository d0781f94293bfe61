/* The guard's way through a text: past spaces and comments, and over strings, numbers and words,
 * each of which it checks and copies as strict JSON. It knows nothing of how they nest. */
#pragma once

#include "pack/error.h"

typedef struct {
  const char *text;
  const char *at;
  /* These two are NULL while the text is only being checked. */
  GString *strict; /* the copy for json-glib */
  GString *string; /* the last string, without its escapes */

  gboolean had_comments;
  GError **error;
} MwScanner;

/* Moves past spaces and comments, and returns the character there. */
char mw_scanner_peek(MwScanner *self);

/* These take what begins at `at`. A scalar is any value but an object or an array. */
void mw_scanner_copy_bytes(MwScanner *self, gsize count);
gboolean mw_scanner_copy_string(MwScanner *self);
gboolean mw_scanner_copy_scalar(MwScanner *self);

/* Both set the error and return FALSE. The second gives a better cause if it sees one there, such
 * as the end of the text. */
gboolean mw_scanner_refuse(MwScanner *self, MwPackError code, const char *at, const char *format,
                           ...) G_GNUC_PRINTF(4, 5);
gboolean mw_scanner_refuse_syntax(MwScanner *self, const char *at, const char *cause);
