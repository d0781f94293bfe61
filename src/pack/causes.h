/* Reports on many levels, which give each cause once, with the levels that it applies to. */
#pragma once

#include <glib.h>

/* Adds a copy of a message to a level's list, unless it is there. Causes are told apart by their
 * text, so a message names no level, cell or amount. */
void mw_note(GPtrArray *messages, const char *message);

typedef struct {
  char *message;
  GPtrArray *levels; /* their ids, in the order added */
} MwCause;

typedef struct {
  GPtrArray *list; /* MwCause, in the order first met */
  GHashTable *by_message;
} MwCauses;

MwCauses *mw_causes_new(void);
void mw_causes_free(MwCauses *causes);

void mw_causes_add(MwCauses *causes, const char *message, const char *id);
void mw_causes_add_all(MwCauses *causes, const GPtrArray *messages, const char *id);

/* A translated line such as "3 levels: a, b, c", for a report on `n_levels` in all. */
char *mw_cause_describe_levels(const MwCause *cause, guint n_levels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwCauses, mw_causes_free)
