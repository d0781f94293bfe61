/* What a document may do to its sheets. Everything else sees only document.h. */
#pragma once

#include "pack/document.h"

#define MW_NOWHERE G_MAXUINT

/* Takes the entry. */
MwSheet *mw_sheet_new(MwEntry *entry);

/* Takes the entry. Nobody hears of it until mw_sheet_announce() emits "changed". */
void mw_sheet_set_entry(MwSheet *self, MwEntry *entry);
void mw_sheet_announce(MwSheet *self);

/* A sheet remembers where it is, or MW_NOWHERE, so that an edit never searches the pack. */
guint mw_sheet_get_position(MwSheet *self);
void mw_sheet_set_position(MwSheet *self, guint position);
