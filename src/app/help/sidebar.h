/* The manual's contents, or what a search has found. */
#pragma once

#include "app/help/manual.h"
#include "app/help/page-view.h"

#include <adwaita.h>

/* It emits "chosen" (const MwPlace *) when a row is activated. */
#define MW_TYPE_HELP_SIDEBAR (mw_help_sidebar_get_type())
G_DECLARE_FINAL_TYPE(MwHelpSidebar, mw_help_sidebar, MW, HELP_SIDEBAR, AdwBin)

/* Call it once. The manual must outlive the sidebar. */
void mw_help_sidebar_set_manual(MwHelpSidebar *self, const MwManual *manual);

/* Selects the page's row in the contents. */
void mw_help_sidebar_point_at(MwHelpSidebar *self, const MwPage *page);

/* Those that are searched for, or NULL. */
const char *const *mw_help_sidebar_get_words(MwHelpSidebar *self);

void mw_help_sidebar_begin_search(MwHelpSidebar *self);

/* Returns whether there was one. */
gboolean mw_help_sidebar_end_search(MwHelpSidebar *self);
