/* One item, or a star, in the art of the board. Its size is the size that it is asked to have. */
#pragma once

#include "app/widgets/drawing.h"

#define MW_TYPE_ICON (mw_icon_get_type())
G_DECLARE_FINAL_TYPE(MwIcon, mw_icon, MW, ICON, MwDrawing)

GtkWidget *mw_icon_new(MwItem item, int size);
void mw_icon_show_item(MwIcon *self, MwItem item);
void mw_icon_show_star(MwIcon *self, gboolean earned);
void mw_icon_show_goal(MwIcon *self, const MwGoal *goal);
