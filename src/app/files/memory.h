/* What is remembered from one run to the next, in GSettings. Where no schema is to be found,
 * nothing is remembered and nothing fails. */
#pragma once

#include <gio/gio.h>

enum { MW_MOST_RECENT_PACKS = 8 };

/* NULL without a schema. */
GSettings *mw_memory_get_settings(void);

/* GFile, the latest first. MW_RECENT_PACKS_CHANGED, of the settings, tells of a change. */
GPtrArray *mw_recall_packs(void);
#define MW_RECENT_PACKS_CHANGED "changed::recent-packs"

void mw_remember_pack(GFile *file);
void mw_forget_pack(GFile *file);

/* By its id, and only for a pack that is remembered. NULL if there is none. */
char *mw_recall_level(GFile *file);
void mw_remember_level(GFile *file, const char *id);

typedef struct {
  int width, height; /* while it is not maximized */
  gboolean is_maximized;
} MwWindowShape;

gboolean mw_recall_window(MwWindowShape *shape);
void mw_remember_window(MwWindowShape shape);

/* Ties a boolean property to the mute, both ways. */
void mw_remember_mute(gpointer object, const char *property);
