/* Reads the index and the sheet that art.h writes, as a theme. Safe on any thread. */
#pragma once

#include "pack/pack.h"
#include "render/theme.h"

/* Whatever is wrong with the files, there is a result. */
typedef struct {
  MwTheme *theme;      /* all that is usable; NULL if nothing is */
  GFile *sheet;        /* NULL if the index names none */
  GPtrArray *problems; /* messages, each with its file and its cause */
  gboolean is_broken;  /* a whole file is of no use, as it is while it is being written */
  gboolean is_partial; /* the sheet was left unread, so the theme has only its timings */
} MwLoadedTheme;

/* `things` are the pack's. */
MwLoadedTheme *mw_theme_load(GFile *index, const MwThings *things);

/* For a caller that cannot wait: a sheet of more pixels than this is left unread. */
MwLoadedTheme *mw_theme_load_quickly(GFile *index, const MwThings *things, guint64 most_pixels);

/* As if the index held these bytes. */
MwLoadedTheme *mw_theme_read(GFile *index, GBytes *bytes, const MwThings *things);

void mw_loaded_theme_free(MwLoadedTheme *loaded);

/* What is usable of its theme, or NULL. The problems are added to `warnings`. */
MwTheme *mw_pack_load_theme(const MwPack *pack, GPtrArray *warnings);

/* Those problems alone. */
GPtrArray *mw_pack_list_theme_problems(const MwPack *pack);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwLoadedTheme, mw_loaded_theme_free)
