/* Shows one page of the manual, in a scrolling column. */
#pragma once

#include "app/help/page.h"

#include <gtk/gtk.h>

#define MW_TYPE_PAGE_VIEW (mw_page_view_get_type())
G_DECLARE_FINAL_TYPE(MwPageView, mw_page_view, MW, PAGE_VIEW, GtkWidget)

/* A place that stays the same when the text wraps anew. */
typedef struct {
  const MwPage *page;
  guint block;
  double offset; /* how far that block's top is above the top of the view */
} MwPlace;

/* `words` are marked, and may be NULL. The page must outlive its showing. */
void mw_page_view_show(MwPageView *self, MwPlace place, const char *const *words);

/* Its page is NULL until one is shown. */
MwPlace mw_page_view_get_place(MwPageView *self);
