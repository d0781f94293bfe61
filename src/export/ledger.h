/* The record of the files that an export wrote, by which the next one knows what is its own to
 * replace or delete. It is part of the index, or a hidden file where the format has none. */
#pragma once

#include "pack/formats/format.h"

typedef struct {
  GPtrArray *names;      /* in the order added */
  GHashTable *checksums; /* by name */
} MwLedger;

MwLedger *mw_ledger_new(void);
void mw_ledger_free(MwLedger *ledger);

/* The name of the file that holds the ledger of an export in this format. */
char *mw_ledger_file_name(const MwFormat *format);

/* Empty if the file is absent or damaged. */
MwLedger *mw_ledger_load(GFile *file);

/* The whole of that file, for an export of these levels (MwEntry) of the pack. */
GBytes *mw_ledger_print(const MwLedger *ledger, const MwFormat *format, const MwPack *pack,
                        const GPtrArray *entries);

void mw_ledger_record(MwLedger *ledger, const char *name, GBytes *contents);
void mw_ledger_carry_over(MwLedger *ledger, const MwLedger *earlier, const char *name);

gboolean mw_ledger_lists(const MwLedger *ledger, const char *name);

/* Whether the file still is as it was written, but for its line endings, which git may change. */
gboolean mw_ledger_vouches_for(const MwLedger *ledger, const char *name, GBytes *contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwLedger, mw_ledger_free)
