/* Aligned columns of text, on standard output. */
#pragma once

#include <glib.h>

typedef struct MwTable MwTable;

/* One letter a column: 'l' aligns it left, 'r' right. */
MwTable *mw_table_new(const char *alignments);
void mw_table_free(MwTable *table);

/* The last column then goes on in further lines, where it would make one wider than this. */
void mw_table_wrap_at(MwTable *table, int width);

/* Fills the next place, row by row. */
void mw_table_add(MwTable *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
void mw_table_print(const MwTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwTable, mw_table_free)
