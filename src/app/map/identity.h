/* Which progress is a pack's. A pack is known by its file, or by its name while it has none. */
#pragma once

#include "app/map/scorecard.h"
#include "pack/pack.h"

/* In place of a file, for the starter pack that is built in. Its copies are other packs. */
#define MW_STARTER_PACK_URI "builtin:starter"

/* False for the name that every new pack has, which tells none from another. */
gboolean mw_pack_has_own_name(const MwPack *pack);

/* The same by way of any symbolic link. "" for NULL. */
char *mw_identify_source(GFile *source);

/* Where this pack's progress is kept, in the user's data folder. */
GFile *mw_find_progress_file(const MwScorecard *card);

typedef enum {
  MW_KIN_MOVED,  /* this very pack, before it was moved, renamed or first saved */
  MW_KIN_COPIED, /* one that is still there, and of which this may be a later version */
} MwKin;

/* The latest progress of such a pack, or NULL. */
MwScorecard *mw_find_earlier_progress(const MwPack *pack, const char *uri, MwKin kin);
