/* The Markdown within a paragraph, a heading or a cell: bold, italics, code, links and escapes. */
#pragma once

#include <glib.h>

typedef struct {
  char *text;   /* as it reads */
  char *markup; /* the same for a GtkLabel. A link leads to the web, or to an address */
} MwProse;

/* `page` is the path of the page that it is on. A link to a file that is no page becomes text. */
MwProse *mw_prose_parse(const char *source, const char *page);
MwProse *mw_prose_new_verbatim(const char *text);
void mw_prose_free(MwProse *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwProse, mw_prose_free)

/* An address is a path from the manual's root, and perhaps an anchor: "formats/a.md#keys". This is
 * that of a target written on `page`, or NULL if it lies outside the manual. */
char *mw_address_resolve(const char *target, const char *page);

/* The path of an address, and its anchor or NULL. */
char *mw_address_get_path(const char *address);
const char *mw_address_get_anchor(const char *address);
