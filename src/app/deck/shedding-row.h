/* A row that leaves out its children of the class "optional", from the last, where they do not fit.
 * Children that expand share what room is left. */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_SHEDDING_ROW (mw_shedding_row_get_type())
G_DECLARE_FINAL_TYPE(MwSheddingRow, mw_shedding_row, MW, SHEDDING_ROW, GtkWidget)
