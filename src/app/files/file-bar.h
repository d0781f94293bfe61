/* The bars above the pack: news of its file, and trouble with recovery copies. */
#pragma once

#include "app/view.h"

#define MW_TYPE_FILE_BAR (mw_file_bar_get_type())
G_DECLARE_FINAL_TYPE(MwFileBar, mw_file_bar, MW, FILE_BAR, MwView)

/* Says why no recovery copy can be kept, or with NULL takes that back. */
void mw_file_bar_show_trouble(MwFileBar *self, const char *cause);
