/* What some levels have in common. `sheets` is never empty, except where that is said. */
#pragma once

#include "app/panels/overrides.h"

/* Those of `among` that are not the same in all. */
MwAspects mw_find_mixed_aspects(const GPtrArray *sheets, MwAspects among);

/* A tag or a property. Its texts are the levels' own, and last until the next edit. */
typedef struct {
  const char *name;
  const char *value; /* of a property, in the first level that has it */
  gboolean is_mixed; /* whether another has another value */
  guint count;       /* of the levels that have it */
  guint place;       /* the latest that it has in any level's list */
} MwShare;

/* MwShare, by their places: so one level's keep their order, and one just added to all is last.
 * `sheets` may be empty. */
GArray *mw_count_tags(const GPtrArray *sheets);
GArray *mw_count_properties(const GPtrArray *sheets);

static inline const MwShare *mw_share_at(const GArray *shares, guint index) {
  return &g_array_index(shares, MwShare, index);
}

/* The pack's tags that none of these levels has, the most used first. */
GStrv mw_list_other_tags(MwDocument *document, const GPtrArray *sheets);
