/* Edits of one detail of any number of levels. Each is one step, and one that is refused changes
 * nothing. See pack/edits.h for `gesture`. */
#pragma once

#include "app/details/shared.h"

typedef struct {
  MwDocument *document;
  const GPtrArray *sheets;
} MwBatch;

void mw_batch_set_status(MwBatch batch, MwWorkStatus status);
void mw_batch_set_notes(MwBatch batch, const char *notes, const char *gesture);

/* `text` is a number, or blank for no pinned seed. */
gboolean mw_batch_set_seed(MwBatch batch, const char *text, GError **error);

/* All take these from the first: any of the status, the notes, the seed and the limit. */
void mw_batch_unify(MwBatch batch, MwAspects aspects);

/* At commas, and at the wide ones that a Chinese keyboard types. */
GStrv mw_split_tags(const char *text);

/* `tags` ends with NULL. It is refused if a level would have more than MW_MAX_TAGS. */
gboolean mw_batch_add_tags(MwBatch batch, const char *const *tags, GError **error);
void mw_batch_remove_tag(MwBatch batch, const char *tag);

/* Gives it to the levels that lack it. Spaces around a new key are dropped, and one that is then
 * empty, or that all have, is refused. */
gboolean mw_batch_add_property(MwBatch batch, const char *key, const char *value, GError **error);

/* It keeps its place. It is also refused if one level has both keys. */
gboolean mw_batch_rename_property(MwBatch batch, const char *key, const char *new_key,
                                  GError **error);

/* A `value` of NULL removes it. */
void mw_batch_set_property(MwBatch batch, const char *key, const char *value, const char *gesture);

/* What is added to or taken from the limits: moves, or else seconds if any level has those. */
MwLimitKind mw_find_limit_unit(const GPtrArray *sheets);

/* Only of levels whose limit is in that unit. None goes below 1 or above MW_MAX_LIMIT. */
void mw_batch_shift_limits(MwBatch batch, int amount);
