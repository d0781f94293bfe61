/* A pack of levels, as plain data. */
#pragma once

#include "pack/curve.h"
#include "pack/entry.h"
#include "pack/ids.h"
#include "pack/theme-link.h"

typedef struct {
  char *name;             /* never NULL */
  char *schema;           /* its "$schema", for text editors; NULL if it names none */
  const MwThings *things; /* from things/table.h; the layout of every level points to it */
  MwSettings defaults;
  MwSettingsMask stated; /* the defaults that the pack states */
  MwTargetCurve *curve;
  MwTargetBot target_bot; /* it stays while there is no curve */
  MwThemeLink theme;
  GPtrArray *entries;  /* MwEntry */
  JsonObject *unknown; /* keys that this version does not know, kept for the next save */
} MwPack;

MwPack *mw_pack_new(const char *name);
void mw_pack_free(MwPack *pack);

/* A copy that shares the entries. Another thread may read it. */
MwPack *mw_pack_snapshot(const MwPack *pack);

static inline const MwEntry *mw_pack_entry(const MwPack *pack, guint position) {
  return g_ptr_array_index(pack->entries, position);
}

/* NULL if no level has this id. */
const MwEntry *mw_pack_find(const MwPack *pack, const char *id);

/* Those levels that do not state a setting follow. Their entries are replaced. */
void mw_pack_set_defaults(MwPack *pack, const MwSettings *defaults);

/* The settings in which a level does not follow the pack's defaults. */
MwSettingsMask mw_pack_find_overrides(const MwPack *pack, const MwEntry *entry);

/* Gives the pack and all its levels another table of things. Their entries are replaced. */
void mw_pack_map_things(MwPack *pack, const MwMapping *mapping);

/* Takes the entry. */
void mw_pack_replace_entry(MwPack *pack, guint position, MwEntry *entry);

/* A level from anywhere, with the things of this pack that have the same names. */
MwLevel mw_pack_translate(const MwPack *pack, const MwLevel *level);

/* How many levels have it on their board, or in a goal, a spawner or a script. */
guint mw_pack_count_users(const MwPack *pack, MwThing thing);

/* Adds the things that the pack lacks, as mw_things_merge() does, and gives the mapping for levels
 * that have them. The pack's entries may be replaced. On an error nothing has changed. */
gboolean mw_pack_adopt_things(MwPack *pack, const MwThings *things, MwMapping *mapping,
                              GPtrArray *notes, GError **error);

/* Appends a copy of a level from elsewhere. It plays the same here, whatever the two packs'
 * defaults and things, and gets a new id if its own is taken. NULL if there is no room for the
 * things. */
const MwEntry *mw_pack_adopt(MwPack *pack, const MwEntry *entry);

/* The same for many levels (MwEntry) whose table is `things`, of which only those that they need
 * come along. `ids` are the pack's. On an error nothing has changed. */
gboolean mw_pack_append(MwPack *pack, const MwThings *things, const GPtrArray *entries, MwIds *ids,
                        GPtrArray *notes, GError **error);

/* The copy that mw_pack_adopt() would append, for a caller that has merged the things and keeps the
 * pack's `ids` itself. */
MwEntry *mw_pack_fit(const MwPack *pack, const MwEntry *entry, const MwMapping *mapping,
                     MwIds *ids);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwPack, mw_pack_free)
