/* A pack's way to its theme: the key "theme" in the file, and the file that it means. */
#pragma once

#include "pack/json/field.h"
#include "pack/json/printer.h"

typedef struct {
  GFile *index;  /* NULL if the pack has no theme */
  char *written; /* as the pack's file has it; NULL for a theme that was chosen since */
  GFile *origin; /* the file that had it, or NULL */
} MwThemeLink;

/* What this text means in that pack's file. Blank text means no theme. */
MwThemeLink mw_theme_link_new(const char *written, GFile *origin);
MwThemeLink mw_theme_link_copy(const MwThemeLink *link);
void mw_theme_link_clear(MwThemeLink *link);

/* For one that was read from a recovery copy. Its path from there may climb to the root, and so
 * happen to lead to the theme from the real pack too, on this machine alone. */
void mw_theme_link_forget_origin(MwThemeLink *link);

/* Whether it leads to this file, or with NULL to none. */
gboolean mw_theme_link_is(const MwThemeLink *link, GFile *index);

/* The index to read, or NULL. One that a sandbox hid is found once its folder has been chosen. */
GFile *mw_theme_link_locate(const MwThemeLink *link);

/* False if a sandbox hides how the two lie to each other, so that no path can be saved. */
gboolean mw_can_link_theme(GFile *pack_file, GFile *index);

MwThemeLink mw_read_theme_link(const MwField *root);

/* So that it leads to the same theme from `pack_file`, which is NULL for text that is no file. */
void mw_print_theme_link(MwPrinter *printer, const MwThemeLink *link, GFile *pack_file);
