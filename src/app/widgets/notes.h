/* A report on files or levels: groups of messages, each under a heading. None is read as markup. */
#pragma once

#include "app/boilerplate.h"
#include "pack/causes.h"
#include "pack/pack.h"

#define MW_TYPE_NOTES (mw_notes_get_type())
G_DECLARE_FINAL_TYPE(MwNotes, mw_notes, MW, NOTES, GtkBox)

MwNotes *mw_notes_new(void);

/* A group of one. The detail may be NULL. */
void mw_notes_add_message(MwNotes *self, const char *heading, const char *message,
                          const char *detail);

/* Neither adds a group that would be empty. The causes are those of the pack's levels. */
void mw_notes_add_messages(MwNotes *self, const char *heading, const GPtrArray *messages);
void mw_notes_add_causes(MwNotes *self, const char *heading, const MwCauses *causes,
                         const MwPack *pack);

void mw_notes_clear(MwNotes *self);
gboolean mw_notes_is_empty(MwNotes *self);
