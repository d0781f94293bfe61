/* Output for spreadsheets: RFC 4180, in UTF-8 with the byte-order mark that Excel needs to tell. A
 * row is an object of strings, numbers and nulls. It is always one line, and holds no formula. */
#pragma once

#include <json-glib/json-glib.h>

/* The keys of a row. It must be the first thing printed. */
void mw_print_csv_heading(JsonObject *row);

void mw_print_csv_row(JsonObject *row);
