/* Exporting a window's pack as it stands, saved or not, in the background. */
#pragma once

#include "app/window.h"

/* Goes by the document's choices, and reports in the window. It takes the place of an export of
 * the same document that is under way, and it finishes even if the window closes. */
void mw_start_export(MwWindow *window);

/* Call after every save, with the file that the document had before. */
void mw_export_after_save(MwWindow *window, GFile *old_file);
