/* Keeps a pack's theme as its files have it, while an artist repaints them. It has no widget. */
#pragma once

#include "pack/pack.h"
#include "render/theme.h"

/* It emits "changed" when the theme or its problems are others, and then "trouble" if there are
 * problems that it did not have just before. */
#define MW_TYPE_THEME_WATCH (mw_theme_watch_get_type())
G_DECLARE_FINAL_TYPE(MwThemeWatch, mw_theme_watch, MW, THEME_WATCH, GObject)

MwThemeWatch *mw_theme_watch_new(void);

/* Costs nothing if the pack's theme and things are as they were. Another theme is read at once, but
 * for a very large sheet, which follows. */
void mw_theme_watch_follow(MwThemeWatch *self, const MwPack *pack);

/* For files that come through the portal, which tells of no changes and of no new grants. */
void mw_theme_watch_look(MwThemeWatch *self);

/* Whether it is a sandbox that keeps the theme from being read. */
gboolean mw_theme_watch_is_hidden(MwThemeWatch *self);

/* While a file that could be read before cannot, this stays the last good theme. */
const MwTheme *mw_theme_watch_get_theme(MwThemeWatch *self);

/* Messages, about the files as they are, which they name without their folder. */
const GPtrArray *mw_theme_watch_get_problems(MwThemeWatch *self);

/* The name of the file that the first problem is in. There must be one. */
char *mw_theme_watch_name_culprit(MwThemeWatch *self);
