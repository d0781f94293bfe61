/* Output for people. It is UTF-8 whatever the locale, and text from files cannot steer the
 * terminal. */
#pragma once

#include "pack/causes.h"

/* One line, with any control character in it shown as a space. */
void mw_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* These go to standard error. */
void mw_print_warning(const char *message);
void mw_print_warnings(const GPtrArray *messages);
void mw_print_error(const char *message);

/* Each under the heading, with its levels if the report is on several. Nothing if there are none.
 */
void mw_print_causes(const MwCauses *causes, const char *heading, guint n_levels);

/* Aligned columns. */
typedef struct MwTable MwTable;

/* One letter a column: 'l' aligns it left, 'r' right. */
MwTable *mw_table_new(const char *alignments);
void mw_table_free(MwTable *table);

/* Fills the next place, row by row. */
void mw_table_add(MwTable *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
void mw_table_print(const MwTable *table);

/* A bar on standard error, if that is a terminal. All zeros to begin with. */
typedef struct {
  gint64 drawn_at;
} MwProgress;

void mw_progress_show(MwProgress *progress, double fraction);
void mw_progress_hide(MwProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwTable, mw_table_free)
