/* A pack's way to its theme: the key "theme" in the file, and the file that it means. */
#pragma once

#include "pack/json/field.h"
#include "pack/json/printer.h"

typedef struct {
  GFile *index;  /* NULL if the pack has no theme */
  char *written; /* as the pack's file has it; NULL for a theme that was chosen since */
} MwThemeLink;

MwThemeLink mw_theme_link_copy(const MwThemeLink *link);
void mw_theme_link_clear(MwThemeLink *link);

/* Whether it leads to this file, or with NULL to none. */
gboolean mw_theme_link_is(const MwThemeLink *link, GFile *index);

MwThemeLink mw_read_theme_link(const MwField *root);

/* So that it leads to the same theme from `pack_file`, which is NULL for text that is no file. */
void mw_print_theme_link(MwPrinter *printer, const MwThemeLink *link, GFile *pack_file);
