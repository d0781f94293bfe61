/* Output for people. It is UTF-8 whatever the locale, and text from files cannot steer the
 * terminal. */
#pragma once

#include "pack/causes.h"

/* One line, with any control character in it shown as a space. */
void mw_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
void mw_print_blank_line(void);

/* These go to standard error. */
void mw_print_warning(const char *message);
void mw_print_warnings(const GPtrArray *messages);
void mw_print_error(const char *message);

/* Each under the heading, with its levels if the report is on several. Nothing without any. */
void mw_print_causes(const MwCauses *causes, const char *heading, guint n_levels);
