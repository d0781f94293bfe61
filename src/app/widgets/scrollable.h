/* The base of a widget that scrolls by itself. It is allocated anew whenever it is scrolled. */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_SCROLLABLE (mw_scrollable_get_type())
G_DECLARE_DERIVABLE_TYPE(MwScrollable, mw_scrollable, MW, SCROLLABLE, GtkWidget)

struct _MwScrollableClass {
  GtkWidgetClass parent_class;
};

int mw_scrollable_get_offset(gpointer self, GtkOrientation orientation);

/* For size_allocate. Returns the nearest offset to this one that the content has. */
int mw_scrollable_configure(gpointer self, GtkOrientation orientation, int offset, int content,
                            int page);
