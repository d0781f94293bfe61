/* One item, fixture, booster or star, in the art of the board. Its size is the size that it is
 * asked to have. It keeps what it needs of a table, which may then go. */
#pragma once

#include "app/widgets/drawing.h"

#define MW_TYPE_ICON (mw_icon_get_type())
G_DECLARE_FINAL_TYPE(MwIcon, mw_icon, MW, ICON, MwDrawing)

/* It shows an earned star until it is told otherwise. */
GtkWidget *mw_icon_new(int size);

void mw_icon_show_item(MwIcon *self, const MwThings *things, MwItem item);

/* The thing as a kind, and not at some number of layers. */
void mw_icon_show_thing(MwIcon *self, const MwThings *things, MwThing thing);

void mw_icon_show_fixture(MwIcon *self, MwFixture fixture);
void mw_icon_show_booster(MwIcon *self, MwBooster booster);
void mw_icon_show_star(MwIcon *self, gboolean earned);
void mw_icon_show_goal(MwIcon *self, const MwThings *things, const MwGoal *goal);
