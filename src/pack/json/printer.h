/* Writes JSON that people and diffs can read. json-glib's generator cannot: it lays out every
 * container in the same way, so a pack would be one line, or a line a number. */
#pragma once

#include <json-glib/json-glib.h>

typedef enum {
  MW_ONE_LINE, /* with all that is inside it */
  MW_LINE_EACH,
} MwSpread;

typedef struct {
  GString *text;
  GString *closers;    /* the closing bracket of each open container */
  gsize one_line_from; /* the depth of the outermost one-line container, or 0 */
  gboolean is_first;   /* the innermost container is still empty */
} MwPrinter;

/* Opens the root object. */
MwPrinter mw_printer_begin(void);

/* Closes the root object, and frees the printer. */
GBytes *mw_printer_finish(MwPrinter *printer);

/* `key` is NULL inside an array. */
void mw_print_object(MwPrinter *printer, const char *key, MwSpread spread);
void mw_print_array(MwPrinter *printer, const char *key, MwSpread spread);
void mw_print_close(MwPrinter *printer);
void mw_print_string(MwPrinter *printer, const char *key, const char *value);
void mw_print_int(MwPrinter *printer, const char *key, gint64 value);
void mw_print_bool(MwPrinter *printer, const char *key, gboolean value);
void mw_print_null(MwPrinter *printer, const char *key);

/* Adds every member of `members`, which may be NULL, to the open object. */
void mw_print_members(MwPrinter *printer, JsonObject *members);

/* Appends text as a JSON string. */
void mw_json_append_string(GString *json, const char *text);
