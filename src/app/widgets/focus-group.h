/* A box of buttons or rows that is one stop for Tab, which goes to the one that is switched on or
 * selected. The arrow keys move within it. */
#pragma once

#include <gtk/gtk.h>

#define MW_TYPE_FOCUS_GROUP (mw_focus_group_get_type())
G_DECLARE_DERIVABLE_TYPE(MwFocusGroup, mw_focus_group, MW, FOCUS_GROUP, GtkBox)

struct _MwFocusGroupClass {
  GtkBoxClass parent_class;
};
